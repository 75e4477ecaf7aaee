//! Pop-ups that begin with a line to type in.

use super::{Ink, Widget, fill, paragraph, stack, text_box};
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

pub(super) struct Bubble {
    popup: Widget,
    pub(super) entry: Widget,
}

impl Bubble {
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

    /// What was typed, once Enter is pressed.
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

/// Asks for a new id.
pub(crate) struct Prompt {
    bubble: Bubble,
    note: Widget,
}

impl Prompt {
    pub(crate) fn new(ctx: &mut BuildContext, hint: &str) -> Self {
        let note = stack(ctx, []);
        Self { bubble: Bubble::new(ctx, hint, note), note }
    }

    pub(crate) fn open(&self, ui: &mut UserInterface, under: Widget) {
        self.say("Type a name for it, and press Enter.", Ink::Faint, ui);
        self.bubble.open(ui, under);
    }

    /// Says whether an answer was given and `take` took it. If not, the prompt stays and says why.
    pub(crate) fn handle(
        &self,
        message: &UiMessage,
        ui: &mut UserInterface,
        take: impl FnOnce(&str) -> Result<(), String>,
    ) -> bool {
        let Some(result) = self.bubble.entered(message, ui).map(|answer| take(&answer)) else {
            return false;
        };
        match &result {
            Ok(()) => self.bubble.close(ui),
            Err(cause) => self.say(cause, Ink::Fault, ui),
        }
        result.is_ok()
    }

    fn say(&self, text: &str, ink: Ink, ui: &mut UserInterface) {
        let text = paragraph(&mut ui.build_ctx(), text, ink);
        fill(ui, self.note, vec![text]);
    }
}
