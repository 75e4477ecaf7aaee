//! Runs the game's binary, which lies beside the editor's. `flags` are the store's `game_flags`.

use gv_forms::Playtest;
use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

pub(crate) fn binary() -> PathBuf {
    let name = format!("project-gv{}", env::consts::EXE_SUFFIX);
    env::current_exe().unwrap_or_default().with_file_name(name)
}

/// Runs a command to its end, and returns its output or its error message.
fn run(command: &mut Command) -> Result<String, String> {
    let output = command.output().map_err(|cause| {
        format!("{} can't be started: {cause}. It belongs beside the editor.", binary().display())
    })?;
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).trim().to_owned();
    match (output.status.success(), text(&output.stderr)) {
        (true, _) => Ok(text(&output.stdout)),
        (false, message) if message.is_empty() => Err(format!("The game ended: {}", output.status)),
        (false, message) => Err(message),
    }
}

fn command(flags: &[String], name: &str) -> Command {
    let mut command = Command::new(binary());
    command.args(flags).arg(name);
    command
}

/// Runs `check`, which also covers the scenes, assets and text that only the game can validate.
pub(crate) fn check(flags: &[String]) -> Result<String, String> {
    run(&mut command(flags, "check"))
}

/// Checks a mod, and writes its zip if it has no fault.
pub(crate) fn pack(flags: &[String], folder: &Path, zip: &Path) -> Result<String, String> {
    run(command(flags, "pack").arg(folder).arg("--out").arg(zip))
}

pub(crate) fn unpack(folder: &Path) -> Result<String, String> {
    run(command(&[], "unpack").arg("--out").arg(folder))
}

/// Starts a playtest, and returns when the game's window has closed.
pub(crate) fn playtest(flags: &[String], playtest: Playtest) -> Result<String, String> {
    let write_error = |cause| format!("The scenario can't be written: {cause}");
    let (folder, mut play) = (tempfile::tempdir().map_err(write_error)?, command(flags, "play"));
    play.arg("--keep-running").args(playtest.flags);
    if let Some(scenario) = playtest.scenario {
        let file = folder.path().join("tryout.toml");
        fs::write(&file, scenario).map_err(write_error)?;
        play.arg("--scenario").arg(file);
    }
    run(&mut play)
}
