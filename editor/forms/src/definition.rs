//! The identity of one content file.

use gv_rules::content::{Kind, patch_target};

#[derive(Clone, Debug, PartialEq)]
pub struct Definition {
    pub kind: Kind,
    pub id: String,
    /// The file's path, relative to the data folder.
    pub path: String,
}

/// Whose a definition is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    /// The game's or a needed mod's, which the open mod leaves as it is.
    Beneath,
    /// One of those that the open mod patches.
    Patched,
    /// One of those that the open mod replaces whole.
    Replaced,
    /// The open mod's. With no mod open, every definition is this.
    Own,
}

impl Definition {
    /// Whether a diagnostic's file is this definition, or a patch of it.
    pub fn has_file(&self, path: &str) -> bool {
        path == self.path || patch_target(path).is_some_and(|it| it == self.path.to_lowercase())
    }
}
