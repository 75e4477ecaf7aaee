//! A dialog that tells how something went.

use crate::widgets::{Dialog, TextStyle, Widget, paragraph, set_children, stack};
use fyrox::gui::{
    UserInterface,
    window::{WindowMessage, WindowTitle},
};

const HEIGHT: f32 = 220.0;

pub(super) struct Notice {
    pub(super) dialog: Dialog,
    text: Widget,
}

impl Notice {
    pub(super) fn new(ui: &mut UserInterface) -> Self {
        let ctx = &mut ui.build_ctx();
        let text = stack(ctx, []);
        Self { dialog: Dialog::new(ctx, "", HEIGHT, true, [text]), text }
    }

    pub(super) fn show(
        &self,
        title: &str,
        outcome: Result<String, String>,
        ui: &mut UserInterface,
    ) {
        let (text, style) =
            outcome.map_or_else(|it| (it, TextStyle::Error), |it| (it, TextStyle::Plain));
        let text = paragraph(&mut ui.build_ctx(), &text, style);
        set_children(ui, self.text, vec![text]);
        ui.send(self.dialog.window, WindowMessage::Title(WindowTitle::text(title)));
        self.dialog.open(ui, None);
    }
}
