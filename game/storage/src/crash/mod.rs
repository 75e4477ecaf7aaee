//! Crash reports. A panic leaves a log in the player's folder, with a replay of the current run.
//!
//! The panic hook writes the log, but can't reach the run. So the replay stays pending until the
//! run's owner attaches it: while unwinding, or in the next frame if another thread panicked.

mod log;
mod reports;

pub use log::set_gpu_description;
pub use reports::{latest_unseen, mark_seen};

use crate::home::write_atomically;
use gv_rules::{
    replay::{Label, Recording, Replay},
    run::Run,
};
use reports::Report;
use std::{
    env, fmt,
    io::{self, Write},
    panic::{self, AssertUnwindSafe},
    path::{Path, PathBuf},
    sync::{
        OnceLock,
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    },
};

/// The number of panics that are logged. One often causes others, and a restarted thread may panic
/// for ever.
const MAX_PANICS: usize = 8;
const NO_RECORDING: &str = "the run was being watched, edited live or changed in the sandbox";

/// The report that all of this process's panics share. It is `None` if it could not be written.
static REPORT: OnceLock<Option<Report>> = OnceLock::new();
static PANICS: AtomicUsize = AtomicUsize::new(0);
static IS_REPLAY_PENDING: AtomicBool = AtomicBool::new(false);

/// Installs the panic hook, for all threads. Call this before any `catch_panic`, whose own hook
/// then filters out the expected panics.
pub fn report_panics(home: Option<PathBuf>) {
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |details| {
        print(details);
        if PANICS.fetch_add(1, SeqCst) < MAX_PANICS {
            if let Some(report) = REPORT.get_or_init(|| begin_report(home.as_deref())) {
                report.log(&log::entry(details));
            }
            IS_REPLAY_PENDING.store(true, SeqCst);
        }
    }));
}

fn begin_report(home: Option<&Path>) -> Option<Report> {
    let header = log::header();
    let report = (home.ok_or(io::ErrorKind::NotFound.into()))
        .and_then(|home| Report::in_home(home, &header))
        .or_else(|cause| {
            print_note(format_args!("the player's folder can't take a crash report: {cause}"));
            Report::in_fallback(&env::temp_dir(), &header)
        });
    match &report {
        Ok(report) => print_note(format_args!("the crash log is {}", report.log_path().display())),
        Err(cause) => print_note(format_args!("nor can the folder for temporary files: {cause}")),
    }
    report.ok()
}

/// Adds the run's replay to the crash report, if there has been a panic since the last call.
pub fn attach_replay(run: &Run, recording: Option<&Recording>, label: Option<&Label>) {
    let is_pending = IS_REPLAY_PENDING.swap(false, SeqCst);
    let Some(report) = REPORT.get().and_then(Option::as_ref).filter(|_| is_pending) else { return };
    let path = report.replay_path();
    // The run may be in the middle of a tick, and a second panic must not escape while the first
    // one unwinds.
    let packed = panic::catch_unwind(AssertUnwindSafe(|| {
        Replay::write(recording?, label.unwrap_or(&Label::default()))
    }));
    let written = match packed {
        Ok(Some(Ok(bytes))) => write_atomically(&path, &bytes).map_err(|it| it.to_string()),
        Ok(Some(Err(error))) => Err(error.to_string()),
        Ok(None) => Err(NO_RECORDING.into()),
        Err(_) => Err("the run is too broken".into()),
    };
    let outcome = match written {
        Ok(()) => format!("the run's replay is {}", path.display()),
        Err(cause) => format!("there is no replay: {cause}"),
    };
    report.log(&format!("\nseed {}, tick {}: {outcome}\n", run.seed(), run.now()));
    print_note(format_args!("{outcome}"));
}

/// Runs `work`, and calls [`attach_replay`] if it panics. This is for runs that no session owns.
pub fn with_crash_replay(run: &mut Recording, work: impl FnOnce(&mut Recording)) {
    if let Err(panic) = panic::catch_unwind(AssertUnwindSafe(|| work(run))) {
        attach_replay(run, Some(run), None);
        panic::resume_unwind(panic);
    }
}

fn print_note(note: fmt::Arguments) {
    // If standard error is closed, the note has nowhere to go.
    let _ = writeln!(io::stderr(), "note: {note}");
}
