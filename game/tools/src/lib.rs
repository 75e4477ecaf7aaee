//! The `project-gv` command line. `docs/commands.md` describes it.
//!
//! | module | holds |
//! | --- | --- |
//! | `commands/` | [`main`], and one module for each command: `play`, `simulate`, `check` and the rest |
//! | `options.rs` | the flags that several commands share, and what they load |
//! | `output.rs` | the files and notes that commands write |
//! | `dummies.rs` | the flags and the wording that `dps` and `optimize` share |
//! | `report/` | the HTML pages, charts and CSV tables of `dps`, `optimize` and `balance` |
//! | `progress.rs` | long work on all cores, with its progress |

#![expect(clippy::disallowed_methods, reason = "a browser has no command line")]

mod commands;
mod dummies;
mod options;
mod output;
mod progress;
mod report;

pub use commands::main;
