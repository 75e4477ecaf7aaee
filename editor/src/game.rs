//! Runs the game's binary, which `scripts/edit` builds beside the editor's.

use crate::DATA;
use gv_forms::Playtest;
use std::{env, fs, path::PathBuf, process::Command};

/// Playtests have a home folder of their own, away from the designer's scores, saves and mods.
pub(crate) const FOLDERS: [&str; 4] = ["--data", DATA, "--home", ".editor-home"];

pub(crate) fn binary() -> PathBuf {
    let name = format!("project-gv{}", env::consts::EXE_SUFFIX);
    env::current_exe().unwrap_or_default().with_file_name(name)
}

/// Runs a command to its end, and returns its output or its error message.
fn run(arguments: &[String]) -> Result<String, String> {
    let output = Command::new(binary()).args(FOLDERS).args(arguments).output();
    let output = output.map_err(|cause| {
        format!("{} can't be started: {cause}. scripts/edit builds it.", binary().display())
    })?;
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).trim().to_owned();
    match (output.status.success(), text(&output.stderr)) {
        (true, _) => Ok(text(&output.stdout)),
        (false, message) if message.is_empty() => Err(format!("The game ended: {}", output.status)),
        (false, message) => Err(message),
    }
}

/// Runs `check`, which also covers the scenes, assets and text that only the game can validate.
pub(crate) fn check() -> Result<String, String> {
    run(&["check".into()])
}

/// Starts a playtest, and returns when the game's window has closed.
pub(crate) fn playtest(Playtest { flags, scenario, .. }: Playtest) -> Result<String, String> {
    let write_error = |cause| format!("The scenario can't be written: {cause}");
    let folder = tempfile::tempdir().map_err(write_error)?;
    let mut arguments = [vec!["play".into()], flags].concat();
    if let Some(scenario) = scenario {
        let file = folder.path().join("tryout.toml");
        fs::write(&file, scenario).map_err(write_error)?;
        arguments.extend(["--scenario".into(), file.display().to_string()]);
    }
    run(&arguments)
}
