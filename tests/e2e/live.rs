//! Tests of hot reload: files that are saved while the game runs.

use crate::{
    desktop::{Desktop, wait_until},
    sandbox::shipped,
};
use std::fs;

const FILE: &str = "tuning/content/artifacts/zap.toml";

fn zap(damage: &str) -> String {
    format!(
        "name = 'Zap'\n[[attacks]]\ntrigger.timer.period = 0.2\ntarget = 'self'\n\
         delivery.ring.radius = 5\npayload.damage = {damage}\n"
    )
}

#[test]
fn a_saved_file_reaches_the_run_and_a_broken_one_leaves_it_running() {
    let mut desktop = Desktop::new();
    let scenario = "give = ['zap']\n[[monsters]]\nid = 'slime'\nat = [2, 0]\ndummy = true";
    desktop.sandbox.write(FILE, zap("1")).write("dummy.toml", scenario);
    desktop.play("--mod tuning --scenario dummy.toml");
    desktop.wait_for("fire", 1);

    desktop.sandbox.write(FILE, zap("-5"));
    desktop.wait_for("reload", 1);
    let fault = &desktop.sandbox.events("reload")[0]["faults"][0];
    assert_eq!((&fault["file"], &fault["line"]), (&FILE.into(), &6.into()));
    desktop.wait_for("fire", desktop.sandbox.events("fire").len() + 2);

    // A new file shifts every id after it.
    let copy = fs::read(shipped("data/content/artifacts/shark_shot.toml")).unwrap();
    desktop.sandbox.write("tuning/content/artifacts/a_copy.toml", copy).write(FILE, zap("100000"));
    wait_until("a good reload", || {
        desktop.sandbox.events("reload").iter().any(|it| it["faults"][0].is_null())
    });
    desktop.wait_for("fire", desktop.sandbox.events("fire").len() + 2);
    assert!(desktop.quit()["damage"]["zap"].as_f64().unwrap() >= 100_000.0);
}

#[test]
fn a_saved_patch_reaches_the_run_from_beneath_another_mods_patch() {
    let mut desktop = Desktop::new();
    let scenario = "give = ['zap']\n[[monsters]]\nid = 'slime'\nat = [2, 0]\ndummy = true";
    let [lower, upper] = ["a", "b"].map(|it| format!("{it}/content/artifacts/zap.patch.toml"));
    desktop.sandbox.write(FILE, zap("1")).write("dummy.toml", scenario);
    desktop.sandbox.write(&lower, "attacks.0.payload.damage = 2").write(&upper, "name = 'Zip'");
    desktop.play("--mod tuning --mod a --mod b --scenario dummy.toml");
    desktop.wait_for("fire", 1);
    desktop.sandbox.write(&lower, "attacks.0.payload.damage = 100000");
    desktop.wait_for("reload", 1);
    desktop.wait_for("fire", desktop.sandbox.events("fire").len() + 2);
    assert!(desktop.quit()["damage"]["zap"].as_f64().unwrap() >= 100_000.0);
}

#[test]
fn a_run_that_is_told_to_keep_running_does_so_without_the_focus() {
    let mut desktop = Desktop::new();
    let scenario = "give = ['zap']\n[[monsters]]\nid = 'slime'\nat = [2, 0]\ndummy = true";
    desktop.sandbox.write(FILE, zap("1")).write("dummy.toml", scenario);
    desktop.play("--mod tuning --scenario dummy.toml --keep-running");
    desktop.wait_for("fire", 1);
    desktop.xdotool("search --maxdepth 0 --name .* windowfocus --sync mousemove 799 599 sleep 1");
    desktop.wait_for("fire", desktop.sandbox.events("fire").len() + 5);
    assert!(!desktop.screens().contains(&"pause".into()));
}

#[test]
fn broken_data_is_shown_in_the_window_until_it_is_fixed() {
    let mut desktop = Desktop::new();
    desktop.sandbox.write(FILE, zap("-5"));
    desktop.start("play --size 480x270 --quality low --home home --events events.jsonl --mod tuning --give zap");
    assert!(!desktop.sandbox.path("events.jsonl").exists());
    desktop.sandbox.write(FILE, zap("5"));
    desktop.wait_for("fire", 1);
}
