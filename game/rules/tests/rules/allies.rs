//! Companions and decoys: how they fight, draw attacks and fall.

use crate::world::*;
use glam::Vec2;
use gv_rules::run::Motion;

fn pack(fixture: Fixture, count: u32) -> Fixture {
    fixture.gene(&format!(
        "trigger = 'always'\ncooldown = 3\nreach = 8\npayload.damage = 5
         delivery.companion = {{ count = {count}, radius = 0.3, hp = 15, speed = 10, interval = 1 }}"
    ))
}

#[test]
fn a_companion_bites_what_is_in_reach_of_the_hero_on_its_interval() {
    let mut world = pack(small(), 1).fight(&["gene"], &[("dummy", 6.0, 0.0), ("dummy", -9.0, 0.0)]);
    let bites = world.wait(200).ticks_of(is!(MonsterHit { .. }));
    assert_eq!(bites, [0, 60, 120].map(|later| bites[0] + later));
    assert_eq!(world.hp_lost(), [15.0, 0.0]);
}

#[test]
fn companions_take_a_monster_each_and_leave_it_to_follow_the_hero() {
    let mut world = pack(small(), 2).fight(&["gene"], &[("dummy", 4.0, 0.0), ("dummy", -6.0, 0.0)]);
    assert_eq!(world.wait(70).hp_lost(), [5.0, 5.0]);
    world.hold(walk(Vec2::Y), 300).wait(60);
    assert_eq!(world.shots().len(), 2);
    assert!(world.shots().iter().all(|it| it.position.distance(world.hero().position) < 4.0));
}

#[test]
fn a_monster_fights_back_and_a_fallen_companion_returns_after_the_cooldown() {
    let fixture = small().edit("monsters/mortar", "range = 100", "range = 2.5");
    let mut world = pack(fixture, 1).fight(&["gene"], &[("mortar", 0.0, 7.0)]);
    let fell = world.until(is!(AllyHit { is_fatal: true, .. }), 400);
    assert_eq!(world.ticks_of(is!(AllyHit { .. })), [fell - 120, fell]);
    assert!(world.shots().is_empty());
    assert_eq!(world.wait(185).fired("gene"), [0, fell + 179]);
    assert_eq!(world.hero().hp, 100.0);
}

#[test]
fn a_companion_that_returns_takes_the_place_that_is_free() {
    let fixture = small().edit("monsters/mortar", "range = 100", "range = 2.5");
    let mut world =
        pack(fixture, 2).fight(&["gene"], &[("mortar", 0.0, 7.0), ("dummy", 0.0, -7.5)]);
    world.until(is!(AllyHit { is_fatal: true, .. }), 400);
    let ranks = world.wait(185).shots().iter().map(|shot| match shot.motion {
        Motion::Following { rank, .. } => rank,
        other => panic!("{other:?}"),
    });
    assert_eq!(Vec::from_iter(ranks), [0, 1]);
}

#[test]
fn an_extra_companion_comes_and_goes_with_the_stat() {
    let fixture = (pack(small(), 1).edit("mutations/gene", "cooldown = 3", "")).mutation(
        "more",
        "modifiers = [{ stat = 'extra_shots', op = 'add', value = 2, if.before = 1 }]",
    );
    let mut world = fixture.fight(&["gene", "more"], &[]);
    assert_eq!([60, 1].map(|ticks| world.wait(ticks).shots().len()), [3, 1]);
}

fn decoy(fixture: Fixture, lure: f32) -> Fixture {
    fixture.gene(&format!(
        "id = 'decoy'\ntrigger = 'dodge'\ndelivery.decoy = {{ lure = {lure}, hp = 15, duration = 9 }}
         [[attacks]]\ntrigger.end.by = 'decoy'\n{ON_HERO}"
    ))
}

#[test]
fn a_decoy_stands_where_the_dodge_began_and_draws_the_attacks_within_its_lure() {
    let after = |lure| {
        let mut world = decoy(small(), lure).fight(&["gene"], &[MORTAR]);
        assert_eq!(world.hold(dodge(Vec2::X), 1).shots()[0].position, Vec2::ZERO);
        world.wait(430);
        (
            world.ticks_of(is!(AllyHit { .. })),
            world.ticks_of(is!(HeroHit { .. })),
            world.fired("gene"),
        )
    };
    // The first blow was aimed before the decoy stood.
    assert_eq!(after(9.5), (vec![180, 300], vec![420], vec![0, 300]));
    assert_eq!(after(8.5), (vec![], vec![180, 300, 420], vec![0]));
}

#[test]
fn monsters_walk_to_a_decoy_and_back_to_the_hero_once_it_is_gone() {
    let fixture = decoy(small(), 9.0).edit("monsters/dummy", "speed = 0", "speed = 2");
    let mut world = fixture.fight(&["gene"], &[("dummy", 0.0, 8.0)]);
    world.hold(dodge(Vec2::X), 1).hold(walk(Vec2::X), 60).wait(400);
    assert!(world.monster(0).position.length() < 1.5);
    assert!(world.wait(400).distance_to(0) < 1.5);
}

#[test]
fn a_decoy_stops_the_shots_that_are_thrown_at_it() {
    let mut world = decoy(small().sniper(), 12.0).fight(&["gene"], &[("sniper", 0.0, 8.0)]);
    assert_eq!(world.hold(dodge(Vec2::X), 1).wait(200).ticks_of(is!(AllyHit { .. })), [180]);
}
