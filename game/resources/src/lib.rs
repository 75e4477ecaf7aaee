//! Loads and validates the game's data, between the files and the layers that use them.
//!
//! | module | holds |
//! | --- | --- |
//! | `files/` | the built-in data with mods laid over it, their zips and manifests, and the limits on each kind of file |
//! | `level/` | an arena's scene, read into the rules' `Arena` |
//! | `scripts/` | the Fyrox scripts that a level author puts on a scene's nodes |
//! | `models/` | glTF models, fitted to their looks and baked into a vertex animation texture |
//! | `text/` | Fluent messages, languages and fonts |
//! | `platform/` | threads, clocks and whatever else differs in a browser, which all higher layers reach only through here |
//! | `program.rs` | how the game and the editor report a failure, on Windows too |
//! | `engine.rs` | starts Fyrox on that data |
//! | `failure.rs`, `log.rs`, `quality.rs` | the error type, the log and the graphics quality, which all higher layers share |
//! | `testing.rs` | fixtures for the tests of this crate and of those above it |

#![cfg_attr(test, allow(clippy::disallowed_methods, reason = "tests never run in a browser"))]

pub mod engine;
pub mod failure;
pub mod files;
pub mod level;
pub mod log;
pub mod models;
pub mod platform;
pub mod program;
pub mod quality;
pub mod scripts;
pub mod testing;
pub mod text;
