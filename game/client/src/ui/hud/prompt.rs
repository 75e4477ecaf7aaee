//! The interact control, and the prompt to trade with a merchant. A site has a panel of its own.

use crate::{
    input::Press,
    ui::{Command, Screen, UiContext, menu::builder::MenuBuilder, widgets::widget::Widget},
};
use gv_rules::run::Choice;
use gv_storage::settings::Control;

pub(super) fn fill(prompt: Widget, ctx: &UiContext) {
    let is_offered = ctx.screen() == Screen::Hud
        && ctx.run.allows(Choice::Interact)
        && ctx.run.merchant_in_reach().is_some();
    prompt.show_with(is_offered.then(|| ctx.key(Control::Interact)), |prompt, key| {
        prompt.child("badge").show(!key.is_empty()).child("key").set_text(key);
    });
}

/// A site that would refuse the hero is a target too, so that the refusal is heard.
pub(super) fn add_target(menu: &mut MenuBuilder) {
    let run = menu.ctx.run;
    let widget = match (run.merchant_in_reach(), run.site_in_reach()) {
        _ if !run.is_clock_running() => return,
        (Some(_), _) => menu.root.child("prompt"),
        (None, Some(_)) => menu.root.optional("site_panel"),
        (None, None) => return,
    };
    let target = menu.add(widget, Command::Choose(Choice::Interact));
    target.shortcut = Some(Press::Control(Control::Interact));
}
