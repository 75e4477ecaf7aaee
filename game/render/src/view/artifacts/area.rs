//! Draws area attacks that linger on the ground.

use crate::{
    draw_list::{DecalStyle, Layer, ModelInstance},
    maths::above,
    view::context::ViewContext,
};
use glam::{Quat, Vec2};
use gv_rules::{
    content::{AttackLook, Motif},
    geometry::{Shape, sunflower},
};

/// The number of models that circle a swirl, for each metre of its radius.
const FLOCK_DENSITY: f32 = 1.5;
/// The distance between the models that stand in an area, in metres.
const SPACING: f32 = 1.3;
const MAX_STANDING: u32 = 60;

/// Draws an area. Its model circles above a swirl, and is scattered over any other motif.
pub(super) fn draw(
    centre: Vec2,
    radius: f32,
    look: &AttackLook,
    visibility: f32,
    ctx: &mut ViewContext,
) {
    let (circle, colour) = (Shape::Circle { centre, radius }, look.colour.0.into());
    let found = ctx.models.find(&look.model);
    let Some((model_index, model)) = found.filter(|_| look.motif != Motif::Swirl) else {
        ctx.draw_list.decal(circle, look.motif.into(), colour, visibility.max(0.7), 0.0);
        return draw_flock(centre, radius, look, ctx);
    };
    ctx.draw_list.decal(circle, DecalStyle::Pool, colour, 0.7 * visibility, 0.0);
    // Each area is rotated by its position, so that a trail of them shows no repetition.
    let twist = centre.dot(Vec2::new(7.3, 3.1));
    let offsets =
        (0..MAX_STANDING).map(|nth| Vec2::from_angle(twist).rotate(sunflower(nth, SPACING)));
    for (nth, offset) in offsets.take_while(|offset| offset.length() < radius).enumerate() {
        let phase = twist + nth as f32 * 2.3;
        let instance = ModelInstance::new(above(centre + offset, 0.1), look.scale * visibility)
            .rotated(Quat::from_rotation_y(phase))
            .posed(model.looped("idle", ctx.time + phase.abs()))
            .with_spirit_shading(colour);
        ctx.draw_list.model(Layer::Plain, model_index, instance);
    }
}

fn draw_flock(centre: Vec2, radius: f32, look: &AttackLook, ctx: &mut ViewContext) {
    let Some((model_index, model)) = ctx.models.find(&look.model) else { return };
    let flock = (radius * FLOCK_DENSITY).clamp(3.0, 40.0) as u32;
    for nth in 0..flock {
        let outward = (nth as f32 + 1.0) / flock as f32;
        let spoke = Vec2::from_angle(nth as f32 * 2.4 - ctx.time * (3.2 - 1.6 * outward));
        let position = above(
            centre + spoke * radius * 0.92 * outward.sqrt(),
            1.6 + (ctx.time * 2.0 + nth as f32).sin() * 0.5,
        );
        let instance = ModelInstance::new(position, look.scale)
            .facing(-spoke.perp())
            .posed(model.looped("idle", ctx.time + outward * 7.0))
            .with_spirit_shading(look.colour.0.into());
        ctx.draw_list.model(Layer::Plain, model_index, instance);
        let behind = |metres: f32| position + above(spoke.perp(), 0.0) * metres;
        ctx.draw_list.trail(behind(0.6), behind(2.4), 0.16, look.colour.0.into(), 0.6);
    }
}
