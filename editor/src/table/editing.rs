//! Edits the cursor's cell: by typing, from a menu, or with the Delete key.

use super::{Choice, Outcome, TableWindow, typing::Typing};
use fyrox::gui::{
    UserInterface,
    message::{KeyCode, UiMessage},
    widget::WidgetMessage,
};
use gv_forms::{ContentStore, Control, OpenCell};

pub(super) const SAVED: &str = "Saved.";

impl TableWindow {
    pub(super) fn cursor_cell(&self, store: &ContentStore) -> Result<OpenCell, String> {
        self.table().open(self.view.cursor().ok_or("Click a cell first.")?, store)
    }

    /// Ticks a flag, opens a menu or begins typing, whichever the cell's value needs.
    pub(super) fn activate(
        &mut self,
        first_letter: Option<&str>,
        store: &mut ContentStore,
        ui: &mut UserInterface,
    ) -> Outcome {
        let cell = self.cursor_cell(store)?;
        match cell.row.control.clone() {
            Control::Entry(text, _) => {
                self.typing = Some(Typing::begin(cell, text, first_letter, &mut self.view, ui));
            }
            Control::Menu(_, options) => {
                let options = options
                    .into_iter()
                    .map(|it| (it.label, it.help, Choice::Value(it.edit.change)));
                self.picker.open(ui, self.view.outline, options.collect());
            }
            Control::Flag(is_set) if first_letter.is_none() => {
                return cell.enter(&(!is_set).to_string(), store).map(|()| SAVED.into());
            }
            _ => return Err("Enter switches this between true and false.".into()),
        }
        Ok(String::new())
    }

    /// Handles the messages of a cell that is being typed in.
    pub(super) fn handle_typing(
        &mut self,
        message: &UiMessage,
        store: &mut ContentStore,
        ui: &UserInterface,
    ) -> Option<Outcome> {
        let typing = self.typing.as_ref()?;
        if typing.forward(message, &self.view, ui) {
            return Some(Ok(String::new()));
        }
        let ending = typing.handle(message, &self.view, ui)?;
        let cell = self.typing.take()?.end(ui);
        let saved = ending.typed.map(|typed| cell.enter(&typed, store)).transpose();
        if let Some(step) = ending.step {
            self.view.take_focus(ui);
            if saved.is_ok() {
                self.view.move_cursor(step);
                self.select_cursor_row(store);
            }
        }
        Some(saved.map(|it| it.map_or("", |()| SAVED).into()))
    }

    /// Handles a letter or the Delete key on a cell.
    pub(super) fn handle_key(
        &mut self,
        message: &UiMessage,
        store: &mut ContentStore,
        ui: &mut UserInterface,
    ) -> Option<Outcome> {
        let held = ui.keyboard_modifiers();
        match message.data_from(self.view.surface)? {
            WidgetMessage::KeyDown(KeyCode::Delete | KeyCode::Backspace) => {
                let removed = self.cursor_cell(store).and_then(|cell| cell.remove(store));
                Some(removed.map(|()| "Taken out of the file.".into()))
            }
            WidgetMessage::Text(text) if !held.control && !text.contains(char::is_control) => {
                Some(self.activate(Some(text), store, ui))
            }
            _ => None,
        }
    }
}
