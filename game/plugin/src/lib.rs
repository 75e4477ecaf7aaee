//! The Fyrox side of Project GV. It shows what the rules decided, and decides nothing.
//!
//! Only what a launcher and an editor need is public, and that keeps its names and signatures:
//! [`main`], the [`GamePlugin`] that registers the [`scripts`], the [`Survey`] of a scene, and the
//! [`Plate`] and [`colours`] that layouts are made of. Start a script from its `default()`, and take
//! [`fyrox`] from here.

mod audio;
mod commands;
mod console;
mod crash;
mod engine;
mod failure;
mod files;
mod game;
mod input;
#[cfg(test)]
mod key_coverage;
mod level;
mod log;
mod render;
pub mod scripts;
mod settings;
mod storage;
mod text;
mod ui;
mod view;

pub use commands::main;
pub use fyrox;
pub use game::GamePlugin;
pub use level::Survey;
pub use ui::{Plate, colours};
