//! Shows the name of each elite's affix over its HP bar.

use crate::ui::{Screen, UiAssets, UiContext, colours::of_content, widgets::widget::Widget};
use fyrox::core::color::Color;
use glam::Vec2;

/// Labels stay within this distance of the screen's centre, clear of the HUD. The edges are at 1.
const LABEL_AREA: Vec2 = Vec2::new(0.75, 0.7);
/// A label is left out if another lies within this distance, in the same units.
const LABEL_SPACING: Vec2 = Vec2::new(0.25, 0.25);
/// No label is shown this near to the hero's head, where it would hide the hero or an attack.
const HERO_CLEARANCE: Vec2 = Vec2::new(0.12, 0.22);
/// The layout units from the bar up to the label's top.
const RISE: f32 = 28.0;

pub(super) fn fill(list: Widget, assets: &UiAssets, ctx: &UiContext) {
    let (content, size) = (ctx.run.content(), ctx.size / ctx.scale(Screen::Hud));
    // Seen from the camera, the hero's body lies over the ground behind its feet.
    let hero = ctx.camera.project(ctx.run.hero().position - Vec2::Y);
    let mut taken = Vec::<Vec2>::new();
    let elites = ctx.elites.iter().copied().filter(|&(_, bar)| {
        let is_free = bar.abs().cmplt(LABEL_AREA).all()
            && (bar - hero).abs().cmpgt(HERO_CLEARANCE).any()
            && taken.iter().all(|it| (*it - bar).abs().cmpgt(LABEL_SPACING).any());
        taken.extend(is_free.then_some(bar));
        is_free
    });
    list.list(elites, |tag, (id, bar)| {
        let (affix, name) = (&content.effects[id], tag.child("name"));
        tag.set_offset(((bar + 1.0) * size / 2.0 - Vec2::Y * RISE).round(), 0.0);
        name.set_text(assets.effect_name(id, content));
        let colour = of_content(affix.colour.unwrap_or_default());
        name.set_text_colour(colour.lerp(Color::WHITE, 0.6));
    });
}
