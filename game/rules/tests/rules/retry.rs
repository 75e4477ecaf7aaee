//! Going back to just before the last boss after a death.

use crate::{stored::*, world::*};
use glam::Vec2;
use gv_rules::run::Choice;

/// The golem is due at 0:15, so its altar wakes at 0:05, and it kills the hero with one blow.
fn fatal() -> Fixture {
    let attack = "[[attacks]]\nid = 'doom'\ndamage = 500\nrange = 100\nwindup = 1\nrecovery = 1\naction.blast = { radius = 1, centre = 'hero' }";
    let mut fixture = extended().idle_spawners().still_golem(attack);
    fixture.arena.altars = vec![Vec2::X * 16.0];
    fixture.edit("bosses/golem", "appears = 180", "appears = 15").edit(
        "bosses/golem",
        "speed = 0",
        "speed = 5",
    )
}

fn started() -> World {
    let mut world = fatal().ordinary();
    world.choose(Choice::Pick(0));
    world
}

#[test]
fn a_retry_is_the_run_as_it_was_when_the_altar_woke_and_is_helped() {
    let mut world = started();
    let woke = world.hold(walk(Vec2::X * 0.2), 301).state_hash();
    assert_eq!(world.count(is!(AltarWake { .. })), 1);
    assert!(world.wait(650).retried().is_none(), "the hero lives");
    assert!(world.wait(2_000).hero().is_dead() && !world.is_helped());
    let again = world.retried().unwrap();
    assert_eq!((again.now(), again.state_hash(), again.is_helped()), (301, woke, true));
}

#[test]
fn it_can_be_retried_again_and_its_replay_is_one_unbroken_run() {
    let mut world = started();
    for direction in [Vec2::X, Vec2::Y] {
        world.choose(Choice::DrinkBelow(40)).wait(3_000);
        world.run = world.retried().unwrap();
        assert_eq!(world.now(), 301);
        world.hold(walk(direction * 0.2), 400).choose(Choice::DrinkBelow(50));
    }
    assert_eq!(mismatch(played(&replay_of(&world), &fatal()).unwrap()), None);
}

#[test]
fn it_survives_a_save_during_the_fight_or_the_waking() {
    for (saved, back_to) in [(950, 301), (400, 401)] {
        let mut world = started();
        world.wait(saved).suspend_and_resume(&fatal()).wait(3_000);
        assert_eq!(world.retry_time(), Some(back_to));
    }
}

#[test]
fn there_is_none_before_a_boss_has_risen_or_after_a_live_edit() {
    let fixture = fatal().edit("monsters/mortar", "damage = 10", "damage = 25");
    let mut world = fixture.world(&format!("spawners = true\n{}", place(&[("mortar", 30.0, 0.0)])));
    assert!(world.wait(3_000).hero().is_dead() && world.count(is!(AltarWake { .. })) == 1);
    assert_eq!((world.count(is!(BossSpawn { .. })), world.retry_time()), (0, None));

    let mut world = started();
    world.wait(950).run.hot_reload(fatal().content()).unwrap();
    assert!(world.wait(3_000).hero().is_dead() && world.retry_time().is_none());
}
