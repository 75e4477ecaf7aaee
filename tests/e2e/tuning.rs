//! Tests of the sweeps, targets and tables of `dps`, and of `optimize`.

use crate::{
    reports::{page, table},
    sandbox::{Sandbox, shipped, stderr_of},
};
use serde_json::{Value, json};
use std::fs;

const NAME: &str = "=SUM(1,2) <script> 상어";
const DAMAGE: &str = "artifacts.t-pulse.attacks.0.payload.damage.base";

/// Adds `t-pulse`, which hits as each second begins, and `t-post`, a monster with 100 HP.
pub(crate) fn with_mod() -> Sandbox {
    let sandbox = Sandbox::new();
    let attack = "trigger.timer.period = 1\ntarget = 'self'\ndelivery.ring.radius = 9\n\
        payload.damage = { base = 10, add = 1 }";
    let slime = fs::read_to_string(shipped("data/content/monsters/slime.toml")).unwrap();
    let post = slime.replacen("\nhp = ", "\nhp = 100 # ", 1);
    (sandbox.write(
        "mod/content/artifacts/t-pulse.toml",
        format!("name = '{NAME}'\n[[attacks]]\n{attack}"),
    ))
    .write("mod/content/monsters/t-post.toml", post);
    sandbox
}

fn of_builds(result: &Value, key: &str) -> Value {
    result["builds"].as_array().unwrap().iter().map(|it| it[key].clone()).collect()
}

fn picks(entry: &Value) -> Vec<&str> {
    entry["picks"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()).collect()
}

#[test]
fn a_sweep_gives_a_build_for_each_value_with_its_time_to_kill() {
    let sandbox = with_mod();
    // The hero's critical hits would blur the figures.
    let result = sandbox.json(&format!(
        "dps --mod mod --set rules.damage.critical=1 --give t-pulse --targets t-post --seconds 4 \
         --sweep monsters.t-post.hp=100,200 --sweep {DAMAGE}=10,25,50 --out report.html --out table.csv"
    ));
    assert_eq!(of_builds(&result, "total"), json!([10.0, 25.0, 50.0, 10.0, 25.0, 50.0]));
    assert_eq!(of_builds(&result, "time_to_kill"), json!([9.02, 3.02, 1.02, 19.02, 7.02, 3.02]));
    assert_eq!(result["builds"][4]["sweep"], json!({ "monsters.t-post.hp": 200.0, DAMAGE: 25.0 }));
    assert_eq!(result["dummy"], "t-post");

    let rows = table(&sandbox);
    let fields =
        ["name", DAMAGE, "total", "time_to_kill", "artifacts/t-pulse"].map(|it| &rows[4][it]);
    assert_eq!(
        (rows.len(), fields.map(String::as_str)),
        (6, [&*format!("'{NAME} 1"), "25", "25", "7.02", "25"])
    );
    let label = "<title>=SUM(1,2) &lt;script&gt; 상어 1; monsters.t-post.hp = 200 at 25: 7</title>";
    assert!(page(&sandbox).contains(label));
}

#[test]
fn all_stands_for_each_artifact_up_to_its_top_level() {
    let sandbox = Sandbox::new();
    let count = fs::read_dir(shipped("data/content/artifacts")).unwrap().count();
    let all = sandbox.json("dps --seconds 2 --give all:5 --give shark_shot,all");
    let lists = of_builds(&all, "give");
    let lists = lists.as_array().unwrap();
    assert_eq!(lists.len(), 2 * count - 1);
    for list in ["eel_spark:5", "pufferfish:3", "shark_shot:1,bear_heart:1"] {
        let nth = lists.iter().position(|it| it == list).expect(list);
        assert_eq!(
            all["builds"][nth],
            sandbox.json(&format!("dps --seconds 2 --give {list}"))["builds"][0]
        );
    }
}

#[test]
fn dps_gives_the_total_that_optimize_found() {
    let sandbox = Sandbox::new();
    let on = "--targets 3 --seconds 3";
    let line = format!("optimize {on} --picks 9 --require pufferfish,bear_heart --give wolf_pack");
    let found = sandbox.json(&format!("{line} --budget 40 --out report.html --out table.csv"));
    assert_eq!((&found["exhaustive"], &found["tried"]), (&json!(false), &json!(40)));
    let runners_up = found["runners_up"].as_array().unwrap();
    for entry in [&found].into_iter().chain(runners_up) {
        let picks = picks(entry);
        assert!(picks.len() == 9 && picks.contains(&"pufferfish") && picks.contains(&"bear_heart"));
        assert!(entry["total"].as_f64() <= found["total"].as_f64());
        let line = format!("dps {on} --give wolf_pack --picks {}", picks.join(","));
        assert_eq!(sandbox.json(&line)["builds"][0]["total"], entry["total"]);
    }
    let rows = table(&sandbox);
    assert_eq!((rows.len(), &rows[0]["picks"]), (5, &picks(&found).join(",")));
    assert!(page(&sandbox).contains("not exhaustive: it tried 40 builds"));
}

#[test]
fn one_pick_is_the_best_attack_artifact_that_can_open_a_run() {
    let sandbox = with_mod();
    let common = format!("--mod mod --set {DAMAGE}=500 --targets t-post --seconds 2");
    let found =
        sandbox.json(&format!("optimize {common} --picks 1 --out report.html --out table.csv"));
    assert_eq!(
        (picks(&found), &found["exhaustive"], &found["tried"]),
        (vec!["t-pulse"], &json!(true), &json!(16))
    );
    let given = sandbox.json(&format!("dps {common} --give {}", found["build"].as_str().unwrap()));
    for key in ["total", "time_to_kill"] {
        assert_eq!(given["builds"][0][key], found[key]);
    }
    assert_eq!(table(&sandbox)[0]["name"], format!("'{NAME} 1"));
    assert!(page(&sandbox).contains("&lt;script&gt; 상어"));
}

#[test]
fn bad_usage_is_refused_with_its_cause() {
    let sandbox = Sandbox::new();
    let (dps, critical) = ("dps --give shark_shot", "rules.damage.critical");
    let many = vec!["2"; 1_001].join(",");
    for (line, cause) in [
        (
            format!("{dps} --targets golme"),
            "--targets: there is no monster or boss `golme`; did you mean `golem`?",
        ),
        (format!("{dps} --sweep {critical}"), "PATH=A,B,C"),
        (format!("{dps} --sweep {critical}=2,,3"), "one of its values is empty"),
        (format!("{dps} --sweep {critical}=2,high"), "rules.damage.critical=high"),
        (format!("{dps} --sweep rules.damage.critcal=2"), "did you mean `critical`?"),
        (format!("{dps} --sweep {critical}=2 --sweep {critical}=3"), "swept twice"),
        (format!("{dps} --sweep {critical}={many}"), "the limit is 1000 combinations"),
        ("dps --give all,all".into(), "`all` is given twice"),
        ("dps --picks pufferfish".into(), "pick 1 can't be `pufferfish`"),
        ("optimize --picks 3 --require pufferfish".into(), "picks, not 3"),
        ("optimize --picks 3 --require wolf_pack".into(), "use --give"),
    ] {
        let message = stderr_of(&sandbox.run(&line), 2);
        assert!(message.contains(cause), "{message}");
    }
}
