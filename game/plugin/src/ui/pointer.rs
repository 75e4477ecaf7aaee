//! The arrow at the screen's edge that points to a boss, to the altar where one will rise, or to
//! what a trial asks for.

use super::{Kit, Screen, Situation, widget::Widget};
use glam::Vec2;

/// From the frame's middle, as shares of its half: clear of the HUD's corners and its column.
const TRACK: Vec2 = Vec2::new(0.72, 0.62);
/// Nearer the edge of the frame than this, a boss counts as out of view.
const IN_VIEW: f32 = 0.97;

pub(super) fn update(pointer: Widget, kit: &Kit, situation: &Situation) {
    let size = situation.size / situation.scale(Screen::Hud);
    let (run, hero) = (situation.run, situation.run.hero().position);
    let bosses = run
        .bosses()
        .map(|boss| (boss.position, kit.icons.of(&run.content().monsters[boss.kind].icon)));
    let objectives = run.trial().into_iter().flat_map(|trial| trial.objectives);
    let places = run.waking_altars().chain(objectives.filter_map(|objective| objective.place));
    let goal = (bosses.chain(places.map(|place| (place, None))))
        .min_by(|a, b| a.0.distance(hero).total_cmp(&b.0.distance(hero)))
        .map(|(place, icon)| (situation.camera.on_frame(place), place.distance(hero), icon))
        .filter(|(on_frame, ..)| on_frame.abs().max_element() > IN_VIEW);
    pointer.show_with(goal, |pointer, (on_frame, metres, icon)| {
        let offset = on_frame / (on_frame / TRACK).abs().max_element() * size / 2.0;
        pointer.set_place(size / 2.0 + offset, 0.0);
        pointer.child("arrow").set_place(Vec2::ZERO, offset.to_angle());
        pointer.child("icon").set_icon(icon);
        pointer.child("unknown").show(icon.is_none());
        pointer
            .child("distance")
            .set_text(kit.text.with("unit-metres", &[("value", metres.round().into())]));
    });
}
