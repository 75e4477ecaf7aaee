//! Requests from the system to quit: Ctrl+C, a closed terminal, a logout or a shutdown.

use signal_hook::{consts, flag};
use std::{
    ffi::c_int,
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

#[cfg(unix)]
const SIGNALS: &[c_int] = &[consts::SIGINT, consts::SIGTERM, consts::SIGHUP];
#[cfg(not(unix))]
const SIGNALS: &[c_int] = &[consts::SIGINT, consts::SIGTERM];

/// By default it listens to nothing, and the signals end the process at once.
#[derive(Default)]
pub(crate) struct QuitSignal(Arc<AtomicBool>);

impl QuitSignal {
    pub(crate) fn listen() -> io::Result<Self> {
        let has_come = Arc::new(AtomicBool::new(false));
        for &signal in SIGNALS.iter().filter(|&&signal| !is_ignored(signal)) {
            // A second Ctrl+C stops a game that hangs. A logout sends the other two together.
            if signal == consts::SIGINT {
                flag::register_conditional_default(signal, has_come.clone())?;
            }
            flag::register(signal, has_come.clone())?;
        }
        Ok(Self(has_come))
    }

    pub(crate) fn has_come(&self) -> bool {
        self.0.load(Ordering::SeqCst)
    }
}

/// Whether the parent process asked for the signal to be ignored, as `nohup` does.
#[cfg(unix)]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: all zeroes is a valid `sigaction`, and with no new action the call only reads.
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut current) == 0
            && current.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
fn is_ignored(_: c_int) -> bool {
    false
}
