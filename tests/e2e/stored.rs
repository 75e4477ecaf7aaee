//! Tests of recording, suspending and verifying from the command line.

use crate::sandbox::{Sandbox, json_of, stderr_of};
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use serde_json::Value;
use std::{
    fs,
    io::{Read, Write},
};

const RUN: &str = "simulate --bot expert --seed 3";

/// Copies `run.replay` to `edited.replay`, with a change to its text.
fn edit(sandbox: &Sandbox, old: &str, new: &str) {
    let mut text = String::new();
    let file = fs::File::open(sandbox.path("run.replay")).unwrap();
    GzDecoder::new(file).read_to_string(&mut text).unwrap();
    assert!(text.contains(old), "{old}");
    let mut packer = GzEncoder::new(Vec::new(), Compression::default());
    packer.write_all(text.replacen(old, new, 1).as_bytes()).unwrap();
    sandbox.write("edited.replay", packer.finish().unwrap());
}

#[test]
fn a_run_that_is_suspended_twice_ends_as_the_unbroken_one_and_its_replay_verifies() {
    let sandbox = Sandbox::new();
    let unbroken = sandbox.json(&format!("{RUN} --seconds 60"));
    sandbox.json(&format!("{RUN} --seconds 10.5 --suspend run.save --home home"));
    assert_eq!(
        sandbox.json("simulate --resume run.save --seconds 33 --suspend run.save")["ticks"],
        1_980
    );
    let saved = fs::read(sandbox.path("run.save")).unwrap();
    assert_eq!(sandbox.json("simulate --resume run.save --seconds 5")["ticks"], 1_980);
    assert_eq!(
        sandbox.json("simulate --resume run.save --seconds 60 --record run.replay"),
        unbroken
    );
    assert_eq!(sandbox.json("replay run.replay --verify"), unbroken);
    assert_eq!(fs::read(sandbox.path("run.save")).unwrap(), saved);
    assert_eq!(fs::read_dir(sandbox.path("")).unwrap().count(), 2);
}

#[test]
fn verifying_fails_on_changed_inputs_or_results_and_shows_the_results_of_newer_rules() {
    let sandbox = Sandbox::new();
    let report = sandbox.json(&format!("{RUN} --seconds 30 --record run.replay"));
    let changes = [
        ("\"score\":", "\"score\":9", "it claims a score of 9"),
        ("{\"Pick\":", "{\"Banish\":", "its inputs no longer give its run"),
        ("\"is_helped\":true", "\"is_helped\":false", "edited after it was recorded"),
        ("\"format\":", "\"format\":9", "from a newer version of the game"),
        ("\"rules\":", "\"rules\":9", "its rules version is 9"),
    ];
    for (old, new, cause) in changes {
        edit(&sandbox, old, new);
        let output = sandbox.run("replay edited.replay --verify --json");
        let message = stderr_of(&output, 1);
        assert!(message.contains("edited.replay") && message.contains(cause), "{message}");
        let shown = serde_json::from_slice::<Value>(&output.stdout).ok();
        assert_eq!(shown, Some(report.clone()).filter(|_| old.contains("rules")));
    }
}

#[test]
fn a_replay_and_a_save_need_no_mod_and_verifying_says_that_one_was_used() {
    let sandbox = Sandbox::new();
    sandbox.write("mod/content/artifacts/zap.toml", "name = 'Zap'\n[[attacks]]\ntrigger.timer.period = 1\ndelivery.ring.radius = 9\npayload.damage = 50");
    let line = "simulate --mod mod --give zap --seconds 20 --record run.replay --suspend run.save";
    let report = sandbox.json(line);
    let notes = |flags| {
        let output = sandbox.run(&format!("replay run.replay --verify --json {flags}"));
        assert_eq!(json_of(&output), report);
        String::from_utf8(output.stderr).unwrap()
    };
    assert!(!notes("--mod mod").contains("other content") && notes("").contains("other content"));
    assert_eq!(sandbox.json("simulate --resume run.save --seconds 20"), report);
}

#[test]
fn the_daily_run_has_the_date_for_its_seed() {
    let seed = Sandbox::new().json("simulate --mode Daily --seconds 1")["seed"].as_u64().unwrap();
    let (year, month, day) = (seed / 10_000, seed / 100 % 100, seed % 100);
    assert!(year >= 2025 && (1..=12).contains(&month) && (1..=31).contains(&day), "{seed}");
}

#[test]
fn bad_files_and_flags_are_refused_and_no_file_is_touched() {
    let sandbox = Sandbox::new();
    sandbox.json("simulate --seconds 1 --record run.replay --suspend run.save");
    let whole = fs::read(sandbox.path("run.save")).unwrap();
    sandbox.write("cut.save", &whole[..whole.len() / 2]).write("empty", "");
    let cases = [
        ("simulate --resume cut.save", 1, "cut.save is damaged: it is empty or cut short"),
        ("simulate --resume run.replay", 1, "it is a replay, not a save"),
        ("replay empty --verify", 1, "empty is damaged"),
        ("replay missing --verify", 1, "missing can't be read"),
        ("simulate --seconds 1 --record no/such/folder", 1, "folder can't be written"),
        ("simulate --resume run.save --seed 1", 2, "--resume"),
        ("simulate --resume run.save --bot idle", 2, "--resume"),
        ("simulate --resume run.save --record ./run.save", 2, "write over the file of --resume"),
        ("simulate --record same --suspend same", 2, "write over the file of --suspend"),
        ("simulate --runs 2 --record many", 2, "--runs"),
        ("simulate --mode daily --seed 1", 2, "the date sets them"),
        ("simulate --mode daily --arena swamp", 2, "the daily run is played in"),
    ];
    for (line, status, cause) in cases {
        let message = stderr_of(&sandbox.run(line), status);
        assert!(message.contains(cause), "{line}: {message}");
    }
    assert_eq!(fs::read(sandbox.path("run.save")).unwrap(), whole);
    assert_eq!(fs::read_dir(sandbox.path("")).unwrap().count(), 4);
}
