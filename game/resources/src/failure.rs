//! Why a command stopped, and the exit status that tells a script so.

use gv_rules::content::Fault;
use std::{
    cell::Cell,
    fmt,
    panic::{self, AssertUnwindSafe},
    path::Path,
    sync::Once,
};

#[derive(Debug)]
pub enum Failure {
    /// Bad content, scenes or scenarios.
    Faults(Vec<Fault>),
    /// A bad flag.
    Usage(String),
    /// The machine lacks something, or a file can't be written.
    System(String),
}

impl Failure {
    pub fn writing(path: &Path, cause: impl fmt::Display) -> Self {
        Self::System(format!("{} can't be written: {cause}", path.display()))
    }

    /// For a screen that lists faults, whatever went wrong.
    pub fn into_faults(self) -> Vec<Fault> {
        match self {
            Self::Faults(faults) => faults,
            Self::Usage(cause) | Self::System(cause) => vec![Fault::in_file("data", cause)],
        }
    }

    pub fn exit_status(&self) -> u8 {
        if matches!(self, Self::Usage(_)) { 2 } else { 1 }
    }
}

impl From<Vec<Fault>> for Failure {
    fn from(faults: Vec<Fault>) -> Self {
        Self::Faults(faults)
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self::Faults(vec![fault])
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Faults(faults) => {
                faults.iter().try_for_each(|it| writeln!(formatter, "error: {it}"))
            }
            Self::Usage(message) | Self::System(message) => writeln!(formatter, "error: {message}"),
        }
    }
}

thread_local! {
    static IS_EXPECTED: Cell<bool> = const { Cell::new(false) };
}

/// Runs library code that panics on a damaged file or a missing driver, and turns that into `None`.
pub fn without_panic<T>(work: impl FnOnce() -> T) -> Option<T> {
    static QUIET_HOOK: Once = Once::new();
    QUIET_HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |details| {
            if !IS_EXPECTED.get() {
                report(details);
            }
        }));
    });
    let outer = IS_EXPECTED.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_EXPECTED.set(outer);
    result.ok()
}
