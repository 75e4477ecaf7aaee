//! The real heroes, blessings and variants, and runs that go on past the ending.

use crate::world::*;
use gv_rules::{
    content::Spawn,
    run::{Choice, DamageCause, OfferKind, Outcome, Setup},
};

#[test]
fn each_hero_has_the_designs_values_and_opens_with_the_signature_artifact() {
    let heroes = [
        ("ranger", [100.0, 0.0, 5.0, 100.0, 0.0], "shark_shot"),
        ("guardian", [120.0, 1.0, 4.5, 100.0, 0.0], "mole_quake"),
        ("dancer", [80.0, 0.0, 5.0, 130.0, 0.1], "tiger_claw"),
    ];
    for (seed, (id, values, signature)) in (0..9).zip(heroes.into_iter().cycle()) {
        let world = shipped()
            .seed(seed)
            .setup(Setup { hero: Some(id.into()), ..Setup::default() })
            .ordinary();
        let hero = world.hero();
        assert_eq!(
            [hero.hp, hero.stats.defence, hero.stats.speed, hero.mana, hero.stats.evasion],
            values
        );
        assert!(world.cards().contains(&signature.into()), "{id}");
    }
}

#[test]
fn there_are_twelve_blessings_and_bosses_offer_them_all() {
    let fixture = shipped()
        .probe("trigger.timer.period = 1\ndelivery.ring.radius = 30\npayload.damage = 1e9");
    let mut world =
        fixture.world("give = ['probe']\nmonsters = [{ id = 'golem', at = [0, 15], count = 14 }]");
    world.wait(600);
    while let Some(kind) = world.offer_kind() {
        world.choose(if kind == OfferKind::Blessing { Choice::Pick(0) } else { Choice::Skip });
    }
    assert_eq!(world.blessings().len(), 12);
}

#[test]
fn every_monster_can_hit_a_hero_who_stands_again_and_again() {
    let (fixture, content) = (shipped(), shipped().content());
    for (id, _) in content.monsters.iter().filter(|(_, it)| !it.is_boss()) {
        let id = content.monsters.name(id);
        let scenario = format!("invulnerable = true\n{}", place(&[(id, 13.0, 0.0)]));
        let mut world = fixture.world_of(content.clone(), &scenario);
        let hits = world.wait(1_800).count(is!(HeroHit { .. }));
        assert!(hits >= if world.all(id).is_empty() { 1 } else { 3 }, "{id} hit {hits} times");
    }
}

#[test]
fn each_arena_has_six_kinds_of_its_own_and_a_new_main_kind_every_two_or_three_minutes() {
    let (content, arenas) = (shipped().content(), ["forest", "swamp", "citadel"]);
    let ordinary = || content.monsters.iter().map(|(_, it)| it).filter(|it| !it.is_boss());
    assert!(ordinary().count() >= 24);
    for arena in arenas {
        let is_own =
            |spawn: &Spawn| arenas.iter().all(|it| spawn.arenas.allows(it) == (*it == arena));
        assert!(ordinary().filter(|it| is_own(&it.spawn)).count() >= 6, "{arena}");
        let main = |second: u32| content.wave_at(arena, second as f32).map(|(kind, _)| kind);
        let changes = Vec::from_iter((0..900).filter(|&it| it == 0 || main(it) != main(it - 1)));
        assert!(
            changes.len() >= 6
                && changes.windows(2).all(|it| (120..=180).contains(&(it[1] - it[0])))
        );
    }
}

#[test]
fn a_two_hour_run_that_keeps_going_keeps_its_invariants() {
    // A small crowd is cheap, and the probe kills bosses however they are tuned.
    let fixture = (shipped().edit("modes/standard", "\nmost_alive = ", "\nmost_alive = 15 # "))
        .probe("trigger.timer.period = 20\ntarget = 'self'\ndelivery.ring.radius = 60\npayload.damage = 1e9");
    let mut world = fixture
        .world("spawners = true\nprops = true\ninvulnerable = true\ngive = ['probe']")
        .played_by("expert");
    for _ in 0..720 {
        for _ in 0..600 {
            if world.play(1).offer_kind() == Some(OfferKind::Ending) {
                world.pick("keep_going");
            }
        }
        world.assert_invariants();
        world.log.clear();
        let guards: usize = world.sites().iter().map(|site| site.guards.len()).sum();
        assert!(world.merchants().len() <= 3 && world.monsters().len() - guards <= 18);
    }
    let report = world.report();
    assert_eq!((report.ticks, report.outcome), (2 * 60 * 60 * 60, Outcome::Running));
    assert!(world.score().at_victory.is_some() && report.kills["mountain_golem"] > 1, "{report:?}");
    assert!(!serde_json::to_string(&report).unwrap().contains("null"), "{report:?}");
}

#[test]
fn in_every_mode_the_night_alone_ends_the_hardiest_build_within_the_hour() {
    for mode in shipped().content().modes.names() {
        let setup =
            Setup { mode: Some(mode.into()), hero: Some("guardian".into()), ..Setup::default() };
        let mut world = shipped().setup(setup).world("give = ['bear_heart:5', 'turtle_shell:5']");
        assert_eq!(world.play(30 * 3_600).hero().last_damage_cause, None);
        world.play(30 * 3_600);
        assert_eq!(
            (world.outcome(), world.hero().last_damage_cause),
            (Outcome::Dead, Some(DamageCause::Night))
        );
    }
}
