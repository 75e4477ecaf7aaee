//! Draws a mine until it bursts.

use crate::{
    draw_list::{DecalStyle, Layer, ModelInstance},
    maths::ramp,
    view::context::ViewContext,
};
use glam::{Quat, Vec3};
use gv_rules::{
    geometry::Shape,
    run::Shot,
    time::{Tick, seconds},
};

/// The radius of the ring round a mine, in metres. A field of mines would hide the ground if each
/// showed its whole blast.
const RING_RADIUS: f32 = 0.6;
/// The time between the pulses of an armed mine, and for which it swells before it runs out.
const PULSE_SECONDS: f32 = 1.4;
const SWELL_SECONDS: f32 = 0.5;

/// A mine grows while its ring fills, and pulses once it is armed.
pub(super) fn draw(shot: &Shot, armed: Tick, ctx: &mut ViewContext) {
    let (look, centre) = (&shot.source.attack(ctx.run.content()).look, shot.position);
    if !ctx.camera.sees(centre, 2.0, 1.0) {
        return;
    }
    let (colour, age) = (Vec3::from(look.colour.0), ctx.since(shot.began));
    let (arming, left) = (ctx.progress(shot.began, armed), seconds(shot.ends - shot.began) - age);
    let (model_index, model, scale) = ctx.models.or_ball(&look.model, look.scale, 0.3);
    let growth = ramp(-0.05, 0.12, age) * (0.5 + 0.3 * arming);
    let scale = scale * growth * (1.0 + 0.4 * ramp(SWELL_SECONDS, 0.0, left));
    let height =
        if model.is_centred { model.height * scale + 0.08 * (age * 3.0).sin() } else { 0.0 };
    let instance = ModelInstance::new(ctx.relief.above(centre, height), scale)
        .rotated(Quat::from_rotation_y(centre.x * 7.0 + age * 0.6))
        .posed(model.looped("idle", age))
        .with_spirit_shading(colour);
    ctx.draw_list.model(Layer::Spirit, model_index, instance);
    let circle = |radius| Shape::Circle { centre, radius };
    ctx.draw_list.decal(circle(RING_RADIUS), DecalStyle::Ring, colour, 0.3 + 0.4 * arming, arming);
    if arming == 1.0 {
        let pulse = (ctx.since(armed) / PULSE_SECONDS).fract();
        ctx.draw_list.point_light(centre, 1.8, colour, 0.6 - 0.4 * pulse);
    }
}
