//! Knockback, healing, shields and numbers that grow with the level.

use crate::world::*;
use glam::Vec2;

fn ring(fixture: Fixture, payload: &str, level: u32, x: f32) -> World {
    let attack = format!("trigger.timer.period = 99\ndelivery.ring.radius = 9\npayload.{payload}");
    let scenario = format!("give = ['probe:{level}']\n{}", place(&[("dummy", x, 0.0)]));
    let mut world = fixture.probe(&attack).world(&scenario);
    world.play(60);
    world
}

#[test]
fn a_push_and_a_pull_move_a_monster_by_their_metres_less_its_resistance() {
    let x = |fixture, payload| ring(fixture, payload, 1, 5.0).monster(0).position.x;
    let stone = || small().edit("monsters/dummy", "ooze", "stone");
    assert_near(x(small(), "push = 2"), 7.0, 0.02);
    assert_near(x(small(), "pull = 2"), 3.0, 0.02);
    assert_near(x(stone(), "push = 2"), 6.0, 0.02);
    assert_near(x(stone(), "pull = 2"), 4.0, 0.02);
}

#[test]
fn a_pull_never_draws_a_monster_past_the_centre() {
    let fixture = small().edit("artifacts/storm", "pull = 0.5", "pull = 50");
    let mut world = fixture.world(&format!("give = ['storm']\n{}", place(&[("dummy", 5.0, 3.0)])));
    assert_near(world.play(30).monster(0).position.distance(Vec2::Y * 3.0), 0.0, 0.05);
}

#[test]
fn a_payload_without_damage_hurts_nobody() {
    assert_eq!(ring(small(), "push = 1", 1, 5.0).hp_lost(), [0.0]);
}

#[test]
fn a_value_grows_by_adding_or_multiplying_and_one_written_for_a_level_is_not_grown() {
    let damage = |growth| {
        [1, 2, 3, 4]
            .map(|level| ring(small(), &format!("damage = {growth}"), level, 5.0).hp_lost()[0])
    };
    assert_eq!(damage("{ base = 12, add = 4 }"), [12.0, 16.0, 20.0, 24.0]);
    assert_eq!(damage("{ base = 3, multiply = 2 }"), [3.0, 6.0, 12.0, 24.0]);
    assert_eq!(
        damage("{ base = 12, add = 4, levels = [{ level = 3, value = 99 }] }"),
        [12.0, 16.0, 99.0, 24.0]
    );
}

#[test]
fn a_heal_restores_hp_up_to_the_maximum() {
    let fixture = small()
        .probe("trigger.timer.period = 0.25\ntarget = 'self'\ndelivery = 'hero'\npayload.heal = 4");
    let mut world = fixture.world(&format!("give = ['probe']\n{}", place(&[("mortar", 9.0, 0.0)])));
    assert_eq!([61, 15, 15].map(|ticks| world.play(ticks).hero().hp), [94.0, 98.0, 100.0]);
}

#[test]
fn a_shield_is_raised_to_its_value_and_does_not_pile_up() {
    let mut world = small().world("give = ['shell']");
    assert_eq!(world.play(2_000).hero().shield, 15.0);
    assert_eq!(world.ticks_of(is!(ShieldUp)), [0]);
}
