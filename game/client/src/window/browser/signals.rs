//! A page gets no signals. It saves the run as it closes.

use std::io;

#[derive(Default)]
pub(crate) struct QuitSignal {}

impl QuitSignal {
    pub(crate) fn listen() -> io::Result<Self> {
        Ok(Self {})
    }

    pub(crate) fn is_raised(&self) -> bool {
        false
    }
}
