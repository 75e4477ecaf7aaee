//! The rules of Project GV. They decide everything that matters, and know no window, clock,
//! renderer or speaker.
//!
//! Load a [`content::Content`], describe the level as an [`arena::Arena`], start a [`run::Run`]
//! and call [`run::Run::step`] sixty times for each second of play. The same content, arena, seed
//! and inputs always give the same run. Positions are metres on the ground: a [`glam::Vec2`]'s `x`
//! points right on the screen and its `y`, the world's z, points down it.

pub mod arena;
pub mod bot;
pub mod content;
pub mod daily;
pub mod dps;
pub mod geometry;
pub mod layout;
mod leaves;
pub mod pace;
mod random;
pub mod replay;
pub mod run;
pub mod scenario;
pub mod time;
