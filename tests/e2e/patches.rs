//! Tests of `--set`, and of several mods together: their patches and their needs.

use crate::sandbox::{Sandbox, json_of, max_hp_of, shipped, stderr_of};

fn hero_hp(sandbox: &Sandbox, line: &str) -> f64 {
    sandbox.json(&format!("{line} --seconds 0"))["hero"]["hp"].as_f64().unwrap()
}

#[test]
fn set_works_before_and_after_the_command_and_the_last_wins() {
    let (sandbox, set) = (Sandbox::new(), "--set heroes.ranger.stats.max_hp");
    assert_eq!(hero_hp(&sandbox, &format!("{set}=7 simulate --set rules.dodge.distance=6")), 7.0);
    assert_eq!(hero_hp(&sandbox, &format!("{set}=7 simulate {set}=8")), 8.0);
}

#[test]
fn a_bad_set_is_bad_usage_for_every_command() {
    let sandbox = Sandbox::new();
    for command in ["play", "simulate", "check", "schema --out .", "replay --verify none"] {
        let message = stderr_of(&sandbox.run(&format!("{command} --set rules.doge.distance=6")), 2);
        let expected = "--set rules.doge.distance=6: unknown key `doge`; did you mean `dodge`?";
        assert_eq!(message, format!("error: {expected}\n"));
    }
}

#[test]
fn a_run_with_set_is_verified_without_it() {
    let sandbox = Sandbox::new();
    let report =
        sandbox.json("simulate --seconds 5 --record a --set heroes.ranger.stats.max_hp=777");
    assert_eq!(sandbox.json("replay --verify a"), report);
}

/// Returns the hero's HP, and the warnings with `/` between folders.
fn hp_and_warnings(sandbox: &Sandbox, flags: &str) -> (f64, String) {
    let output = sandbox.run(&format!("simulate --seconds 0 --json {flags}"));
    (json_of(&output)["hero"]["hp"].as_f64().unwrap(), stderr_of(&output, 0).replace('\\', "/"))
}

#[test]
fn the_later_mod_wins_a_clash_be_it_with_a_patch_or_a_whole_file() {
    let sandbox = Sandbox::new();
    let ranger = std::fs::read(shipped("data/content/heroes/ranger.toml")).unwrap();
    let [a, b] = ["a", "b"].map(|name| format!("{name}/content/heroes/ranger.patch.toml"));
    sandbox.write(&a, "stats.max_hp = 7").write(&b, "\nstats.max_hp = 8");
    sandbox.write("c/content/heroes/ranger.toml", ranger);
    let clash =
        format!("warning: {a}:1: {b}:2 also changes `stats.max_hp`, and the later mod wins\n");
    assert_eq!(hp_and_warnings(&sandbox, "--mod a --mod b"), (8.0, clash));
    assert_eq!(hp_and_warnings(&sandbox, "--mod c --mod a"), (7.0, String::new()));
    let (hp, warning) = hp_and_warnings(&sandbox, "--mod a --mod c");
    assert_eq!(hp, max_hp_of("ranger"));
    assert!(warning.contains(&format!("{a}: not read: c/content/heroes/ranger.toml replaces it")));
    assert!(hp_and_warnings(&sandbox, "--mod a --mod a").1.contains("a is the same mod"));
}

#[test]
fn a_mod_loads_after_its_needs_and_not_without_them() {
    let (sandbox, patch) = (Sandbox::new(), "content/heroes/ranger.patch.toml");
    sandbox.write("a/mod.toml", "name = 'A'\nneeds = [\n'The Base',\n]");
    sandbox.write("b/b-1.0/Mod.toml", "name = 'The Base'");
    sandbox.write(&format!("a/{patch}"), "stats.max_hp = 7");
    sandbox.write(&format!("b/b-1.0/{patch}"), "stats.max_hp = 8");
    assert_eq!(hp_and_warnings(&sandbox, "--mod a --mod b").0, 7.0);
    for command in [
        "play --json --home home --mod a",
        "simulate --mod a",
        "check --mod a",
        "pack a --out a.zip",
    ] {
        let message = stderr_of(&sandbox.run(command), 1);
        assert!(
            message.contains("mod.toml:3: it needs the mod `The Base`"),
            "{command}: {message}"
        );
    }
    sandbox.write("b/b-1.0/Mod.toml", "name = 'The Base'\nneeds = ['a']");
    let message = stderr_of(&sandbox.run("simulate --mod a --mod b"), 1);
    assert!(message.contains("which in turn needs it"), "{message}");
}

#[test]
fn an_unknown_key_of_a_manifest_is_only_a_warning() {
    let sandbox = Sandbox::new();
    sandbox.write("a/mod.toml", "name = 'A'\nneed = ['b']").write("a/docs/notes.md", "");
    let expected = "warning: a/mod.toml:2: unknown key `need`; did you mean `needs`?\n";
    assert_eq!(hp_and_warnings(&sandbox, "--mod a").1, expected);
}
