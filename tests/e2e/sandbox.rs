//! An empty folder to run the game in.

use serde_json::Value;
use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Output},
};
use tempfile::TempDir;

pub(crate) struct Sandbox(TempDir);

pub(crate) fn shipped(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Reads a hero's HP from its file, so that tuning it breaks no test.
pub(crate) fn max_hp_of(hero: &str) -> f64 {
    let text = fs::read_to_string(shipped(&format!("data/content/heroes/{hero}.toml"))).unwrap();
    text.lines().find_map(|line| line.strip_prefix("max_hp = ")?.parse().ok()).unwrap()
}

pub(crate) fn json_lines(text: &str) -> Vec<Value> {
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap_or_else(|_| panic!("not JSON: {line}")))
        .collect()
}

/// Returns the one JSON value that a successful command printed.
pub(crate) fn json_of(output: &Output) -> Value {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

/// Checks that a command exited with this status and didn't panic, and returns its standard error.
pub(crate) fn stderr_of(output: &Output, status: i32) -> String {
    let message = String::from_utf8_lossy(&output.stderr).into_owned();
    assert_eq!(output.status.code(), Some(status), "{message}");
    assert!(!message.contains("panicked"), "{message}");
    message
}

impl Sandbox {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    /// Returns a command for the game with these space-separated arguments, and no display.
    pub(crate) fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_project-gv"));
        command.current_dir(self.0.path()).args(line.split_whitespace());
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        // There is no bus at this path, so a test leaves the desktop's screen saver alone.
        command
            .env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}", self.path("bus").display()));
        command
    }

    pub(crate) fn run(&self, line: &str) -> Output {
        self.command(line).output().unwrap()
    }

    pub(crate) fn json(&self, line: &str) -> Value {
        json_of(&self.run(&format!("{line} --json")))
    }

    /// Returns the events of this name from the complete lines of `events.jsonl` so far.
    pub(crate) fn events(&self, name: &str) -> Vec<Value> {
        let text = fs::read_to_string(self.path("events.jsonl")).unwrap_or_default();
        let mut events = json_lines(text.rsplit_once('\n').map_or("", |(whole, _)| whole));
        events.retain(|event| event["event"] == name);
        events
    }
}
