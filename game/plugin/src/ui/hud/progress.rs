//! The level, the clock and the score.

use crate::ui::{Kit, colours::*, widget::Widget};
use gv_rules::{run::Run, time::ticks};

pub(super) fn fill_progress(root: Widget, kit: &Kit, run: &Run) {
    let experience = run.experience();
    root.child("xp_fill").set_fill(experience.xp as f32 / experience.needed as f32);
    root.child("hero_level").set_text(kit.level(experience.level));
    root.child("clock").set_text(kit.text.clock(run.now()));
    root.child("countdown").show_with(run.next_boss(), |countdown, due| {
        let left = due.saturating_sub(run.now());
        let time = [("time", kit.countdown(left).into())];
        countdown.set_text(kit.text.with("hud-next-boss", &time));
        countdown.set_ink(if left <= ticks(run.content().rules.bosses.warning) {
            RED
        } else {
            CREAM
        });
    });
}

pub(super) fn fill_score(root: Widget, kit: &Kit, run: &Run) {
    let (focus, is_draining) = (&run.hero().focus, run.bosses().next().is_some());
    root.child("score").set_text(kit.text.number(run.score().points()));
    root.child("score").set_ink(if is_draining { RED } else { CREAM });
    root.child("score_label").set_text(kit.text.get(if is_draining {
        "hud-draining"
    } else {
        "hud-score"
    }));
    root.child("multiplier").set_text(kit.text.with(
        "hud-multiplier",
        &[("value", format!("{:.1}", focus.multiplier(run.content())).into())],
    ));
    root.child("multiplier").set_ink(if focus.stacks > 0 { PALE } else { CREAM });
    let hint = if focus.stacks > 0 { "hud-focus" } else { "hud-no-focus" };
    root.child("focus_hint").set_text(kit.text.get(hint));
    root.child("pips").list(0..run.content().rules.perfect_dodge.most_focus, |pip, nth| {
        pip.child("lit").show(nth < focus.stacks);
    });
}
