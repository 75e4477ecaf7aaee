//! The shipped effects, in the small world.

use crate::world::*;
use glam::Vec2;
use gv_rules::{content::Owner, run::Event};

fn fixture() -> Fixture {
    let real = shipped();
    let effects =
        ["burn", "cleanse", "poison", "regrowth", "stun"].map(|id| format!("effects/{id}"));
    effects.iter().fold(small(), |fixture, name| fixture.with(name, real.text(name)))
}

/// Returns an attack that applies the effect once to everything within the radius.
fn ring(effect: &str, radius: f32) -> String {
    format!(
        "trigger.timer.period = 99\nreach = 40\ndelivery.ring.radius = {radius}\npayload.effects = [{effect}]"
    )
}

fn world(fixture: Fixture, monsters: &[(&str, f32, f32)]) -> World {
    fixture.world(&format!("invulnerable = true\ngive = ['probe']\n{}", place(monsters)))
}

#[test]
fn a_stunned_monster_stands_until_the_stun_ends() {
    let mut world = world(fixture().probe(&ring("'stun'", 40.0)), &[("slime", 20.0, 0.0)]);
    assert_eq!(world.play(59).distance_to(0), 20.0);
    assert!(world.monster(0).is_stunned(world.content()));
    assert!(world.play(60).distance_to(0) < 18.0);
    assert!(!world.monster(0).is_stunned(world.content()));
}

#[test]
fn a_burn_spreads_from_the_dead_to_the_nearest_few_and_its_artifact_gets_the_kill() {
    let after = |first| {
        let field =
            [(first, 3.0, 0.0), ("dummy", 4.2, 0.0), ("dummy", 4.0, 1.2), ("dummy", 4.0, -1.9)];
        let frail = fixture().copy("monsters/dummy", "monsters/frail", "hp = 10000", "hp = 18");
        let mut world = world(frail.probe(&ring("'burn'", 2.6)), &field);
        world.play(600);
        world
    };
    assert_eq!(after("dummy").hp_lost(), [18.0, 0.0, 0.0, 0.0]);
    let world = after("frail");
    assert_eq!(world.hp_lost(), [18.0, 18.0, 0.0], "even its last dose passes it on");
    let probe = world.content().artifacts.find("probe").map(Owner::Artifact);
    assert_eq!(world.count(|it| matches!(it, Event::Kill { owner, .. } if *owner == probe)), 1);
    assert_eq!(world.report().damage["probe"], 54.0);
}

#[test]
fn damage_over_time_grows_with_power_and_potency() {
    let fixture = fixture().edit("heroes/ranger", "max_hp", "power = 1.5\nmax_hp");
    let fixture = fixture.probe(&format!("{}\npayload.potency = 2", ring("'poison'", 9.0)));
    assert_eq!(world(fixture, &[("dummy", 3.0, 0.0)]).play(600).hp_lost(), [5.0 * 4.0 * 3.0]);
}

#[test]
fn damage_over_time_grows_with_a_combos_boost() {
    let fixture = fixture().edit(
        "artifacts/storm",
        "damage = 10, pull = 0.5, effects = [\"slow\"]",
        "effects = ['poison']",
    );
    let mut world = fixture.world(&format!(
        "xp = 5\ngive = ['bolt:5', 'quake:5', 'boots']\n{}",
        place(&[("dummy", 0.0, 8.0)])
    ));
    world.hold(walk(Vec2::ZERO), 1).choose(gv_rules::run::Choice::Pick(3));
    assert_near(world.play(70).report().damage["storm"], 4.0 * 1.2 * 1.01, 0.01);
}

#[test]
fn all_stacks_together_take_no_more_than_their_cap_from_a_boss() {
    let lines = format!("{}\npayload.potency = 1000", ring("'poison', 'poison', 'poison'", 40.0));
    let mut world = world(fixture().probe(&lines), &[("golem", 9.0, 0.0)]);
    let lost = world.play(600).hp_lost()[0] / world.monster(0).max_hp;
    assert_near(lost, 5.0 * 0.01, 1e-4);
}

/// Returns a world whose hero is hit with the effects on tick 60, and whose dodge applies the
/// payload.
fn afflicted_hero(effects: &str, payload: &str) -> World {
    fixture()
        .edit("monsters/mortar", "damage = 10", &format!("damage = 10\neffects = [{effects}]"))
        .probe(&format!(
            "trigger = 'dodge'\ntarget = 'self'\ndelivery = 'hero'\npayload = {payload}"
        ))
        .world(&format!("give = ['probe', 'shell']\n{}", place(&[("mortar", 0.0, 9.0)])))
}

#[test]
fn a_cleanse_removes_poison_and_leaves_shields_and_other_effects() {
    let after = |payload| {
        let mut world = afflicted_hero("'poison', 'slow'", payload);
        let hero = world.play(61).hold(dodge(Vec2::X), 1).play(100).hero();
        (hero.hp, hero.shield, hero.stats.speed)
    };
    assert_eq!(after("{}"), (100.0, 1.0, 2.5));
    assert_eq!(after("{ effects = ['cleanse'] }"), (100.0, 5.0, 2.5));
}

#[test]
fn regrowth_heals_a_dose_each_second() {
    let mut world = afflicted_hero("", "{ effects = ['regrowth'] }");
    let hurt = world.play(181).hero().hp;
    assert!(hurt < 98.0);
    assert_eq!(world.hold(dodge(Vec2::X), 1).play(60).hero().hp, hurt + 1.0);
}
