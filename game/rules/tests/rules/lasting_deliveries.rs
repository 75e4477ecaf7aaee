//! Boomerangs, ricochets, mines and auras, and the trigger `always`.

use crate::world::*;
use glam::Vec2;
use gv_rules::run::{Cheat, Input};

fn once(delivery: &str, dummies: &[(f32, f32)]) -> World {
    let fixture = small().probe(&format!("trigger = 'start'\npayload.damage = 10\n{delivery}"));
    fixture.fight(&["probe"], &Vec::from_iter(dummies.iter().map(|&(x, z)| ("dummy", x, z))))
}

#[test]
fn a_boomerang_hits_all_on_its_way_out_and_again_on_its_way_back() {
    let boomerang = "delivery.boomerang = { radius = 0.5, range = 8, speed = 12 }";
    let mut world = once(boomerang, &[(3.0, 0.0), (6.0, 0.0), (11.0, 0.0), (-4.0, 0.0)]);
    assert_eq!(world.wait(41).hp_lost(), [10.0, 10.0, 0.0, 0.0]);
    assert_near(world.shots()[0].position.x, 8.0, 0.01);
    assert_eq!(world.wait(60).hp_lost(), [20.0, 20.0, 0.0, 0.0]);
    assert!(world.shots().is_empty());
}

#[test]
fn a_boomerang_finds_a_hero_who_has_moved_and_the_fastest_does_not_overshoot() {
    let mut world =
        once("delivery.boomerang = { radius = 0.5, range = 8, speed = 12 }", &[(3.0, 0.0)]);
    let mut last = Vec2::ZERO;
    while let [shot] = world.hold(walk(Vec2::Y), 1).shots() {
        last = shot.position;
    }
    assert!(world.now() < 120 && last.distance(world.hero().position) < 1.0);
    let fastest = "delivery.boomerang = { radius = 0.5, range = 8, speed = 1000 }";
    assert_eq!(once(fastest, &[(3.0, 0.0), (-4.0, 0.0)]).wait(9).hp_lost(), [20.0, 0.0]);
}

#[test]
fn a_ricochet_bounces_to_the_nearest_unhit_monster_within_its_range() {
    let lost = |bounces, range| {
        let delivery = format!(
            "delivery.ricochet = {{ radius = 0.2, bounces = {bounces}, range = {range}, speed = 20 }}"
        );
        let mut world = once(&delivery, &[(3.0, 0.0), (3.0, 2.5), (5.5, 2.5), (5.5, 9.0)]);
        assert!(world.wait(120).shots().is_empty());
        world.hp_lost()
    };
    assert_eq!(lost(1, 3), [10.0, 10.0, 0.0, 0.0]);
    assert_eq!(lost(9, 3), [10.0, 10.0, 10.0, 0.0]);
    assert_eq!(lost(9, 8), [10.0; 4]);
}

#[test]
fn a_ricochet_that_is_aimed_at_nothing_ends_at_its_reach() {
    let mut world = once(
        "reach = 6\ndelivery.ricochet = { radius = 0.2, bounces = 2, range = 2, speed = 12 }",
        &[],
    );
    world.hold(Input { aim: Some(Vec2::X), ..Input::default() }, 30);
    assert_near(world.shots()[0].position.x, 5.8, 0.01);
    assert!(world.wait(4).shots().is_empty());
}

#[test]
fn a_mine_bursts_once_it_is_armed_and_stepped_on_or_when_its_time_is_up() {
    let bursts = |target: &str| {
        let delivery = format!(
            "target = '{target}'\ndelivery.mine = {{ radius = 3, duration = 4, delay = 0.5 }}"
        );
        let mut world = once(&delivery, &[(2.0, 0.0), (5.0, 0.0)]);
        (world.wait(300).ticks_of(is!(Burst { .. })), world.hp_lost())
    };
    // A mine looks for a monster on every third tick.
    assert_eq!(bursts("nearest"), (vec![31], vec![10.0, 10.0]));
    assert_eq!(bursts("self"), (vec![240], vec![10.0, 0.0]));
}

#[test]
fn an_aura_hits_around_the_hero_on_its_interval_for_its_duration() {
    let aura = "delivery.aura = { radius = 2, interval = 0.5, duration = 2 }";
    let mut world = once(aura, &[(0.0, 2.0), (5.0, 2.0)]);
    world.hold(walk(Vec2::X), 60).wait(200);
    assert_eq!(world.hp_lost(), [10.0, 20.0]);
    assert_eq!(world.ticks_of(is!(MonsterHit { .. })), [1, 61, 91]);
}

const AURA: &str = "trigger = 'always'\npayload.damage = { base = 1, add = 1 }
    delivery.aura = { radius = { base = 2, add = 1 }, interval = 1 }";

#[test]
fn always_keeps_one_aura_which_follows_its_level_and_goes_with_its_owner() {
    let mut world = small().probe(AURA).fight(&["probe"], &[("dummy", 2.0, 0.0)]);
    let probe = world.artifacts()[0].artifact;
    world.wait(100).run.cheat(Cheat::Grant(probe)).unwrap();
    assert_eq!(world.wait(100).hits_of("probe"), [1.0, 1.0, 2.0, 2.0]);
    assert_eq!(Vec::from_iter(world.shots().iter().map(|shot| shot.radius)), [3.0]);
    assert_eq!(world.fired("probe"), [0]);

    let fixture =
        small().with("effects/halo", format!("name = 'Halo'\nduration = 1\n[[attacks]]\n{AURA}"));
    let mut world = fixture.gift("effects = ['halo']").fight(&["gift"], &[]);
    assert_eq!([59, 2].map(|ticks| world.wait(ticks).shots().len()), [1, 0]);
}

#[test]
fn always_takes_its_shots_away_while_its_condition_fails() {
    let mut world = small().probe(&format!("if.moving = false\n{AURA}")).fight(&["probe"], &[]);
    assert_eq!(world.wait(9).shots().len(), 1);
    assert_eq!(world.hold(walk(Vec2::X), 1).shots().len(), 0);
    assert_eq!(world.wait(9).fired("probe"), [0, 11]);
}

#[test]
fn always_fires_again_as_its_shots_run_out_and_a_cooldown_counts_from_then() {
    let fired = |cooldown| {
        let fixture = small().probe(&format!(
            "trigger = 'always'\ncooldown = {cooldown}\ntarget = 'self'
             delivery.orbit = {{ count = 3, radius = 1, distance = 2, duration = 1, turn = 1 }}"
        ));
        fixture.fight(&["probe"], &[]).wait(200).fired("probe")
    };
    assert_eq!([fired(0.0), fired(0.5)], [vec![0, 60, 120, 180], vec![0, 89, 178]]);
}
