//! Tests of the commands that need no window.

use crate::sandbox::{Sandbox, json_lines, max_hp_of, shipped};
use serde_json::{Value, json};
use std::fs;

fn distance(a: &Value, b: &Value) -> f64 {
    let along = |axis: usize| a[axis].as_f64().unwrap() - b[axis].as_f64().unwrap();
    along(0).hypot(along(1))
}

#[test]
fn the_built_in_data_has_no_fault_and_the_working_folder_stays_empty() {
    let sandbox = Sandbox::new();
    let findings = sandbox.json("check --list");
    assert_eq!(findings["faults"], json!([]));
    assert_eq!(findings["warnings"], json!([]));
    for (kind, id) in [
        ("artifacts", "crow_storm"),
        ("bosses", "golem"),
        ("heroes", "ranger"),
        ("masteries", "great_white"),
        ("mutations", "wolf_pack"),
    ] {
        assert!(
            findings["definitions"]
                .as_array()
                .unwrap()
                .contains(&json!({ "kind": kind, "id": id }))
        );
    }
    sandbox.json("simulate --seconds 1");
    assert_eq!(fs::read_dir(sandbox.path("")).unwrap().count(), 0);
}

#[test]
fn simulate_prints_the_documented_keys_and_stops_on_time() {
    let report = Sandbox::new()
        .json("simulate --seed 18446744073709551615 --seconds 20 --give shark_shot:3,turtle_shell");
    let keys: Vec<_> = report.as_object().unwrap().keys().map(String::as_str).collect();
    for key in "seed ticks outcome score level kills damage artifacts masteries mutations other_damage dodges perfect_dodges monsters peak_monsters hero state_hash".split(' ') {
        assert!(keys.contains(&key), "{key} is missing");
    }
    assert_eq!(report["seed"], u64::MAX);
    assert_eq!(report["ticks"], 1200);
    assert_eq!(report["outcome"], "running");
    assert!(report["kills"]["slime"].as_u64().unwrap() > 0);
    assert!(report["damage"]["shark_shot"].as_f64().unwrap() > 0.0);
}

#[test]
fn many_runs_give_what_each_seed_gives_alone() {
    let sandbox = Sandbox::new();
    let line = "simulate --bot expert --seconds 40";
    let together = json_lines(
        &String::from_utf8(sandbox.run(&format!("{line} --seed 5 --runs 3 --json")).stdout)
            .unwrap(),
    );
    let alone: Vec<_> = (5..8).map(|seed| sandbox.json(&format!("{line} --seed {seed}"))).collect();
    assert_eq!(together, alone);
    assert_ne!(alone[0]["state_hash"], alone[1]["state_hash"]);
}

#[test]
fn results_dont_depend_on_the_number_of_threads() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "crowd.toml",
        "crowd = 2000\nprops = true\ninvulnerable = true\ngive = [\"shark_shot:5\"]",
    );
    let [one, many] = ["1", "7"].map(|threads| {
        let mut command =
            sandbox.command("simulate --scenario crowd.toml --seconds 5 --runs 3 --json");
        json_lines(
            &String::from_utf8(command.env("RAYON_NUM_THREADS", threads).output().unwrap().stdout)
                .unwrap(),
        )
    });
    assert_eq!((one.len(), &one), (3, &many));
}

#[test]
fn the_sample_scenario_makes_a_perfect_dodge() {
    let sandbox = Sandbox::new();
    sandbox.write("dodge.toml", fs::read(shipped("tests/scenarios/perfect_dodge.toml")).unwrap());
    let report = sandbox.json("simulate --scenario dodge.toml --seconds 1 --events events.jsonl");
    assert_eq!((&report["perfect_dodges"], &report["hero"]["hp"]), (&json!(1), &json!(100.0)));
    assert_eq!(
        sandbox.events("windup"),
        [json!({ "tick": 0, "event": "windup", "monster": "slime" })]
    );
    assert_eq!(sandbox.events("dodge")[0]["tick"], 24);
    assert_eq!(sandbox.events("strike")[0]["tick"], 30);
    assert_eq!(sandbox.events("perfect_dodge")[0]["tick"], 30);
}

#[test]
fn an_expert_opens_levels_up_dodges_perfectly_completes_a_combo_and_beats_the_golem() {
    let sandbox = Sandbox::new();
    sandbox.json("simulate --bot expert --seed 1 --seconds 600 --events events.jsonl");
    let opening = &sandbox.events("offer")[0];
    assert_eq!(opening["tick"], 0);
    assert!(opening["cards"].as_array().unwrap().contains(&json!("shark_shot")));
    for name in ["pick", "fire", "kill", "level_up", "perfect_dodge", "combo"] {
        assert!(!sandbox.events(name).is_empty(), "no {name}");
    }
    assert_eq!(
        sandbox.events("boss_spawn")[0],
        json!({ "tick": 10_800, "event": "boss_spawn", "monster": "golem" })
    );
    assert_eq!(sandbox.events("boss_defeat")[0]["monster"], "golem");
    assert!(sandbox.events("windup").iter().any(|event| event["pattern"] == "swipe"));
}

#[test]
fn the_forest_has_three_altars_and_its_props_keep_out_of_every_exclusion() {
    let sandbox = Sandbox::new();
    let map = sandbox.json("arena --seed 3 --out map.png");
    let zones = map["exclusions"].as_array().unwrap();
    let altars: Vec<_> = zones.iter().filter(|zone| zone["kind"] == "altar").collect();
    assert_eq!(altars.len(), 3);
    assert!(
        altars
            .iter()
            .all(|altar| (30.0..=40.0).contains(&distance(&altar["position"], &json!([0, 0]))))
    );
    for prop in map["props"].as_array().unwrap() {
        assert!(zones.iter().all(|zone| distance(&zone["position"], &prop["position"])
            >= zone["radius"].as_f64().unwrap()));
    }
    let other = sandbox.json("arena --seed 4");
    assert!(map["props"] != other["props"] && map["sites"] != other["sites"]);
    // The secret is placed by hand, so no seed moves it.
    assert!(map["sites"][0]["id"] == "fairy_ring" && map["sites"][0] == other["sites"][0]);
    assert_eq!(image::open(sandbox.path("map.png")).unwrap().width(), 1200);
}

#[test]
fn a_copied_file_in_a_mod_is_a_new_monster_that_turns_up_in_play() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "모드/content/monsters/jelly.toml",
        fs::read(shipped("data/content/monsters/slime.toml")).unwrap(),
    );
    let report = sandbox.json("simulate --mod 모드 --seconds 30 --give shark_shot:5");
    assert!(report["kills"]["jelly"].as_u64().unwrap() > 0);
}

#[test]
fn the_last_mod_wins() {
    let (sandbox, ranger) =
        (Sandbox::new(), fs::read_to_string(shipped("data/content/heroes/ranger.toml")).unwrap());
    for hp in [7, 9] {
        sandbox.write(
            &format!("{hp}/content/heroes/ranger.toml"),
            ranger.replace("max_hp = 100", &format!("max_hp = {hp}")),
        );
    }
    assert_eq!(
        sandbox.json("simulate --mod 7 --mod 9 --seconds 0 --give shark_shot")["hero"]["hp"],
        9.0
    );
    sandbox.write("empty/README.txt", "");
    let ranger_of_seven =
        sandbox.json("--mod 7 simulate --mod empty --seconds 0 --give shark_shot");
    assert_eq!(ranger_of_seven["hero"]["hp"], 7.0, "a mod before the command was dropped");
}

#[test]
fn bench_reports_its_crowd_and_the_spread_of_its_ticks() {
    let timings = Sandbox::new().json("bench --monsters 50");
    assert_eq!(timings["monsters"], 50);
    assert!(
        timings["tick_ms"]["median"].as_f64().unwrap()
            <= timings["tick_ms"]["p99"].as_f64().unwrap()
    );
    assert!(timings.get("frame_ms").is_none());
    // The high percentiles mean little unless they include ticks in which much of the crowd dies.
    assert!(timings["mass_death"]["deaths"].as_u64().unwrap() >= 15, "{timings}");
}

#[test]
fn bench_compares_an_arena_with_open_ground() {
    let times = &Sandbox::new().json("bench --monsters 50 --arena citadel")["terrain"];
    let number = |key: &str| times[key].as_f64().unwrap();
    assert_eq!(times["arena"], "citadel");
    assert!((number("ratio") * number("open_tick_ms") / number("tick_ms") - 1.0).abs() < 1e-9);
}

#[test]
fn balance_reports_an_arenas_kills_as_simulate_counts_them() {
    let sandbox = Sandbox::new();
    // The night ends each run within a minute.
    let mode = "name = 'Brief'\nmost_alive = 50\nspawn_rate = [{ minute = 0, value = 1 }]\n\
        monster_hp = [{ minute = 0, value = 1 }]\nmonster_damage = [{ minute = 0, value = 1 }]\n\
        endless = { from = 30, each_minute = {}, night = 30, night_drain = 1 }";
    sandbox.write("mod/content/modes/standard.toml", mode);
    let table = sandbox.json("balance --mod mod --arena swamp --only-arena --runs 1");
    let rows = table["rows"].as_array().unwrap();
    let ids: Vec<_> = rows.iter().map(|row| row["id"].as_str().unwrap()).collect();
    assert_eq!(ids, ["commonest", "kills", "wins", "sites"].map(|it| format!("arena.swamp.{it}")));
    let report = sandbox.json("simulate --mod mod --arena swamp --bot expert");
    let kills = report["kills"].as_object().unwrap();
    let all: f64 = kills.values().map(|count| count.as_f64().unwrap()).sum();
    let commonest = kills[rows[0]["names"][0].as_str().unwrap()].as_f64().unwrap();
    assert!(kills.values().all(|count| count.as_f64().unwrap() <= commonest));
    assert!((rows[0]["value"].as_f64().unwrap() - 100.0 * commonest / all).abs() < 1e-6);
    assert_eq!((&rows[1]["value"], &rows[2]["value"]), (&Value::Null, &json!(0.0)));
}

#[test]
fn each_hero_arena_mode_and_tier_makes_a_run_of_its_own() {
    let sandbox = Sandbox::new();
    let choices =
        ["", "--hero guardian", "--hero dancer", "--arena swamp", "--mode swarm", "--tier 5"];
    let reports = choices
        .map(|choice| sandbox.json(&format!("simulate --seconds 5 --give shark_shot {choice}")));
    assert_eq!(
        [0, 1, 2].map(|nth| reports[nth]["hero"]["hp"].as_f64().unwrap()),
        ["ranger", "guardian", "dancer"].map(max_hp_of)
    );
    for (nth, report) in reports.iter().enumerate() {
        assert!(
            reports[..nth].iter().all(|other| other["state_hash"] != report["state_hash"]),
            "{}",
            choices[nth]
        );
    }
    assert!(reports[4]["peak_monsters"].as_u64() > reports[0]["peak_monsters"].as_u64());
}

#[test]
fn balance_sets_each_measure_beside_its_target() {
    let sandbox = Sandbox::new();
    // This mode has almost no monsters and a deadly night, so every bot's run ends quickly.
    let mode = "name = 'Brief'\nmost_alive = 1\nspawn_rate = [{ minute = 0, value = 0 }]\n\
        monster_hp = [{ minute = 0, value = 1 }]\nmonster_damage = [{ minute = 0, value = 1 }]\n\
        endless = { from = 0, each_minute = {}, night = 0, night_drain = 1 }";
    let table = sandbox
        .write("mod/content/modes/standard.toml", mode)
        .json("balance --mod mod --runs 2 --openings 1 --heroes 0");
    let row = |start: &str| {
        table["rows"]
            .as_array()
            .unwrap()
            .iter()
            .find(|row| row["measure"].as_str().unwrap().starts_with(start))
            .unwrap()
    };
    // The drain's integral reaches the whole HP after √120 seconds.
    assert!((row("idle")["value"].as_f64().unwrap() * 60.0 - 10.95).abs() < 0.1);
    assert_eq!(
        (&row("expert: wins")["value"], &row("expert: wins")["least"]),
        (&json!(0.0), &json!(50.0))
    );
    assert_eq!(row("expert: median alive at 14:00")["value"], Value::Null);
    assert_eq!(row("opening with shark_shot")["most"], 125.0);
}

#[test]
fn unpacked_data_plays_as_the_built_in_does_and_replaces_nothing() {
    let sandbox = Sandbox::new();
    sandbox.json("unpack --out data");
    assert_eq!(
        sandbox.json("simulate --seconds 5 --data data"),
        sandbox.json("simulate --seconds 5")
    );
    sandbox.write("data/content/rules.toml", "# Mine.");
    assert_eq!(sandbox.run("unpack --out data").status.code(), Some(1));
    assert_eq!(fs::read_to_string(sandbox.path("data/content/rules.toml")).unwrap(), "# Mine.");
    assert_eq!(
        sandbox.run("unpack --out other --set rules.dodge.distance=6").status.code(),
        Some(2)
    );
}
