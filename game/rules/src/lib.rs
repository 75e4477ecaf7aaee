//! The rules of Project GV. They decide everything that matters, and know no window, clock,
//! renderer or speaker.
//!
//! Load a [`content::Content`], describe the level as an [`arena::Arena`], start a [`run::Run`]
//! and call [`run::Run::step`] sixty times for each second of play. The same content, arena, seed
//! and inputs always give the same run. Positions are metres on the ground: a [`glam::Vec2`]'s `x`
//! points right on the screen and its `y`, the world's z, points down it.
//!
//! # What is stable
//!
//! A public item keeps its name, its signature and its meaning. An item that is hidden from these
//! pages serves the game's other crates, and may change.
//!
//! - An enum, a variant or a struct that may grow is `#[non_exhaustive]`, or has private fields.
//! - A struct that you fill in, such as [`run::Setup`], has a hidden field instead: end it with
//!   `..Default::default()`.
//! - The rest are closed, and gain no field and no variant. So news of a run comes as a new
//!   [`run::Event`], not as a field of an old one.
//! - Take [`glam`] and [`serde_json`] from here, so that their versions are the rules' own.
//! - A replay of any release gives the same run.
//! - An [`Id`](content::Id) holds only for the content that gave it. Store its name.
//!
//! The wording of messages, `Debug` output and the serialised form of a run's state may change.

pub mod arena;
pub mod bot;
mod checksum;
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
mod sieve;
pub mod time;

pub use glam;
pub use serde_json;
#[doc(hidden)]
pub use sieve::sift;
