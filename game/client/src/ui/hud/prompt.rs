//! The prompt that appears when the interact control can be used.

use crate::{
    input::Press,
    ui::{Command, Screen, UiContext, menu::builder::MenuBuilder, widgets::widget::Widget},
};
use gv_rules::run::Choice;
use gv_storage::settings::Control;

pub(super) fn fill(prompt: Widget, ctx: &UiContext) {
    let is_offered = ctx.screen() == Screen::Hud && ctx.run.allows(Choice::Interact);
    prompt.show_with(is_offered.then(|| ctx.key(Control::Interact)), |prompt, key| {
        prompt.child("badge").show(!key.is_empty()).child("key").set_text(key);
    });
}

pub(super) fn add_target(menu: &mut MenuBuilder) {
    if menu.ctx.run.allows(Choice::Interact) {
        let target = menu.add(menu.root.child("prompt"), Command::Choose(Choice::Interact));
        target.shortcut = Some(Press::Control(Control::Interact));
    }
}
