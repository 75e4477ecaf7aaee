//! A measuring command that runs in a child process.

use super::{CommandLine, Findings};
use std::{
    fs,
    io::{self, BufRead, BufReader, Read},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, JoinHandle},
};

/// The environment variable that makes the game report its progress often enough for a bar.
const PROGRESS_PERIOD: (&str, &str) = ("PROJECT_GV_PROGRESS_SECONDS", "0.2");

/// Dropping a job ends its process.
pub struct Job {
    line: CommandLine,
    child: Child,
    /// The threads that return the JSON, and the errors or warnings.
    readers: Option<[JoinHandle<String>; 2]>,
    reports: Receiver<Progress>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    /// From 0 to 1.
    pub share: f32,
    /// The command's own words, such as "12/31 builds, 4 seconds left".
    pub text: String,
}

impl Job {
    /// `game` is the game's binary, with no arguments yet.
    pub fn start(mut game: Command, line: CommandLine) -> Result<Self, String> {
        if let Some(folder) = line.html.parent() {
            fs::create_dir_all(folder)
                .map_err(|cause| format!("{} can't be made: {cause}", folder.display()))?;
        }
        game.args(&line.arguments).envs([PROGRESS_PERIOD]);
        game.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = (game.spawn()).map_err(|cause| {
            format!("{} can't be started: {cause}", game.get_program().display())
        })?;
        let (output, messages) =
            child.stdout.take().zip(child.stderr.take()).expect("both are piped");
        let (sender, reports) = mpsc::channel();
        let readers = [
            thread::spawn(|| io::read_to_string(output).unwrap_or_default()),
            thread::spawn(move || read_messages(messages, &sender)),
        ];
        Ok(Self { line, child, readers: Some(readers), reports })
    }

    pub fn line(&self) -> &CommandLine {
        &self.line
    }

    /// Returns the newest report, if any has come since the last call.
    pub fn progress(&self) -> Option<Progress> {
        self.reports.try_iter().last()
    }

    /// Returns the findings or the command's error message, once, when it has ended. It never waits
    /// for the command.
    pub fn outcome(&mut self) -> Option<Result<Findings, String>> {
        let status = match self.child.try_wait().transpose()? {
            Ok(status) => status,
            Err(cause) => return Some(Err(format!("The game was lost: {cause}"))),
        };
        let [json, messages] = self.readers.take()?.map(|it| it.join().unwrap_or_default());
        Some(match status.success() {
            true => Findings::read(&self.line, &json, messages),
            false if messages.is_empty() => Err(format!("The game ended: {status}")),
            false => Err(messages),
        })
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        // These fail only for a process that is gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Sends the lines of progress on, and returns the others.
fn read_messages(stream: impl Read, reports: &Sender<Progress>) -> String {
    let mut messages = Vec::new();
    for line in BufReader::new(stream).split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&line).trim_end().to_owned();
        match progress(&line) {
            Some(progress) => drop(reports.send(progress)),
            // The window has no `--help`, which the command's errors point to.
            None if line.is_empty() || line.contains("'--help'") => {}
            None => messages.push(line),
        }
    }
    messages.join("\n")
}

fn progress(line: &str) -> Option<Progress> {
    let text = line.strip_prefix("progress: ")?;
    let (done, total) = text.split_once(' ')?.0.split_once('/')?;
    let share = done.parse::<f32>().ok()? / total.parse::<f32>().ok()?.max(1.0);
    Some(Progress { share: share.min(1.0), text: text.into() })
}
