//! Changes to a run that no input can make. After one, the run counts as helped and has no replay.

pub(crate) mod cheat;
pub(crate) mod hot_reload;
mod measuring;
