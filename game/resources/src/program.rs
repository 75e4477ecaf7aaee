//! How the game and the editor start and end: the command line, the error message and the exit status.

use crate::failure::Failure;
#[cfg(windows)]
use crate::platform::windows;
use std::{
    io::{self, Write},
    process::ExitCode,
};

/// Runs a program with its parsed command line, and reports its failure. On Windows, a program that
/// was started by a click has no standard error, and reports in a message box.
pub fn main<Options>(
    parse: impl FnOnce() -> Result<Options, clap::Error>,
    run: impl FnOnce(Options) -> Result<(), Failure>,
) -> ExitCode {
    #[cfg(windows)]
    windows::attach_to_parent_console();
    let options = parse().unwrap_or_else(|error| {
        #[cfg(windows)]
        if error.use_stderr() {
            windows::show_error_if_unread(&error.to_string());
        }
        error.exit()
    });
    #[cfg(windows)]
    let run = |options| windows::showing_panics(|| run(options));
    let Err(failure) = run(options) else { return ExitCode::SUCCESS };
    // If standard error is closed, the message has nowhere to go.
    let _ = write!(io::stderr(), "{failure}");
    #[cfg(windows)]
    windows::show_error_if_unread(&failure.to_string());
    failure.exit_status().into()
}
