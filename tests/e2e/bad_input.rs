//! Tests that bad input gets an error that says where and why, and never a panic.

use crate::sandbox::{Sandbox, shipped, stderr_of};
use serde_json::Value;
use std::fs;

#[test]
fn broken_content_is_named_with_its_line_and_cause_by_every_command() {
    let sandbox = Sandbox::new();
    sandbox.write("mod/content/races/imp.toml", "name = \"Imp\"\ncontrol_resistence = 0.5\n");
    for command in ["check", "simulate", "arena", "bench", "play", "screenshot --at 1 --out x.png"]
    {
        let message = stderr_of(&sandbox.run(&format!("{command} --mod mod")), 1);
        let expected =
            "imp.toml:2: unknown key `control_resistence`; did you mean `control_resistance`?";
        assert!(message.contains(expected), "{command}: {message}");
    }
    let findings: Value =
        serde_json::from_slice(&sandbox.run("check --mod mod --json").stdout).unwrap();
    assert_eq!(findings["faults"][0]["line"], 2);
}

#[test]
fn a_cut_or_scrambled_asset_names_itself() {
    for path in [
        "models/slime.glb",
        "icons/shark_shot.png",
        "sounds/hit.ogg",
        "scenes/forest.rgs",
        "ui/hud.ui",
        "text/en/game.ftl",
    ] {
        let whole = fs::read(shipped(&format!("data/{path}"))).unwrap();
        let scrambled: Vec<u8> = whole.iter().map(|byte| byte.wrapping_mul(31) ^ 0x5A).collect();
        let cut = if path.ends_with(".ftl") {
            b"clock = { $min".to_vec()
        } else {
            whole[..whole.len() / 3].to_vec()
        };
        for damaged in [cut, scrambled] {
            let message = stderr_of(
                &Sandbox::new().write(&format!("mod/{path}"), damaged).run("check --mod mod"),
                1,
            );
            assert!(message.replace('\\', "/").contains(&format!("mod/{path}")), "{message}");
        }
    }
}

#[test]
fn a_broken_or_missing_scenario_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("s.toml", "[[monsters]]\nid = \"slim\"\n");
    let message = stderr_of(&sandbox.run("simulate --scenario s.toml"), 1);
    assert_eq!(message, "error: s.toml:2: there is no monster `slim`; did you mean `slime`?\n");
    assert!(
        stderr_of(&sandbox.run("simulate --scenario none.toml"), 1)
            .starts_with("error: none.toml: ")
    );
}

#[test]
fn a_bad_flag_is_bad_usage_and_says_why() {
    let sandbox = Sandbox::new();
    sandbox.write("script.toml", "[[inputs]]\ndodge = true\n");
    let six = "shark_shot,mole_quake,tiger_claw,rhino_charge,crow_feathers,owl_judgement";
    for (line, cause) in [
        ("simulate --give shark_shoot", "did you mean `shark_shot`?"),
        ("simulate --give shark_shot:6", "levels 1 to 5"),
        ("simulate --give shark_shot:x", "id:level"),
        (&format!("simulate --give {six}"), "don't fit in 5 slots"),
        ("simulate --hero rangr", "did you mean `ranger`?"),
        ("simulate --mode nothing", "no mode `nothing`"),
        ("simulate --arena forrest", "did you mean `forest`?"),
        ("simulate --bot nobody", "expert"),
        ("simulate --bot expert --scenario script.toml", "scripts the inputs"),
        ("simulate --seconds nan", "number of seconds"),
        ("simulate --seed 18446744073709551616", "--seed"),
        ("simulate --runs 0", "--runs"),
        ("simulate --data nowhere", "no folder nowhere"),
        ("bench --monsters 999999999", "--monsters"),
        ("screenshot --at 1 --out x.png --size 0x0", "1280x720"),
        ("screenshot --at 1 --out x.png --language xx", "only en, ko"),
        ("bench --quality low", "--render"),
        ("replay run.gvreplay --verify --size 640x360", "--verify"),
        ("arena --out map.txt", ".png or .json"),
    ] {
        let message = stderr_of(&sandbox.run(line), 2);
        assert!(message.contains(cause), "{line}: {message}");
    }
}

#[test]
fn a_file_that_cant_be_written_is_named() {
    let message =
        stderr_of(&Sandbox::new().run("simulate --seconds 1 --events no/such/folder.jsonl"), 1);
    assert!(message.contains("no/such/folder.jsonl can't be written"), "{message}");
}

#[test]
#[cfg(target_os = "linux")]
fn no_display_gets_one_plain_sentence() {
    for command in ["--home home", "screenshot --at 1 --out x.png", "bench --render --monsters 1"] {
        let message = stderr_of(&Sandbox::new().run(command), 1);
        assert_eq!(
            message,
            "error: Project GV needs a display to open its window, and there is none.\n"
        );
    }
}

#[test]
fn the_event_log_never_replaces_the_scenario() {
    let sandbox = Sandbox::new();
    sandbox.write("s.toml", "xp = 1");
    assert!(
        stderr_of(&sandbox.run("simulate --scenario s.toml --events ./s.toml"), 2)
            .contains("the scenario")
    );
    assert_eq!(fs::read_to_string(sandbox.path("s.toml")).unwrap(), "xp = 1");
}

#[test]
#[cfg(unix)]
fn an_editors_lock_and_a_no_break_space_change_nothing() {
    let (sandbox, line) = (Sandbox::new(), "simulate --seconds 10");
    let slime = fs::read_to_string(shipped("data/content/monsters/slime.toml")).unwrap();
    sandbox.write("mod/content/monsters/slime.toml", slime.replace(" = ", "\u{a0}=\u{a0}"));
    std::os::unix::fs::symlink("nobody.1234", sandbox.path("mod/content/monsters/.#slime.toml"))
        .unwrap();
    assert_eq!(sandbox.json(&format!("{line} --mod mod")), sandbox.json(line));
}
