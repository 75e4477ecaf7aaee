//! Monsters in crowds, and among props.

use crate::world::*;
use glam::Vec2;
use gv_rules::{content::Collision, time::Tick};

/// Each tick on which something happened, and how often it did.
fn turns(ticks: &[Tick]) -> Vec<(Tick, usize)> {
    ticks.chunk_by(|a, b| a == b).map(|turn| (turn[0], turn.len())).collect()
}

#[test]
fn close_attacks_land_on_beats_with_one_more_attacker_for_each_300_alive() {
    for (slimes, sharing) in [(50, 1), (650, 3)] {
        // There are no artifacts, so the levels from the beholders' kills can't arm the hero.
        let mut world = small().without("artifacts/").world(&format!(
            "invulnerable = true
             monsters = [{{ id = 'slime', count = {slimes} }}, {{ id = 'beholder' }}]"
        ));
        let beats = turns(&world.play(900).ticks_of(is!(Strike { .. })));
        assert!(beats.len() >= 15, "the crowd is harmless: {beats:?}");
        assert!(beats.windows(2).all(|pair| pair[1].0 - pair[0].0 >= 36), "{beats:?}");
        assert_eq!(beats.iter().map(|(_, attackers)| *attackers).max(), Some(sharing));
    }
}

#[test]
fn the_damage_of_those_who_share_a_beat_adds_up() {
    let mut world = small().world("monsters = [{ id = 'slime', count = 650 }]");
    world.until(is!(HeroHit { .. }), 60);
    assert_eq!(world.hero().hp, 100.0 - 3.0 * 8.0);
}

#[test]
fn shots_come_in_volleys_at_least_two_seconds_apart() {
    let mut world = small()
        .world("invulnerable = true\nmonsters = [{ id = 'cactus', at = [9, 0], count = 30 }]");
    let volleys = turns(&world.play(1_200).ticks_of(is!(Release { .. })));
    assert!(volleys.len() >= 6 && volleys.iter().any(|(_, shots)| *shots > 1), "{volleys:?}");
    assert!(volleys.windows(2).all(|pair| pair[1].0 - pair[0].0 >= 120), "{volleys:?}");
}

#[test]
fn monsters_on_one_point_separate() {
    for (x, count) in [(6.0, 2), (6.0, 40), (0.0, 5)] {
        let mut world = small().world(&place(&vec![("dummy", x, 0.0); count]));
        world.play(300).assert_invariants();
        for (index, first) in world.monsters().iter().enumerate() {
            for second in &world.monsters()[..index] {
                assert!(first.position.distance(second.position) > 0.9, "{count} at {x}");
            }
        }
    }
}

#[test]
fn small_monsters_keep_the_spacing_and_large_ones_their_own_size() {
    for (spacing, expected) in [(0.6, 1.0), (1.2, 1.2), (3.0, 3.0)] {
        let spaced = small().edit("rules", "[horde]", &format!("[horde]\nspacing = {spacing}"));
        let mut world = spaced.world(&place(&[("dummy", 6.0, 0.0), ("dummy", 6.1, 0.0)]));
        world.play(300);
        assert_near(world.monster(0).position.distance(world.monster(1).position), expected, 0.02);
    }
    let faults = small().edit("rules", "[horde]", "[horde]\nspacing = 3.5").diagnostics();
    assert!(faults[0].to_string().contains("`spacing` must be at most 3"), "{faults:?}");
}

#[test]
fn a_crowd_that_presses_on_the_hero_does_not_collapse_into_a_heap() {
    let mut world = small()
        .world("invulnerable = true\nmonsters = [{ id = 'slime', at = [15, 0], count = 400 }]");
    world.play(900);
    let close = world.monsters().iter().filter(|it| it.position.length() < 5.0).count();
    // Discs of 0.5 m pack 90 to such a circle.
    assert!((50..=130).contains(&close), "{close} are within 5 m");
}

#[test]
fn from_anywhere_a_monster_reaches_a_hero_who_stands_still() {
    let content = small().content();
    for seed in 0..60 {
        let turn = Vec2::from_angle(seed as f32);
        let fixture = small().seed(seed).start_at(turn * seed as f32);
        let from = Vec2::from_angle(seed as f32 * 2.4) * 22.0;
        for id in ["slime", "beholder", "cactus", "golem"] {
            let scenario = format!("props = true\n{}", place(&[(id, from.x, from.y)]));
            let mut world = fixture.world_of(content.clone(), &scenario);
            let is_hit = (0..40).any(|_| world.play(60).hero().last_hit.is_some());
            assert!(is_hit, "{id} with seed {seed} is at {}", world.monster(0).position);
        }
    }
}

#[test]
fn hugging_the_far_side_of_a_prop_is_no_shelter() {
    for collision in [Collision::Small, Collision::Large] {
        for id in ["slime", "beholder", "cactus", "golem"] {
            let (fixture, _) = small().left_of_prop(collision, 0.45);
            let mut world = fixture.world(&format!("props = true\n{}", place(&[(id, 8.0, 0.0)])));
            assert!(world.play(1_200).hero().last_hit.is_some(), "{id}, {collision:?}");
        }
    }
}

#[test]
fn hugging_the_arenas_edge_is_no_shelter() {
    let fixture = small().start_at(Vec2::X * 70.0);
    assert!(fixture.world(&place(&[("slime", 0.0, 2.0)])).play(300).hero().last_hit.is_some());
}

#[test]
fn neither_knock_back_nor_pull_leaves_a_monster_in_a_prop_or_outside() {
    for (payload, start) in [("push", 60.0), ("pull", 20.0)] {
        let mut world = (small().start_at(Vec2::NEG_X * start))
            .probe(&format!(
                "trigger.timer.period = 0.5\ndelivery.ring.radius = 40\npayload.{payload} = 15"
            ))
            .world("props = true\ninvulnerable = true\ngive = ['probe']\ncrowd = 150");
        for _ in 0..300 {
            world.play(1).assert_invariants();
        }
    }
}

#[test]
fn a_monster_45_metres_behind_is_removed_and_gives_nothing_but_a_boss_stays() {
    let mut world = small().world(&place(&[("dummy", -40.0, 0.0), ("golem", -44.0, 0.0)]));
    assert_eq!(world.hold(walk(Vec2::X), 58).monsters().len(), 2);
    assert_eq!(world.hold(walk(Vec2::X), 4).monsters().len(), 1);
    assert_eq!((world.count(is!(Despawn { .. })), world.count(is!(Kill { .. }))), (1, 0));
    assert_eq!((world.score().bounty, world.orbs().len()), (0.0, 0));
    assert_eq!(world.hold(walk(Vec2::X), 300).bosses().count(), 1);
}
