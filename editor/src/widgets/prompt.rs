//! Pop-ups that have a text box at the top.

use super::{TextStyle, Widget, paragraph, set_children, stack, text_box};
use fyrox::{
    graph::SceneGraph,
    gui::{
        BuildContext, UserInterface,
        message::{KeyCode, UiMessage},
        popup::{Placement, PopupBuilder, PopupMessage},
        text::TextMessage,
        text_box::{TextBox, TextCommitMode},
        widget::{WidgetBuilder, WidgetMessage},
    },
};

const WIDTH: f32 = 340.0;

pub(super) struct TextPopup {
    popup: Widget,
    pub(super) entry: Widget,
}

impl TextPopup {
    pub(super) fn new(ctx: &mut BuildContext, hint: &str, body: Widget) -> Self {
        let entry = text_box(ctx, "", hint, TextCommitMode::Immediate);
        let content = stack(ctx, [entry, body]);
        let popup = PopupBuilder::new(WidgetBuilder::new().with_width(WIDTH)).with_content(content);
        Self { popup: popup.with_restrict_picking(true).build(ctx).to_base(), entry }
    }

    pub(super) fn open(&self, ui: &UserInterface, under: Widget) {
        ui.send(self.entry, TextMessage::Text(String::new()));
        ui.send(self.popup, PopupMessage::Placement(Placement::LeftBottom(under)));
        ui.send(self.popup, PopupMessage::Open);
    }

    pub(super) fn close(&self, ui: &UserInterface) {
        ui.send(self.popup, PopupMessage::Close);
    }

    /// Returns the typed text when Enter is pressed.
    pub(super) fn entered(&self, message: &UiMessage, ui: &UserInterface) -> Option<String> {
        if let Some(PopupMessage::Open) = message.data_from(self.popup) {
            ui.send(self.entry, WidgetMessage::Focus);
        }
        match message.data_from(self.entry)? {
            WidgetMessage::KeyDown(KeyCode::Enter | KeyCode::NumpadEnter) => {
                return Some(ui.try_get_of_type::<TextBox>(self.entry).ok()?.text());
            }
            WidgetMessage::KeyDown(KeyCode::Escape) => self.close(ui),
            _ => {}
        }
        None
    }
}

/// A pop-up that asks for a new id.
pub(crate) struct Prompt {
    popup: TextPopup,
    note: Widget,
}

impl Prompt {
    pub(crate) fn new(ctx: &mut BuildContext, hint: &str) -> Self {
        let note = stack(ctx, []);
        Self { popup: TextPopup::new(ctx, hint, note), note }
    }

    pub(crate) fn open(&self, ui: &mut UserInterface, under: Widget) {
        self.show_note("Type a name for it, and press Enter.", TextStyle::Faint, ui);
        self.popup.open(ui, under);
    }

    /// Returns whether an answer was entered and `accept` accepted it. After an error, the prompt
    /// stays open and shows it.
    pub(crate) fn handle(
        &self,
        message: &UiMessage,
        ui: &mut UserInterface,
        accept: impl FnOnce(&str) -> Result<(), String>,
    ) -> bool {
        let Some(result) = self.popup.entered(message, ui).map(|answer| accept(&answer)) else {
            return false;
        };
        match &result {
            Ok(()) => self.popup.close(ui),
            Err(cause) => self.show_note(cause, TextStyle::Error, ui),
        }
        result.is_ok()
    }

    fn show_note(&self, text: &str, style: TextStyle, ui: &mut UserInterface) {
        let text = paragraph(&mut ui.build_ctx(), text, style);
        set_children(ui, self.note, vec![text]);
    }
}
