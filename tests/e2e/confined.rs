//! Runs the game under memory and time limits, so that a hang or a huge allocation fails the test.

use crate::sandbox::Sandbox;
use serde_json::Value;
use std::process::{Command, Output};

const MEBIBYTES: u32 = 768;
/// This limits CPU time, so that a busy machine doesn't affect the result.
const CPU_SECONDS: u32 = 20;
/// A wall-clock limit in seconds, for a deadlock, which uses no CPU time.
const TIMEOUT: &str = "180";

pub(crate) fn run(sandbox: &Sandbox, line: &str) -> Output {
    let game = sandbox.command(line);
    let script =
        format!("ulimit -d {} && ulimit -t {CPU_SECONDS} && exec \"$@\"", MEBIBYTES * 1024);
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, "sh", "timeout", TIMEOUT]);
    shell.arg(game.get_program()).args(game.get_args()).current_dir(sandbox.path(""));
    // Each thread's stack counts against the memory limit.
    shell.env("RAYON_NUM_THREADS", "2").output().unwrap()
}

/// Returns the file and the message of each fault that `check` finds in the folder `mod`.
pub(crate) fn faults(sandbox: &Sandbox) -> Vec<(String, String)> {
    let output = run(sandbox, "check --mod mod --json");
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(matches!(output.status.code(), Some(0 | 1)), "{}: {stderr}", output.status);
    assert!(!stderr.contains("panicked"), "{stderr}");
    let findings: Value = serde_json::from_slice(&output.stdout).expect(&stderr);
    let text = |fault: &Value, key| fault[key].as_str().unwrap().to_owned();
    let faults = findings["faults"].as_array().unwrap().iter();
    faults.map(|fault| (text(fault, "file"), text(fault, "message"))).collect()
}

/// Puts a file into the folder `mod`, with a definition that uses it if it needs one.
pub(crate) fn install(sandbox: &Sandbox, path: &str, bytes: impl AsRef<[u8]>) {
    sandbox.write(&format!("mod/{path}"), bytes);
    let key = match path.split('/').next() {
        Some("models") => "look.model",
        Some("icons") => "icon",
        Some("sounds") => "sound",
        _ => return,
    };
    let id = path.replace(['/', '.'], "_");
    let item = format!("name = 'Thing'\nheal = 0.1\ndrop_weight = 1\n{key} = '{path}'");
    sandbox.write(&format!("mod/content/items/{id}.toml"), item);
}
