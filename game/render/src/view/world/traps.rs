//! Draws traps: a plate, the telegraph of each strike, and what shoots up.

use crate::{
    draw_list::{Layer, ModelInstance},
    maths::ramp,
    palette::WARNING,
    view::{actors::deaths::DUST, context::ViewContext, effects::particles::Emitter},
};
use glam::{Quat, Vec3};
use gv_rules::{
    run::{Event, TrapView},
    time::{TICK, seconds},
};

/// How long what strikes stays out, in seconds.
const STRIKE_SECONDS: f32 = 0.7;
/// A trap's warning fades out between these metres from the hero, where it would only draw the eye.
const WARNING_DISTANCES: (f32, f32) = (7.0, 11.0);

pub(crate) fn draw(ctx: &mut ViewContext) {
    let run = ctx.run;
    run.traps().for_each(|trap| draw_trap(trap, ctx));
    for event in ctx.events {
        if let Event::TrapStrike { trap, position } = *event {
            let (place, radius) =
                (ctx.relief.above(position, 0.4), run.content().traps[trap].radius);
            ctx.particles.emit_throttled(
                Emitter::SPARKS.at_speed(4.0 * radius, 12.0),
                place,
                WARNING,
                8.0,
            );
            ctx.particles.emit_throttled(
                Emitter::PUFFS.at_speed(5.0 * radius, 1.0),
                place,
                DUST,
                5.0,
            );
        }
    }
}

fn draw_trap(trap: TrapView, ctx: &mut ViewContext) {
    let (definition, centre) = (&ctx.run.content().traps[trap.kind], trap.shape.origin());
    if !ctx.camera.sees(centre, definition.radius + 1.0, 2.0) {
        return;
    }
    let (foot, radius) = (ctx.relief.afloat(centre), definition.radius);
    let tilt = Quat::from_rotation_arc(Vec3::Y, ctx.relief.normal(centre));
    if let Some((model_index, model)) = ctx.models.find(&definition.look.model) {
        // The plate is flattened, so that it stays under its own telegraph.
        let scale = radius * definition.look.scale;
        let flattening = (0.08 / (model.height * scale)).min(1.0);
        let plate = ModelInstance::new(foot, scale)
            .rotated(tilt)
            .posed(model.looped("idle", ctx.time))
            .stretched(Vec3::new(1.0, flattening, 1.0));
        ctx.draw_list.model(
            Layer::ShadowCaster,
            model_index,
            plate.with_altitude(1.0).with_look(&definition.look),
        );
    }
    let until = seconds(trap.strikes_in + 1) - ctx.clock.blend * TICK;
    let distance = trap.shape.distance(ctx.hero_position());
    let opacity = ramp(WARNING_DISTANCES.1, WARNING_DISTANCES.0, distance);
    if trap.is_winding_up() && opacity > 0.0 && !ctx.is_fight_over() {
        ctx.draw_list.telegraph(trap.shape, opacity, (1.0 - until / seconds(trap.windup)).max(0.0));
    }
    let since = seconds(trap.period) - until;
    let has_struck = ctx.run.now() + trap.strikes_in >= trap.period + trap.windup;
    if let Some((model_index, _)) = ctx.models.find(&definition.strike_model)
        && has_struck
        && since < STRIKE_SECONDS
    {
        let height = ramp(-0.03, 0.05, since) * ramp(STRIKE_SECONDS, 0.3, since);
        let spikes = ModelInstance::new(foot, radius).rotated(tilt).stretched(Vec3::new(
            1.0,
            0.8 * height,
            1.0,
        ));
        ctx.draw_list.model(Layer::ShadowCaster, model_index, spikes.with_fill_light(0.8));
    }
}
