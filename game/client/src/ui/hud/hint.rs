//! The line of advice at the foot of the HUD.

use super::objectives;
use crate::ui::{Kit, Screen, Situation, widgets::widget::Widget};
use gv_rules::time::seconds;
use gv_storage::settings::Control;

/// Seconds of the run for which the controls are explained.
const HINTING: f32 = 14.0;

/// A trial's own hint; otherwise the controls, for the first moments of a run.
pub(super) fn fill(widget: Widget, kit: &Kit, situation: &Situation) {
    let (run, text) = (situation.run, &kit.text);
    if run.trial().is_none() && seconds(run.now()) >= HINTING {
        widget.show(false);
        return;
    }
    let movement = if situation.is_on_pad {
        text.get("hud-stick")
    } else {
        [Control::Up, Control::Left, Control::Down, Control::Right]
            .map(|it| situation.key(it))
            .join(" ")
    };
    let keys = [("move", movement), ("dodge", situation.key(Control::Dodge))];
    let (hint, opacity) = match run.trial() {
        Some(trial) => (objectives::hint(&trial, &keys, kit, run), 1.0),
        None => {
            let hint = text.with("hud-hint", &keys.map(|(name, key)| (name, key.into())));
            (hint, HINTING - seconds(run.now()))
        }
    };
    let is_played = situation.screen() == Screen::Hud && !run.is_over();
    widget.show(is_played && opacity > 0.0 && !hint.is_empty()).set_opacity(opacity);
    widget.child("line").set_text(hint);
}
