//! Everything that the game stores for the player. `docs/storage.md` describes the files.
//!
//! | module | holds |
//! | --- | --- |
//! | `home/` | the player's folder: the profile, score tables, suspended runs and replays |
//! | `settings/` | the settings, the key bindings, and `settings.toml` |
//! | `crash/` | the log and the replay that a panic leaves |
//! | `file_system.rs` | the only way to the disk for all of those. `browser/` has its twin for a page |
//! | `transfer/` | exports the player's folder as a zip, and imports what a player picks in a browser |
//! | `spreadsheet.rs` | the CSV tables that the command line and the editor write |

#![cfg_attr(test, allow(clippy::disallowed_methods, reason = "tests never run in a browser"))]

pub mod crash;
#[cfg_attr(target_family = "wasm", path = "browser/file_system.rs")]
pub mod file_system;
pub mod home;
pub mod settings;
pub mod spreadsheet;
pub mod transfer;
