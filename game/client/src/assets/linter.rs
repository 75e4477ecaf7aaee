//! Checks the data for [`Warnings`].

use crate::{
    state::Warnings,
    ui::{Layouts, TextBoxes},
};
use fyrox::engine::Engine;
use gv_resources::{files::GameFiles, level::arena_ids, models, text::Text};
use gv_rules::content::{Content, Diagnostic};

/// Finds warnings. It caches its measurements of the layouts, which are slow to load and never
/// change while the game runs.
#[derive(Default)]
pub struct Linter {
    missing_widgets: Vec<Diagnostic>,
    boxes: TextBoxes,
}

impl Linter {
    pub fn new(files: &GameFiles, engine: &Engine) -> Self {
        let missing_widgets = Layouts::missing_widgets(files, engine);
        Self { missing_widgets, boxes: TextBoxes::measure(files, engine) }
    }

    pub fn warnings(&self, files: &GameFiles, content: &Content) -> Warnings {
        let (mut unread, mut untranslated) = (files.unread(Some(content)), Vec::new());
        if !unread.is_empty() {
            let linked = models::linked_files(files, content);
            unread.retain(|warning| !linked.contains(&warning.file));
        }
        let mut major =
            [files.mod_conflicts(), unread, content.warnings.clone(), self.missing_widgets.clone()]
                .concat();
        major.extend(models::unknown_names(files, content));
        // Text that fails to load is reported as an error elsewhere, so it gets no warnings.
        if let (Ok(mut text), Ok(own)) = (Text::load(files), Text::load(&files.built_in_only())) {
            major.extend(text.mod_conflicts(files));
            major.extend(text.unknown_variables(&own, content));
            untranslated = text.warnings(&own, content, files);
            major.extend(self.boxes.overflows(&mut text, content, &arena_ids(files), files));
        }
        Warnings { major, untranslated }
    }
}
