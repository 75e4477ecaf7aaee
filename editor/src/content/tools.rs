//! The Content panel's toolbar, and its keyboard shortcuts.

use super::{ContentPanel, Outcome};
use crate::{game, widgets::Widget};
use fyrox::gui::{
    UserInterface,
    message::{KeyCode, UiMessage},
    widget::WidgetMessage,
};
use gv_forms::{ContentStore, damage_table};
use std::thread;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tool {
    Undo,
    Redo,
    Duplicate,
    Delete,
    Check,
    Measure,
    Try,
}

pub(super) const TOOLS: [(Tool, &str, &str); 7] = [
    (Tool::Undo, "Undo", "Take back the last change to a file (Ctrl+Z)."),
    (Tool::Redo, "Redo", "Make it again (Ctrl+Y)."),
    (Tool::Duplicate, "Duplicate", "Make a new definition from this one. It turns up in play."),
    (Tool::Delete, "Delete", "Remove this definition's file. Undo brings it back."),
    (Tool::Check, "Check", "Look for faults in the saved scenes, the assets and the text too."),
    (
        Tool::Measure,
        "Measure damage",
        "Play this artifact, mastery or mutation on dummies, by the real rules.",
    ),
    (Tool::Try, "Try it", "Start the game with this in play."),
];

impl ContentPanel {
    /// Returns the tool that a key press selects. Outside this panel, the same keys act on the
    /// scene.
    pub(super) fn shortcut(&self, message: &UiMessage, ui: &UserInterface) -> Option<Tool> {
        let (WidgetMessage::KeyDown(key), held) = (message.data()?, ui.keyboard_modifiers()) else {
            return None;
        };
        if !ui[self.window].has_descendant(message.destination(), ui) {
            return None;
        }
        let tool = match key {
            KeyCode::KeyZ if held.control && !held.shift => Some(Tool::Undo),
            KeyCode::KeyZ | KeyCode::KeyY if held.control => Some(Tool::Redo),
            KeyCode::KeyS | KeyCode::F5 => return None,
            // Other keys are swallowed too, since Delete would remove the scene's selected node.
            _ => None,
        };
        message.set_handled(true);
        tool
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
        let status = match tool {
            Tool::Undo => store.undo().map(|()| "Undone.")?,
            Tool::Redo => store.redo().map(|()| "Done again.")?,
            Tool::Delete => store.delete().map(|()| "Deleted. Undo brings it back.")?,
            Tool::Duplicate => {
                self.prompt.open(ui, source);
                ""
            }
            Tool::Check => {
                self.job = Some(thread::spawn(game::check));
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
                self.game = Some(thread::spawn(|| game::playtest(playtest)));
                "The game is starting."
            }
        };
        Ok(status.into())
    }
}
