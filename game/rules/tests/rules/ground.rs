//! Tagged ground.

use crate::world::*;
use glam::Vec2;
use gv_rules::{arena::TaggedGround, run::DamageCause};

/// Adds patches with a radius of 2 m, each at the given distance to the right.
fn with_ground(mut fixture: Fixture, patches: &[(&str, f32)]) -> Fixture {
    let patch = |&(tag, x): &(&str, f32)| TaggedGround {
        tag: tag.into(),
        position: Vec2::X * x,
        radius: 2.0,
    };
    fixture.arena.ground = patches.iter().map(patch).collect();
    fixture
}

#[test]
fn toxic_ground_poisons_a_hero_on_it_and_for_a_while_after() {
    let mut world = with_ground(extended(), &[("biome.toxic", 0.0)]).world("");
    assert_eq!(world.wait(301).hero().hp, 80.0);
    assert!(matches!(world.hero().last_damage_cause, Some(DamageCause::Effect(_))));
    assert_eq!(world.walk_to(Vec2::X * 3.0).wait(600).hero().hp, 68.0);
}

#[test]
fn toxic_ground_poisons_monsters_too_but_nobody_who_is_immune() {
    let immune = "tags = ['immune.poison']\nname";
    let fixture = extended().edit("heroes/ranger", "name", immune);
    let fixture = fixture.copy("monsters/dummy", "monsters/toad", "name", immune);
    let mut world = with_ground(fixture, &[("biome.toxic", 0.0)]).world(&place(&[
        ("dummy", 1.5, 0.0),
        ("toad", -1.5, 0.0),
        ("dummy", 0.0, 3.0),
    ]));
    assert_eq!((world.wait(310).hp_lost(), world.hero().hp), (vec![20.0, 0.0, 0.0], 100.0));
}

#[test]
fn a_spring_cleanses() {
    let mut world =
        with_ground(extended(), &[("biome.toxic", 0.0), ("biome.spring", 4.5)]).world("");
    assert_eq!(world.wait(61).walk_to(Vec2::X * 4.5).wait(600).hero().hp, 96.0);
}

#[test]
fn ground_that_stuns_holds_a_boss_no_longer_than_any_control() {
    let fixture = extended().edit("rules", "[\"miasma\"]", "['stun']");
    let mut world =
        with_ground(fixture, &[("biome.toxic", 4.0)]).world(&place(&[("golem", 4.0, 0.0)]));
    world.until(is!(Release { .. }), 400);
}

#[test]
fn an_unknown_tag_is_refused_in_an_arena_and_in_a_puddle() {
    let fixture = with_ground(extended(), &[("biome.toxc", 0.0)]);
    assert!(
        fixture.arena.validate("scene", &fixture.content())[0]
            .to_string()
            .contains("`biome.toxic`")
    );
    let puddle = "aftermath.puddle = { tag = 'lava', radius = 1, duration = 1 }\nxp";
    assert!(
        fixture.edit("monsters/slime", "xp", puddle).diagnostics()[0]
            .to_string()
            .contains("`lava`")
    );
}
