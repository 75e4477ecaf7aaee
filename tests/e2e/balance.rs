//! Tests of what `balance` says of heroes, artifacts and mutations, and of its comparisons.

use crate::{
    reports::{page, table},
    sandbox::{Sandbox, stderr_of},
};
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// Adds a mod whose night ends every run after a few seconds with a few monsters.
pub(crate) fn with_brief_runs(night: u32) -> Sandbox {
    let sandbox = Sandbox::new();
    let mode = format!(
        "name = 'Brief'\nmost_alive = 10\nspawn_rate = [{{ minute = 0, value = 3 }}]\n\
         monster_hp = [{{ minute = 0, value = 1 }}]\nmonster_damage = [{{ minute = 0, value = 1 }}]\n\
         endless = {{ from = {night}, each_minute = {{}}, night = {night}, night_drain = 1 }}"
    );
    sandbox.write("mod/content/modes/standard.toml", mode);
    sandbox
}

#[test]
fn offers_picks_and_damage_are_counted_as_simulate_logs_them() {
    let sandbox = with_brief_runs(10);
    let result =
        sandbox.json("balance --mod mod --only-arena --runs 3 --out report.html --out table.csv");
    let runs = [0, 1, 2].map(|seed| {
        let report = sandbox
            .json(&format!("simulate --mod mod --bot expert --seed {seed} --events events.jsonl"));
        let offers = sandbox.events("offer");
        let offered = offers.iter().flat_map(|it| it["cards"].as_array().unwrap());
        (BTreeSet::from_iter(offered.map(|it| it.as_str().unwrap().to_owned())), report)
    });
    let (rows, mut shares) = (table(&sandbox), 0.0);
    for entry in result["artifacts"].as_array().unwrap() {
        let (id, value) = (entry["id"].as_str().unwrap(), |key: &str| entry[key]["value"].as_f64());
        let offered = runs.iter().filter(|it| it.0.contains(id)).count() as f64;
        let taken = runs.iter().filter(|it| it.1["artifacts"][id].is_u64()).count() as f64;
        assert_eq!(value("offered"), Some(offered / 3.0 * 100.0), "{id}");
        assert_eq!(value("taken"), Some(taken / 3.0 * 100.0), "{id}");
        assert_eq!(value("pick_rate"), (offered > 0.0).then(|| taken / offered * 100.0), "{id}");
        assert_eq!((value("win_rate"), value("in_wins")), ((taken > 0.0).then_some(0.0), None));
        let [low, high] = ["low", "high"].map(|key| entry["taken"][key].as_f64().unwrap());
        assert!((low..=high).contains(&value("taken").unwrap()) && high - low > 50.0, "{entry}");
        let row = rows.iter().find(|it| it["id"] == id && it["measure"] == "taken").unwrap();
        assert_eq!(row["high"].parse(), Ok(high));
        let share = &entry["damage_share"];
        shares += share["value"].as_f64().unwrap_or(0.0) * share["runs"].as_f64().unwrap_or(0.0);
    }
    assert!((shares - 300.0).abs() < 1e-6, "{shares}");
    let page = page(&sandbox);
    assert!(
        ["Heroes", "Artifacts", "Mutations", "Targets"]
            .iter()
            .all(|it| page.contains(&format!("<h2>{it}")))
    );
}

#[test]
fn a_comparison_finds_what_was_changed_and_nothing_else() {
    let sandbox = with_brief_runs(0);
    let patch = "name = '=<b>'\ngrants = ['cats_ninth']";
    sandbox.write("other/content/heroes/ranger.patch.toml", patch);
    let line = "balance --mod mod --only-arena --runs 7";
    let result =
        sandbox.json(&format!("{line} --compare-mod other --out report.html --out table.csv"));
    let differences = result["comparison"]["differences"].as_array().unwrap();
    let find = |id: &str, measure: &str| {
        differences.iter().find(|it| it["id"] == id && it["measure"] == measure).unwrap()
    };
    let taken = find("cats_ninth", "taken");
    let values = ["first", "second", "difference"].map(|key| taken[key]["value"].as_f64().unwrap());
    assert_eq!((values, &taken["p"]), ([0.0, 100.0, 100.0], &json!(2.0 / 128.0)));
    assert_eq!(taken["beyond_chance"], true);
    assert_eq!(find("wolf_pack", "taken")["adjusted_p"], 1.0);
    let rows = table(&sandbox);
    let beyond = |it: &&Value| it["beyond_chance"] == true;
    let in_table = rows.iter().filter(|it| it["beyond_chance"] == "yes").count();
    assert_eq!(in_table, differences.iter().filter(beyond).count());
    assert!(rows.iter().any(|it| it["set"] == "second" && it["name"] == "'=<b>"));
    assert!(page(&sandbox).contains("differ beyond chance"));
}

#[test]
fn a_change_that_touches_no_run_makes_no_difference() {
    let sandbox = with_brief_runs(0);
    let line = "balance --mod mod --only-arena --runs 2 --compare-set bosses.dragon.hp=5";
    let text = String::from_utf8(sandbox.run(line).stdout).unwrap();
    assert!(text.contains("on the same 2 seeds, none differs at all."), "{text}");
}

#[test]
fn a_fault_in_the_second_set_is_reported_before_any_run() {
    let sandbox = Sandbox::new();
    for (flag, cause) in [
        ("--compare-set bosses.dragon.hpp=5", "did you mean `hp`?"),
        ("--compare-mod none", "--compare-mod: there is no"),
        ("--compare-data none", "--compare-data: there is no"),
    ] {
        let message = stderr_of(&sandbox.run(&format!("balance {flag}")), 2);
        assert!(message.contains(cause), "{message}");
    }
}
