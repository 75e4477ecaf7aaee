//! Tests of the real window under system failures: signals, a lost display, a small screen and a
//! weak driver.

use crate::{
    desktop::{Desktop, wait_until},
    sandbox::{json_of, shipped, stderr_of},
};
use flate2::read::GzDecoder;
use serde_json::Value;
use std::{fs, io::Read};

fn log(desktop: &Desktop) -> String {
    fs::read_to_string(desktop.sandbox.path("home/project-gv.log")).unwrap_or_default()
}

/// Interrupts a fight with `end`, and checks that the run was saved at the tick that it had
/// reached.
fn assert_saved_after(desktop: &mut Desktop, end: impl FnOnce(&mut Desktop)) -> Value {
    fs::remove_dir_all(desktop.sandbox.path("home")).ok();
    desktop.play("--seed 7 --at 2");
    desktop.wait_for("fire", 1);
    end(desktop);
    let output = desktop.wait_for_exit();
    let report = json_of(&output);
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert!(!desktop.sandbox.path("home/crashes").exists());
    let saves = fs::read_dir(desktop.sandbox.path("home/saves")).unwrap().flatten();
    let saves: Vec<_> =
        saves.map(|it| it.path()).filter(|it| it.extension() == Some("gvsave".as_ref())).collect();
    assert_eq!(saves.len(), 1);
    let mut bytes = Vec::new();
    GzDecoder::new(fs::File::open(&saves[0]).unwrap()).read_to_end(&mut bytes).unwrap();
    let text = String::from_utf8_lossy(&bytes);
    assert!(text.contains(&format!("\"ticks\":{},", report["ticks"])), "{}", report["ticks"]);
    report
}

#[test]
fn a_signal_to_quit_saves_the_run_and_it_continues_there() {
    let mut desktop = Desktop::new();
    let [.., left] = ["HUP", "INT", "TERM"]
        .map(|name| assert_saved_after(&mut desktop, |desktop| desktop.signal(name)));
    desktop.play_from_title("");
    desktop.navigate("Return", "pause");
    desktop.signal("TERM");
    assert_eq!(json_of(&desktop.wait_for_exit()), left);
}

#[test]
fn a_destroyed_window_or_a_lost_display_saves_the_run_and_is_no_crash() {
    let mut desktop = Desktop::new();
    for way in ["windowclose", "windowkill"] {
        assert_saved_after(&mut desktop, |desktop| {
            desktop.xdotool(&format!("search --onlyvisible --name ^Project.GV$ {way}"))
        });
    }
    assert_saved_after(&mut desktop, Desktop::stop_server);
}

#[test]
fn the_default_window_fits_a_small_screen_with_a_wild_scale_and_no_quality_is_stored() {
    let mut desktop = Desktop::new();
    let mut game = desktop.command("--home home");
    game.env("WINIT_X11_SCALE_FACTOR", "4.5");
    desktop.spawn(game);
    let geometry =
        desktop.xdotool_output("search --onlyvisible --name ^Project.GV$ getwindowgeometry");
    assert!(geometry.contains("680x38"), "on a screen of 800x600: {geometry}");
    wait_until("the GPU's name", || log(&desktop).contains("GPU: "));
    desktop.xdotool("sleep 2");
    desktop.signal("TERM");
    assert!(desktop.wait_for_exit().status.success());
    assert!(!desktop.sandbox.path("home/settings.toml").exists());
}

#[test]
fn a_quality_that_the_driver_refuses_gives_way_in_play_and_fails_a_screenshot() {
    let mut desktop = Desktop::new();
    for entry in walkdir::WalkDir::new(shipped("data")).into_iter().flatten() {
        if let Ok(bytes) = fs::read(entry.path()) {
            let path = entry.path().strip_prefix(shipped("")).unwrap();
            desktop.sandbox.write(path.to_str().unwrap(), bytes);
        }
    }
    // Low quality doesn't use this shader.
    desktop.sandbox.write("data/shaders/composite.frag", "#error refused");
    let mut screenshot = desktop.command("screenshot --data data --size 64x64 --at 0 --out a.png");
    assert!(stderr_of(&screenshot.output().unwrap(), 1).contains("refused"));

    desktop.start("play --data data --size 480x270 --quality high --home home --events events.jsonl --seed 7 --at 2");
    wait_until("low quality", || log(&desktop).contains("Medium quality can't be drawn"));
    desktop.press_until("space", "dodge", 1);
    assert_eq!(log(&desktop).matches("quality can't be drawn").count(), 2);
}

#[test]
fn a_mouse_button_is_bound_in_the_menu_and_dodges() {
    let mut desktop = Desktop::new();
    desktop.play_from_title("");
    desktop.navigate("Down Right Right Right Right Right Return", "settings");
    desktop.xdotool(
        "key Right Right Right Down Down Down Down Down Right Return mousemove 5 5 click 3",
    );
    desktop.navigate("Escape", "title");
    desktop.signal("TERM");
    desktop.wait_for_exit();
    let settings = fs::read_to_string(desktop.sandbox.path("home/settings.toml")).unwrap();
    assert!(settings.contains("other_key = \"RMB\""), "{settings}");

    desktop.sandbox.write("empty.toml", "");
    desktop.play("--scenario empty.toml");
    desktop.press_until("j click 3", "dodge", 1);
}
