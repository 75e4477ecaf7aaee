//! Everything that the game stores for the player. `docs/storage.md` describes the files.
//!
//! | module | holds |
//! | --- | --- |
//! | `home/` | the player's folder: the profile, score tables, suspended runs and replays |
//! | `settings/` | the settings, the key bindings, and `settings.toml` |
//! | `crash/` | the log and the replay that a panic leaves |
//! | `file_system.rs` | the only way to the disk for all of those |
//! | `spreadsheet.rs` | the CSV tables that the command line and the editor write |

#![cfg_attr(test, allow(clippy::disallowed_methods, reason = "tests never run in a browser"))]

pub mod crash;
pub mod file_system;
pub mod home;
pub mod settings;
pub mod spreadsheet;
