//! Tests of `--set`, and of the patches of several mods.

use crate::sandbox::{Sandbox, stderr_of};

fn hero_hp(sandbox: &Sandbox, line: &str) -> f64 {
    sandbox.json(&format!("{line} --seconds 0"))["hero"]["hp"].as_f64().unwrap()
}

#[test]
fn set_works_before_and_after_the_command_and_the_last_wins() {
    let (sandbox, set) = (Sandbox::new(), "--set heroes.ranger.max_hp");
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
    let report = sandbox.json("simulate --seconds 5 --record a --set heroes.ranger.max_hp=777");
    assert_eq!(sandbox.json("replay --verify a"), report);
}
