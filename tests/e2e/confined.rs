//! The game in too little memory and time for a hang or a huge allocation to pass unseen.

use crate::sandbox::Sandbox;
use serde_json::Value;
use std::process::{Command, Output};

const MEBIBYTES: u32 = 768;
/// Of the processor, so that a busy machine changes nothing.
const SECONDS: u32 = 20;
/// By the clock, for a deadlock, which takes no processor time.
const PATIENCE: &str = "180";

pub(crate) fn run(sandbox: &Sandbox, line: &str) -> Output {
    let game = sandbox.command(line);
    let script = format!("ulimit -d {} && ulimit -t {SECONDS} && exec \"$@\"", MEBIBYTES * 1024);
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, "sh", "timeout", PATIENCE]);
    shell.arg(game.get_program()).args(game.get_args()).current_dir(sandbox.path(""));
    // Each thread's stack counts against the memory.
    shell.env("RAYON_NUM_THREADS", "2").output().unwrap()
}

/// The file and the cause of each fault that `check` finds in the folder `mod`.
pub(crate) fn faults(sandbox: &Sandbox) -> Vec<(String, String)> {
    let output = run(sandbox, "check --mod mod --json");
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(matches!(output.status.code(), Some(0 | 1)), "{}: {said}", output.status);
    assert!(!said.contains("panicked"), "{said}");
    let findings: Value = serde_json::from_slice(&output.stdout).expect(&said);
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
