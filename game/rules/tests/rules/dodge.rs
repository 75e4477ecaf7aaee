//! The dodge's distance, cost, input buffer and invincibility frames.

use crate::world::*;
use glam::Vec2;
use gv_rules::content::Collision;

#[test]
fn a_dodge_covers_four_and_a_half_metres_along_the_input_in_21_ticks() {
    let mut world = small().world("");
    assert!(world.hold(dodge(Vec2::new(0.3, 0.3)), 1).play(19).hero().position.length() < 4.45);
    let end = world.play(1).hero().position;
    assert_near(end.distance(Vec2::ONE.normalize() * 4.5), 0.0, 0.001);
    assert_eq!(world.play(10).hero().position, end);
}

#[test]
fn a_dodge_without_a_direction_follows_the_facing() {
    let mut world = small().world("");
    world.hold(walk(Vec2::NEG_X), 12).hold(dodge(Vec2::ZERO), 1).play(30);
    assert_near(world.hero().position.x, -5.5, 0.001);
}

#[test]
fn a_dodge_costs_30_mana_which_returns_at_12_a_second_up_to_100() {
    let mut world = small().world("");
    assert_eq!(world.hold(dodge(Vec2::X), 1).hero().mana, 70.0);
    assert_near(world.play(60).hero().mana, 82.0, 0.01);
    assert_eq!(world.play(120).hero().mana, 100.0);
}

#[test]
fn without_the_mana_nothing_moves_and_the_refusal_is_reported() {
    let mut world = small().world("");
    for _ in 0..3 {
        world.hold(dodge(Vec2::X), 1).play(20);
    }
    let spent = world.hero().position;
    world.hold(dodge(Vec2::ZERO), 1).play(120);
    assert_eq!(world.hero().position, spent);
    assert_eq!((world.count(is!(Dodge)), world.ticks_of(is!(DodgeRefused))), (3, vec![63]));
}

#[test]
fn a_press_waits_seven_ticks_for_the_last_dodge_to_end() {
    let dodges = |second: u32| {
        let script = format!("inputs = [{{ dodge = true }}, {{ tick = {second}, dodge = true }}]");
        small().world(&script).play(60).ticks_of(is!(Dodge))
    };
    assert_eq!(dodges(14), [0, 21]);
    assert_eq!(dodges(13), [0]);
}

#[test]
fn a_dodge_is_invulnerable_for_its_first_18_ticks_only() {
    let fixture = small().edit("monsters/mortar", "radius = 1,", "radius = 20,");
    let hp = |lead| {
        fixture.world(&place(&[("mortar", -9.0, 0.0)])).dodge_before_strike(lead, Vec2::X).hero().hp
    };
    assert_eq!([hp(0), hp(17), hp(18)], [100.0, 100.0, 90.0]);
}

#[test]
fn even_a_dodge_that_takes_one_tick_is_stopped_by_a_prop() {
    for collision in [Collision::Small, Collision::Large] {
        for duration in ["duration = 0.35", "duration = 0.01"] {
            let fixture = small().edit("rules", "duration = 0.35", duration);
            let (fixture, prop) = fixture.left_of_prop(collision, 0.7);
            let mut world = fixture.world("props = true");
            world.hold(dodge(Vec2::X), 1).play(30).assert_invariants();
            assert!(world.hero().position.x < prop.position.x, "{collision:?}, {duration}");
        }
    }
}
