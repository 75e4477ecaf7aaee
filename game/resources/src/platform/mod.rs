//! Threads, clocks and memory, which a browser lacks or provides differently. The game reaches them only
//! through this module, and `game/clippy.toml` refuses any other way. The player's files have a seam
//! of their own in `gv_storage::file_system`.

#![expect(clippy::disallowed_methods, reason = "this module is the seam")]

pub mod clock;
pub mod memory;
pub mod thread;
#[cfg(windows)]
pub(crate) mod windows;
