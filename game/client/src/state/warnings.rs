//! Problems in data that still loads. `check`, the game and the other commands all report them.

use gv_resources::files::GameFiles;
use gv_rules::content::{Diagnostic, misplaced_files};

#[derive(Clone, Default, PartialEq)]
pub struct Warnings {
    /// Something that an author wrote is unread, cut short or without effect.
    pub major: Vec<Diagnostic>,
    /// A language lacks messages and falls back to English. That is common, so it opens no notice.
    pub untranslated: Vec<Diagnostic>,
}

impl Warnings {
    pub fn all(&self) -> impl Iterator<Item = &Diagnostic> {
        self.major.iter().chain(&self.untranslated)
    }

    /// Returns the warnings that need no content. They may explain why the content failed to load.
    pub fn of_files(files: &GameFiles) -> Self {
        let major = [files.mod_conflicts(), misplaced_files(files), files.unread(None)].concat();
        Self { major, untranslated: Vec::new() }
    }
}
