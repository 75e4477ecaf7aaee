//! All that the data may hold and still load, and that its author should hear of. `check`, the
//! game and the other commands all report these.

use crate::{
    files::GameFiles,
    level::arena_ids,
    text::Text,
    ui::{Layouts, TextBoxes},
};
use fyrox::engine::Engine;
use gv_rules::content::{Content, Fault, unread_definitions};

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Warnings {
    /// Something that an author wrote is lost, cut or without effect.
    pub(crate) losses: Vec<Fault>,
    /// A language lacks messages and shows English instead. That is usual, so it interrupts nobody.
    pub(crate) untranslated: Vec<Fault>,
}

impl Warnings {
    pub(crate) fn all(&self) -> impl Iterator<Item = &Fault> {
        self.losses.iter().chain(&self.untranslated)
    }

    /// Those that can be found although the content has faults, which they may explain.
    pub(crate) fn of_files(files: &GameFiles) -> Self {
        let losses = [files.clashes(), unread_definitions(files), files.unread(None)].concat();
        Self { losses, untranslated: Vec::new() }
    }
}

/// Finds the warnings. It keeps what it has learnt of the layouts, which are slow to load and never
/// change while the game runs.
#[derive(Default)]
pub(crate) struct Linter {
    missing_widgets: Vec<Fault>,
    boxes: TextBoxes,
}

impl Linter {
    pub(crate) fn new(files: &GameFiles, engine: &Engine) -> Self {
        let missing_widgets = Layouts::missing_widgets(files, engine);
        Self { missing_widgets, boxes: TextBoxes::measure(files, engine) }
    }

    pub(crate) fn warnings(&self, files: &GameFiles, content: &Content) -> Warnings {
        let (unread, mut untranslated) = (files.unread(Some(content)), Vec::new());
        let mut losses =
            [files.clashes(), unread, content.warnings.clone(), self.missing_widgets.clone()]
                .concat();
        // Text that can't be loaded is a fault, and is reported as one.
        if let (Ok(mut text), Ok(own)) = (Text::load(files), Text::load(&files.own())) {
            losses.extend(text.clashes(files));
            losses.extend(text.unknown_variables(&own, content));
            untranslated = text.warnings(&own, content, files);
            losses.extend(self.boxes.overflows(&mut text, content, &arena_ids(files), files));
        }
        Warnings { losses, untranslated }
    }
}
