//! Whole runs: their start, their repeatability, and their results.

use crate::world::*;
use gv_rules::run::{Run, Setup};

#[test]
fn a_second_run_with_the_same_seed_has_the_same_hash_and_another_seed_has_not() {
    let content = small().content();
    let hash = |seed| {
        let scenario = "spawners = true\nprops = true\ninvulnerable = true\ngive = ['bolt']";
        let world = small().seed(seed).world_of(content.clone(), scenario);
        world.played_by("expert").play(240 * 60).state_hash()
    };
    let [first, other, second] = [u64::MAX, 0, u64::MAX].map(hash);
    assert_eq!(first, second);
    assert_ne!(first, other);
    assert_eq!(std::sync::Arc::strong_count(&content), 1, "a finished run is still held");
}

#[test]
fn a_two_hour_run_keeps_its_invariants() {
    let steep =
        "{ minute = 0, value = 1 }, { minute = 60, value = 20 }, { minute = 90, value = 1e8 }";
    let mut world = (small().edit("modes/standard", "3000", "20"))
        .edit("modes/standard", "hp = [{ minute = 0, value = 1 }", &format!("hp = [{steep}"))
        .edit(
            "modes/standard",
            "damage = [{ minute = 0, value = 1 }",
            &format!("damage = [{steep}"),
        )
        .edit("monsters/slime", "score = 10", "score = 1e9")
        .world("spawners = true\nprops = true\ninvulnerable = true\ngive = ['bolt']")
        .played_by("expert");
    for _ in 0..720 {
        world.play(600).assert_invariants();
        world.log.clear();
        assert!(world.orbs().len() <= 400 && world.shots().len() + world.missiles().len() < 100);
    }
    let report = world.report();
    assert_eq!(report.ticks, 2 * 60 * 60 * 60);
    assert!(report.kills["golem"] > 0 && report.level > 20, "{report:?}");
    assert!(world.score().from_kills > f64::from(u32::MAX));
    assert!(!serde_json::to_string(&report).unwrap().contains("null"), "{report:?}");
}

#[test]
fn artifacts_come_from_the_hero_the_arena_and_the_setup_which_replaces_the_opening_choice() {
    let mut fixture =
        small().edit("heroes/ranger", "radius", "grants = ['boots:2', 'bolt']\nradius");
    fixture.arena.grants = vec!["ram".parse().unwrap()];
    let setup = Setup { give: Some(vec!["Bolt:3".parse().unwrap()]), ..Setup::default() };
    let run = Run::new(fixture.content(), fixture.arena, &setup).unwrap();
    assert!(run.offer().is_none());
    let owned = serde_json::to_value(run.report().artifacts).unwrap();
    assert_eq!(owned, serde_json::json!({ "bolt": 3, "boots": 2, "ram": 1 }));
}

#[test]
fn a_setup_that_no_run_could_hold_is_refused_with_its_reason() {
    let error = |setup: Setup| Run::new(small().content(), arena(), &setup).err().unwrap();
    let giving = |list: &str| {
        let give = Some(list.split(',').map(|it| it.parse().unwrap()).collect());
        error(Setup { give, ..Setup::default() })
    };
    assert!(error(Setup { hero: Some("rangr".into()), ..Setup::default() }).contains("`ranger`"));
    assert!(error(Setup { mode: Some("x".into()), ..Setup::default() }).contains("no mode `x`"));
    assert!(giving("blot").contains("did you mean `bolt`?"));
    assert!(giving("storm:4").contains("levels 1 to 3"));
    assert!(giving("bolt:0").contains("levels 1 to 5"));
    assert!(giving("bolt,bolt:2").contains("twice"));
    assert!(giving("bolt,ram,slash,quake,meteor,wasp").contains("5 slots"));
}

#[test]
fn the_report_and_the_events_have_their_documented_shape() {
    let mut world = small().world(&format!("give = ['bolt']\n{}", place(&[("slime", 2.0, 0.0)])));
    let report = serde_json::to_value(world.play(60).report()).unwrap();
    let expected = serde_json::json!({
        "seed": 1, "ticks": 60, "outcome": "running", "score": 10, "level": 1,
        "kills": { "slime": 1 }, "damage": { "bolt": 10.0 }, "artifacts": { "bolt": 1 },
        "masteries": [], "mutations": [], "other_damage": {}, "sites": {},
        "dodges": 0, "perfect_dodges": 0, "monsters": 0, "peak_monsters": 1,
        "hero": { "position": [0.0, 0.0], "hp": 100.0, "shield": 0.0, "mana": 100.0 },
        "state_hash": format!("{:016x}", world.state_hash()),
    });
    assert_eq!(report, expected);
    let described = world.log.iter().filter_map(|(_, event)| event.describe(world.content()));
    assert_eq!(
        Vec::from_iter(described.map(|(name, fields)| format!("{name} {fields}"))),
        [
            r#"windup {"monster":"slime"}"#,
            r#"fire {"artifact":"bolt"}"#,
            r#"kill {"monster":"slime"}"#
        ]
    );
}
