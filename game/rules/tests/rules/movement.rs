//! The hero's movement and collision.

use crate::world::*;
use glam::Vec2;
use gv_rules::content::Collision;

#[test]
fn the_hero_walks_five_metres_a_second_in_every_direction() {
    let odd = (Vec2::from_angle(193_f32.to_radians()) * 30.0).into();
    for (x, z) in [(1.0, 0.0), (0.0, -1.0), (1.0, 1.0), (-1.0, 1.0), odd] {
        let direction = Vec2::new(x, z);
        let reached = small().world("").hold(walk(direction), 60).hero().position;
        assert_near(reached.distance(direction.normalize() * 5.0), 0.0, 0.001);
    }
}

#[test]
fn a_stick_is_read_in_whole_degrees_and_twentieths_of_full_speed() {
    let stick = |degrees: f32, tilt: f32| Vec2::from_angle(degrees.to_radians()) * tilt;
    let reached = |movement| small().world("").hold(walk(movement), 60).hero().position;
    assert_near(reached(stick(192.6, 0.71)).distance(stick(193.0, 3.5)), 0.0, 0.001);
    assert_near(reached(stick(359.7, 0.001)).distance(stick(0.0, 0.25)), 0.0, 0.001);
}

#[test]
fn a_half_tilted_stick_walks_at_half_speed() {
    assert_near(small().world("").hold(walk(Vec2::X * 0.5), 60).hero().position.x, 2.5, 0.001);
}

#[test]
fn a_stick_that_reports_nonsense_moves_nothing() {
    for nonsense in [f32::NAN, f32::INFINITY] {
        let mut world = small().world("");
        assert_eq!(world.hold(walk(Vec2::splat(nonsense)), 5).hero().position, Vec2::ZERO);
    }
}

#[test]
fn the_hero_stops_at_the_arenas_edge() {
    let mut world = small().start_at(Vec2::X * 65.0).world("");
    world.hold(walk(Vec2::X), 120).hold(dodge(Vec2::X), 30);
    assert_near(world.hero().position.x + world.hero().radius, 70.0, 0.01);
}

#[test]
fn the_hero_slides_round_a_prop_that_is_met_off_centre() {
    let (fixture, prop) = small().left_of_prop(Collision::Large, 2.0);
    let start = fixture.arena.start + Vec2::Y * 0.4;
    let mut world = fixture.start_at(start).world("props = true");
    for _ in 0..120 {
        world.hold(walk(Vec2::X), 1).assert_invariants();
    }
    assert!(world.hero().position.x > prop.position.x + prop.radius);
}

#[test]
fn a_crowd_of_slimes_blocks_a_walk_but_not_a_dodge() {
    let surrounded = || {
        let mut world =
            small().world("invulnerable = true\nmonsters = [{ id = 'slime', count = 200 }]");
        world.play(120);
        world
    };
    assert!(surrounded().hold(walk(Vec2::X), 60).hero().position.length() < 2.0);
    assert_near(surrounded().hold(dodge(Vec2::X), 1).play(20).hero().position.x, 4.5, 0.001);
}
