//! The rules of Project GV: a deterministic simulation with no window, clock, renderer or speaker.
//!
//! Load a [`content::Content`], describe the level as an [`arena::Arena`], start a [`run::Run`] and
//! call [`run::Run::step`] sixty times for each second of play. The same content, arena, seed and
//! inputs always give the same run. Positions are metres on the ground: a [`glam::Vec2`]'s `x`
//! points right on the screen and its `y`, the world's z, points down it.
//!
//! | module | holds |
//! | --- | --- |
//! | [`content`] | the definitions that designers write, and their loader and schemas |
//! | [`terrain`] | shaped ground: walls, water and heights, and pathfinding round them |
//! | [`run`] | the state of a run, and the tick that advances it |
//! | [`bot`] | computer players, for tests and balancing |
//! | [`statistics`] | what is counted in a run, and over all runs |
//! | [`career`] | what lasts between runs: feats, unlocks and lifetime figures |
//! | [`dps`], [`optimize`] | a build's damage on dummies, and the search for the picks with the most |
//! | [`replay`] | recording, replays and saves |
//! | [`timestep`] | the fixed timestep, which turns real time into ticks |

pub mod arena;
pub mod bot;
mod branchless;
pub mod career;
mod checksum;
pub mod content;
pub mod daily;
pub mod dps;
pub mod geometry;
pub mod layout;
pub mod optimize;
mod random;
pub mod replay;
pub mod run;
pub mod statistics;
mod stored;
pub mod terrain;
pub mod time;
pub mod timestep;

pub use branchless::extend_branchless;
