//! Selects a number whole when its box is clicked, so that typing replaces it.

use super::Widget;
use fyrox::{
    graph::SceneGraph,
    gui::{UserInterface, message::UiMessage, text_box::TextBox, widget::WidgetMessage},
};

#[derive(Default)]
pub(crate) struct NumberSelection {
    focused: Widget,
    /// Whether it has been clicked since it got the focus. A second click places the caret.
    was_clicked: bool,
}

impl NumberSelection {
    pub(crate) fn handle(&mut self, message: &UiMessage, ui: &UserInterface) {
        let widget = message.destination();
        match message.data_from(widget) {
            Some(WidgetMessage::Focus) if widget != self.focused => {
                *self = Self { focused: widget, was_clicked: false };
            }
            Some(WidgetMessage::MouseUp { .. }) if !self.was_clicked => {
                self.was_clicked = true;
                let text_box = ui.try_get_of_type::<TextBox>(self.focused);
                if text_box.is_ok_and(|it| it.text().trim().parse::<f64>().is_ok()) {
                    // A box selects all when it hears of its focus, but the press then undid that.
                    ui.post(self.focused, WidgetMessage::Focus);
                }
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::widgets::text_box;
    use fyrox::gui::{
        message::{ButtonState, KeyCode, MouseButton, OsEvent},
        text_box::TextCommitMode,
    };

    /// Clicks past the end of a box's text so many times, types a 7, and returns the text.
    fn after_typing(text: &str, clicks: usize) -> String {
        let (mut ui, mut selection) =
            (UserInterface::new([200.0, 30.0].into()), NumberSelection::default());
        let entry = text_box(&mut ui.build_ctx(), text, "", TextCommitMode::Immediate);
        ui[entry].set_width(180.0);
        let mut send = |event: OsEvent| {
            ui.update(ui.screen_size(), 1.0, &Default::default());
            ui.process_os_event(&event);
            while let Some(message) = ui.poll_message() {
                selection.handle(&message, &ui);
            }
        };
        send(OsEvent::CursorMoved { position: [150.0, 10.0].into() });
        for state in [ButtonState::Pressed, ButtonState::Released].repeat(clicks) {
            send(OsEvent::MouseInput { button: MouseButton::Left, state });
        }
        let (button, state) = (KeyCode::Digit7, ButtonState::Pressed);
        send(OsEvent::KeyboardInput { button, state, text: "7".into() });
        ui.try_get_of_type::<TextBox>(entry).unwrap().text()
    }

    #[test]
    fn typing_replaces_a_number_after_one_click_but_not_after_two_and_never_a_name() {
        assert_eq!(after_typing("12", 1), "7");
        assert_eq!(after_typing("12", 2), "127");
        assert_eq!(after_typing("Shark", 1), "Shark7");
    }
}
