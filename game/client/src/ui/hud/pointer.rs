//! The off-screen indicator: an arrow that points to a boss, a waking altar or a trial's objective.

use crate::ui::{Screen, UiAssets, UiContext, widgets::widget::Widget};
use glam::Vec2;

/// The half-size of the rectangle that the arrow moves on, where the screen's edges are at 1. It
/// avoids the HUD's corners.
const TRACK: Vec2 = Vec2::new(0.8, 0.58);
/// In a trial the rectangle is narrower, to avoid the objectives too.
const TRIAL_TRACK: Vec2 = Vec2::new(0.42, 0.62);
/// A target farther from the centre than this counts as off screen. The screen's edges are at 1.
const IN_VIEW: f32 = 0.97;
/// The layout units from the pointer's centre to its arrow's tip.
const REACH: f32 = 68.0;

/// The pointer keeps off those of `panels` that are shown.
pub(super) fn update(pointer: Widget, panels: &[Widget], assets: &UiAssets, ctx: &UiContext) {
    let size = ctx.size / ctx.scale(Screen::Hud);
    let (run, hero) = (ctx.run, ctx.run.hero().position);
    let bosses = run
        .bosses()
        .map(|boss| (boss.position, assets.icons.of(&run.content().monsters[boss.kind].icon)));
    let trial = run.trial();
    let totem = trial.as_ref().and_then(|trial| trial.totem);
    let objectives = trial.iter().flat_map(|trial| &trial.objectives).filter_map(|it| it.place);
    let positions = run.waking_altars().chain(objectives).map(|position| {
        let totem = totem.filter(|(totem, _)| totem.position == position);
        (position, totem.and_then(|(_, definition)| assets.icons.of(&definition.icon)))
    });
    let goal = (bosses.chain(positions))
        .min_by(|a, b| a.0.distance(hero).total_cmp(&b.0.distance(hero)))
        .map(|(position, icon)| (ctx.camera.project(position), position.distance(hero), icon))
        .filter(|(on_frame, ..)| on_frame.abs().max_element() > IN_VIEW);
    let track = if trial.is_some() { TRIAL_TRACK } else { TRACK };
    pointer.show_with(goal, |pointer, (on_frame, metres, icon)| {
        let offset = on_frame / (on_frame / track).abs().max_element() * size / 2.0;
        let offset = panels.iter().filter_map(|it| it.corners()).fold(offset, |offset, corners| {
            let [first, last] = corners.map(|it| it / ctx.scale(Screen::Hud) - size / 2.0);
            short_of(offset, first - REACH, last + REACH)
        });
        pointer.set_offset(size / 2.0 + offset, 0.0);
        pointer.child("arrow").set_offset(Vec2::ZERO, offset.to_angle());
        pointer.child("icon").set_icon(icon);
        pointer.child("unknown").show(icon.is_none());
        pointer
            .child("distance")
            .set_text(assets.text.with("unit-metres", &[("value", metres.round().into())]));
    });
}

/// Shortens an offset to where it enters a rectangle, if it does. It is never left beyond one, so
/// the order of several doesn't matter.
fn short_of(offset: Vec2, low: Vec2, high: Vec2) -> Vec2 {
    let (to_low, to_high) = (low / offset, high / offset);
    let (entry, exit) = (to_low.min(to_high).max_element(), to_low.max(to_high).min_element());
    if (0.0..=exit.min(1.0)).contains(&entry) { offset * entry } else { offset }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pointer_stops_short_of_a_rectangle_and_keeps_its_direction() {
        let short =
            |x, y| short_of(Vec2::new(x, y), Vec2::new(-600.0, -300.0), Vec2::new(-300.0, -50.0));
        assert_eq!(short(-400.0, -200.0), Vec2::new(-300.0, -150.0));
        assert_eq!(short(-800.0, -400.0), Vec2::new(-300.0, -150.0));
        assert_eq!(short(0.0, -200.0), Vec2::new(0.0, -200.0));
        assert_eq!(short(400.0, -200.0), Vec2::new(400.0, -200.0));
    }
}
