//! The interact control, and the prompt to trade or to talk. A site has a panel of its own.

use super::bosses;
use crate::{
    input::Press,
    ui::{
        Command, Screen, UiAssets, UiContext, menu::builder::MenuBuilder, widgets::widget::Widget,
    },
};
use gv_rules::{run::Choice, time::ticks};
use gv_storage::settings::Control;

/// The seconds for which the prompt leaves a boss's fall in view. The control works meanwhile.
const FALL_SECONDS: f32 = 2.5;

pub(super) fn fill(prompt: Widget, assets: &UiAssets, ctx: &UiContext) {
    let is_boss_falling = bosses::last_fall(ctx.run)
        .is_some_and(|(fell, _)| ctx.run.now() < fell + ticks(FALL_SECONDS));
    let is_offered = ctx.screen() == Screen::Hud
        && !is_boss_falling
        && ctx.run.allows(Choice::Interact)
        && ctx.run.is_anyone_in_reach();
    prompt.show_with(is_offered.then(|| ctx.key(Control::Interact)), |prompt, key| {
        prompt.child("badge").show(!key.is_empty()).child("key").set_text(key);
        let name =
            ctx.run.character_in_reach().map(|id| assets.character_name(id, ctx.run.content()));
        prompt.optional("words").set_text(match name {
            Some(name) => assets.text.with("hud-talk", &[("name", name.into())]),
            None => assets.text.get("hud-trade"),
        });
    });
}

/// A site that would refuse the hero is a target too, so that the refusal is heard.
pub(super) fn add_target(menu: &mut MenuBuilder) {
    let run = menu.ctx.run;
    let widget = match (run.is_anyone_in_reach(), run.site_in_reach()) {
        _ if !run.is_clock_running() => return,
        (true, _) => menu.root.child("prompt"),
        (false, Some(_)) => menu.root.optional("site_panel"),
        (false, None) => return,
    };
    let target = menu.add(widget, Command::Choose(Choice::Interact));
    target.shortcut = Some(Press::Control(Control::Interact));
}
