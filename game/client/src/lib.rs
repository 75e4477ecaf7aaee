//! The game in its window, as a Fyrox plugin. It shows what the rules decided, and decides nothing.
//!
//! Each module uses only those below it.
//!
//! | module | holds |
//! | --- | --- |
//! | `app/` | the plugin and the main loop; `App::begin_frame` starts each frame. Also checks the data, and zips a mod |
//! | `flow/` | the screen stack, the menus' commands, and the run in real time |
//! | `assets/` | loads models, sounds, layouts and text, and hot-reloads them |
//! | `ui/` | the HUD and the menus; a new screen goes in `ui/screens/` |
//! | `state/` | the player's files, the mods and the next run's setup |
//! | `window/` | the window, frame pacing, and the ways in which the system can end the game |
//! | `scenes.rs` | keeps the arena's Fyrox scene in step with the run |
//! | `input/` | keyboard, mouse and gamepad |
//! | `audio/` | sound effects and music |
//!
//! `key_coverage/` is a test: every key of the content must change what is seen or heard.

#![cfg_attr(test, allow(clippy::disallowed_methods, reason = "tests never run in a browser"))]

pub mod app;
pub mod assets;
mod audio;
pub mod flow;
mod input;
#[cfg(test)]
mod key_coverage;
mod scenes;
pub mod state;
pub mod ui;
pub mod window;

#[cfg(not(target_family = "wasm"))]
pub use audio::SoundPreview;
