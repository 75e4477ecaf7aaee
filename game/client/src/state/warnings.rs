//! All that the data may hold and still load, and that its author should hear of. `check`, the
//! game and the other commands all report these.

use gv_resources::files::GameFiles;
use gv_rules::content::{Fault, unread_definitions};

#[derive(Clone, Default, PartialEq)]
pub struct Warnings {
    /// Something that an author wrote is lost, cut or without effect.
    pub losses: Vec<Fault>,
    /// A language lacks messages and shows English instead. That is usual, so it interrupts nobody.
    pub untranslated: Vec<Fault>,
}

impl Warnings {
    pub fn all(&self) -> impl Iterator<Item = &Fault> {
        self.losses.iter().chain(&self.untranslated)
    }

    /// Those that can be found although the content has faults, which they may explain.
    pub fn of_files(files: &GameFiles) -> Self {
        let losses = [files.clashes(), unread_definitions(files), files.unread(None)].concat();
        Self { losses, untranslated: Vec::new() }
    }
}
