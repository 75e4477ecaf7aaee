//! XP orbs and levels.

use crate::world::*;
use glam::Vec2;
use gv_rules::run::{Choice, Input};

#[test]
fn a_kill_drops_an_orb_where_the_monster_died_which_flies_to_a_hero_within_two_metres() {
    let mut world =
        small().world(&format!("give = ['slash:1']\n{}", place(&[("beholder", 4.0, 0.0)])));
    let orb = &world.play(60).orbs()[0];
    assert_eq!(orb.xp, 2);
    assert_near(orb.position.distance(Vec2::X * 4.0), 0.0, 0.1);
    assert_eq!(world.hold(walk(Vec2::X), 21).play(60).experience().xp, 0);
    assert_eq!(world.hold(walk(Vec2::X), 4).play(30).experience().xp, 2);
    assert!(world.orbs().is_empty());
}

#[test]
fn a_level_takes_5_xp_then_10_more_up_to_20_then_13_up_to_40_then_16() {
    let content = small().content();
    let (mut total, mut needed) = (0, 5);
    for level in 2..=45 {
        total += needed;
        for (xp, expected) in [(total - 1, level - 1), (total, level)] {
            let mut world = small().world_of(content.clone(), &format!("xp = {xp}"));
            assert_eq!(world.play(1).experience().level, expected, "with {xp} XP");
        }
        needed += match level {
            ..=20 => 10,
            21..=40 => 13,
            _ => 16,
        };
    }
}

#[test]
fn one_large_gain_gives_an_offer_for_each_level_and_keeps_the_remainder() {
    let mut world = small().world("xp = 52");
    world.play(2);
    assert_eq!((world.experience().level, world.experience().xp), (4, 7));
    assert_eq!((world.count(is!(Offer { .. })), world.count(is!(Pick { .. }))), (3, 3));
    assert_eq!(world.artifacts().iter().map(|owned| owned.level).sum::<u32>(), 3);
}

#[test]
fn a_level_gives_one_maximum_hp_and_one_percent_damage() {
    let mut world =
        small().world(&format!("xp = 45\ngive = ['slash']\n{}", place(&[("dummy", 2.0, 0.0)])));
    world.play(1).choose(Choice::Skip).choose(Choice::Skip).choose(Choice::Skip).play(60);
    assert_eq!(world.hero().stats.max_hp, 103.0);
    assert_near(world.hp_lost()[0], 10.0 + 10.3, 0.01);
}

#[test]
fn a_level_heals_a_tenth() {
    let fixture = small().edit("monsters/mortar", "damage = 10", "damage = 50").edit(
        "monsters/slime",
        "xp = 1",
        "xp = 5",
    );
    let monsters = place(&[("mortar", -30.0, 0.0), ("slime", 8.0, 0.0)]);
    let mut world = fixture.world(&format!("give = ['slash']\n{monsters}"));
    assert_eq!(world.play(121).hold(walk(Vec2::X), 50).experience().level, 2);
    // The new point of maximum HP also adds one HP.
    assert_near(world.choose(Choice::Skip).hero().hp, 50.0 + 1.0 + 10.1, 0.01);
}

#[test]
fn piled_orbs_merge_keep_their_xp_and_still_answer_the_magnet() {
    let magnet = "name = 'Magnet'\nduration = 9
                  modifiers = [{ stat = 'pickup_radius', op = 'add', value = 60 }]";
    let mut world = (small().with("effects/magnet", magnet))
        .edit("rules", "first = 5", "first = 5000")
        .probe(
            "trigger.timer.period = 99\ndelivery.ring.radius = 50\npayload.damage = 10000
             [[attacks]]
             trigger = 'dodge'\ntarget = 'self'\ndelivery = 'hero'\npayload.effects = ['magnet']",
        )
        .world("give = ['probe']\nmonsters = [{ id = 'dummy', at = [23, 0], count = 1000 }]");
    assert!(world.play(10).orbs().len() <= 400);
    assert_eq!(world.xp_on_the_ground(), 1_000);
    assert_eq!(world.hold(dodge(Vec2::Y), 1).play(180).experience().xp, 1_000);
}

#[test]
fn dying_on_the_tick_of_a_level_opens_no_menu() {
    let scenario =
        format!("give = ['slash']\n{}", place(&[("slime", 1.5, 0.0), ("mortar", -9.0, 0.0)]));
    let fixture = small().edit("monsters/slime", "xp = 1", "xp = 5");
    let level = fixture.world(&scenario).until(is!(LevelUp { .. }), 60);
    let fixture = fixture.edit("monsters/mortar", "damage = 10", "damage = 100").edit(
        "monsters/mortar",
        "windup = 1",
        &format!("windup = {}", level as f32 / 60.0),
    );
    let mut world = fixture.world(&scenario);
    world.hold(Input::default(), 60).choose(Choice::Pick(0));
    assert_eq!(world.ticks_of(is!(HeroDeath)), [level]);
    assert_eq!(world.ticks_of(is!(OrbCollected { .. })), [level]);
    assert!(world.is_over() && world.offer().is_none());
}
