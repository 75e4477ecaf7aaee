//! The `project-gv` command line. `docs/commands.md` describes it.
//!
//! | module | holds |
//! | --- | --- |
//! | `commands/` | [`main`], and one module for each command: `play`, `simulate`, `check` and the rest |
//! | `options.rs` | the flags that several commands share, and what they load |
//! | `output.rs` | the files and notes that commands write |
//! | `console.rs` | the console window on Windows |

#![expect(clippy::disallowed_methods, reason = "a browser has no command line")]

mod commands;
mod console;
mod options;
mod output;

pub use commands::main;
