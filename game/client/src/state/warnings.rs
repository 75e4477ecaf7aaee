//! Problems in data that still loads. `check`, the game and the other commands all report them.

use gv_resources::files::GameFiles;
use gv_rules::content::{Fault, unread_definitions};

#[derive(Clone, Default, PartialEq)]
pub struct Warnings {
    /// Something that an author wrote is unread, cut short or without effect.
    pub losses: Vec<Fault>,
    /// A language lacks messages and falls back to English. That is common, so it opens no notice.
    pub untranslated: Vec<Fault>,
}

impl Warnings {
    pub fn all(&self) -> impl Iterator<Item = &Fault> {
        self.losses.iter().chain(&self.untranslated)
    }

    /// Returns the warnings that need no content. They may explain why the content failed to load.
    pub fn of_files(files: &GameFiles) -> Self {
        let losses = [files.clashes(), unread_definitions(files), files.unread(None)].concat();
        Self { losses, untranslated: Vec::new() }
    }
}
