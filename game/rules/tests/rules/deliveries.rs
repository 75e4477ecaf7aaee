//! How each kind of delivery reaches its victims.

use crate::world::*;
use glam::Vec2;
use gv_rules::content::Collision;

fn range(fixture: Fixture, artifact: &str, dummies: &[(f32, f32)]) -> World {
    let dummies: Vec<_> = dummies.iter().map(|&(x, z)| ("dummy", x, z)).collect();
    fixture.world(&format!("give = ['{artifact}']\n{}", place(&dummies)))
}

#[test]
fn a_projectile_stops_in_the_first_monster_unless_it_pierces_however_fast_it_flies() {
    let row = [(9.0, 0.0), (3.0, 0.0), (6.0, 0.0)];
    for speed in ["speed = 20", "speed = 1000"] {
        let hp_lost = |pierce| {
            let fixture =
                small().edit("artifacts/bolt", "speed = 20", &format!("{speed}, {pierce}"));
            range(fixture, "bolt", &row).play(59).hp_lost()
        };
        assert_eq!(hp_lost("pierce = 0"), [0.0, 12.0, 0.0]);
        assert_eq!(hp_lost("pierce = 1"), [0.0, 12.0, 12.0]);
    }
}

#[test]
fn a_projectile_ends_at_its_range() {
    let fixture = small().edit("artifacts/bolt", "range = 16", "range = 8, pierce = 9");
    let mut world = range(fixture, "bolt", &[(8.0, 0.0), (9.5, 0.0)]);
    assert_eq!(world.play(59).hp_lost(), [12.0, 0.0]);
    assert!(world.shots().is_empty());
}

#[test]
fn several_projectiles_each_take_their_own_target() {
    let fixture = small().edit("artifacts/bolt", "range", "count = 2, range");
    let mut world = range(fixture, "bolt", &[(3.0, 0.0), (-4.0, 0.0), (0.0, 5.0)]);
    assert_eq!(world.play(59).hp_lost(), [12.0, 12.0, 0.0]);
}

#[test]
fn a_large_prop_stops_the_fastest_projectile_and_a_small_one_does_not() {
    let hp_lost = |collision| {
        let fixture = small().edit("artifacts/bolt", "speed = 20", "speed = 1000");
        let scenario = format!("props = true\ngive = ['bolt']\n{}", place(&[("dummy", 7.0, 0.0)]));
        fixture.left_of_prop(collision, 2.0).0.world(&scenario).play(59).hp_lost()
    };
    assert_eq!([hp_lost(Collision::Large), hp_lost(Collision::Small)], [[0.0], [12.0]]);
}

#[test]
fn a_charge_hits_everything_in_its_lane_once_and_shoves_it_aside() {
    let mut world = range(small(), "ram", &[(3.0, 0.0), (6.0, 0.5), (9.0, -0.5), (7.0, 4.0)]);
    assert_eq!(world.play(100).hp_lost(), [10.0, 10.0, 10.0, 0.0]);
    assert!(world.monster(1).position.y > 2.0 && world.monster(2).position.y < -2.0);
}

#[test]
fn a_fan_hits_its_sector_and_a_second_fan_the_opposite_one() {
    let dummies = [(2.0, 0.0), (3.0, 2.0), (0.0, 3.0), (-3.0, 0.0), (5.0, 0.0)];
    assert_eq!(range(small(), "slash", &dummies).play(1).hp_lost(), [10.0, 10.0, 0.0, 0.0, 0.0]);
    let fixture = small().edit("artifacts/slash", "angle", "count = 2, angle");
    assert_eq!(range(fixture, "slash", &dummies).play(1).hp_lost(), [10.0, 10.0, 0.0, 10.0, 0.0]);
}

#[test]
fn a_ring_hits_every_body_that_it_touches() {
    let mut world = range(small(), "quake", &[(1.0, 0.0), (0.0, -4.4), (-4.6, 0.0)]);
    assert_eq!(world.play(1).hp_lost(), [10.0, 10.0, 0.0]);
}

#[test]
fn a_strike_lands_on_the_crowd_after_its_delay() {
    let mut world = range(small(), "meteor", &[(8.0, 0.0), (9.0, 0.0), (-3.0, 0.0)]);
    assert_eq!(world.play(30).hp_lost(), [0.0; 3]);
    assert_eq!(world.play(1).hp_lost(), [10.0, 10.0, 0.0]);
}

#[test]
fn each_orbiting_blade_hits_once_a_turn_for_its_duration() {
    let mut world = range(small(), "blades", &[(3.0, 0.0), (1.2, 0.0), (-5.0, 0.0)]);
    assert_eq!(world.play(290).hp_lost(), [2.0 * 3.0 * 10.0, 0.0, 0.0]);
    assert!(world.shots().is_empty());
}

#[test]
fn blades_keep_their_distance_from_a_hero_who_moves() {
    let mut world = range(small(), "blades", &[]);
    assert_eq!(world.hold(walk(Vec2::X), 100).shots().len(), 2);
    for blade in world.shots() {
        assert_near(blade.position.distance(world.hero().position), 3.0, 0.001);
    }
}

#[test]
fn an_area_hits_on_its_interval_for_its_duration() {
    let mut world = range(small(), "storm", &[(0.0, 8.0), (0.0, -5.0)]);
    assert_eq!(world.play(290).ticks_of(is!(MonsterHit { .. })), [1, 31, 61, 91]);
    assert_eq!(world.hp_lost(), [40.0, 0.0]);
}

#[test]
fn an_area_travels_ahead_of_the_hero_only_if_its_file_says_so() {
    let centre =
        |fixture| range(fixture, "storm", &[]).hold(walk(Vec2::X), 60).play(55).shots()[0].position;
    assert_near(centre(small()).distance(Vec2::X * 8.0), 0.0, 0.05);
    assert!(centre(small().edit("artifacts/storm", ", ahead = 3", "")).length() < 0.1);
}

#[test]
fn a_drone_hunts_one_monster_after_another_and_returns() {
    let mut world = range(small(), "wasp", &[(10.0, 0.0), (-8.0, 0.0), (0.0, 4.0)]);
    world.until(is!(MonsterHit { serial: 0, .. }), 120);
    world.until(is!(MonsterHit { serial: 1, .. }), 120);
    let mut last = Vec2::MAX;
    for _ in 0..120 {
        last = world.play(1).shots().first().map_or(last, |drone| drone.position);
    }
    assert!(world.shots().is_empty() && last.length() < 1.0);
    assert_eq!(world.hp_lost(), [10.0, 10.0, 0.0]);
}
