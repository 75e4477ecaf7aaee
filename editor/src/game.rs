//! Runs the game's binary, which lies beside the editor's. `flags` are the store's `game_flags`.

use gv_forms::Playtest;
use std::{
    env,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    process::{Child, Command, Output, Stdio},
};
use tempfile::TempDir;

/// A playtest stays in front of the editor, and must leave room for the form.
const PLAYTEST_SIZE: &str = "960x540";
const ERRORS: &str = "errors.txt";

pub(crate) fn binary() -> PathBuf {
    let name = format!("project-gv{}", env::consts::EXE_SUFFIX);
    env::current_exe().unwrap_or_default().with_file_name(name)
}

/// Runs a command to its end, and returns its output or its error message.
fn run(command: &mut Command) -> Result<String, String> {
    outcome(command.output().map_err(start_error)?)
}

fn start_error(cause: io::Error) -> String {
    format!("{} can't be started: {cause}. It belongs beside the editor.", binary().display())
}

fn outcome(output: Output) -> Result<String, String> {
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

/// The game of a playtest. Dropping this closes it.
pub(crate) struct RunningPlaytest {
    process: Child,
    /// Holds its scenario, and what it writes to standard error.
    folder: TempDir,
}

impl RunningPlaytest {
    pub(crate) fn start(flags: &[String], playtest: Playtest) -> Result<Self, String> {
        let write_error = |cause| format!("The playtest's files can't be written: {cause}");
        let (folder, mut play) =
            (tempfile::tempdir().map_err(write_error)?, command(flags, "play"));
        play.args(["--keep-running", "--size", PLAYTEST_SIZE]).args(playtest.flags);
        if let Some(scenario) = playtest.scenario {
            let file = folder.path().join("tryout.toml");
            fs::write(&file, scenario).map_err(write_error)?;
            play.arg("--scenario").arg(file);
        }
        let errors = File::create(folder.path().join(ERRORS)).map_err(write_error)?;
        let process = play.stdout(Stdio::null()).stderr(errors).spawn().map_err(start_error)?;
        Ok(Self { process, folder })
    }

    /// Returns `None` for as long as the game runs.
    pub(crate) fn outcome(&mut self) -> Option<Result<String, String>> {
        let status = self.process.try_wait().ok()??;
        let stderr = fs::read(self.folder.path().join(ERRORS)).unwrap_or_default();
        Some(outcome(Output { status, stdout: Vec::new(), stderr }))
    }
}

impl Drop for RunningPlaytest {
    fn drop(&mut self) {
        // This fails only if the game is gone already.
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
