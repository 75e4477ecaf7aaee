//! Each objective's own rule, and how stages follow one another.

use crate::world::*;
use glam::Vec2;
use gv_rules::{
    content::Content,
    run::{Choice, Event, ObjectiveStatus, OfferKind, Outcome, Run, Setup, TrialLoss},
};

/// Each dodge kills everything, and no level comes.
pub(crate) fn lethal_dodge_trial(stages: &str) -> Fixture {
    with_trial(extended().damaging_dodge(1_000_000), &format!("give = ['probe']\n{stages}"))
}

/// Adds the trial `test`, with these lines after its name, hero and arena, and chooses it.
pub(crate) fn with_trial(mut fixture: Fixture, lines: &str) -> Fixture {
    fixture.files.insert("scenes/forest.rgs".into(), Vec::new());
    fixture
        .with("trials/test", format!("name = 'Test'\nhero = 'ranger'\narena = 'forest'\n{lines}"))
        .setup(Setup { trial: Some("test".into()), ..Setup::default() })
}

/// A stage with these keys, and an objective for each entry, such as `goal.dodge.count = 1`.
pub(crate) fn stage(keys: &str, objectives: &[&str]) -> String {
    let objectives: String =
        objectives.iter().map(|it| format!("{{ text = 'Do', {it} }},")).collect();
    format!("[[stages]]\nname = 'Stage'\nobjectives = [{objectives}]\n{keys}\n")
}

pub(crate) fn progress(world: &World) -> Vec<(ObjectiveStatus, u32, u32)> {
    let objectives = world.trial().unwrap().objectives;
    objectives.iter().map(|it| (it.status, it.progress.0, it.progress.1)).collect()
}

pub(crate) fn ending(world: &World) -> (Outcome, Option<TrialLoss>) {
    (world.outcome(), world.trial().unwrap().loss)
}

pub(crate) const FOR_EVER: &str = "goal.survive.seconds = 1000";

#[test]
fn surviving_wins_on_the_very_tick_and_nothing_comes_by_the_clock() {
    let mut world =
        lethal_dodge_trial(&stage("", &["goal.survive.seconds = 200, score = 70"])).ordinary();
    assert_eq!(world.events(), [Event::StageBegin { stage: 0 }]);
    assert_eq!(progress(world.wait(200 * 60 - 1)), [(ObjectiveStatus::Open, 199, 200)]);
    assert_eq!(ending(world.wait(1)), (Outcome::Victory, None));
    assert_eq!((world.count(is!(Victory)), world.score().at_victory), (1, Some(70)));
    assert_eq!((world.tally().peak_monsters, world.offer_kind()), (0, None));
}

#[test]
fn stages_come_in_order_and_count_only_what_happens_in_them() {
    let stages = stage("", &["goal.survive.seconds = 2"]) + &stage("", &["goal.dodge.count = 2"]);
    let mut world = lethal_dodge_trial(&stages).world("");
    world.damage_all().wait(119);
    assert_eq!(world.ticks_of(is!(StageBegin { stage: 1 })), [119]);
    assert_eq!(progress(world.damage_all().wait(60)), [(ObjectiveStatus::Open, 1, 2)]);
    assert_eq!(world.damage_all().outcome(), Outcome::Victory);
}

#[test]
fn a_kill_counts_only_for_its_kind() {
    let waves = "waves = [{ monster = 'dummy', count = 2, every = 3 }, { monster = 'slime', count = 4, group = 4 }]";
    let goals = ["goal.kill = { monster = 'dummy', count = 2 }", "goal.kill.count = 6"];
    let mut world = lethal_dodge_trial(&stage(waves, &goals)).world("");
    assert_eq!(
        progress(world.wait(1).damage_all()),
        [(ObjectiveStatus::Open, 1, 2), (ObjectiveStatus::Open, 5, 6)]
    );
    assert_eq!(world.wait(180).damage_all().outcome(), Outcome::Victory);
}

#[test]
fn a_monster_that_blows_itself_up_is_not_killed_and_comes_again() {
    let waves = "waves = [{ id = 'eyes', monster = 'beholder', count = 1 }]";
    let goals = ["goal.kill.count = 1", "goal.clear.wave = 'Eyes'"];
    let mut world = lethal_dodge_trial(&stage(waves, &goals)).world("invulnerable = true");
    (0..3).for_each(|_| _ = world.until(is!(Despawn { .. }), 600));
    assert_eq!(progress(&world), [(ObjectiveStatus::Open, 0, 1); 2]);
    assert_eq!(world.wait(1).damage_all().outcome(), Outcome::Victory);
}

#[test]
fn a_wave_is_clear_once_its_last_group_is_dead_whatever_else_lives() {
    let waves = "waves = [
        { id = 'raid', monster = 'dummy', count = 5, group = 2, every = 2, delay = 1 },
        { monster = 'dummy', count = 0, at = [200, 0] }]";
    let fixture = lethal_dodge_trial(&stage(waves, &["goal.clear.wave = 'raid'"]));
    let mut world = fixture.edit("artifacts/probe", "radius = 100", "radius = 40").world("");
    assert_eq!(progress(world.wait(30).damage_all()), [(ObjectiveStatus::Open, 0, 5)]);
    assert_eq!(progress(world.wait(60).damage_all()), [(ObjectiveStatus::Open, 2, 5)]);
    assert_eq!(progress(world.wait(120).damage_all()), [(ObjectiveStatus::Open, 4, 5)]);
    assert_eq!(world.wait(120).damage_all().outcome(), Outcome::Victory);
    assert_eq!(world.monsters().len(), 6, "one a second stands at the arena's edge");
}

#[test]
fn a_wave_sleeps_until_the_hero_is_near_and_keeps_to_its_numbers() {
    let waves = "waves = [{ id = 'den', monster = 'dummy', count = 9, group = 2, most_alive = 3, \
        at = [30, 0], wakes = 10, elite = 'swift', hp = 77 }]";
    let mut world = lethal_dodge_trial(&stage(waves, &["goal.clear.wave = 'den'"])).world("");
    assert_eq!(world.wait(600).trial().unwrap().objectives[0].place, Some(Vec2::new(30.0, 0.0)));
    assert!(world.walk_to(Vec2::new(19.0, 0.0)).monsters().is_empty());
    world.walk_to(Vec2::new(21.0, 0.0)).wait(600);
    let traits = world.monsters().iter().map(|it| {
        (it.max_hp, world.content().effects.name(it.affix_effect(world.content()).unwrap()))
    });
    assert_eq!(Vec::from_iter(traits), [(77.0, "swift"); 3]);
}

#[test]
fn a_trials_monsters_and_their_broods_never_grow_with_the_clock() {
    let waves = "waves = [{ monster = 'slime', count = 1 }]";
    let mut world = (lethal_dodge_trial(&stage(waves, &[FOR_EVER])))
        .edit("modes/standard", "hp = [{ minute = 0, value = 1", "hp = [{ minute = 0, value = 9")
        .edit("monsters/slime", "xp = 1", "xp = 1\naftermath.brood.count = 2")
        .world("");
    assert_eq!(world.wait(1).monster(0).max_hp, 10.0);
    assert_eq!(Vec::from_iter(world.damage_all().monsters().iter().map(|it| it.max_hp)), [10.0; 2]);
}

#[test]
fn a_place_is_measured_from_the_start_and_one_past_the_edge_can_still_be_reached() {
    let stages = stage("", &["goal.reach = { at = [5, 0], radius = 1 }"])
        + &stage("", &["goal.reach.at = [900, 0]"]);
    let mut world = lethal_dodge_trial(&stages).start_at(Vec2::X * 50.0).world("");
    assert_eq!(world.walk_to(Vec2::X * 53.8).trial().unwrap().index, 0);
    assert_eq!(world.walk_to(Vec2::X * 54.3).trial().unwrap().index, 1);
    assert_eq!(world.hold(walk(Vec2::X), 240).outcome(), Outcome::Victory);
}

#[test]
fn only_a_perfect_dodge_counts_as_one() {
    let waves = "waves = [{ monster = 'mortar', count = 0, most_alive = 1 }]";
    let trial = format!("give = []\n{}", stage(waves, &["goal.perfect_dodge.count = 1"]));
    let mut world = with_trial(small(), &trial).world("");
    assert_eq!(progress(world.dodge_before_strike(11, Vec2::X)), [(ObjectiveStatus::Open, 0, 1)]);
    assert_eq!(world.dodge_before_strike(10, Vec2::X).outcome(), Outcome::Victory);
}

#[test]
fn orbs_count_once_collected_and_a_card_once_taken() {
    let waves = "waves = [{ monster = 'dummy', count = 3, group = 3, at = [9, 0] }]";
    let stages = stage(waves, &["goal.collect.xp = 3"])
        + &stage("offers = 2\ntime_limit = 9", &["goal.choose.count = 1"]);
    let mut world = lethal_dodge_trial(&stages).world("");
    assert_eq!(progress(world.wait(1).damage_all().wait(60)), [(ObjectiveStatus::Open, 0, 3)]);
    assert_eq!(world.walk_to(Vec2::X * 9.0).wait(60).offer_kind(), Some(OfferKind::Level));
    assert_eq!(progress(world.choose(Choice::Skip)), [(ObjectiveStatus::Open, 0, 1)]);
    assert_eq!(world.choose(Choice::Pick(0)).wait(1).outcome(), Outcome::Victory);
}

#[test]
fn optional_objectives_pay_when_done_and_never_block_victory() {
    let goals = [
        "goal.survive.seconds = 3",
        "goal.dodge.count = 1, optional = true, score = 40",
        "goal.dodge.count = 2, optional = true, score = 500, time_limit = 1",
        "goal.reach.at = [40, 0], optional = true, score = 500",
    ];
    let mut world = lethal_dodge_trial(&stage("", &goals)).world("");
    world.damage_all().wait(70).damage_all().wait(200);
    assert_eq!(world.ticks_of(is!(ObjectiveEnd { is_done: false, .. })), [59, 179]);
    let (bonuses, points) = (world.trial().unwrap().bonuses, world.score().points());
    assert_eq!((world.outcome(), bonuses, points), (Outcome::Victory, (1, 3), 40));
}

#[test]
fn a_time_limit_loses_the_trial_but_its_last_tick_still_counts() {
    for stage in [
        stage("time_limit = 1", &["goal.dodge.count = 1"]),
        stage("", &["goal.dodge.count = 1, time_limit = 1"]),
    ] {
        let fixture = lethal_dodge_trial(&stage);
        assert_eq!(fixture.world("").wait(59).damage_all().outcome(), Outcome::Victory);
        let mut world = fixture.world("");
        assert_eq!(
            ending(world.wait(60).damage_all()),
            (Outcome::Dead, Some(TrialLoss::OutOfTime))
        );
        assert_eq!((world.now(), world.count(is!(TrialLost { .. }))), (60, 1));
    }
}

#[test]
fn a_hero_who_falls_as_the_last_objective_is_met_has_lost() {
    let waves = "waves = [{ monster = 'mortar', count = 1, damage_factor = 10 }]";
    let struck =
        lethal_dodge_trial(&stage(waves, &[FOR_EVER])).world("").until(is!(HeroDeath), 200);
    let goal = format!("goal.survive.seconds = {}", (struck + 1) as f32 / 60.0);
    let mut world = lethal_dodge_trial(&stage(waves, &[&goal])).world("");
    assert_eq!(ending(world.wait(200)), (Outcome::Dead, Some(TrialLoss::HeroFell)));
}

#[test]
fn the_final_boss_ends_no_trial_and_a_stage_can_sweep_and_heal() {
    let waves = "waves = [{ monster = 'golem', count = 1 }, { monster = 'mortar', count = 1, at = [60, 0] }]";
    let stages = stage(waves, &["goal.kill.monster = 'golem'"])
        + &stage("sweeps = true\nheal = 0.05", &[FOR_EVER]);
    let fixture =
        lethal_dodge_trial(&stages).edit("bosses/golem", "[boss]", "[boss]\nfinal = true");
    let mut world = fixture.edit("artifacts/probe", "radius = 100", "radius = 30").world("");
    assert_eq!(world.wait(160).damage_all().hero().hp, 95.0);
    assert!(!world.skip_offers().contains(&OfferKind::Ending));
    assert_eq!((world.wait(1).monsters().len(), world.count(is!(Despawn { .. }))), (0, 1));
}

#[test]
fn a_cue_lasts_exactly_as_long_as_a_dodge_would_be_perfect() {
    let keys =
        "cue_speed = 0.1\nholds_fire = true\nwaves = [{ monster = 'slime', count = 1, hp = 1 }]";
    let fixture = with_trial(small(), &format!("give = ['bolt']\n{}", stage(keys, &[FOR_EVER])));
    let strike = fixture.world("").until(is!(Strike { .. }), 600);
    for tick in strike - 14..=strike + 1 {
        let mut world = fixture.world("");
        let is_cueing = world.wait(tick).trial().unwrap().is_cueing;
        assert_eq!(
            world.count(is!(SlowMotion { speed: 0.1, .. })),
            usize::from(tick + 10 >= strike)
        );
        assert_eq!(world.count(is!(Fire { .. })), 0);
        world.hold(dodge(Vec2::Y), 1).wait(15);
        let count = usize::from(is_cueing);
        assert_eq!(
            (world.count(is!(PerfectDodge { .. })), world.count(is!(Fire { .. }))),
            (count, count)
        );
    }
}

#[test]
fn a_trial_brings_its_own_hero_and_is_refused_elsewhere() {
    let fixture = lethal_dodge_trial(&stage("", &[FOR_EVER])).copy(
        "heroes/ranger",
        "heroes/giant",
        "max_hp = 100",
        "max_hp = 900",
    );
    let start = |trial: &str, arena: &str| {
        let setup =
            Setup { trial: Some(trial.into()), hero: Some("giant".into()), ..Setup::default() };
        let arena = gv_rules::arena::Arena { id: arena.into(), ..fixture.arena.clone() };
        Run::new(Content::load(&fixture.files).unwrap().into(), arena, &setup)
            .map(|run| run.hero().hp)
    };
    assert_eq!(start("Test", "forest"), Ok(100.0));
    assert_eq!(
        start("test", "swamp").unwrap_err(),
        "the trial `test` is played in the arena `forest`, not `swamp`"
    );
    assert_eq!(
        start("tests", "forest").unwrap_err(),
        "there is no trial `tests`; did you mean `test`?"
    );
}
