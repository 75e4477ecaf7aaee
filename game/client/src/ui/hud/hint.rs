//! The hint at the bottom of the HUD.

use super::objectives;
use crate::ui::{Screen, UiAssets, UiContext, widgets::widget::Widget};
use gv_rules::time::seconds;
use gv_storage::settings::Control;

/// The controls are explained for this many seconds of a run.
const HINT_SECONDS: f32 = 14.0;

/// Shows the trial's hint if there is a trial, and otherwise the controls at the start of a run.
pub(super) fn fill(widget: Widget, assets: &UiAssets, ctx: &UiContext) {
    let (run, text) = (ctx.run, &assets.text);
    if run.trial().is_none() && seconds(run.now()) >= HINT_SECONDS {
        widget.show(false);
        return;
    }
    let movement = if ctx.is_on_pad {
        text.get("hud-stick")
    } else {
        [Control::Up, Control::Left, Control::Down, Control::Right].map(|it| ctx.key(it)).join(" ")
    };
    let keys = [("move", movement), ("dodge", ctx.key(Control::Dodge))];
    let (hint, opacity) = match run.trial() {
        Some(trial) => (objectives::hint(&trial, &keys, assets, run), 1.0),
        None => {
            let hint = text.with("hud-hint", &keys.map(|(name, key)| (name, key.into())));
            (hint, HINT_SECONDS - seconds(run.now()))
        }
    };
    let is_played = ctx.screen() == Screen::Hud && !run.is_over();
    widget.show(is_played && opacity > 0.0 && !hint.is_empty()).set_opacity(opacity);
    widget.child("line").set_text(hint);
}
