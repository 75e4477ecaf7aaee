//! The button that says what the interact control would do.

use crate::{
    input::Press,
    ui::{Command, Screen, Situation, menu::page::Page, widgets::widget::Widget},
};
use gv_rules::run::Choice;
use gv_storage::settings::Control;

pub(super) fn fill(prompt: Widget, situation: &Situation) {
    let is_offered = situation.screen() == Screen::Hud && situation.run.allows(Choice::Interact);
    prompt.show_with(is_offered.then(|| situation.key(Control::Interact)), |prompt, key| {
        prompt.child("badge").show(!key.is_empty()).child("key").set_text(key);
    });
}

pub(super) fn add_target(page: &mut Page) {
    if page.situation.run.allows(Choice::Interact) {
        let target = page.add(page.root.child("prompt"), Command::Choose(Choice::Interact));
        target.shortcut = Some(Press::Control(Control::Interact));
    }
}
