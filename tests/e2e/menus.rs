//! Tests of the menus in the real window, and of what they store.

use crate::desktop::Desktop;
use std::{collections::BTreeSet, fs, process::Command};

fn stored(desktop: &Desktop, file: &str) -> String {
    fs::read_to_string(desktop.sandbox.path("home").join(file)).unwrap()
}

#[test]
fn the_keyboard_alone_walks_through_every_screen() {
    let mut desktop = Desktop::new();
    desktop.play_from_title("--sandbox");
    for (place, screen) in
        ["setup", "trials", "scores", "replays", "feats", "codex", "settings", "mods"]
            .into_iter()
            .enumerate()
    {
        desktop.navigate(["Return", "Down Return", "Right Return"][place.min(2)], screen);
        desktop.navigate("Escape", "title");
    }
    desktop.navigate("Down Return", "name");
    // The arrows go to the key that switches to Hangul, and then back to Done.
    desktop.navigate("w o Up Right Return r h a Down Left Return", "title");
    desktop.navigate("Left Return", "credits");
    desktop.navigate("Escape", "title");
    desktop.navigate("Down Return", "setup");
    desktop.navigate("Up Return", "seed");
    desktop.navigate("4 2 Return", "setup");
    desktop.navigate("Down Return", "cards");
    desktop.press_until("1", "pick", 1);
    desktop.navigate("F1", "sandbox");
    desktop.navigate("Escape", "hud");
    desktop.navigate("d sleep 1 key Escape", "pause");
    desktop.navigate("Down Return", "question");
    desktop.navigate("Return", "pause");
    desktop.navigate("Up Up Return", "title");
    desktop.navigate("Down Right Return", "saves");
    desktop.navigate("Return", "pause");
    desktop.navigate("Up Up Return", "question");
    desktop.navigate("Right Return", "reveal");
    desktop.navigate("sleep 1 key Escape", "results");
    desktop.navigate("sleep 1 key Right Right Return", "watch");
    desktop.navigate("Escape", "title");
    let report = desktop.quit_from_title();

    let mut seen: BTreeSet<_> = desktop.screens().into_iter().collect();
    assert_eq!(report["seed"], 42);
    let replay =
        fs::read_dir(desktop.sandbox.path("home/replays")).unwrap().next().unwrap().unwrap().path();
    let unpacked = Command::new("gzip").arg("-dc").arg(&replay).output().unwrap().stdout;
    assert!(String::from_utf8_lossy(&unpacked).contains("\"wo곰\""));
    let verified = desktop.sandbox.command("replay --verify --json").arg(replay).output().unwrap();
    assert_eq!(crate::sandbox::json_of(&verified), report);

    let scenario = "give = ['mole_quake:5']\ncharacters = [{ id = 'badger_scout', at = [0, -1] }]";
    desktop.sandbox.write("talk.toml", scenario);
    desktop.play("--scenario talk.toml");
    desktop.wait_for("fire", 1);
    desktop.navigate("f", "talk");
    seen.extend(desktop.screens());
    let layouts = fs::read_dir(crate::sandbox::shipped("data/ui")).unwrap();
    let names = layouts
        .filter_map(|it| Some(it.ok()?.file_name().to_str()?.strip_suffix(".ui")?.to_owned()));
    assert_eq!(names.filter(|name| !seen.contains(name)).collect::<Vec<_>>(), ["status"]);
}

#[test]
fn a_rebound_key_and_a_language_are_stored_and_work_after_a_restart() {
    let mut desktop = Desktop::new();
    desktop.play_from_title("");
    desktop.navigate("Down Right Right Right Right Right Return", "settings");
    desktop.navigate(
        "Down Right Up Right Right Right Down Down Down Down Down Return j Escape",
        "title",
    );
    desktop.xdotool("key Down Left Left Return");
    desktop.wait_for_exit();
    assert!(stored(&desktop, "settings.toml").contains("language = \"ko\""));

    desktop.sandbox.write("empty.toml", "");
    desktop.play("--scenario empty.toml");
    desktop.xdotool("key space sleep 1");
    desktop.press_until("j sleep 1", "dodge", 1);
    assert_eq!(desktop.quit()["dodges"], 1);
}

#[test]
fn damaged_settings_give_the_defaults_and_a_message_and_are_kept() {
    const DAMAGED: &str = "shake = [[";
    let mut desktop = Desktop::new();
    desktop.sandbox.write("home/settings.toml", DAMAGED).write("empty.toml", "");
    desktop.play("--scenario empty.toml");
    desktop.press_until("space", "dodge", 1);
    desktop.navigate("Escape", "notice");
    desktop.navigate("Return", "pause");
    desktop.navigate("Up Return", "title");
    desktop.quit_from_title();
    let files = fs::read_dir(desktop.sandbox.path("home")).unwrap();
    assert!(
        files
            .flatten()
            .any(|it| fs::read(it.path()).is_ok_and(|bytes| bytes == DAMAGED.as_bytes()))
    );
}

#[test]
fn a_run_left_among_its_cards_continues_exactly_there_and_only_once() {
    let mut desktop = Desktop::new();
    desktop.play("--seed 7 --at 20");
    desktop.xdotool("sleep 1");
    while desktop.screen() != "cards" {
        desktop.xdotool("keydown d sleep 0.4 keyup d keydown a sleep 0.4 keyup a");
    }
    desktop.navigate("sleep 1 key Escape", "pause");
    desktop.navigate("Up Return", "title");
    let left = desktop.quit_from_title();

    desktop.play_from_title("");
    desktop.navigate("Return", "pause");
    desktop.navigate("Return", "cards");
    desktop.navigate("sleep 1 key Escape", "pause");
    desktop.navigate("Up Up Return", "question");
    desktop.navigate("Right Return", "results");
    desktop.navigate("sleep 1 key Escape", "title");
    desktop.navigate("Return", "setup");
    desktop.navigate("Escape", "title");
    assert_eq!(desktop.quit_from_title(), left);
}

#[test]
fn a_locked_hero_starts_no_run_and_the_days_hero_does() {
    let mut desktop = Desktop::new();
    desktop.play_from_title("");
    desktop.navigate("Return", "setup");
    desktop.xdotool("key Down Down Down Right Up Up Up Return sleep 1");
    assert_eq!(desktop.screen(), "setup");
    desktop.navigate("Down Down Down Down Left Down Return", "cards");
    desktop.press_until("1", "pick", 1);
    desktop.wait_for("fire", 1);
    let daily = desktop.sandbox.json("simulate --mode daily --seconds 0");
    assert_eq!(desktop.quit()["seed"], daily["seed"]);
}

#[test]
fn a_mod_switched_on_in_the_menu_is_played_and_a_broken_one_is_left_out() {
    let mut desktop = Desktop::new();
    let ranger =
        fs::read_to_string(crate::sandbox::shipped("data/content/heroes/ranger.toml")).unwrap();
    let file = "home/mods/내 모드/content/heroes/ranger.toml";
    desktop.sandbox.write(file, ranger.replace("max_hp = 100", "max_hp = 777"));
    desktop.play_from_title("");
    desktop.navigate("Down Right Right Right Right Right Right Return", "mods");
    desktop.xdotool("key Return Escape");
    crate::desktop::wait_until("the restart", || {
        desktop.screens().ends_with(&["mods", "title", "title"].map(String::from))
    });
    desktop.focus();
    desktop.navigate("Return Return", "cards");
    desktop.press_until("1", "pick", 1);
    desktop.xdotool("sleep 1");
    assert_eq!(desktop.quit()["hero"]["hp"], 777.0);

    desktop.sandbox.write(file, "name = ").write("empty.toml", "");
    desktop.play("--scenario empty.toml");
    desktop.navigate("sleep 1 key Escape", "notice");
    desktop.navigate("Return Up Return", "title");
    assert_eq!(desktop.quit_from_title()["hero"]["hp"], 100.0);
}

#[test]
fn ending_the_run_at_the_victory_cards_is_a_win() {
    let mut desktop = Desktop::new();
    let boss =
        fs::read_to_string(crate::sandbox::shipped("data/content/bosses/mountain_golem.toml"))
            .unwrap();
    (desktop.sandbox.write(
        "frail/content/bosses/mountain_golem.toml",
        boss.replacen("\nhp = ", "\nhp = 1 # ", 1),
    ))
    .write("duel.toml", "give = ['shark_shot']\n[[monsters]]\nid = 'mountain_golem'\nat = [6, 0]");
    desktop.play("--mod frail --scenario duel.toml");
    crate::desktop::wait_until("the ending", || desktop.screen() == "cards");
    desktop.navigate("sleep 1 key Escape", "pause");
    desktop.navigate("Up Up Return", "question");
    desktop.navigate("Right Return", "results");
    desktop.navigate("sleep 1 key Escape", "title");
    assert_eq!(desktop.quit_from_title()["outcome"], "victory");
}
