//! Tests of warnings, for mods that load but lose something that their authors wrote.

use crate::sandbox::{Sandbox, shipped, stderr_of};
use std::fs;

const DART: &str = "name = 'Dart'\n[[attacks]]\ntrigger.timer.period = 1\n\
    delivery.projectile = { radius = 0.5, range = 9, speed = 9 }\n";

fn data(path: &str) -> String {
    fs::read_to_string(shipped(&format!("data/{path}"))).unwrap()
}

/// Returns the warnings that `check` prints, with `/` between folders.
fn warnings(sandbox: &Sandbox, flags: &str) -> Vec<String> {
    let output = sandbox.run(&format!("check {flags}"));
    let text = String::from_utf8(output.stdout).unwrap().replace('\\', "/");
    assert!(text.ends_with("No faults.\n"), "{}", String::from_utf8_lossy(&output.stderr));
    text.lines().filter_map(|line| line.strip_prefix("warning: ")).map(Into::into).collect()
}

#[test]
fn each_file_that_is_not_read_is_named_with_its_place() {
    let sandbox = Sandbox::new();
    let slime = data("content/monsters/slime.toml");
    let unread = [
        ("content/artifacts/a.toml.txt", DART, "at `content/artifacts/a.toml`"),
        ("content/artifacts/b.txt", DART, "at `content/artifacts/b.toml`"),
        ("content/artifacts/mine/c.toml", DART, "at `content/artifacts/c.toml`"),
        ("content/d.toml", DART, "at `content/artifacts/d.toml`"),
        ("e.toml", DART, "at `content/artifacts/e.toml`"),
        ("artifacts/f.toml", "not TOML", "at `content/artifacts/f.toml`"),
        ("g.toml", &slime, "at `content/monsters/g.toml`"),
        ("h.toml", &data("content/bosses/golem.toml"), "at `content/bosses/h.toml`"),
        ("rules.toml", "", "at `content/rules.toml`"),
        ("music.toml", "", "at `sounds/music.toml`"),
        ("text/ko.ftl", "", "at `text/<language>/ko.ftl`"),
        ("text/ko/mine.ftl.txt", "", "at `text/ko/mine.ftl`"),
        ("bog.rgs", "", "at `scenes/bog.rgs`"),
        ("hud.ui", "", "at `ui/hud.ui`"),
        ("ui/huds.ui", "", "no screen of the game"),
        ("slime.png", "", "at `icons/slime.png`"),
        ("sounds/hit.mp3", "", "convert it to `sounds/hit.ogg`"),
        ("icons/dart.png", "", "no definition names it"),
        ("ui/figures/nobody.png", "", "there is no hero `nobody`"),
        ("mine.ttf", "", "at `fonts/mine.ttf`"),
        ("fonts/mine.woff2", "", "convert it to a .ttf"),
        ("manifest.toml", "", "at `mod.toml`"),
        ("content/slime.patch.toml", "hp = 1\nxp = 2", "at `content/monsters/slime.patch.toml`"),
        ("more.zip", "", "unpack it"),
    ];
    for (path, text, _) in unread {
        sandbox.write(&format!("mod/{path}"), text);
    }
    for (path, text) in [
        ("README.txt", "Hello"),
        ("preview.png", ""),
        ("mod.toml", "name = 'Mine'\nversion = '1'\nauthor = 'Me'"),
        ("try.toml", "give = ['shark_shot']\nxp = 5"),
        ("content/README.md", ""),
        ("content/artifacts/a.toml.bak", DART),
        ("models/dart.blend", ""),
    ] {
        sandbox.write(&format!("mod/{path}"), text);
    }
    let found = warnings(&sandbox, "--mod mod");
    for (path, _, advice) in unread {
        let is_it =
            |it: &String| it.starts_with(&format!("mod/{path}: not read: ")) && it.contains(advice);
        assert!(found.iter().any(is_it), "{path}: {found:#?}");
    }
    assert_eq!(found.len(), unread.len(), "{found:#?}");
}

#[test]
fn the_pictures_of_a_mods_arena_are_read_and_those_of_no_arena_are_named() {
    let sandbox = Sandbox::new();
    let shipped = |path| std::fs::read(crate::sandbox::shipped(path)).unwrap();
    sandbox.write("mod/scenes/a-glade.rgs", shipped("data/scenes/forest.rgs"));
    for name in ["a-glade", "endings/a-glade", "nowhere"] {
        sandbox.write(&format!("mod/ui/arenas/{name}.png"), shipped("data/icons/slime.png"));
    }
    let mut found = warnings(&sandbox, "--mod mod");
    found.retain(|it| it.contains("ui/arenas/"));
    assert_eq!(found, ["mod/ui/arenas/nowhere.png: not read: there is no arena `nowhere`"]);
}

#[test]
fn other_commands_warn_on_standard_error_even_when_they_then_fail() {
    let sandbox = Sandbox::new();
    sandbox.write("mod/dart.toml", DART);
    let warning = "dart.toml: not read: it belongs at `content/artifacts/dart.toml`";
    for command in ["simulate --seconds 0", "arena", "dps --give shark_shot --seconds 1"] {
        let output = sandbox.run(&format!("{command} --json --mod mod"));
        assert!(stderr_of(&output, 0).contains(warning), "{command}");
        assert!(crate::sandbox::json_of(&output).is_object());
    }
    sandbox.write(
        "mod/content/artifacts/b.toml",
        "name = 'B'\ngrade = 'combo'\nrecipe = [{ artifact = 'dart' }]",
    );
    assert!(stderr_of(&sandbox.run("simulate --mod mod"), 1).contains(warning));
    assert!(String::from_utf8_lossy(&sandbox.run("check --mod mod").stdout).contains(warning));
}

#[test]
fn two_mods_that_change_one_thing_in_different_ways_are_both_named() {
    let sandbox = Sandbox::new();
    let slime = data("content/monsters/slime.toml");
    for (name, words) in [("a", "Go"), ("b", "Run")] {
        sandbox.write(&format!("{name}/content/monsters/slime.toml"), format!("{slime}# {name}"));
        sandbox.write(&format!("{name}/content/races/ooze.toml"), data("content/races/ooze.toml"));
        sandbox
            .write(&format!("{name}/text/en/mine.ftl"), format!("title-play = {words}\nlevel = L"));
        sandbox.write(&format!("{name}/README.md"), name);
    }
    assert_eq!(
        warnings(&sandbox, "--mod a --mod b"),
        [
            "a/content/monsters/slime.toml: not read: b/content/monsters/slime.toml replaces it \
            whole, since the later mod wins",
            "a/text/en/mine.ftl: b/text/en/mine.ftl replaces `title-play`, since the later mod wins",
        ]
    );
    assert_eq!(warnings(&sandbox, "--mod a"), [""; 0]);
}

#[test]
fn text_that_cannot_be_made_to_fit_is_named_at_its_line_in_any_language() {
    let sandbox = Sandbox::new();
    let words = |count| "The shark bites. ".repeat(count);
    let artifact = |count| format!("name = 'Shark'\ndescription = '{}'", words(count));
    sandbox.write("mod/content/artifacts/shark_shot.toml", artifact(30));
    sandbox.write("mod/content/artifacts/eel_spark.toml", artifact(9));
    sandbox.write(
        "mod/text/ko/mine.ftl",
        format!("\nbosses-golem-banner = {0}\ntitle-quit = {0}", words(30)),
    );
    let found = warnings(&sandbox, "--mod mod");
    let cut: Vec<_> =
        found.iter().filter_map(|it| Some(it.split_once(" is cut short")?.0)).collect();
    assert_eq!(
        cut,
        [
            "mod/content/artifacts/shark_shot.toml:2: `description`",
            "mod/text/ko/mine.ftl:2: `bosses-golem-banner`",
            "mod/text/ko/mine.ftl:3: `title-quit`",
        ]
    );
}

#[test]
fn a_mod_in_english_alone_gets_one_line_about_korean() {
    let sandbox = Sandbox::new();
    for nth in 0..5 {
        sandbox.write(&format!("mod/content/artifacts/dart-{nth}.toml"), DART);
    }
    let found = warnings(&sandbox, "--mod mod");
    assert!(
        matches!(&found[..], [line] if line.contains("text/ko") && line.contains("2 more")),
        "{found:?}"
    );
    assert_eq!(warnings(&sandbox, "--mod mod --untranslated").len(), 5);
    assert_eq!(stderr_of(&sandbox.run("simulate --seconds 0 --mod mod"), 0), "");
}

#[test]
fn an_arena_that_cannot_be_won_and_one_that_does_not_exist_are_warned_of() {
    let sandbox = Sandbox::new();
    sandbox.write("mod/scenes/bog.rgs", data("scenes/swamp.rgs"));
    for boss in fs::read_dir(shipped("data/content/bosses")).unwrap().flatten() {
        let text = fs::read_to_string(boss.path()).unwrap();
        if text.contains("final = true") && !text.contains("arenas") {
            let path = format!("mod/content/bosses/{}", boss.file_name().display());
            sandbox.write(&path, format!("spawn.arenas = ['forest', 'swamp', 'bogg']\n{text}"));
        }
    }
    let found = warnings(&sandbox, "--mod mod").join("\n");
    assert!(found.contains("mod/scenes/bog.rgs: no run here can be won"), "{found}");
    assert!(found.contains(".toml:1: there is no arena `bogg`; did you mean `bog`?"), "{found}");
    assert_eq!(found.matches("can be won").count(), 1);
}

#[test]
fn a_key_without_effect_is_named_at_its_line() {
    let sandbox = Sandbox::new();
    sandbox.write("mod/content/artifacts/shark_shot.toml", format!("{DART}victims = 3"));
    let warning = "mod/content/artifacts/shark_shot.toml:5: `attacks.victims` has no effect: \
        `pierce` limits what a projectile hits";
    assert!(warnings(&sandbox, "--mod mod").contains(&warning.into()));
}
