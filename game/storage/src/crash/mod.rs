//! What a panic leaves in the player's folder: a log, and the replay of the run that it broke.
//!
//! The panic's hook writes the log, but can't reach the run. So the replay is owed until whoever
//! holds the run hands it in: while unwinding, or at the next frame if another thread panicked.

mod log;
mod reports;

pub use log::note_gpu;
pub use reports::{latest_unseen, note_seen};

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

/// One panic often brings on others, and a thread that is started again may panic for ever.
const MOST_PANICS: usize = 8;
const NO_TAPE: &str = "the run was being watched, edited live or changed in the sandbox";

/// All the panics of a process share one. `None` if it could be written nowhere.
static REPORT: OnceLock<Option<Report>> = OnceLock::new();
static PANICS: AtomicUsize = AtomicUsize::new(0);
static IS_REPLAY_OWED: AtomicBool = AtomicBool::new(false);

/// From here on, on any thread. It comes before any `without_panic`, whose hook then keeps the
/// expected ones from this one.
pub fn report_panics(home: Option<PathBuf>) {
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |details| {
        print(details);
        if PANICS.fetch_add(1, SeqCst) < MOST_PANICS {
            if let Some(report) = REPORT.get_or_init(|| begin_report(home.as_deref())) {
                report.log(&log::entry(details));
            }
            IS_REPLAY_OWED.store(true, SeqCst);
        }
    }));
}

fn begin_report(home: Option<&Path>) -> Option<Report> {
    let heading = log::heading();
    let report = (home.ok_or(io::ErrorKind::NotFound.into()))
        .and_then(|home| Report::in_home(home, &heading))
        .or_else(|cause| {
            say(format_args!("the player's folder can't take a crash report: {cause}"));
            Report::in_other(&env::temp_dir(), &heading)
        });
    match &report {
        Ok(report) => say(format_args!("the crash log is {}", report.log_path().display())),
        Err(cause) => say(format_args!("nor can the folder for temporary files: {cause}")),
    }
    report.ok()
}

/// Does nothing, unless there has been a panic since the last call.
pub fn hand_in(run: &Run, recording: Option<&Recording>, label: Option<&Label>) {
    let is_owed = IS_REPLAY_OWED.swap(false, SeqCst);
    let Some(report) = REPORT.get().and_then(Option::as_ref).filter(|_| is_owed) else { return };
    let path = report.replay_path();
    // The state may be half stepped, and a second panic must not get out while the first unwinds.
    let packed = panic::catch_unwind(AssertUnwindSafe(|| {
        Replay::write(recording?, label.unwrap_or(&Label::default()))
    }));
    let written = match packed {
        Ok(Some(Ok(bytes))) => write_atomically(&path, &bytes).map_err(|it| it.to_string()),
        Ok(Some(Err(refusal))) => Err(refusal.to_string()),
        Ok(None) => Err(NO_TAPE.into()),
        Err(_) => Err("the run is too broken".into()),
    };
    let outcome = match written {
        Ok(()) => format!("the run's replay is {}", path.display()),
        Err(cause) => format!("there is no replay: {cause}"),
    };
    report.log(&format!("\nseed {}, tick {}: {outcome}\n", run.seed(), run.now()));
    say(format_args!("{outcome}"));
}

/// For a run that no session holds: if the work panics, the run is [handed in](hand_in).
pub fn witness(run: &mut Recording, work: impl FnOnce(&mut Recording)) {
    if let Err(panic) = panic::catch_unwind(AssertUnwindSafe(|| work(run))) {
        hand_in(run, Some(run), None);
        panic::resume_unwind(panic);
    }
}

fn say(note: fmt::Arguments) {
    // With standard error closed there is nobody to tell.
    let _ = writeln!(io::stderr(), "note: {note}");
}
