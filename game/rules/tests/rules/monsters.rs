//! What each kind of monster does by itself.

use crate::world::*;
use glam::Vec2;
use gv_rules::{
    content::Collision,
    geometry::{HALF_SCREEN, Shape},
    run::Event,
};

#[test]
fn a_slime_walks_up_and_winds_up_within_two_and_a_half_metres_for_half_a_second() {
    let mut world = small().world(&place(&[("slime", 10.0, 0.0)]));
    assert_near(world.play(60).distance_to(0), 7.4, 0.01);
    let began = world.until(is!(WindUp { .. }), 200);
    assert_near(world.distance_to(0), 2.48, 0.03);
    assert_eq!(world.until(is!(HeroHit { .. }), 60), began + 30);
    assert_eq!(world.ticks_of(is!(Strike { .. })), [began + 30]);
    assert_eq!(world.hero().hp, 92.0);
}

#[test]
fn a_slime_aims_until_the_last_fifth_of_a_second() {
    let hp = |steps_aside_at: u32| {
        let mut world = small().world(&place(&[("slime", 2.0, 0.0)]));
        world.play(steps_aside_at).hold(walk(Vec2::Y), 12).play(20).hero().hp
    };
    assert_eq!([hp(6), hp(19)], [92.0, 100.0]);
}

#[test]
fn a_lunge_reaches_three_and_a_half_metres() {
    let after_backing = |ticks| {
        let mut world = small().world(&place(&[("slime", 2.4, 0.0)]));
        world.play(1).hold(walk(Vec2::NEG_X), ticks).play(45 - ticks);
        (world.hero().hp, world.monster(0).position.x)
    };
    assert_eq!([after_backing(13).0, after_backing(14).0], [92.0, 100.0]);
    assert_near(after_backing(29).1 - 0.5, 2.4 - 3.5, 0.01);
}

#[test]
fn touch_alone_does_no_damage() {
    let fixture = small().edit("monsters/dummy", "speed = 0", "speed = 5");
    let mut world = fixture.world("monsters = [{ id = 'dummy', count = 30 }]");
    assert_eq!(world.play(300).hero().hp, 100.0);
}

#[test]
fn a_beholder_swells_then_explodes_on_hero_and_monsters_and_is_no_kill() {
    let mut world =
        small().world(&place(&[("beholder", 9.0, 0.0), ("dummy", 1.0, 2.0), ("dummy", -4.0, 0.0)]));
    assert_near(world.play(60).distance_to(0), 3.5, 0.01);
    let began = world.until(is!(WindUp { .. }), 60);
    assert_near(world.distance_to(0), 1.9, 0.1);
    assert_eq!(world.until(is!(Despawn { .. }), 60), began + 48);
    assert_eq!((world.hero().hp, world.hp_lost()), (80.0, vec![20.0, 0.0]));
    assert_eq!((world.score().points(), world.orbs().len()), (0, 0));
}

#[test]
fn a_swelling_beholder_chases_for_half_a_second_and_then_can_be_outrun() {
    let mut world = small().world(&place(&[("beholder", 1.9, 0.0)]));
    let stop = world.hold(walk(Vec2::NEG_X), 30).monster(0).position;
    assert_near(stop.x, 1.9 - 2.75, 0.01);
    assert_eq!(world.hold(walk(Vec2::NEG_X), 18).monster(0).position, stop);
    world.until(is!(Strike { .. }), 1);
    assert_eq!(world.hero().hp, 100.0);
}

#[test]
fn a_cactus_keeps_about_seven_metres_away() {
    for start in [2.0, 20.0] {
        let scenario = format!("invulnerable = true\n{}", place(&[("cactus", start, 0.0)]));
        assert_near(small().world(&scenario).play(1_200).distance_to(0), 7.0, 1.1);
    }
}

#[test]
fn a_cactus_winds_up_and_throws_one_slow_shot_whose_strike_is_reported_when_it_lands() {
    let mut world = small().world(&place(&[("cactus", 7.0, 0.0)]));
    assert_eq!(world.until(is!(Release { .. }), 60), 36);
    assert_eq!(world.missiles().len(), 1);
    let hit = world.until(is!(HeroHit { .. }), 120);
    assert_near(hit - 36, (7.0 - 0.9) / 7.0 * 60.0, 2.0);
    assert_eq!((world.hero().hp, world.ticks_of(is!(Strike { .. }))), (88.0, vec![hit]));
    assert!(world.missiles().is_empty());
}

#[test]
fn every_second_shot_leads_the_hero_however_many_throw_together() {
    for (cacti, aims) in [(1, "aims = 0.5"), (2, "aims = 0.5"), (1, "aims = 0")] {
        let fixture = small().edit("monsters/cactus", "aims = 0.5", aims);
        let mut world = fixture
            .edit("heroes/ranger", "speed = 5", "speed = 0.5")
            .world(&place(&[("cactus", 1.0, -7.0), ("cactus", 1.0, 7.0)][..cacti]));
        let mut leading = Vec::new();
        while leading.len() < 4 && world.now() < 1_200 {
            world.hold(walk(Vec2::X), 1);
            for event in world.events() {
                if let Event::Release { shape: Shape::Lane { start, direction, .. }, .. } = *event {
                    let hero = world.hero().position;
                    let crossing = start + direction * (hero.y - start.y) / direction.y;
                    leading.push(crossing.x > hero.x + 0.2);
                }
            }
        }
        assert_eq!(leading, [false, true, false, true], "{cacti} with {aims}");
    }
}

#[test]
fn a_cactus_never_shoots_from_off_screen() {
    let fixture = small().edit("monsters/cactus", "speed = 2.2", "speed = 0");
    let throws = |x, z, movement| {
        let mut world = fixture.world(&place(&[("cactus", x, z)]));
        world.hold(walk(movement), 120).count(is!(Release { .. }))
    };
    assert_eq!(throws(9.3, 0.0, Vec2::ZERO), 1);
    assert_eq!(throws(0.0, HALF_SCREEN.y + 0.3, Vec2::ZERO), 0);
    assert_eq!(throws(0.0, HALF_SCREEN.y - 0.3, Vec2::NEG_Y), 0, "it left while winding up");
}

#[test]
fn the_fastest_missile_does_not_pass_through_the_hero() {
    let fixture = small().edit("monsters/cactus", "speed = 7", "speed = 1000");
    assert_eq!(fixture.world(&place(&[("cactus", 7.0, 0.0)])).play(60).hero().hp, 88.0);
}

#[test]
fn a_large_prop_stops_a_missile_and_a_small_one_does_not() {
    let hp = |collision| {
        let fixture = small().edit("monsters/cactus", "speed = 2.2", "speed = 0");
        let (fixture, _) = fixture.left_of_prop(collision, 2.0);
        fixture
            .world(&format!("props = true\n{}", place(&[("cactus", 7.0, 0.0)])))
            .play(150)
            .hero()
            .hp
    };
    assert_eq!([hp(Collision::Large), hp(Collision::Small)], [100.0, 88.0]);
}
