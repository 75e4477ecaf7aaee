//! Tests of what lasts between runs, and of talking to a character.

use crate::sandbox::{Sandbox, stderr_of};

#[test]
fn each_of_a_novices_first_five_runs_opens_something() {
    let results = Sandbox::new().json("career --bot novice --runs 6 --seed 1");
    let runs = results["careers"][0]["runs"].as_array().unwrap();
    assert_eq!(runs[0]["trial"], "first_steps");
    assert_eq!(runs.len(), 6);
    assert!(runs.iter().all(|run| run["opened"][0].is_string()), "{runs:?}");
    assert!(results["careers"][0]["all_open_after"].is_null());
}

#[test]
fn check_refuses_a_feat_whose_site_stands_only_in_the_arena_that_it_opens() {
    let sandbox = Sandbox::new();
    let feat = "name = 'Toll'\ngoal = { count = 'sites', of.site = 'sunken_bell' }\nopens.arenas = ['swamp']";
    sandbox.write("mod/content/feats/toll.toml", feat);
    let message = stderr_of(&sandbox.command("check --mod mod").output().unwrap(), 1);
    assert!(message.contains("toll.toml:3: it can never be earned: it needs `swamp`"), "{message}");
}

#[test]
#[cfg(target_os = "linux")]
fn real_keys_ask_a_character_a_keyword_and_sign_a_contract() {
    let mut desktop = crate::desktop::Desktop::new();
    let scenario = "give = ['mole_quake:5']\ncharacters = [{ id = 'badger_scout', at = [0, -1] }]";
    desktop.sandbox.write("talk.toml", scenario);
    desktop.play("--scenario talk.toml");
    desktop.wait_for("fire", 1);
    desktop.navigate("f", "talk");
    desktop.navigate("Return", "talk");
    desktop.navigate("Escape", "hud");
    desktop.navigate("f", "talk");
    desktop.navigate("Up Return", "hud");
    let topics =
        Vec::from_iter(desktop.sandbox.events("talk").iter().map(|it| it["topic"].clone()));
    assert_eq!(serde_json::json!(topics), serde_json::json!([null, "morning", null]));
    assert_eq!(desktop.sandbox.events("contract_sign").len(), 1);
    desktop.quit();
}
