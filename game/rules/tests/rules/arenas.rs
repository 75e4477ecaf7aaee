//! The validation of arenas.

use crate::world::*;
use glam::Vec2;
use gv_rules::arena::{Arena, Draw};

fn causes(change: impl FnOnce(&mut Arena)) -> Vec<String> {
    let mut arena = arena();
    change(&mut arena);
    let diagnostics = arena.validate("scenes/forest.rgs", &small().content());
    assert!(diagnostics.iter().all(|diagnostic| diagnostic.file == "scenes/forest.rgs"));
    diagnostics.into_iter().map(|diagnostic| diagnostic.message).collect()
}

#[test]
fn a_valid_arena_has_no_errors() {
    assert_eq!(causes(|_| {}), [""; 0]);
}

#[test]
fn an_arena_without_spawner_or_altar_gets_both_errors() {
    let causes = causes(|arena| (arena.spawners, arena.altars) = Default::default());
    assert_eq!(causes, ["the arena has no Spawner", "the arena has no Altar"]);
}

#[test]
fn invalid_numbers_and_unknown_ids_in_an_arena_are_reported_together() {
    let causes = causes(|arena| {
        arena.start = Vec2::X * 80.0;
        arena.altars[0] = Vec2::NAN;
        arena.spawners[0].rate = -1.0;
        arena.spawners[1].draws = Draw::Monster("slimy".into());
        arena.grants = vec!["bolt:9".parse().unwrap()];
    });
    let expected = ["player", "altar", "rate of `Melee`", "did you mean `slime`?", "levels 1 to 5"];
    assert_eq!(causes.len(), expected.len(), "{causes:?}");
    assert!(causes.iter().zip(expected).all(|(cause, part)| cause.contains(part)), "{causes:?}");
}
