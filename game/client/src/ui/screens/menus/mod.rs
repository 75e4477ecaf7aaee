//! The title screen, and the menus that it leads to.

pub(super) mod codex;
pub(super) mod credits;
pub(super) mod feats;
pub(super) mod mods;
pub(super) mod replays;
pub(super) mod reveal;
pub(super) mod saves;
pub(super) mod scores;
pub(super) mod settings;
pub(super) mod setup;
pub(super) mod title;
pub(super) mod trials;
