//! The text box that lies over a cell while its value is typed.

use crate::widgets::{SheetView, Widget, text_box, text_of};
use fyrox::gui::{
    UserInterface,
    message::{KeyCode, UiMessage},
    text_box::TextCommitMode,
    widget::WidgetMessage,
};
use gv_forms::OpenCell;

pub(super) struct Typing {
    cell: OpenCell,
    entry: Widget,
    /// What the cell held.
    old: String,
    /// Whether a letter began it, which replaces the old text and must not be selected itself.
    is_overwriting: bool,
}

/// How the typing ended.
pub(super) struct Ending {
    /// The text, unless it was dropped or is unchanged.
    pub(super) typed: Option<String>,
    /// The rows and columns that the cursor moves by. It is `None` if the focus has gone elsewhere.
    pub(super) step: Option<[isize; 2]>,
}

impl Typing {
    pub(super) fn begin(
        cell: OpenCell,
        old: String,
        first_letter: Option<&str>,
        view: &mut SheetView,
        ui: &mut UserInterface,
    ) -> Self {
        let text = if first_letter.is_some() { "" } else { &old };
        let entry = text_box(&mut ui.build_ctx(), text, "", TextCommitMode::LostFocus);
        view.cover_cursor(entry, ui);
        ui.send(entry, WidgetMessage::Focus);
        first_letter.into_iter().for_each(|it| ui.post(entry, WidgetMessage::Text(it.into())));
        Self { cell, entry, old, is_overwriting: first_letter.is_some() }
    }

    /// Passes on a key that was pressed before the text box had the focus, and returns whether the
    /// message was one.
    pub(super) fn forward(
        &self,
        message: &UiMessage,
        view: &SheetView,
        ui: &UserInterface,
    ) -> bool {
        match message.data_from(view.surface) {
            Some(key @ (WidgetMessage::KeyDown(_) | WidgetMessage::Text(_))) => {
                ui.post(self.entry, key.clone());
                true
            }
            _ => false,
        }
    }

    pub(super) fn handle(
        &self,
        message: &UiMessage,
        view: &SheetView,
        ui: &UserInterface,
    ) -> Option<Ending> {
        let step = match *message.data_from(self.entry)? {
            WidgetMessage::Focus if self.is_overwriting => {
                ui.post(self.entry, WidgetMessage::KeyDown(KeyCode::End));
                return None;
            }
            WidgetMessage::Unfocus => None,
            WidgetMessage::KeyDown(KeyCode::Escape) => {
                return Some(Ending { typed: None, step: Some([0, 0]) });
            }
            WidgetMessage::KeyDown(KeyCode::Enter | KeyCode::NumpadEnter) => Some([1, 0]),
            WidgetMessage::KeyDown(
                key @ (KeyCode::Tab | KeyCode::ArrowUp | KeyCode::ArrowDown),
            ) => view.step_of(key, ui),
            _ => return None,
        };
        let typed = text_of(ui, self.entry);
        Some(Ending { typed: typed.filter(|it| *it != self.old), step })
    }

    pub(super) fn end(self, ui: &UserInterface) -> OpenCell {
        ui.send(self.entry, WidgetMessage::Remove);
        self.cell
    }
}
