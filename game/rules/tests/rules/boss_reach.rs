//! A boss that can hit the hero can be hit, and is on the screen.

use crate::world::*;
use glam::Vec2;
use gv_rules::{geometry::HALF_SCREEN, run::Event};

#[test]
fn a_hero_who_lures_a_boss_in_and_out_of_its_ground_is_never_hit_by_one_out_of_reach() {
    let shot = "[[attacks]]\nid = 'spit'\ndamage = 1\nrange = 40\nwindup = 0.5\nweight = 3\n\
                action.shot = { radius = 3, length = 30, speed = 9 }";
    let fixture = small().with("bosses/golem", small().text("bosses/golem") + shot);
    let mut world =
        fixture.world(&format!("invulnerable = true\n{}", place(&[("golem", -8.0, 0.0)])));
    let mut was_immune = false;
    for tick in 0..3 * 3_600 {
        // The boss's duel distance ends at x = 22.
        let goal = Vec2::X * [21.0, 26.0, 19.0, 23.0, 21.5][tick / 170 % 5];
        world.hold(walk(goal - world.hero().position), 1);
        let (boss, events) = (world.monster(0), world.events());
        let is_immune = boss.boss_state.as_ref().unwrap().is_immune;
        assert!(!(was_immune && events.iter().any(is!(HeroHit { .. }))), "at tick {tick}");
        for event in events {
            if let Event::WindUp { position, .. } = event {
                assert!((*position - world.hero().position).abs().cmple(HALF_SCREEN).all());
            }
        }
        was_immune = is_immune;
    }
    assert!(world.count(is!(HeroHit { .. })) > 5);
    assert!(
        world.walk_to(Vec2::X * 45.0).wait(400).monster(0).boss_state.as_ref().unwrap().is_immune
    );
}

#[test]
fn a_boss_off_the_screen_waits_until_it_is_on_it() {
    let throw = "[[attacks]]\nid = 'throw'\ndamage = 1\nrange = 40\nwindup = 1\naction.blast = { radius = 2, centre = 'hero' }";
    let mut world = small().still_golem(throw).world(&place(&[("golem", 0.0, -14.0)]));
    assert_eq!(world.wait(600).count(is!(WindUp { .. })), 0);
    assert!(world.walk_to(Vec2::Y * -6.0).wait(90).count(is!(HeroHit { .. })) > 0);
}

#[test]
fn the_final_boss_is_known_before_it_rises_and_while_it_lives() {
    let fixture = small().idle_spawners().still_golem("").edit(
        "bosses/golem",
        "appears",
        "final = true\nappears",
    );
    let mut world = fixture.world("spawners = true");
    assert_eq!((world.is_final_boss_next(), world.is_final_boss_alive()), (true, false));
    assert!(world.wait(181 * 60).is_final_boss_alive());
}
