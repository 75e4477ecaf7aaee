//! Threads, clocks, files and memory, which a browser lacks or provides differently. The game reaches them only
//! through this module, and `game/clippy.toml` refuses any other way. The player's files have a seam
//! of their own in `gv_storage::file_system`.

#![expect(clippy::disallowed_methods, reason = "this module is the seam")]

pub mod clock;
#[cfg_attr(target_family = "wasm", path = "browser/file.rs")]
pub mod file;
pub mod memory;
pub mod thread;
#[cfg(windows)]
pub(crate) mod windows;

pub const IS_BROWSER: bool = cfg!(target_family = "wasm");

/// A page has no such id, and needs none, since only one at a time uses the player's files.
pub fn process_id() -> u32 {
    if IS_BROWSER { 0 } else { std::process::id() }
}
