//! The error that stops a command, and a way to catch panics in library code.

use gv_rules::content::{Diagnostic, Override};
use std::{
    any::Any,
    cell::Cell,
    fmt,
    panic::{self, AssertUnwindSafe},
    path::Path,
    sync::Once,
};

#[derive(Debug)]
pub enum Failure {
    /// Content, a scene or a scenario is invalid.
    Diagnostics(Vec<Diagnostic>),
    /// A command-line flag is invalid.
    Usage(String),
    /// The machine lacks something, or a file can't be written.
    System(String),
}

impl Failure {
    pub fn writing(path: &Path, cause: impl fmt::Display) -> Self {
        Self::System(format!("{} can't be written: {cause}", path.display()))
    }

    /// Converts any kind of failure into diagnostics, for the screens that list them.
    pub fn into_diagnostics(self) -> Vec<Diagnostic> {
        match self {
            Self::Diagnostics(diagnostics) => diagnostics,
            Self::Usage(cause) | Self::System(cause) => vec![Diagnostic::in_file("data", cause)],
        }
    }

    pub fn exit_status(&self) -> u8 {
        if self.is_usage() { 2 } else { 1 }
    }

    /// Whether only the command line is at fault, so that no change to a file would help.
    pub fn is_usage(&self) -> bool {
        match self {
            Self::Diagnostics(all) => !all.is_empty() && all.iter().all(Override::is_origin_of),
            Self::Usage(_) => true,
            Self::System(_) => false,
        }
    }
}

impl From<Vec<Diagnostic>> for Failure {
    fn from(diagnostics: Vec<Diagnostic>) -> Self {
        Self::Diagnostics(diagnostics)
    }
}

impl From<Diagnostic> for Failure {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Diagnostics(vec![diagnostic])
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Diagnostics(diagnostics) => {
                diagnostics.iter().try_for_each(|it| writeln!(formatter, "error: {it}"))
            }
            Self::Usage(message) | Self::System(message) => writeln!(formatter, "error: {message}"),
        }
    }
}

/// Returns the text that was given to `panic!`.
pub fn panic_message(payload: &(dyn Any + Send)) -> &str {
    (payload.downcast_ref::<&str>().copied())
        .or_else(|| payload.downcast_ref::<String>().map(String::as_str))
        .unwrap_or_default()
}

thread_local! {
    static IS_PANIC_EXPECTED: Cell<bool> = const { Cell::new(false) };
}

/// Runs library code that may panic on a damaged file or a missing driver. A panic returns `None`,
/// and is neither printed nor reported as a crash.
pub fn catch_panic<T>(work: impl FnOnce() -> T) -> Option<T> {
    static QUIET_HOOK: Once = Once::new();
    QUIET_HOOK.call_once(|| {
        let previous_hook = panic::take_hook();
        panic::set_hook(Box::new(move |details| {
            if !IS_PANIC_EXPECTED.get() {
                previous_hook(details);
            }
        }));
    });
    let outer = IS_PANIC_EXPECTED.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_PANIC_EXPECTED.set(outer);
    result.ok()
}
