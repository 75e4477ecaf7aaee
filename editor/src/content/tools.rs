//! The Content panel's toolbar, and its keyboard shortcuts.

use super::{ContentPanel, Outcome};
use crate::{
    game,
    widgets::{HistoryKey, Widget, history_key},
};
use fyrox::gui::{UserInterface, message::UiMessage};
use gv_forms::{ContentStore, damage_table};
use std::thread;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tool {
    Undo,
    Redo,
    Duplicate,
    Delete,
    Revert,
    Check,
    Measure,
    Try,
}

pub(super) const TOOLS: [(Tool, &str, &str); 8] = [
    (Tool::Undo, "Undo", "Take back the last change to a file (Ctrl+Z)."),
    (Tool::Redo, "Redo", "Make it again (Ctrl+Y)."),
    (Tool::Duplicate, "Duplicate", "Make a new definition from this one. It turns up in play."),
    (Tool::Delete, "Delete", "Remove this definition's file. Undo brings it back."),
    (Tool::Revert, "Revert", "Take back all that the mod changes in this definition."),
    (Tool::Check, "Check", "Look for faults in the saved scenes, the assets and the text too."),
    (
        Tool::Measure,
        "Measure damage",
        "Play this artifact, mastery or mutation on dummies, by the real rules.",
    ),
    (Tool::Try, "Try it", "Start the game with this in play. It runs on while you change values."),
];

impl ContentPanel {
    /// Returns the tool that a key press selects. Outside this panel, the same keys act on the
    /// scene.
    pub(super) fn shortcut(&self, message: &UiMessage, ui: &UserInterface) -> Option<Tool> {
        history_key(self.window, message, ui).map(|key| match key {
            HistoryKey::Undo => Tool::Undo,
            HistoryKey::Redo => Tool::Redo,
        })
    }

    pub(super) fn use_tool(
        &mut self,
        tool: Tool,
        source: Widget,
        store: &mut ContentStore,
        ui: &mut UserInterface,
    ) -> Outcome {
        let valid_selection = |store: &ContentStore| {
            let content = store.content().filter(|_| store.diagnostics().is_empty());
            content.cloned().zip(store.selected().cloned()).ok_or("Fix the faults first.")
        };
        let flags = store.game_flags();
        let status = match tool {
            Tool::Undo => store.undo().map(|()| "Undone.")?,
            Tool::Redo => store.redo().map(|()| "Done again.")?,
            Tool::Delete => store.delete().map(|()| "Deleted. Undo brings it back.")?,
            Tool::Revert => store.revert().map(|()| "Reverted. Undo brings the changes back.")?,
            Tool::Duplicate => {
                self.prompt.open(ui, source);
                ""
            }
            Tool::Check => {
                self.job = Some(thread::spawn(move || game::check(&flags)));
                "Checking…"
            }
            Tool::Measure => {
                let (content, definition) = valid_selection(store)?;
                self.job = Some(thread::spawn(move || damage_table(&content, &definition)));
                "Measuring…"
            }
            Tool::Try => {
                let (content, definition) = valid_selection(store)?;
                let playtest = store.playtest(&definition, &content)?;
                self.game = Some(game::RunningPlaytest::start(&flags, playtest)?);
                "The game is starting."
            }
        };
        Ok(status.into())
    }
}
