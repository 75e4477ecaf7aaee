//! The name of each elite's affix, at its feet.

use crate::ui::{Kit, Screen, Situation, widgets::widget::Widget};
use fyrox::core::{algebra::Vector3, color::Color};
use glam::Vec2;

/// From the frame's middle, as shares of its half: clear of the HUD.
const REACH: Vec2 = Vec2::new(0.75, 0.7);
/// Metres around the hero's body in which a name would cover it, or what is about to strike it.
const HERO_CLEARANCE: f32 = 3.2;

pub(super) fn fill(list: Widget, kit: &Kit, situation: &Situation) {
    let (content, size) = (situation.run.content(), situation.size / situation.scale(Screen::Hud));
    // Seen from the camera, the hero's body lies over the ground behind its feet.
    let hero = situation.run.hero().position - Vec2::Y;
    let elites = situation.elites.iter().filter_map(|&(affix, ground)| {
        let feet = situation.camera.on_frame(ground);
        let is_clear = feet.abs().cmplt(REACH).all() && ground.distance(hero) > HERO_CLEARANCE;
        is_clear.then_some((affix, feet))
    });
    list.list(elites, |tag, (id, feet)| {
        let (affix, name) = (&content.effects[id], tag.child("name"));
        tag.set_place(((feet + 1.0) * size / 2.0).round(), 0.0);
        name.set_text(kit.effect_name(id, content));
        let colour = Color::from(Vector3::from(affix.colour.unwrap_or_default().0));
        name.set_ink(colour.lerp(Color::WHITE, 0.5));
    });
}
