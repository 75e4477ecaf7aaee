//! Tests of a mod's folder layout, of the files that it may access, and of the example in `mods/`.

use crate::sandbox::{Sandbox, json_of, shipped, stderr_of};
use serde_json::{Value, json};

const IMP: &str = "name = 'Imp'";

fn has_imp(sandbox: &Sandbox, folder: &str) -> bool {
    let findings = sandbox.json(&format!("check --list --mod {folder}"));
    findings["definitions"].as_array().unwrap().contains(&json!({ "kind": "races", "id": "imp" }))
}

#[test]
fn a_mod_unpacked_a_level_too_deep_is_found() {
    let sandbox = Sandbox::new();
    sandbox.write("imps/imps-1.0/Content/races/imp.toml", IMP);
    sandbox.write("imps/__MACOSX/content/races/junk.toml", "\0").write("imps/README.txt", "");
    assert!(has_imp(&sandbox, "imps"));
}

#[test]
fn a_scene_as_windows_saves_it_is_the_same_arena() {
    let sandbox = Sandbox::new();
    let swamp = std::fs::read_to_string(shipped("data/scenes/swamp.rgs")).unwrap();
    sandbox.write("mod/Scenes/Swamp.RGS", "replaced by the next mod");
    sandbox.write("next/Scenes/swamp.rgs", format!("\u{feff}{}", swamp.replace('\n', "\r\n")));
    sandbox.write("next/Scenes/bog.RGS", swamp);
    let expected = sandbox.json("arena --arena swamp");
    assert_eq!(sandbox.json("arena --arena swamp --mod mod --mod next"), expected);
    assert_eq!(sandbox.json("arena --arena bog --mod next")["exclusions"], expected["exclusions"]);
}

#[test]
fn a_folder_of_another_shape_says_what_is_wrong_with_it() {
    let sandbox = Sandbox::new();
    sandbox.write("flat/races/imp.toml", IMP);
    sandbox.write("pack/a/content/races/imp.toml", IMP).write("pack/b/text/en/b.ftl", "");
    for (folder, cause) in [
        ("flat", "flat: the game reads nothing here: files go in content/, fonts/, icons/"),
        ("pack", "pack: the folder holds several mods, such as `a` and `b`"),
    ] {
        let message = stderr_of(&sandbox.run(&format!("simulate --mod {folder}")), 1);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_definition_cant_name_a_file_outside_the_data() {
    let sandbox = Sandbox::new();
    sandbox.write("outside.png", std::fs::read(shipped("data/icons/slime.png")).unwrap());
    let absolute = sandbox.path("outside.png").display().to_string();
    for path in ["../outside.png", "icons/../../outside.png", "..\\outside.png", &absolute] {
        sandbox.write("mod/content/artifacts/key.toml", format!("name = 'Key'\nicon = '{path}'"));
        let message = stderr_of(&sandbox.run("simulate --mod mod"), 1);
        assert!(message.contains("key.toml:2: there is no file `"), "{message}");
    }
}

#[cfg(unix)]
mod links {
    use super::*;

    fn link(sandbox: &Sandbox, name: &str, target: &str) {
        std::fs::create_dir_all(sandbox.path(name).parent().unwrap()).unwrap();
        std::os::unix::fs::symlink(target, sandbox.path(name)).unwrap();
    }

    #[test]
    fn one_that_leads_outside_the_mod_is_refused_by_name() {
        for (name, target) in [
            ("mod/content/races/imp.toml", "../../../mod2/content/races/imp.toml"),
            ("mod/content", "../mod2/content"),
            ("mod/wrapper", "../mod2"),
        ] {
            let sandbox = Sandbox::new();
            link(sandbox.write("mod2/content/races/imp.toml", IMP), name, target);
            assert_eq!(
                stderr_of(&sandbox.run("simulate --mod mod"), 1),
                format!("error: {name}: the link leads outside mod; put a copy here\n")
            );
        }
    }

    #[test]
    fn one_that_leads_round_in_a_circle_is_refused_by_name() {
        let sandbox = Sandbox::new();
        link(&sandbox, "mod/text/up", "..");
        let message = stderr_of(&sandbox.run("simulate --mod mod"), 1);
        assert_eq!(message, "error: mod/text/up: the link leads to a folder that holds it\n");
    }

    #[test]
    fn the_mod_itself_may_be_one_and_may_hold_ones_that_stay_inside() {
        let sandbox = Sandbox::new();
        sandbox.write("work/drafts/imp.toml", IMP);
        link(&sandbox, "work/content/races/imp.toml", "../../drafts/imp.toml");
        link(&sandbox, "mod", "work");
        assert!(has_imp(&sandbox, "mod"));
    }
}

fn with_picnic(sandbox: &Sandbox, line: &str) -> Value {
    let mut command = sandbox.command(&format!("{line} --json --mod"));
    json_of(&command.arg(shipped("mods/picnic")).output().unwrap())
}

#[test]
fn the_example_has_no_fault_and_no_warning() {
    let mut findings = with_picnic(&Sandbox::new(), "check");
    let models = findings.as_object_mut().unwrap().remove("models").unwrap();
    assert_eq!(models.as_array().unwrap().len(), 3);
    assert_eq!(findings, json!({ "faults": [], "warnings": [] }));
}

#[test]
fn the_examples_bee_fights_its_slime_in_its_meadow() {
    let line = "simulate --arena picnic-meadow --give picnic-bee:5 --seconds 40";
    let report = with_picnic(&Sandbox::new(), line);
    assert!(report["kills"]["picnic-jam"].as_u64().unwrap() > 0);
    assert!(report["damage"]["picnic-bee"].as_f64().unwrap() > 0.0);
}

#[test]
fn the_examples_combo_is_offered_once_its_recipe_is_met() {
    let sandbox = Sandbox::new();
    sandbox.write("s.toml", "give = ['picnic-bee:3', 'bear_heart:2']\nxp = 100");
    with_picnic(&sandbox, "simulate --scenario s.toml --seconds 1 --events events.jsonl");
    let cards = sandbox.events("offer")[0]["cards"].clone();
    assert!(cards.as_array().unwrap().contains(&json!("picnic-hive")), "{cards}");
    let hive = with_picnic(&sandbox, "dps --give picnic-hive --seconds 10");
    assert!(hive["builds"][0]["total"].as_f64().unwrap() > 0.0);
}

#[test]
fn the_examples_patch_retunes_the_games_artifact() {
    let sandbox = Sandbox::new();
    let line = "simulate --give bear_heart --seconds 0";
    let hp = |report: Value| report["hero"]["hp"].as_f64().unwrap();
    assert!(hp(with_picnic(&sandbox, line)) > hp(sandbox.json(line)));
}

#[test]
fn the_default_arena_may_be_named_in_any_letter_case() {
    let sandbox = Sandbox::new();
    let rules = std::fs::read_to_string(shipped("data/content/rules.toml")).unwrap();
    assert!(rules.contains("arena = \"forest\""));
    sandbox.write("mod/content/rules.toml", rules.replace("\"forest\"", "\"Forest\""));
    assert_eq!(sandbox.json("check --mod mod")["faults"], json!([]));
    assert_eq!(sandbox.json("arena --mod mod"), sandbox.json("arena"));
}

#[test]
fn a_mod_of_the_first_release_has_no_fault_and_plays() {
    let sandbox = Sandbox::new();
    let with_it = |line: &str| {
        let mut command = sandbox.command(&format!("{line} --json --mod"));
        json_of(&command.arg(shipped("tests/samples/mod-1")).output().unwrap())
    };
    assert_eq!(with_it("check")["faults"], json!([]));
    let report = with_it("simulate --arena picnic-meadow --give picnic-bee:5 --seconds 40");
    assert!(report["kills"]["picnic-jam"].as_u64().unwrap() > 0);
}

#[test]
fn a_mods_messages_hide_none_of_the_games_however_their_file_is_spelled() {
    let sandbox = Sandbox::new();
    sandbox
        .write("mod/text/en/game.ftl", "title-play = Go")
        .write("mod/text/KO/a.ftl", "level = 1");
    assert_eq!(sandbox.json("check --mod mod"), json!({ "faults": [], "warnings": [] }));
}

#[test]
fn what_a_mods_language_or_layout_lacks_is_a_warning() {
    let sandbox = Sandbox::new();
    let layout = std::fs::read_to_string(shipped("data/ui/status.ui")).unwrap();
    sandbox.write("mod/ui/status.ui", layout.replace("\"toast\"", "\"roast\""));
    sandbox.write("mod/text/fr/fr.ftl", "title-play = Jouer\nlevel = { $niveau }");
    let warnings = sandbox.json("check --untranslated --mod mod")["warnings"].to_string();
    assert!(warnings.contains("no widget named `toast`") && warnings.contains("status.ui"));
    assert!(warnings.contains("no message `hud-perfect`") && !warnings.contains("`title-play`"));
    assert!(warnings.contains("no variable `niveau`"));
}

#[test]
fn a_mods_shader_is_refused_by_name() {
    let sandbox = Sandbox::new();
    sandbox.write("mod/shaders/model.vert", "");
    let message = stderr_of(&sandbox.run("check --mod mod"), 1);
    assert!(message.contains("model.vert: a mod can't replace shaders"), "{message}");
}
