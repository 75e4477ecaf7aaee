//! The log for `--events`, with one line of JSON for each event.

use crate::ui::Screen;
use gv_resources::failure::Failure;
use gv_rules::{content::Diagnostic, run::Run, time::Tick};
use serde_json::{Value, json};
use std::{
    fs::File,
    io::{BufWriter, Write},
    path::{Path, PathBuf},
};

pub struct EventLog {
    path: PathBuf,
    file: BufWriter<File>,
}

impl EventLog {
    #[expect(clippy::disallowed_methods, reason = "only a command-line flag asks for this file")]
    pub fn open(path: &Path, appends: bool) -> Result<Self, Failure> {
        let file =
            File::options().write(true).create(true).append(appends).truncate(!appends).open(path);
        let file = file.map_err(|error| Failure::writing(path, error))?;
        Ok(Self { path: path.into(), file: BufWriter::new(file) })
    }

    /// Logs the events of the run's latest step or choice. A choice is logged with the preceding
    /// tick.
    pub fn record(&mut self, run: &Run) -> Result<(), Failure> {
        for (name, mut fields) in
            run.events().iter().filter_map(|event| event.describe(run.content()))
        {
            fields["tick"] = run.now().saturating_sub(1).into();
            fields["event"] = name.into();
            writeln!(self.file, "{fields}").map_err(|error| Failure::writing(&self.path, error))?;
        }
        Ok(())
    }

    pub(super) fn record_screen(&mut self, screen: Screen, tick: Tick) -> Result<(), Failure> {
        self.write(json!({ "event": "screen", "screen": screen.as_ref(), "tick": tick }))
    }

    pub(crate) fn record_reload(
        &mut self,
        faults: &[Diagnostic],
        tick: Tick,
    ) -> Result<(), Failure> {
        self.write(json!({ "event": "reload", "faults": faults, "tick": tick }))
    }

    fn write(&mut self, event: Value) -> Result<(), Failure> {
        writeln!(self.file, "{event}").map_err(|error| Failure::writing(&self.path, error))?;
        self.flush()
    }

    pub fn flush(&mut self) -> Result<(), Failure> {
        self.file.flush().map_err(|error| Failure::writing(&self.path, error))
    }
}
