//! The HUD's level, clock and score.

use super::last_moment;
use crate::ui::{UiAssets, colours::*, widgets::widget::Widget};
use gv_rules::{
    run::Run,
    time::{TICKS_PER_SECOND, ticks},
};

pub(super) fn fill_progress(root: Widget, assets: &UiAssets, run: &Run) {
    let experience = run.experience();
    root.child("xp_fill").set_fill(experience.xp as f32 / experience.needed as f32);
    root.child("hero_level").set_text_cached(experience.level, |level| assets.level(level));
    root.child("clock")
        .set_text_cached(run.now() / TICKS_PER_SECOND, |_| assets.text.clock(run.now()));
    let (countdown, is_finale) = (root.child("countdown"), run.is_final_boss_alive());
    let left = run.next_boss().filter(|_| !is_finale).map(|due| due.saturating_sub(run.now()));
    let message = match left {
        None => "hud-final-boss",
        Some(_) if run.is_final_boss_next() => "hud-next-final-boss",
        Some(_) => "hud-next-boss",
    };
    countdown.show((is_finale || left.is_some()) && !last_moment::is_ending(run));
    let left = left.unwrap_or(0);
    countdown.set_text_cached((message, left.div_ceil(TICKS_PER_SECOND)), |_| {
        assets.text.with(message, &[("time", assets.countdown(left).into())])
    });
    countdown.set_text_colour(if left <= ticks(run.content().rules.bosses.warning) {
        RED
    } else {
        CREAM
    });
}

pub(super) fn fill_score(root: Widget, is_focus_new: bool, assets: &UiAssets, run: &Run) {
    let (focus, is_draining) = (&run.hero().focus, run.bosses().next().is_some());
    root.child("score").set_text_cached(run.score().points(), |points| assets.text.number(points));
    root.child("score").set_text_colour(if is_draining { RED } else { CREAM });
    let label = if is_draining { "hud-draining" } else { "hud-score" };
    root.child("score_label").set_text_cached(label, |id| assets.text.get(id));
    let multiplier = focus.multiplier(run.content());
    root.child("multiplier").set_text_cached(multiplier.to_bits(), |_| {
        assets.text.with("hud-multiplier", &[("value", format!("{multiplier:.1}").into())])
    });
    root.child("multiplier").set_text_colour(if focus.stacks > 0 { PALE } else { CREAM });
    let hint = if focus.stacks > 0 { "hud-focus" } else { "hud-no-focus" };
    root.child("focus_hint").show(is_focus_new).set_text_cached(hint, |id| assets.text.get(id));
    let most = run.hero().most_focus(run.content());
    // The row of a mod's older layout is as wide as its pips, so they can't be sized by it.
    let can_shrink = root.find("focus_row").is_some();
    root.child("pips").list(0..most, |pip, nth| {
        if can_shrink {
            pip.set_side_fraction(1.0 / most as f32);
        }
        pip.child("lit").show(nth < focus.stacks);
    });
}

pub(super) fn fill_site_bonus(widget: Widget, assets: &UiAssets, run: &Run) {
    widget.show_with(Some(run.score().site_bonus).filter(|it| *it > 0.0), |widget, bonus| {
        widget.child("value").set_text_cached(bonus.to_bits(), |_| assets.bonus(bonus))
    });
}
