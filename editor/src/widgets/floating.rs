//! A large window that floats over the viewport, and leaves the Content panel in view.

use super::Widget;
use fyrox::gui::{
    BuildContext, UserInterface,
    message::{KeyCode, UiMessage},
    widget::{WidgetBuilder, WidgetMessage},
    window::{WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
};

/// The share of the editor's width that is left of the Content panel in the default layout.
const WIDTH_SHARE: f32 = 0.624;
const MENU_HEIGHT: f32 = 26.0;
const MIN_SIZE: [f32; 2] = [480.0, 320.0];

pub(crate) struct FloatingWindow {
    window: Widget,
    /// It is placed when it first opens, and then stays where the user puts it.
    is_placed: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum HistoryKey {
    Undo,
    Redo,
}

impl FloatingWindow {
    pub(crate) fn new(ctx: &mut BuildContext, title: &str, content: Widget) -> Self {
        let widget = WidgetBuilder::new().with_min_size(MIN_SIZE.into());
        let window = WindowBuilder::new(widget.with_width(MIN_SIZE[0]).with_height(MIN_SIZE[1]))
            .with_title(WindowTitle::text(title))
            .with_content(content)
            .can_minimize(false)
            // Esc drops typing, and once too often must not close the window.
            .with_close_by_esc(false)
            .open(false);
        Self { window: window.build(ctx).to_base(), is_placed: false }
    }

    pub(crate) fn open(&mut self, ui: &UserInterface) {
        let mut alignment = WindowAlignment::None;
        if !std::mem::replace(&mut self.is_placed, true) {
            let screen = ui.screen_to_root_canvas_space(ui.screen_size());
            ui.send(self.window, WidgetMessage::Width((screen.x * WIDTH_SHARE).round()));
            ui.send(self.window, WidgetMessage::Height(screen.y - MENU_HEIGHT));
            alignment = WindowAlignment::Position([0.0, MENU_HEIGHT].into());
        }
        ui.send(self.window, WindowMessage::Open { alignment, modal: false, focus_content: false });
    }

    pub(crate) fn is_open(&self, ui: &UserInterface) -> bool {
        ui[self.window].visibility()
    }

    pub(crate) fn history_key(
        &self,
        message: &UiMessage,
        ui: &UserInterface,
    ) -> Option<HistoryKey> {
        history_key(self.window, message, ui)
    }
}

/// Keeps a key that is pressed inside a window from acting on the scene, and returns it if it is
/// the shortcut of Undo or Redo.
pub(crate) fn history_key(
    window: Widget,
    message: &UiMessage,
    ui: &UserInterface,
) -> Option<HistoryKey> {
    let (WidgetMessage::KeyDown(key), held) = (message.data()?, ui.keyboard_modifiers()) else {
        return None;
    };
    if !ui[window].has_descendant(message.destination(), ui) {
        return None;
    }
    let shortcut = match key {
        KeyCode::KeyZ if held.control && !held.shift => Some(HistoryKey::Undo),
        KeyCode::KeyZ | KeyCode::KeyY if held.control => Some(HistoryKey::Redo),
        KeyCode::KeyS | KeyCode::F5 => return None,
        // Other keys are swallowed too, since Delete would remove the scene's selected node.
        _ => None,
    };
    message.set_handled(true);
    shortcut
}
