//! Tests of the real window, with real key events.

use crate::{
    desktop::{Desktop, wait_until},
    sandbox::{max_hp_of, stderr_of},
};
use serde_json::Value;

/// A scenario with no monsters and an artifact that fires by itself, whose events show that the
/// clock is running.
const METRONOME: &str = "give = [\"mole_quake:5\"]";
/// The X keycode of the key that QWERTY calls W.
const KEY_UP: &str = "25";

fn empty_arena(desktop: &mut Desktop) {
    desktop.sandbox.write("empty.toml", METRONOME);
    desktop.play("--scenario empty.toml");
    desktop.wait_for("fire", 1);
}

/// Waits for at least one whole period of the metronome.
fn let_time_pass(desktop: &Desktop) {
    desktop.wait_for("fire", desktop.sandbox.events("fire").len() + 2);
}

fn position(report: &Value) -> [f64; 2] {
    [0, 1].map(|axis| report["hero"]["position"][axis].as_f64().unwrap())
}

#[test]
fn real_keys_move_the_hero_and_dodge() {
    let mut desktop = Desktop::new();
    empty_arena(&mut desktop);
    desktop.xdotool("keydown d");
    let_time_pass(&desktop);
    desktop.xdotool("keyup d key space");
    desktop.wait_for("dodge", 1);
    let_time_pass(&desktop);
    let report = desktop.quit();
    let [x, z] = position(&report);
    assert_eq!(report["dodges"], 1);
    assert!(x > 5.0 + 4.5 && z == 0.0, "the hero is at {x}, {z}");
}

#[test]
fn the_trickster_picks_up_a_mutation_that_then_answers_a_blink() {
    let mut desktop = Desktop::new();
    // The artifact drops one amber, which a step then reaches whichever way it fell.
    let gift = "name = 'Gift'\ntags = ['echo']\n\
        [[modifiers]]\nstat = 'pickup_radius'\nop = 'add'\nvalue = 8\nif = { moving = true, after = 1 }\n\
        [[attacks]]\ntrigger = 'start'\ntarget = 'self'\ndelivery = 'hero'\npayload.drops = ['amber']";
    // This mutation shares the artifact's tag, which the rules below make decisive.
    let echo = "name = 'Echo'\nrarity = 'epic'\ntags = ['echo']\n[[attacks]]\ntrigger = 'dodge'\n\
        target = 'self'\ndelivery.ring.radius = 3\npayload.damage = 1";
    let rules =
        std::fs::read_to_string(crate::sandbox::shipped("data/content/rules.toml")).unwrap();
    let (start, end) = rules.split_once("[mutations]").unwrap();
    let end = end.replacen("partner_weight = ", "partner_weight = 1e9 # ", 1);
    (desktop.sandbox.write("mod/content/artifacts/gift.toml", gift))
        .write("mod/content/mutations/echo.toml", echo)
        .write("mod/content/rules.toml", format!("{start}[mutations]{end}"));
    desktop.sandbox.write("gift.toml", "give = ['gift', 'mole_quake:5']");
    desktop.play("--mod mod --scenario gift.toml --hero trickster --seed 1");
    let_time_pass(&desktop);
    desktop.xdotool("keydown d");
    desktop.wait_for("offer", 1);
    desktop.xdotool("keyup d");
    assert_eq!(desktop.sandbox.events("item_use")[0]["item"], "amber");
    desktop.press_until("1", "pick", 1);
    let_time_pass(&desktop);
    desktop.xdotool("key space");
    desktop.wait_for("dodge", 1);
    let_time_pass(&desktop);

    let report = desktop.quit();
    let [x, z] = position(&report);
    assert_eq!(report["mutations"], serde_json::json!(["echo"]));
    assert!(x.hypot(z) > 3.0, "the hero is at {x}, {z}");
    let dodged = &desktop.sandbox.events("dodge")[0]["tick"];
    for id in ["echo", "trickster"] {
        let answers = |event: &Value| event["id"] == id && event["tick"] == *dodged;
        assert!(desktop.sandbox.events("trigger").iter().any(answers), "{id}");
    }
}

#[test]
fn the_keys_are_the_same_places_on_an_azerty_keyboard() {
    let mut desktop = Desktop::new();
    assert!(desktop.tool("setxkbmap", "fr"));
    empty_arena(&mut desktop);
    desktop.xdotool(&format!("keydown {KEY_UP}"));
    let_time_pass(&desktop);
    desktop.xdotool(&format!("keyup {KEY_UP}"));
    let [x, z] = position(&desktop.quit());
    assert!(x == 0.0 && z < -5.0, "the hero is at {x}, {z}");
}

#[test]
fn losing_focus_stops_the_clock_and_releases_a_held_key() {
    let mut desktop = Desktop::new();
    empty_arena(&mut desktop);
    // The key is released while another window has the focus, so the game gets no event for it.
    desktop.xdotool("keydown d search --maxdepth 0 --name .* windowfocus --sync mousemove 799 599 keyup d sleep 1");
    let fired = desktop.sandbox.events("fire").len();
    desktop.xdotool("sleep 3");
    assert_eq!(desktop.sandbox.events("fire").len(), fired);
    desktop.focus();
    desktop.xdotool("key Return");
    let_time_pass(&desktop);
    let_time_pass(&desktop);
    let [x, _] = position(&desktop.quit());
    assert!(x < 10.0, "a stuck key would have carried the hero 24 m or more, and it is at {x}");
}

#[test]
fn from_the_title_a_card_is_picked_by_its_number_and_never_by_the_dodge_key() {
    let mut desktop = Desktop::new();
    desktop.play_from_title("");
    // The second Enter starts the run, and the third would pick a card without the input guard.
    desktop.xdotool("key --delay 0 Return Return Return");
    desktop.wait_for("offer", 1);
    desktop.xdotool("sleep 1 key space shift r space sleep 1");
    assert_eq!(desktop.sandbox.events("pick"), [Value::Null; 0]);
    assert_eq!(desktop.sandbox.events("offer").len(), 1, "an item's key rerolled");
    desktop.press_until("f", "offer", 2);
    desktop.press_until("2", "pick", 1);
    let offer = desktop.sandbox.events("offer").pop().unwrap();
    let card = desktop.sandbox.events("pick")[0]["card"].clone();
    assert_eq!(card, offer["cards"][1]);
    let report = desktop.quit();
    assert_eq!(report["artifacts"][card.as_str().unwrap()], 1);
    assert_eq!(report["dodges"], 0);
}

#[test]
fn after_dying_one_press_starts_the_same_run_afresh() {
    let mut desktop = Desktop::new();
    desktop.sandbox.write("doom.toml", "[[monsters]]\nid = \"beholder\"\nat = [1, 0]\n");
    let ranger =
        std::fs::read_to_string(crate::sandbox::shipped("data/content/heroes/ranger.toml"))
            .unwrap();
    desktop
        .sandbox
        .write("frail/content/heroes/ranger.toml", ranger.replace("max_hp = 100", "max_hp = 1"));
    desktop.play("--scenario doom.toml --mod frail --seed 4");
    desktop.wait_for("hero_death", 1);
    desktop.press_until("Return", "hero_death", 2);
    let deaths = desktop.sandbox.events("hero_death");
    assert_eq!(deaths[0], deaths[1]);
}

#[test]
fn memory_is_flat_over_twenty_restarts() {
    let mut desktop = Desktop::new();
    desktop.sandbox.write("crowd.toml", "props = true\ninvulnerable = true\n[[monsters]]\nid = \"slime\"\nat = [6, 0]\ncount = 300\n[[monsters]]\nid = \"golem\"\nat = [-8, 0]\n");
    desktop.play("--scenario crowd.toml");
    let restart = |times: usize| {
        for _ in 0..times {
            let runs = desktop.sandbox.events("boss_spawn").len();
            desktop.xdotool("key Escape Down Return Right Return");
            wait_until("a restart", || desktop.sandbox.events("boss_spawn").len() > runs);
        }
        desktop.resident_pages()
    };
    desktop.wait_for("windup", 1);
    let (warm, later) = (restart(5), restart(20));
    assert!(later < warm * 1.05, "{warm} pages grew to {later}");
}

#[test]
fn a_display_without_opengl_3_3_gets_one_plain_sentence() {
    let desktop = Desktop::new();
    let mut game = desktop.command("--home home");
    game.env("MESA_GL_VERSION_OVERRIDE", "2.1").env("MESA_GLES_VERSION_OVERRIDE", "2.0");
    let message = stderr_of(&game.output().unwrap(), 1);
    assert_eq!(message, "error: Project GV needs OpenGL 3.3, and this display doesn't offer it.\n");
}

#[test]
fn banked_gold_unlocks_a_hero_who_then_plays_in_the_arena_that_was_chosen() {
    let mut desktop = Desktop::new();
    let read = |path| std::fs::read(crate::sandbox::shipped(path)).unwrap();
    let guardian = String::from_utf8(read("data/content/heroes/guardian.toml")).unwrap();
    // The sample profile has 35 gold.
    (desktop.sandbox.write("home/profile.gvprofile", read("tests/samples/format-1.gvprofile")))
        .write(
            "cheap/content/heroes/guardian.toml",
            guardian.replace("\nprice = ", "\nprice = 30 # "),
        )
        .write("cheap/scenes/marsh.rgs", read("data/scenes/swamp.rgs"));
    desktop.play("--mod cheap");
    wait_until("the title", || desktop.screen() == "title");
    desktop.navigate("Return", "setup");
    // The first Enter on Start unlocks the hero.
    desktop.navigate("Down Down Down Right Down Down Right Down Down Down Return", "reveal");
    desktop.navigate("sleep 1 key Return", "setup");
    desktop.xdotool("key Return");
    desktop.wait_for("offer", 1);
    desktop.press_until("1", "pick", 1);
    desktop.wait_for("fire", 1);
    // The purchase began the progress of modded play, with the feats that the profile proves.
    desktop.navigate("Escape Up Return", "reveal");
    desktop.navigate("sleep 1 key Escape", "title");
    let report = desktop.quit_from_title();
    assert_eq!(report["hero"]["hp"], max_hp_of("guardian"));
    let opening = desktop.sandbox.json(&format!(
        "simulate --mod cheap --hero guardian --arena marsh --seed {} --seconds {}",
        report["seed"],
        report["ticks"].as_f64().unwrap() / 60.0
    ));
    // The hashes differ, since a profile has locked mutations and a simulation has none.
    for key in ["artifacts", "monsters", "hero"] {
        assert_eq!(report[key], opening[key], "{key}");
    }
    let saves = std::fs::read_dir(desktop.sandbox.path("home/saves")).unwrap();
    let mut saves = saves.map(|it| it.unwrap().path());
    let save = saves.find(|it| it.extension().is_some_and(|it| it == "gvsave")).unwrap();
    let unpacked = std::process::Command::new("gzip").arg("-dc").arg(save).output().unwrap();
    assert!(String::from_utf8_lossy(&unpacked.stdout).contains(r#""arena":{"id":"marsh""#));
}
