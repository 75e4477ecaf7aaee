//! Suspending a run, and resuming it exactly there.

use crate::{stored::*, world::*};
use gv_rules::{
    bot::Bot,
    content::Collision,
    replay::{LoadError, RULES_VERSION, Save},
    run::{AttackPhase, Choice, Input, Run, Setup},
};
use rand::{Rng, SeedableRng, seq::index::sample};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

type Moment = (&'static str, fn(&Run) -> bool);

const HARD_MOMENTS: [Moment; 5] = [
    ("an open offer", |run| run.offer().is_some()),
    ("a boss's wind-up", |run| {
        run.bosses().filter_map(|it| it.attack.as_ref()).any(|it| it.phase == AttackPhase::WindUp)
    }),
    ("an ailment", |run| run.monsters().iter().any(|it| it.effect_colour(run.content()).is_some())),
    ("a smashed prop", |run| run.standing_props().count() < run.layout().props.len()),
    ("a dodge", |run| run.hero().dodge.is_some()),
];

/// Plays to the run's end twice: unbroken, and resumed at random moves and at the first of each
/// hard moment. Returns the hard moments that came.
fn resume_along(world: World, bot: &str, breaks: usize, fixture: &Fixture) -> Vec<&'static str> {
    let start = || (world.run.clone(), Bot::named(bot, world.seed()).unwrap());
    let ((mut unbroken, mut bot), mut moves) = (start(), 0);
    while !unbroken.is_over() && unbroken.now() < 18 * 3_600 {
        bot.play(&mut unbroken);
        moves += 1;
    }
    let breaks = sample(&mut ChaCha8Rng::seed_from_u64(world.seed()), moves, breaks).into_vec();
    let ((mut run, mut bot), mut met) = (start(), Vec::new());
    for nth in 0..moves {
        let hard = HARD_MOMENTS.iter().find(|(name, is_now)| !met.contains(name) && is_now(&run));
        met.extend(hard.map(|(name, _)| name));
        if hard.is_some() || breaks.contains(&nth) {
            let file = save_of(&run, Some(&bot));
            let save = Save::open(&file, &fixture.files, Some(world.shared_content()));
            let save = save.unwrap_or_else(|error| panic!("at tick {}: {error}", run.now()));
            (run, bot) = (save.run, save.bot.unwrap());
        }
        bot.play(&mut run);
    }
    assert_eq!(run.report(), unbroken.report());
    assert!(replay_of(&run) == replay_of(&unbroken), "the replays differ");
    met
}

#[test]
fn resuming_at_200_random_ticks_of_full_runs_gives_the_unbroken_hash_and_replay() {
    let poisoner = Setup { give: Some(vec!["toad_flask".parse().unwrap()]), ..Setup::default() };
    let swarm = Setup { mode: Some("swarm".into()), tier: 3, ..Setup::default() };
    let runs = [
        (shipped().seed(1), "expert", 120),
        (shipped().seed(2).setup(poisoner), "novice", 50),
        (shipped().seed(3).setup(swarm), "idle", 30),
    ];
    let mut met = Vec::from(
        runs.map(|(fixture, bot, breaks)| resume_along(fixture.ordinary(), bot, breaks, &fixture)),
    );
    // Whether a full run's bosses smash a prop depends on luck, which tuning changes.
    let props = shipped().world("props = true").layout().props.clone();
    let at = props.iter().find(|prop| prop.collision == Collision::Small).unwrap().position;
    let trampling = shipped().world(&format!("props = true\n{}", place(&[("golem", at.x, at.y)])));
    met.push(resume_along(trampling, "idle", 0, &shipped()));
    for (name, _) in HARD_MOMENTS {
        assert!(met.iter().any(|met| met.contains(&name)), "no run had {name}");
    }
}

#[test]
fn a_script_goes_on_where_it_was() {
    let text = "inputs = [{ tick = 5, move = [1, 0] }, { tick = 40, dodge = true }]";
    let mut world = small().world(text);
    let (mut run, mut bot) =
        (world.run.clone(), Bot::scripted(world.setup().scenario.as_ref().unwrap()));
    (0..20).for_each(|_| _ = bot.play(&mut run));
    let Save { mut run, bot, .. } =
        Save::open(&save_of(&run, Some(&bot)), &small().files, None).unwrap();
    let mut bot = bot.unwrap();
    (0..80).for_each(|_| _ = bot.play(&mut run));
    assert_eq!(run.report(), world.play(100).report());
}

#[test]
fn stats_that_no_file_could_state_are_resumed() {
    let lucky = "name = 'Luck'\nslot = 'passive'\nmodifiers = [\
        { stat = 'critical_chance', op = 'add', value = 3 }, { stat = 'evasion', op = 'add', value = 3 },\
        { stat = 'max_hp', op = 'multiply', value = 1e9 }]";
    let fixture = small().with("artifacts/luck", lucky);
    let world = fixture.world("give = ['luck']");
    let save = Save::open(&save_of(&world, None), &fixture.files, None).unwrap();
    assert_eq!(save.run.state_hash(), world.state_hash());
}

#[test]
fn floats_are_kept_to_the_last_bit_even_when_infinite() {
    const POWER: &str = "run.state.horde.monsters.0.power";
    let file = save_of(&small().world(&place(&[("slime", 3.0, 0.0)])), None);
    for power in [f32::INFINITY, f32::MAX, f32::MIN_POSITIVE / 8.0, 0.1, -0.0].map(f64::from) {
        let file = with_state(&file, |state| *at(state, POWER) = power.into());
        let again = Save::open(&file, &small().files, None).unwrap().write().unwrap();
        with_state(&again, |state| {
            assert_eq!(at(state, POWER).as_float().unwrap().to_bits(), power.to_bits());
        });
    }
}

#[test]
fn a_save_of_newer_rules_is_refused() {
    let mut world = small().ordinary();
    let file = save_of(world.choose(Choice::Pick(0)).wait(100), None);
    let of_rules = |rules: u32| edited(&file, |parts| parts.header["rules"] = json!(rules));

    let newer = of_rules(RULES_VERSION + 1);
    assert!(matches!(Save::open(&newer, &small().files, None), Err(LoadError::Newer(_))));
    assert!(matches!(Save::read_header(newer.as_slice()), Err(LoadError::Newer(_))));
}

#[test]
fn the_potions_threshold_is_the_players_and_outlasts_a_suspension() {
    let fixture = extended();
    let mut world = fixture.ordinary();
    assert_eq!((world.drink_below(), world.allows(Choice::DrinkBelow(101))), (30, false));
    assert!(world.choose(Choice::DrinkBelow(80)).offer().is_some());
    let file = save_of(world.choose(Choice::Pick(0)), None);
    let potion = world.content().items.find("healing_potion").unwrap().index() as u64;
    let is_drunk_at = |hp: f64| {
        let file = with_state(&file, |state| {
            *at(state, "run.state.player.hero.hp") = hp.into();
            *at(state, "run.state.player.trade.bag") = vec![ciborium::Value::from(potion)].into();
        });
        let mut run = Save::open(&file, &fixture.files, None).unwrap().run;
        run.step(Input::default());
        run.bag().is_empty()
    };
    assert_eq!([81.0, 79.0].map(is_drunk_at), [false, true]);
}

#[test]
#[ignore = "prints the figures of docs/storage.md"]
#[expect(clippy::disallowed_methods, reason = "it only measures")]
fn measure_storage() {
    fn median_ms<T>(mut work: impl FnMut() -> T) -> f64 {
        let mut times = Vec::from_iter((0..21).map(|_| {
            let began = std::time::Instant::now();
            std::hint::black_box(work());
            began.elapsed()
        }));
        times.sort();
        times[10].as_secs_f64() * 1e3
    }
    let mut world = shipped().ordinary().played_by("expert");
    for minutes in [1, 5, 9] {
        let run = &world.play(minutes * 3_600).run;
        let (replay, save) = (replay_of(run).len(), save_of(run, None).len());
        let (ticks, monsters) = (run.now(), run.monsters().len());
        println!("{ticks} ticks, {monsters} monsters: replay {replay} B, save {save} B");
    }
    let (mut run, mut rng) = (shipped().world("").run, ChaCha8Rng::seed_from_u64(1));
    let mut angles = [0.0; 2];
    for _ in 0..15 * 3_600 {
        angles = angles.map(|angle| angle + rng.random_range(-0.1..0.1));
        let [movement, aim] = angles.map(glam::Vec2::from_angle);
        run.step(Input { movement, aim: Some(aim), dodge: false });
    }
    println!("two restless sticks: replay {} B", replay_of(&run).len());
    for crowd in [1_500, 10_000] {
        let mut world =
            shipped().world(&format!("props = true\ninvulnerable = true\ncrowd = {crowd}"));
        let run = &mut world.play(120).run;
        let tick = median_ms(|| run.step(Input::default()).len());
        let hash = median_ms(|| run.digest());
        let copy = median_ms(|| Save::of(run, None, &label()));
        let (write, size) = (median_ms(|| save_of(run, None)), save_of(run, None).len());
        println!(
            "{crowd}: ms a tick {tick:.2}, hash {hash:.2}, copy {copy:.2}, write {write:.1}; {size} B"
        );
    }
}
