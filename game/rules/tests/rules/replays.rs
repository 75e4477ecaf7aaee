//! Recording a run, playing it again, and catching an edited one.

use crate::{stored::*, world::*};
use glam::Vec2;
use gv_rules::{
    replay::{LoadError, Mismatch, RULES_VERSION, Recording, Replay, Save},
    run::{Choice, Event, Input},
    time::Tick,
};
use serde_json::json;
use std::sync::Arc;

/// Plays as a person might, with a wandering stick and mouse. Also returns the hash after each
/// tick.
fn by_hand(fixture: &Fixture, ticks: Tick) -> (Recording, Vec<u64>) {
    let fixture = fixture.clone().edit("heroes/ranger", "max_hp = 100", "max_hp = 5000");
    let (mut run, mut hashes) = (fixture.ordinary().run, Vec::new());
    run.choose(Choice::DrinkBelow(55));
    run.choose(Choice::Reroll);
    loop {
        while run.offer().is_some() {
            run.choose(Choice::Pick(1));
        }
        hashes.push(run.state_hash());
        if run.now() == ticks {
            return (run, hashes);
        }
        let time = run.now() as f32 / 60.0;
        let movement = Vec2::from_angle(time * 0.7) * (0.4 + time % 0.9);
        let aim = (time % 5.0 < 2.0).then(|| Vec2::from_angle(time * 3.1) * 80.0);
        run.step(Input { movement, aim, dodge: run.now() % 200 == 150 });
    }
}

#[test]
fn a_replay_passes_through_every_state_of_its_run() {
    let (run, hashes) = by_hand(&extended(), 2_500);
    let file = replay_of(&run);
    let (header, mut playback) =
        (Replay::open(&file).unwrap().header, played(&file, &extended()).unwrap());
    assert_eq!((playback.length(), &header.label), (2_500, &label()));
    let (mut again, mut picks) = (vec![playback.run().state_hash()], 0);
    while !playback.is_finished() {
        picks += playback.step().iter().filter(|it| matches!(it, Event::Pick { .. })).count();
        again.push(playback.run().state_hash());
    }
    assert!(again == hashes && picks > 0);
    assert_eq!((playback.mismatch(), playback.run().drink_below()), (None, 55));
    assert!(playback.step().is_empty() && !header.is_helped);
}

#[test]
fn a_run_of_no_ticks_has_a_replay() {
    assert_eq!(mismatch(played(&replay_of(&small().ordinary()), &small()).unwrap()), None);
}

#[test]
fn seeking_either_way_gives_the_state_of_that_tick_and_can_be_sliced() {
    let (run, hashes) = by_hand(&small(), 2_500);
    let mut playback = played(&replay_of(&run), &small()).unwrap();
    for to in [1_000, 999, 0, 2_500, 1_700, 1_701, 301, Tick::MAX] {
        playback.seek(to);
        while playback.goal().is_some() {
            let before = playback.run().now();
            playback.catch_up(|| false);
            assert_eq!(playback.run().now(), before + 1);
        }
        assert_eq!(playback.run().state_hash(), hashes[to.min(2_500) as usize], "{to}");
    }
    assert_eq!((playback.is_finished(), playback.mismatch()), (true, None));
}

#[test]
fn a_prefetch_makes_seeking_forward_a_jump() {
    let (run, hashes) = by_hand(&small(), 2_500);
    let mut playback = played(&replay_of(&run), &small()).unwrap();
    playback.seek(2_450);
    assert_eq!(playback.run().now(), 0);
    std::thread::spawn(playback.prefetch()).join().unwrap();
    let mut ticks = 0;
    playback.catch_up(|| (ticks += 1, true).1);
    assert_eq!((ticks, playback.run().state_hash()), (50, hashes[2_450]));
}

#[test]
fn a_change_to_the_inputs_the_results_or_the_content_is_caught() {
    let file = replay_of(&by_hand(&small(), 1_300).0);
    let after =
        |edit: &dyn Fn(&mut Parts)| mismatch(played(&edited(&file, edit), &small()).unwrap());
    let set = |pointer: &'static str, value: serde_json::Value| {
        move |parts: &mut Parts| {
            let old =
                parts.header.pointer_mut(pointer).or(parts.body.pointer_mut(pointer)).unwrap();
            assert_ne!(*old, value, "{pointer}");
            *old = value.clone();
        }
    };
    assert_eq!(after(&|_| {}), None);
    assert_eq!(after(&set("/tape/heading/values/3", json!(200))), Some(Mismatch::Desync(600)));
    assert_eq!(after(&set("/tape/hashes/1", json!(0))), Some(Mismatch::Desync(1_200)));
    assert_eq!(after(&set("/tape/choices/2/choice/Pick", json!(9))), Some(Mismatch::Desync(0)));
    assert_eq!(after(&set("/origin/setup/seed", json!(2))), Some(Mismatch::Desync(600)));
    let claim = after(&set("/results/score", json!(99_999)));
    assert!(matches!(claim, Some(Mismatch::Results { claimed: 99_999, .. })), "{claim:?}");
    for pointer in ["/results/level", "/results/ticks", "/results/hero/hp", "/tier"] {
        assert!(matches!(after(&set(pointer, json!(77))), Some(Mismatch::Results { .. })));
    }
    // None of these edits changes how the run plays out.
    assert_eq!(after(&set("/tape/aim/values/1", json!(200))), Some(Mismatch::Seal));
    assert_eq!(after(&set("/label/player", json!("me"))), Some(Mismatch::Seal));
    let grass = "/origin/content/content~1props~1grass.toml";
    let renamed = small().text("props/grass").replace("Grass", "Moss");
    assert_eq!(after(&set(grass, json!(renamed))), Some(Mismatch::Seal));
}

#[test]
fn a_replay_of_a_later_game_opens_with_its_results_and_says_why_it_cannot_be_played() {
    let run = by_hand(&small(), 100).0;
    let file = edited(&replay_of(&run), |parts| {
        parts.header["rules"] = json!(RULES_VERSION + 1);
        parts.header["a_later_field"] = json!(true);
        parts.body = json!("a later shape");
    });
    assert_eq!(Replay::read_header(file.as_slice()).unwrap().results, run.report());
    assert!(matches!(played(&file, &small()), Err(LoadError::Newer(_))));
}

#[test]
fn a_replay_and_a_save_outlast_edited_data_and_a_removed_mod() {
    let mut modded =
        shipped().copy("monsters/slime", "monsters/jelly", "models/slime", "models/jelly");
    modded.files.insert("models/jelly.glb".into(), Vec::new());
    let mut world = modded.ordinary().played_by("expert");
    let (replay, save) = (replay_of(world.play(1_800)), save_of(&world, None));
    assert!(world.report().kills["jelly"] > 0);

    let reloaded = shipped().edit("heroes/ranger", "max_hp = 100", "max_hp = 1");
    let playback = Replay::open(&replay).unwrap().play(&reloaded.files, Some(&reloaded.content()));
    assert_eq!(mismatch(playback.unwrap()), None);
    let mut run = Save::open(&save, &reloaded.files, Some(&reloaded.content())).unwrap().run;
    let has_model = |id| {
        let monsters = &run.content().monsters;
        monsters[monsters.find(id).unwrap()].look.model.is_some()
    };
    assert_eq!((has_model("slime"), has_model("jelly")), (true, false));
    (0..300).for_each(|_| _ = run.step(Input::default()));
    assert_eq!(run.report(), world.wait(300).report());
}

#[test]
fn content_that_is_the_games_own_is_shared_and_other_content_is_checked() {
    let (fixture, content) = (small(), small().content());
    let file = replay_of(&fixture.ordinary());
    let playback = Replay::open(&file).unwrap().play(&fixture.files, Some(&content)).unwrap();
    assert!(Arc::ptr_eq(playback.run().shared_content(), &content));

    let error = |edit: &dyn Fn(&mut serde_json::Value)| {
        let file = edited(&file, |parts| edit(&mut parts.body["origin"]));
        played(&file, &fixture).err().unwrap().to_string()
    };
    let bolt = fixture.text("artifacts/bolt").replace("period = 1", "period = 0");
    let diagnostic =
        error(&|origin| origin["content"]["content/artifacts/bolt.toml"] = json!(bolt));
    assert!(diagnostic.contains("content/artifacts/bolt.toml:5"), "{diagnostic}");
    assert!(error(&|origin| origin["arena"]["radius"] = json!(1e6)).contains("radius"));
    let crowd = json!({ "monsters": vec![json!({ "id": "slime", "count": 100_000 }); 2] });
    assert!(error(&|origin| origin["setup"]["scenario"] = crowd.clone()).contains("the limit"));
}

#[test]
fn gifts_a_scenario_and_any_move_by_a_bot_count_as_help() {
    let give = gv_rules::run::Setup { give: Some(Vec::new()), ..Default::default() };
    assert!(small().setup(give).ordinary().is_helped() && small().world("").is_helped());
    let mut world = small().ordinary();
    assert!(!world.choose(Choice::Pick(0)).wait(5).is_helped());
    let save = save_of(world.play(1), None);
    assert!(Save::open(&save, &small().files, None).unwrap().run.is_helped());
}
