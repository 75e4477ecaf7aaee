//! The hint at the bottom of the HUD.

use super::{objectives, site};
use crate::ui::{Screen, UiAssets, UiContext, widgets::widget::Widget};
use gv_rules::{content::Counter, time::seconds};
use gv_storage::settings::Control;

/// The controls are explained for this many seconds of a run.
const HINT_SECONDS: f32 = 14.0;
/// A hero's own dodge is explained until this time.
const LESSON_SECONDS: f32 = 45.0;
/// Either has been learned after so many perfect dodges, in this run and earlier ones together.
const LEARNED_DODGES: u64 = 3;

/// Shows the trial's hint if there is a trial. Otherwise a run starts with the controls and then the
/// hero's own dodge, each until the player has learned it.
pub(super) fn fill(widget: Widget, assets: &UiAssets, ctx: &UiContext) {
    let (run, text, now) = (ctx.run, &assets.text, seconds(ctx.run.now()));
    let has_lesson = now < LESSON_SECONDS && is_learning_dodge(ctx);
    let needs_controls = now < HINT_SECONDS && is_new_to_dodging(ctx);
    if run.trial().is_none() && !needs_controls && !has_lesson {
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
        None if !needs_controls => {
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

pub(super) fn is_new_to_dodging(ctx: &UiContext) -> bool {
    !has_learned(ctx.progress().totals.total(Counter::PerfectDodges), ctx)
}

fn has_learned(earlier_dodges: u64, ctx: &UiContext) -> bool {
    earlier_dodges.saturating_add(ctx.run.tally().perfect_dodges.into()) >= LEARNED_DODGES
}

/// Whether this is the player's own run with a hero who has a hint, and the dodge is still new.
fn is_learning_dodge(ctx: &UiContext) -> bool {
    let (run, heroes, hero) = (ctx.run, &ctx.run.content().heroes, ctx.run.hero().kind);
    let earlier = ctx.progress().totals.of(Counter::PerfectDodges, ("heroes", heroes.name(hero)));
    !run.is_helped() && !heroes[hero].dodge.hint.is_empty() && !has_learned(earlier, ctx)
}
