//! The screens that open over a run or a replay.

pub(super) mod cards;
mod earnings;
mod outcome;
pub(super) mod pause;
pub(super) mod results;
pub(super) mod reveal_clock;
pub(super) mod sandbox;
mod stage;
pub(super) mod talk;
pub(super) mod watch;
