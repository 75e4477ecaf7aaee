//! The arrow at the screen's edge that points to a boss, to the altar where one will rise, or to
//! what a trial asks for.

use crate::ui::{Kit, Screen, Situation, widgets::widget::Widget};
use glam::Vec2;

/// From the frame's middle, as shares of its half: clear of the HUD's corners and its column.
const TRACK: Vec2 = Vec2::new(0.72, 0.62);
/// Clear of a trial's objectives too.
const TRIAL_TRACK: Vec2 = Vec2::new(0.42, 0.62);
/// Nearer the edge of the frame than this, a boss counts as out of view.
const IN_VIEW: f32 = 0.97;

pub(super) fn update(pointer: Widget, kit: &Kit, situation: &Situation) {
    let size = situation.size / situation.scale(Screen::Hud);
    let (run, hero) = (situation.run, situation.run.hero().position);
    let bosses = run
        .bosses()
        .map(|boss| (boss.position, kit.icons.of(&run.content().monsters[boss.kind].icon)));
    let trial = run.trial();
    let totem = trial.as_ref().and_then(|trial| trial.totem);
    let objectives = trial.iter().flat_map(|trial| &trial.objectives).filter_map(|it| it.place);
    let places = run.waking_altars().chain(objectives).map(|place| {
        let totem = totem.filter(|(totem, _)| totem.position == place);
        (place, totem.and_then(|(_, definition)| kit.icons.of(&definition.icon)))
    });
    let goal = (bosses.chain(places))
        .min_by(|a, b| a.0.distance(hero).total_cmp(&b.0.distance(hero)))
        .map(|(place, icon)| (situation.camera.on_frame(place), place.distance(hero), icon))
        .filter(|(on_frame, ..)| on_frame.abs().max_element() > IN_VIEW);
    let track = if trial.is_some() { TRIAL_TRACK } else { TRACK };
    pointer.show_with(goal, |pointer, (on_frame, metres, icon)| {
        let offset = on_frame / (on_frame / track).abs().max_element() * size / 2.0;
        pointer.set_place(size / 2.0 + offset, 0.0);
        pointer.child("arrow").set_place(Vec2::ZERO, offset.to_angle());
        pointer.child("icon").set_icon(icon);
        pointer.child("unknown").show(icon.is_none());
        pointer
            .child("distance")
            .set_text(kit.text.with("unit-metres", &[("value", metres.round().into())]));
    });
}
