//! The hint at the bottom of the HUD.

use super::{objectives, site};
use crate::ui::{Screen, UiAssets, UiContext, widgets::widget::Widget};
use gv_rules::time::seconds;
use gv_storage::settings::Control;

/// The controls are explained for this many seconds of a run.
const HINT_SECONDS: f32 = 14.0;
/// A hero's own dodge is explained until this time, or until so many dodges have been perfect.
const LESSON_SECONDS: f32 = 45.0;
const LESSON_DODGES: u32 = 3;

/// Shows the trial's hint if there is a trial, and otherwise the controls at the start of a run. In the
/// first run with a hero, its own dodge is explained too.
pub(super) fn fill(widget: Widget, assets: &UiAssets, ctx: &UiContext) {
    let (run, text, now) = (ctx.run, &assets.text, seconds(ctx.run.now()));
    let has_lesson = now < LESSON_SECONDS && is_learning_dodge(ctx);
    if run.trial().is_none() && now >= HINT_SECONDS && !has_lesson {
        widget.show(false);
        return;
    }
    let movement = if ctx.is_on_pad {
        text.get("hud-stick")
    } else {
        [Control::Up, Control::Left, Control::Down, Control::Right].map(|it| ctx.key(it)).join(" ")
    };
    let keys = [("move", movement), ("dodge", ctx.key(Control::Dodge))];
    // Someone who has never played needs the controls first.
    let knows_controls = now >= HINT_SECONDS || !ctx.user.home.profile().tables.is_empty();
    let (hint, opacity) = match run.trial() {
        Some(trial) => (objectives::hint(&trial, &keys, assets, run), 1.0),
        None if has_lesson && knows_controls => {
            let (heroes, hero) = (&run.content().heroes, run.hero().kind);
            let id = ["heroes", heroes.name(hero), "dodge-hint"];
            (text.of_with_values(id, &heroes[hero].dodge.hint, &keys), LESSON_SECONDS - now)
        }
        None => {
            (text.with("hud-hint", &keys.map(|(name, key)| (name, key.into()))), HINT_SECONDS - now)
        }
    };
    let is_played = ctx.screen() == Screen::Hud && !run.is_over();
    // Above a boss's bar, a site's panel takes the hint's place.
    let has_room = run.bosses().next().is_none() || site::current(run).is_none();
    widget.show(is_played && has_room && opacity > 0.0 && !hint.is_empty()).set_opacity(opacity);
    widget.child("line").set_text(hint);
}

/// Whether this is the player's own first run with a hero who has a hint, and the dodge is still new.
fn is_learning_dodge(ctx: &UiContext) -> bool {
    let (run, heroes) = (ctx.run, &ctx.run.content().heroes);
    !run.is_helped()
        && run.tally().perfect_dodges < LESSON_DODGES
        && !heroes[run.hero().kind].dodge.hint.is_empty()
        && !ctx.user.home.profile().has_played(heroes.name(run.hero().kind))
}
