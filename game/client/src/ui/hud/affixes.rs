//! Shows the name of each elite's affix at its feet.

use crate::ui::{Screen, UiAssets, UiContext, colours::of_content, widgets::widget::Widget};
use fyrox::core::color::Color;
use glam::Vec2;

/// Labels stay within this distance of the screen's centre, clear of the HUD. The edges are at 1.
const LABEL_AREA: Vec2 = Vec2::new(0.75, 0.7);
/// A label is left out if another lies within this distance, in the same units.
const LABEL_SPACING: Vec2 = Vec2::new(0.25, 0.25);
/// No label is shown within this many metres of the hero, where it would hide the hero or an
/// attack.
const HERO_CLEARANCE: f32 = 3.2;

pub(super) fn fill(list: Widget, assets: &UiAssets, ctx: &UiContext) {
    let (content, size) = (ctx.run.content(), ctx.size / ctx.scale(Screen::Hud));
    // Seen from the camera, the hero's body lies over the ground behind its feet.
    let hero = ctx.run.hero().position - Vec2::Y;
    let mut taken = Vec::<Vec2>::new();
    let elites = ctx.elites.iter().filter_map(|&(affix, ground)| {
        let feet = ctx.camera.project(ground);
        let is_clear = feet.abs().cmplt(LABEL_AREA).all() && ground.distance(hero) > HERO_CLEARANCE;
        let is_free = taken.iter().all(|it| (*it - feet).abs().cmpgt(LABEL_SPACING).any());
        (is_clear && is_free).then(|| taken.push(feet)).map(|()| (affix, feet))
    });
    list.list(elites, |tag, (id, feet)| {
        let (affix, name) = (&content.effects[id], tag.child("name"));
        tag.set_offset(((feet + 1.0) * size / 2.0).round(), 0.0);
        name.set_text(assets.effect_name(id, content));
        let colour = of_content(affix.colour.unwrap_or_default());
        name.set_text_colour(colour.lerp(Color::WHITE, 0.5));
    });
}
