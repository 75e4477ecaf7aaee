//! Checks the data for [`Warnings`].

use crate::{
    state::Warnings,
    ui::{Layouts, TextBoxes},
};
use fyrox::engine::Engine;
use gv_resources::{files::GameFiles, level::arena_ids, text::Text};
use gv_rules::content::{Content, Fault};

/// Finds warnings. It caches its measurements of the layouts, which are slow to load and never
/// change while the game runs.
#[derive(Default)]
pub struct Linter {
    missing_widgets: Vec<Fault>,
    boxes: TextBoxes,
}

impl Linter {
    pub fn new(files: &GameFiles, engine: &Engine) -> Self {
        let missing_widgets = Layouts::missing_widgets(files, engine);
        Self { missing_widgets, boxes: TextBoxes::measure(files, engine) }
    }

    pub fn warnings(&self, files: &GameFiles, content: &Content) -> Warnings {
        let (unread, mut untranslated) = (files.unread(Some(content)), Vec::new());
        let mut losses =
            [files.clashes(), unread, content.warnings.clone(), self.missing_widgets.clone()]
                .concat();
        // Text that fails to load is reported as an error elsewhere, so it gets no warnings.
        if let (Ok(mut text), Ok(own)) = (Text::load(files), Text::load(&files.own())) {
            losses.extend(text.clashes(files));
            losses.extend(text.unknown_variables(&own, content));
            untranslated = text.warnings(&own, content, files);
            losses.extend(self.boxes.overflows(&mut text, content, &arena_ids(files), files));
        }
        Warnings { losses, untranslated }
    }
}
