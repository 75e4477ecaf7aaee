//! What makes each kind of trigger fire.

use crate::world::*;
use glam::Vec2;

const BURST: &str = "target = 'self'\ndelivery.ring.radius = 2\npayload.damage = 3";

/// A probe whose first attack strikes the nearest monster, and whose second follows it.
fn follower(trigger: &str, first: &str) -> Vec<f32> {
    let fixture = small().probe(&format!(
        "id = 'first'\ntrigger.timer.period = 9\npayload.damage = 10
         delivery.strike = {{ radius = 0.1, delay = 0.01 }}
         [[attacks]]\ntrigger.{trigger}.by = 'First'\n{BURST}"
    ));
    let monsters = place(&[(first, 6.0, 0.0), ("dummy", 7.5, 0.0), ("dummy", -7.0, 0.0)]);
    fixture.world(&format!("give = ['probe']\n{monsters}")).play(10).hp_lost()
}

#[test]
fn a_timer_fires_on_its_period() {
    assert_eq!(
        small().world("give = ['quake']").play(300).ticks_of(is!(Fire { .. })),
        [0, 120, 240]
    );
}

#[test]
fn a_timer_that_needs_a_target_stays_ready_until_there_is_one() {
    let mut world = small().world(&format!("give = ['bolt']\n{}", place(&[("dummy", 15.0, 0.0)])));
    assert_eq!(world.play(200).count(is!(Fire { .. })), 0);
    let fired = world.hold(walk(Vec2::X), 100).ticks_of(is!(Fire { .. }));
    assert_near(fired[0], 230.0, 1.0);
    assert_eq!(fired[1..], [fired[0] + 60]);
}

#[test]
fn a_hit_sets_off_its_follower_where_it_landed() {
    assert_eq!(follower("hit", "dummy"), [13.0, 3.0, 0.0]);
}

#[test]
fn a_kill_sets_off_its_follower_and_a_mere_hit_does_not() {
    assert_eq!(follower("kill", "slime"), [3.0, 0.0]);
    assert_eq!(follower("kill", "dummy"), [10.0, 0.0, 0.0]);
}

#[test]
fn a_dodge_trigger_fires_on_every_dodge_and_a_perfect_one_only_on_those() {
    let fired = |trigger| {
        let fixture = small().probe(&format!("trigger = '{trigger}'\n{BURST}"));
        let mut world =
            fixture.world(&format!("give = ['probe']\n{}", place(&[("mortar", 0.0, 9.0)])));
        world.dodge_before_strike(30, Vec2::X).dodge_before_strike(5, Vec2::X).play(30);
        world.ticks_of(is!(Fire { .. }))
    };
    assert_eq!(fired("dodge"), [30, 175]);
    assert_eq!(fired("perfect_dodge"), [180]);
}
