//! The game's own binary, which `scripts/edit` builds beside the editor's.

use crate::DATA;
use gv_forms::Tryout;
use std::{env, fs, path::PathBuf, process::Command};

/// Test runs have a home of their own, away from the designer's scores, saves and mods.
pub(crate) const FOLDERS: [&str; 4] = ["--data", DATA, "--home", ".editor-home"];

pub(crate) fn binary() -> PathBuf {
    let name = format!("project-gv{}", env::consts::EXE_SUFFIX);
    env::current_exe().unwrap_or_default().with_file_name(name)
}

/// Waits for the command, and returns what it printed, or its complaint.
fn run(arguments: &[String]) -> Result<String, String> {
    let output = Command::new(binary()).args(FOLDERS).args(arguments).output();
    let output = output.map_err(|cause| {
        format!("{} can't be started: {cause}. scripts/edit builds it.", binary().display())
    })?;
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).trim().to_owned();
    match (output.status.success(), text(&output.stderr)) {
        (true, _) => Ok(text(&output.stdout)),
        (false, complaint) if complaint.is_empty() => {
            Err(format!("The game ended: {}", output.status))
        }
        (false, complaint) => Err(complaint),
    }
}

/// Scenes, assets and text too, which only the game can judge.
pub(crate) fn check() -> Result<String, String> {
    run(&["check".into()])
}

/// Returns when the game's window has closed.
pub(crate) fn try_out(Tryout { flags, scenario, .. }: Tryout) -> Result<String, String> {
    let unwritten = |cause| format!("The scenario can't be written: {cause}");
    let folder = tempfile::tempdir().map_err(unwritten)?;
    let mut arguments = [vec!["play".into()], flags].concat();
    if let Some(scenario) = scenario {
        let file = folder.path().join("tryout.toml");
        fs::write(&file, scenario).map_err(unwritten)?;
        arguments.extend(["--scenario".into(), file.display().to_string()]);
    }
    run(&arguments)
}
