//! Handles the system's requests to quit: Ctrl+C, a closed terminal, a logout or a shutdown.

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

/// A flag that signals set. The default value installs no handler, so signals end the process at
/// once.
#[derive(Default)]
pub(crate) struct QuitSignal(Arc<AtomicBool>);

impl QuitSignal {
    pub(crate) fn listen() -> io::Result<Self> {
        let is_raised = Arc::new(AtomicBool::new(false));
        for &signal in SIGNALS.iter().filter(|&&signal| !is_ignored(signal)) {
            // A second Ctrl+C kills a game that hangs. SIGTERM and SIGHUP don't, since a logout
            // sends both.
            if signal == consts::SIGINT {
                flag::register_conditional_default(signal, is_raised.clone())?;
            }
            flag::register(signal, is_raised.clone())?;
        }
        Ok(Self(is_raised))
    }

    pub(crate) fn is_raised(&self) -> bool {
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
