//! Draws the artifacts' shots: projectiles, beams and towers.

use super::{FLIGHT_HEIGHT, area, beams, emit_combo_stars, emit_player_particles};
use crate::{
    draw_list::{DecalStyle, Layer, ModelInstance},
    maths::{above, ramp},
    view::{context::ViewContext, effects::particles::Emitter},
};
use glam::{Quat, Vec2, Vec3};
use gv_rules::{
    content::{AttackLook, Delivery, Trigger},
    geometry::Shape,
    run::{Motion, Shot},
    time::seconds,
};

/// The height from which shots fall, and that of a lobbed shot's arc, in metres.
const FALL_HEIGHT: f32 = 11.0;
const LOB_HEIGHT: f32 = 2.6;
/// The maximum radius of a flying model, in metres, so that it doesn't hide the fight.
const MAX_MODEL_RADIUS: f32 = 1.7;

pub(super) fn draw(shot: &Shot, ctx: &mut ViewContext) {
    let look = &shot.source.attack(ctx.run.content()).look;
    let (mut ground, colour) =
        (ctx.interpolate(shot.previous, shot.position), Vec3::from(look.colour.0));
    let (age, progress) = (ctx.since(shot.began), ctx.progress(shot.began, shot.ends));

    let left = seconds(shot.ends - shot.began) - age;
    let circle = Shape::Circle { centre: ground, radius: shot.radius };
    let fade = ramp(0.0, 0.15, age) * ramp(-0.05, 0.1, left);
    let behind = |metres: f32| above(shot.heading * -metres, 0.0);
    // These are the shot's height, a factor on its scale, and the vector to the end of its trail.
    let (height, visibility, trail) = match shot.motion {
        Motion::Lingering { .. } => return area::draw(ground, shot.radius, look, fade, ctx),
        Motion::Standing => return draw_tower(shot, look, fade, ctx),
        Motion::Beaming { length, .. } => {
            let visibility = ramp(-0.02, 0.06, age) * ramp(-0.05, 0.08, left);
            return draw_beam(shot, ground, length, visibility, ctx);
        }
        Motion::Falling { thrown_from, .. } => {
            ctx.draw_list.decal(circle, DecalStyle::Ring, colour, 0.7, progress);
            if let Some(start) = thrown_from {
                ground = start.lerp(ground, progress);
                let arc = 4.0 * progress * (1.0 - progress);
                let trail = behind(1.0) + Vec3::Y * (2.0 * progress - 1.0);
                (LOB_HEIGHT * arc + 2.0 * FLIGHT_HEIGHT * (1.0 - progress) + 0.3, 1.0, trail)
            } else {
                (FALL_HEIGHT * (1.0 - progress * progress) + 0.3, 1.0, Vec3::Y * 3.0)
            }
        }
        Motion::Flying { pierce: None, .. } => {
            (0.0, ramp(0.0, 0.12, age) * ramp(0.0, 0.12, left), behind(3.5))
        }
        Motion::Flying { .. } => (FLIGHT_HEIGHT, ramp(-0.05, 0.08, age), behind(2.2)),
        Motion::Homing { .. } => (1.5 * FLIGHT_HEIGHT, fade, behind(1.8)),
        Motion::Orbiting { .. } => (FLIGHT_HEIGHT, fade, behind(1.3)),
        Motion::Hunting { .. } => (2.0 * FLIGHT_HEIGHT, 1.0, behind(2.2)),
    };
    let (model_index, model, scale) =
        ctx.models.or_ball(&look.model, look.scale * shot.radius, shot.radius);
    let scale =
        if look.model.is_some() { scale.min(MAX_MODEL_RADIUS / model.radius) } else { scale };
    let position =
        above(ground, if look.model.is_some() { height } else { height - shot.radius / 2.0 });
    let mut instance = ModelInstance::new(position, scale * visibility)
        .facing(shot.heading)
        .posed(model.looped("idle", age));
    if let Motion::Falling { thrown_from: Some(_), .. } = shot.motion {
        // A thrown model only rocks, since a tumbling one is hard to recognise.
        instance = instance.rotated(Quat::from_rotation_z((age * 9.0).sin() * 0.6));
    }
    ctx.draw_list.model(Layer::Plain, model_index, instance.with_spirit_shading(colour));
    ctx.draw_list.point_light(ground, 1.6 + shot.radius, colour, 0.4 * visibility);
    emit_combo_stars(shot.source, position, 2.0, 2.5 * ctx.clock.seconds, ctx);
    if height == 0.0 {
        let dust = Emitter::PUFFS.at_speed(3.0, 3.0);
        emit_player_particles(
            dust,
            above(ground, 0.3) + behind(shot.radius),
            colour,
            22.0 * ctx.clock.seconds,
            ctx,
        );
    }
    let (head, trail_radius) = (position.max(above(ground, 0.6)), (shot.radius * 0.8).min(0.7));
    ctx.draw_list.trail(
        head + trail * 0.3,
        head + trail * visibility,
        trail_radius,
        colour,
        0.5 * visibility,
    );
}

/// Draws a tower that rises from the ground, inside a ring that shows its remaining time.
fn draw_tower(shot: &Shot, look: &AttackLook, visibility: f32, ctx: &mut ViewContext) {
    let (model_index, model, scale) = ctx.models.or_ball(&look.model, look.scale, 0.5);
    let (centre, colour) = (shot.position, Vec3::from(look.colour.0));
    let instance =
        ModelInstance::new(above(centre, (visibility - 1.0) * model.height * scale), scale)
            .posed(model.looped("idle", ctx.since(shot.began)))
            .with_spirit_shading(colour);
    ctx.draw_list.model(Layer::Plain, model_index, instance);
    ctx.draw_list.blob_shadow(centre, scale * visibility);
    let left = 1.0 - ctx.progress(shot.began, shot.ends);
    ctx.draw_list.decal(
        Shape::Circle { centre, radius: 1.1 * scale },
        DecalStyle::Ring,
        colour,
        0.8,
        left,
    );

    // Show the area in which the hero must stand to get the tower's benefit.
    let content = ctx.run.content();
    let id = &shot.source.attack(content).id;
    for benefit in &content.artifacts[shot.source.artifact].attacks {
        if matches!(benefit.delivery, Delivery::Hero)
            && matches!(&benefit.trigger, Trigger::During { by, .. } if by.eq_ignore_ascii_case(id))
        {
            let (benefit_area, colour) = (
                Shape::Circle { centre: shot.position, radius: benefit.reach },
                benefit.look.colour,
            );
            ctx.draw_list.decal(
                benefit_area,
                DecalStyle::Plain,
                colour.0.into(),
                0.35 * visibility,
                0.0,
            );
        }
    }
}

/// Draws a beam, with its model hovering at the start.
fn draw_beam(shot: &Shot, start: Vec2, length: f32, visibility: f32, ctx: &mut ViewContext) {
    let (look, direction) = (&shot.source.attack(ctx.run.content()).look, shot.heading);
    let (colour, half_width) = (Vec3::from(look.colour.0), shot.radius);
    let lane = Shape::Lane { start, direction, length, half_width };
    ctx.draw_list.decal(lane, DecalStyle::Plain, colour, 0.3 * visibility, 0.0);
    let source = above(start + direction * length.min(1.9), 2.0 * FLIGHT_HEIGHT);
    let end = above(start + direction * length, FLIGHT_HEIGHT);
    beams::stroke(source, end, half_width * visibility, colour, 0.9, ctx);
    ctx.draw_list.line_light(start, start + direction * length, 2.2, colour, 0.5 * visibility);
    ctx.draw_list.spark(source, (0.4 + half_width) * visibility, colour, 0.8);
    if let Some((model_index, model)) = ctx.models.find(&look.model) {
        let instance = ModelInstance::new(source + Vec3::Y * 0.6, look.scale * visibility)
            .facing(direction)
            .posed(model.looped("idle", ctx.time))
            .with_spirit_shading(colour);
        ctx.draw_list.model(Layer::Plain, model_index, instance);
    }
}
