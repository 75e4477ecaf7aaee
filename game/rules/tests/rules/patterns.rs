//! What a boss's patterns do. `shipped_bosses` shows that each of the real ones is fair.

use crate::world::*;
use glam::Vec2;
use gv_rules::{
    content::Collision,
    geometry::Shape,
    run::{AttackPhase, Event},
};

/// A golem that never walks, and knows only this pattern, at any HP.
fn golem_with(pattern: &str) -> Fixture {
    let text = small().text("bosses/golem").replace("speed = 2.8", "speed = 0");
    let mut tables = text.split("[[attacks]]");
    let head = tables.next().unwrap();
    let table = tables.find(|table| table.contains(&format!("\"{pattern}\""))).unwrap();
    small().with("bosses/golem", format!("{head}[[attacks]]{}", table.replace("hp_below", "#")))
}

fn wound_up(fixture: &Fixture, scenario: &str, x: f32) -> World {
    let mut world = fixture.world(&format!("{scenario}\n{}", place(&[("golem", x, 0.0)])));
    world.until(is!(WindUp { .. }), 200);
    world
}

#[test]
fn patterns_are_chosen_by_distance_and_by_the_bosss_hp() {
    let used = |x: f32, damage: u32| {
        let fixture = (small().edit("bosses/golem", "speed = 2.8", "speed = 0"))
            .edit("bosses/golem", "length = 16", "length = 0.1")
            .probe(&format!(
                "trigger.timer.period = 999\ndelivery.ring.radius = 20\npayload.damage = {damage}"
            ));
        let monsters = place(&[("golem", x, 0.0)]);
        let mut world =
            fixture.world(&format!("invulnerable = true\ngive = ['probe']\n{monsters}"));
        let wind_ups = world.play(7_200).log.iter().filter_map(|(_, event)| match event {
            Event::WindUp { pattern, .. } => Some(*pattern),
            _ => None,
        });
        Vec::from_iter(wind_ups.collect::<std::collections::BTreeSet<_>>())
    };
    let [swipe, slam, rock, charge, pillars, beam] = [0, 1, 2, 3, 4, 5];
    assert_eq!(used(3.5, 0), [swipe, slam]);
    assert_eq!(used(10.0, 290), [rock, charge]);
    assert_eq!(used(10.0, 590), [rock, charge, pillars]);
    assert_eq!(used(10.0, 610), [rock, charge, pillars, beam]);
}

#[test]
fn a_pattern_returns_after_its_wind_up_recovery_and_cooldown() {
    let mut world = wound_up(&golem_with("ground_slam"), "", 4.0);
    let began = world.now() - 1;
    assert_eq!(world.until(is!(HeroHit { .. }), 200), began + 84);
    assert_near(world.until(is!(WindUp { .. }), 600) - began, 84.0 + 72.0 + 300.0, 1.0);
}

#[test]
fn a_circle_stays_where_it_appears() {
    let mut world = wound_up(&golem_with("rock_throw"), "", 10.0);
    let shape =
        world.hold(walk(Vec2::Y), 60).monster(0).attack.as_ref().unwrap().shapes().next().unwrap();
    assert_eq!(shape, Shape::Circle { centre: Vec2::ZERO, radius: 2.5 });
}

#[test]
fn five_fire_pillars_rise_in_turn_under_the_hero() {
    let mut world = wound_up(&golem_with("fire_pillars"), "", 10.0);
    let began = world.now() - 1;
    world.hold(walk(Vec2::new(0.6, -0.8) * 0.6), 400);
    let pillars = world.log.iter().filter_map(|(tick, event)| match event {
        Event::Release { shape, .. } => Some((tick - began, (shape.origin().y * 10.0).round())),
        _ => None,
    });
    assert_eq!(
        Vec::from_iter(pillars),
        [(54, 0.0), (108, -22.0), (162, -43.0), (216, -65.0), (270, -86.0)]
    );
    assert_eq!(world.hero().hp, 100.0);
}

#[test]
fn a_charge_runs_its_lane_and_hits_once_as_it_passes() {
    let mut world = wound_up(&golem_with("charge"), "", 10.0);
    let released = world.until(is!(Release { .. }), 100);
    world.play(60);
    let hits = world.ticks_of(is!(HeroHit { .. }));
    assert_eq!((hits.len(), &hits), (1, &world.ticks_of(is!(Strike { .. }))));
    assert_near(hits[0] - released, (10.0 - 1.6) / 20.0 * 60.0, 1.5);
    assert_near(world.monster(0).position.x - 1.6, 10.0 - 16.0, 0.01);
}

#[test]
fn a_charge_smashes_a_small_prop_and_staggers_against_a_large_one() {
    let charge = |collision| {
        let (fixture, prop) = golem_with("charge").left_of_prop(collision, 1.0);
        let mut world = wound_up(&fixture, "props = true", 10.0);
        for _ in 0..110 {
            world.play(1).assert_invariants();
        }
        let stands = world.standing_props().any(|other| *other == prop);
        (stands, world.monster(0).attack.as_ref().unwrap().phase, world.hero().hp)
    };
    assert_eq!(charge(Collision::Small), (false, AttackPhase::Recover, 75.0));
    assert_eq!(charge(Collision::Large), (true, AttackPhase::Stagger, 100.0));
}

#[test]
fn a_large_prop_blocks_the_beam_and_a_small_one_does_not() {
    let hp = |collision| {
        let (fixture, _) = golem_with("destruction_beam").left_of_prop(collision, 0.5);
        wound_up(&fixture, "props = true", 10.0).play(220).hero().hp
    };
    assert_eq!([hp(Collision::Large), hp(Collision::Small)], [100.0, 68.0]);
}

#[test]
fn the_beam_sweeps_onto_a_hero_who_stepped_aside_and_dodging_it_then_is_not_perfect() {
    let aside = || {
        let mut world = wound_up(&golem_with("destruction_beam"), "", 10.0);
        let side = -world.monster(0).attack.as_ref().unwrap().sweep.signum();
        world.play(35).hold(walk(Vec2::Y * side), 48).until(is!(Release { .. }), 2);
        (world, side)
    };
    let (mut world, side) = aside();
    assert_eq!(world.hero().hp, 100.0);
    let hit = world.until(is!(HeroHit { .. }), 120);

    let (mut world, _) = aside();
    let wait = hit - 3 - world.now();
    world.play(wait).hold(dodge(Vec2::NEG_Y * side), 1).play(120);
    assert_eq!((world.hero().hp, world.tally().perfect_dodges), (100.0, 0));
}
