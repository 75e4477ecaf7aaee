//! Tests of mutations, masteries and heroes, through the commands that need no window.

use crate::sandbox::{Sandbox, json_lines, shipped, stderr_of};
use serde_json::{Value, json};
use std::fs;

/// An attack that hits every dummy once a second, for 10.
const PULSE: &str = "[[attacks]]\nid = 'pulse'\ntrigger.timer.period = 1\ntarget = 'self'\n\
    delivery.ring.radius = 20\npayload.damage = 10";

/// Makes a mod whose numbers don't change when the game's are tuned. Its hero never hits critically.
fn with_mod() -> Sandbox {
    let sandbox = Sandbox::new();
    let write =
        |path: &str, text: &str| _ = sandbox.write(&format!("mod/content/{path}.toml"), text);
    write(
        "heroes/ranger",
        "name = 'Ranger'\nradius = 0.45\n[stats]\nmax_hp = 100\nmax_mana = 100\n\
         mana_regeneration = 12\nspeed = 5\npickup_radius = 2\ndodge_cost = 30",
    );
    write("artifacts/t-fire", &format!("name = 'Fire'\ntags = ['hot']\n{PULSE}"));
    write("artifacts/t-wind", &format!("name = 'Wind'\n{PULSE}"));
    write("mutations/t-glow", &format!("name = 'Glow'\n{PULSE}"));
    write(
        "masteries/t-gale",
        &format!("name = 'Gale'\nartifact = 't-wind'\nreplaces = ['pulse']\n{PULSE}0"),
    );
    write(
        "mutations/t-moods",
        "name = 'Moods'\nmodifiers = [\n\
         { stat = 'power', op = 'multiply', value = 2, if = { source_tags = ['hot'] } },\n\
         { stat = 'power', op = 'multiply', value = 9, if = { moving = true, after = 1 } },\n\
         { stat = 'power', op = 'multiply', value = 9, per = 'focus' },\n\
         { stat = 'speed', op = 'multiply', value = 9, per = 'stillness' }]\n\
         [[attacks]]\ntrigger = 'dodge'\ntarget = 'self'\ndelivery.ring.radius = 9\npayload.damage = 9",
    );
    sandbox
}

fn text_of(sandbox: &Sandbox, line: &str) -> String {
    let output = sandbox.run(line);
    stderr_of(&output, 0);
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn simulate_reports_the_mutations_and_masteries_that_were_given() {
    let sandbox = with_mod();
    sandbox.write(
        "s.toml",
        "give = ['t-glow']\nmonsters = [{ id = 'slime', at = [2, 0], dummy = true }]",
    );
    let line = "simulate --mod mod --scenario s.toml --give T-Gale,t-moods --seconds 3";
    let report = sandbox.json(&format!("{line} --events events.jsonl"));
    assert_eq!(report["mutations"], json!(["t-glow", "t-moods"]));
    assert_eq!(report["masteries"], json!(["t-gale"]));
    assert_eq!(report["artifacts"], json!({ "t-wind": 5 }));
    assert_eq!(report["damage"], json!({ "t-wind": 300.0 }));
    assert_eq!(report["other_damage"], json!({ "mutations/t-glow": 30.0 }));
    assert_eq!(
        sandbox.events("trigger")[0],
        json!({ "tick": 0, "event": "trigger", "kind": "mutations", "id": "t-glow" })
    );
    assert!(text_of(&sandbox, line).ends_with("[t-wind:5,t-gale,t-glow,t-moods]\n"));
}

#[test]
fn mutations_alone_leave_the_opening_choice() {
    let sandbox = Sandbox::new();
    let report = sandbox.json("simulate --give wolf_pack --seconds 1 --events events.jsonl");
    assert_eq!(report["mutations"], json!(["wolf_pack"]));
    assert_eq!(sandbox.events("offer")[0]["cards"].as_array().unwrap().len(), 4);
    assert_eq!(report["artifacts"].as_object().unwrap().len(), 1);
}

#[test]
fn a_broken_shield_a_revival_and_a_monsters_reaction_are_logged() {
    let sandbox = with_mod();
    let slime = fs::read_to_string(shipped("data/content/monsters/slime.toml"));
    let reaction = "\n[[reactions]]\ntrigger = 'start'\npayload.shield = 5\n";
    let charm = "name = 'Charm'\n\
        modifiers = [{ stat = 'max_hp', op = 'multiply', value = 0.01 }]\n\
        [[attacks]]\ntrigger = 'start'\ntarget = 'self'\ndelivery = 'hero'\npayload.shield = 1\n\
        [[attacks]]\ntrigger = 'about_to_die'\nuses = 1\ntarget = 'self'\ndelivery = 'hero'\n\
        payload.revive = 1";
    (sandbox.write("mod/content/monsters/slime.toml", slime.unwrap() + reaction))
        .write("mod/content/mutations/t-charm.toml", charm)
        .write("s.toml", "give = ['t-charm']\nmonsters = [{ id = 'slime', at = [1.2, 0] }]");
    let report =
        sandbox.json("simulate --mod mod --scenario s.toml --seconds 30 --events events.jsonl");
    assert_eq!(report["outcome"], "dead");
    assert_eq!(sandbox.events("monster_reaction")[0]["monster"], "slime");
    assert_eq!(sandbox.events("shield_break").len(), 1);
    let revivals = sandbox.events("revive");
    assert_eq!(revivals.len(), 1);
    assert_eq!(
        (&revivals[0]["kind"], &revivals[0]["id"]),
        (&json!("mutations"), &json!("t-charm"))
    );
}

#[test]
fn a_build_that_no_hero_could_hold_is_refused_with_its_cause() {
    let sandbox = Sandbox::new();
    for (list, cause) in [
        ("wolf_pak", "no artifact, mastery or mutation `wolf_pak`; did you mean `wolf_pack`?"),
        ("wolf_pack:2", "`wolf_pack` has no levels"),
        ("wolf_pack,wolf_pack", "given twice"),
        ("great_white,circling_sharks", "`shark_shot` can take only one mastery"),
    ] {
        for command in ["simulate", "dps"] {
            let message = stderr_of(&sandbox.run(&format!("{command} --give {list}")), 2);
            assert!(message.contains(cause), "{command} {list}: {message}");
        }
    }
    sandbox.write("s.toml", "xp = 1\ngive = ['great_whte']");
    let message = stderr_of(&sandbox.run("simulate --scenario s.toml"), 1);
    assert!(message.contains("s.toml:2: ") && message.contains("`great_white`?"), "{message}");
}

const DPS: &str = "dps --mod mod --targets 1 --seconds 4 --give t-fire,t-gale,t-glow,t-moods";

#[test]
fn dps_shares_the_damage_out_and_says_what_it_leaves_out() {
    let sandbox = with_mod();
    let build = &sandbox.json(DPS)["builds"][0];
    assert_eq!(build["total"], 130.0);
    assert_eq!(build["by_artifact"], json!({ "t-fire": 20.0, "t-wind": 100.0 }));
    assert_eq!(build["by_mutation"], json!({ "t-glow": 10.0, "t-moods": 0.0 }));
    assert_eq!(build["masteries"], json!({ "t-wind": "t-gale" }));
    assert_eq!(build["reach"][0]["reaches"], json!(["t-fire"]));

    let text = text_of(&sandbox, DPS);
    assert!(text.contains("130.0  t-fire:1,t-gale,t-glow,t-moods\n"), "{text}");
    assert!(text.contains("100.0  t-wind with t-gale\n") && text.contains("10.0  t-glow\n"));
    let notes: Vec<_> = text.lines().filter_map(|it| it.trim().strip_prefix("note:  ")).collect();
    assert_eq!(
        notes,
        [
            "t-moods: modifier 2 (`power`) never counted: its `if` never held",
            "t-moods: modifier 3 (`power`) grows with Focus, of which there was none",
            "t-moods: attack 1 never fired: it waits for a dodge",
            "t-moods: its `power` reaches t-fire, but not t-wind, t-glow, t-moods",
        ]
    );
}

#[test]
fn the_report_of_dps_has_the_masteries_the_mutations_and_the_notes() {
    let sandbox = with_mod();
    sandbox.json(&format!("{DPS} --out report.html"));
    let page = fs::read_to_string(sandbox.path("report.html")).unwrap();
    for part in [
        "<title>Wind with Gale: 100</title>",
        "<title>Glow: 10</title>",
        "<h2>By mastery</h2>",
        "<td>10<td>100",
        "it waits for a dodge",
    ] {
        assert!(page.contains(part), "no {part}");
    }
}

#[test]
fn every_hero_dodges_perfectly_in_an_experts_hands() {
    let sandbox = Sandbox::new();
    let findings = sandbox.json("check --list");
    let heroes =
        findings["definitions"].as_array().unwrap().iter().filter(|it| it["kind"] == "heroes");
    let heroes: Vec<_> = heroes.map(|it| it["id"].as_str().unwrap()).collect();
    assert_eq!(heroes, ["alchemist", "dancer", "guardian", "ranger", "trickster", "wrestler"]);
    sandbox.write("s.toml", "crowd = 20\ninvulnerable = true");
    for hero in heroes {
        let line = format!("simulate --hero {hero} --bot expert --scenario s.toml --seconds 30");
        assert!(sandbox.json(&line)["perfect_dodges"].as_u64().unwrap() > 0, "{hero}");
    }
}

#[test]
fn bench_compares_sets_of_mutations_with_none_while_their_triggers_fire() {
    let sandbox = Sandbox::new();
    let results = &sandbox.json("bench --monsters 150 --mutations 12 --sets 2")["mutations"];
    let sets = results["sets"].as_array().unwrap();
    assert_eq!((&results["count"], sets.len()), (&json!(12), 2));
    assert_ne!(sets[0]["ids"], sets[1]["ids"]);
    for set in sets {
        let number = |key: &str| set[key].as_f64().unwrap();
        assert_eq!(set["ids"].as_array().unwrap().len(), 12);
        assert!(number("triggers") > 0.0, "{set}");
        assert!((number("ratio") * number("plain_tick_ms") / number("tick_ms") - 1.0).abs() < 1e-9);
        assert!(number("ratio") <= results["worst_ratio"].as_f64().unwrap());
    }
    assert!(sets.iter().any(|set| set["dodges"] != 0), "{results}");
    let message = stderr_of(&sandbox.run("bench --monsters 0 --mutations 1000"), 2);
    assert!(message.contains("mutations to draw, not 1000"), "{message}");
}

/// The final boss comes at once and falls at a touch, and the night soon ends the other runs.
#[test]
fn balance_counts_each_heros_wins_and_what_the_won_runs_held() {
    let sandbox = Sandbox::new();
    let read = |path: &str| fs::read_to_string(shipped(path)).unwrap();
    let boss = read("data/content/bosses/mountain_golem.toml")
        .replacen("\nhp = ", "\nhp = 1 # ", 1)
        .replacen("\nappears = ", "\nappears = 1 # ", 1);
    let mode = "name = 'Brief'\nmost_alive = 1\nspawn_rate = [{ minute = 0, value = 0 }]\n\
        monster_hp = [{ minute = 0, value = 1 }]\nmonster_damage = [{ minute = 0, value = 1 }]\n\
        endless = { from = 40, each_minute = {}, night = 40, night_drain = 1 }";
    let ranger = read("data/content/heroes/ranger.toml");
    (sandbox.write("mod/content/bosses/mountain_golem.toml", boss))
        .write("mod/content/modes/standard.toml", mode)
        .write("mod/content/heroes/ranger.toml", format!("grants = ['wolf_pack']\n{ranger}"));

    let table = sandbox.json("balance --mod mod --runs 1 --heroes 2 --openings 0");
    let rows = table["rows"].as_array().unwrap();
    let row = |id: &str| rows.iter().find(|row| row["id"] == id).expect(id);
    let mut won = 0;
    for hero in ["alchemist", "dancer", "guardian", "ranger", "trickster", "wrestler"] {
        let line = format!("simulate --mod mod --bot expert --hero {hero} --runs 2 --json");
        let is_won = |report: &&Value| report["outcome"] == "victory";
        let wins = json_lines(&text_of(&sandbox, &line)).iter().filter(is_won).count();
        assert_eq!(row(&format!("hero.{hero}.wins"))["value"], 50.0 * wins as f64, "{hero}");
        won += wins;
    }
    assert!(won > 0);
    assert_eq!((&table["expert_runs"], &table["won_runs"]), (&json!(12), &json!(won)));
    assert_eq!(row("won.mutations.commonest")["names"], json!(["wolf_pack"]));
    let untaken = row("won.mutations.untaken")["names"].as_array().unwrap();
    assert!(untaken.contains(&json!("cats_ninth")) && !untaken.contains(&json!("wolf_pack")));
    assert_eq!(
        (&row("won.filler")["value"], &row("won.plan.burn")["least"]),
        (&json!(0.0), &json!(1.0))
    );
}
