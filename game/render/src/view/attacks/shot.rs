//! Draws the hero's shots, and has the looks of those that fly and of beams.

use super::{FLIGHT_HEIGHT, area, beams, element, emit_combo_stars, emit_player_particles, mine};
use crate::{
    draw_list::{Billboard, DecalStyle, Layer, ModelInstance, Sprite},
    maths::{at_height, ramp},
    view::{context::ViewContext, effects::particles::Emitter},
};
use glam::{Quat, Vec2, Vec3};
use gv_resources::models::Model;
use gv_rules::{
    content::Element,
    geometry::Shape,
    run::{Motion, Shot},
    time::seconds,
};

/// The height from which shots fall, and that of a lobbed shot's arc, in metres.
const FALL_HEIGHT: f32 = 11.0;
const LOB_HEIGHT: f32 = 2.6;
/// The height from which a model dives, in metres, which keeps it in view, and the metres that it
/// travels for each that it falls.
const DIVE_HEIGHT: f32 = 6.5;
const DIVE_SLOPE: f32 = 0.7;
/// The maximum radius of a flying model, in metres, so that it doesn't hide the fight.
const MAX_MODEL_RADIUS: f32 = 1.7;
/// That of a falling one, which is nearer the camera.
const MAX_FALLING_RADIUS: f32 = 0.8;
/// A model is thin if its radius is this many times its height.
const THIN_RATIO: f32 = 3.5;
/// The radians by which a running animal leans back, so that the camera sees its side.
pub(super) const LEAN: f32 = 0.45;
/// The speed at which a thrown blade spins, in radians a second.
const SPIN_SPEED: f32 = 16.0;

/// Whether a shot flies or falls, and so may be drawn as a dart.
pub(super) fn is_airborne(shot: &Shot) -> bool {
    use Motion::*;
    matches!(
        shot.motion,
        Flying { .. }
            | Returning { .. }
            | Bouncing { .. }
            | Homing { .. }
            | Orbiting { .. }
            | Hunting { .. }
            | Falling { .. }
    )
}

/// With a `dart` size, what flies or falls is only a dart of light.
pub(super) fn draw(shot: &Shot, dart: Option<f32>, ctx: &mut ViewContext) {
    let look = &shot.source.attack(ctx.run.content()).look;
    let (mut ground, colour) =
        (ctx.interpolate(shot.previous, shot.position), Vec3::from(look.colour.0));
    let (age, progress) = (ctx.since(shot.began), ctx.progress(shot.began, shot.ends));

    let left = seconds(shot.ends - shot.began) - age;
    let circle = Shape::Circle { centre: ground, radius: shot.radius };
    let fade = ramp(0.0, 0.15, age) * ramp(-0.05, 0.1, left);
    let behind = |metres: f32| at_height(shot.heading * -metres, 0.0);
    let (model_index, model, scale) =
        ctx.models.or_ball(&look.model, look.scale * shot.radius, shot.radius);
    // A model that has feet runs where another would fly.
    let level = if look.model.is_some() && !model.is_centred { 0.0 } else { FLIGHT_HEIGHT };
    // These are the shot's height, a factor on its scale, and the vector to the end of its trail.
    let (height, visibility, trail) = match shot.motion {
        Motion::Lingering { ahead: Some(_) } => {
            return area::draw(ground, shot.radius, look, fade, ctx);
        }
        Motion::Surrounding => return area::draw_aura(shot, look, ctx),
        Motion::Waiting { armed } => return mine::draw(shot, armed, ctx),
        // Fixed areas and allies have views of their own, since they keep state between frames.
        Motion::Lingering { .. }
        | Motion::Standing
        | Motion::Following { .. }
        | Motion::Luring { .. } => return,
        Motion::Beaming { length, .. } => {
            let visibility = ramp(-0.02, 0.06, age) * ramp(-0.05, 0.08, left);
            return draw_beam(shot, ground, length, visibility, ctx);
        }
        Motion::Falling { thrown_from, .. } => {
            ctx.draw_list.decal(circle, DecalStyle::Pool, colour, 0.5 * progress, 0.0);
            if let Some(start) = thrown_from {
                ground = start.lerp(ground, progress);
                let arc = 4.0 * progress * (1.0 - progress);
                let trail = behind(1.0) + Vec3::Y * (2.0 * progress - 1.0);
                (LOB_HEIGHT * arc + 2.0 * FLIGHT_HEIGHT * (1.0 - progress) + 0.3, 1.0, trail)
            } else {
                let (top, slope, visibility) = if dives(model) {
                    (DIVE_HEIGHT, DIVE_SLOPE, ramp(-0.1, 0.2, progress))
                } else {
                    (FALL_HEIGHT, 0.0, 1.0)
                };
                let height = top * (1.0 - progress * progress);
                ground -= dive_heading(shot) * slope * height;
                (height + 0.3, visibility, at_height(dive_heading(shot) * -slope, 1.0) * 3.0)
            }
        }
        Motion::Flying { pierce: None, .. } => {
            (0.0, ramp(0.0, 0.12, age) * ramp(0.0, 0.12, left), behind(3.5))
        }
        Motion::Flying { .. } | Motion::Returning { .. } => {
            (level, ramp(-0.05, 0.08, age), behind(2.2))
        }
        Motion::Bouncing { .. } => {
            let hop = (age * 8.0).sin().abs();
            (level * 1.5 + 0.9 * hop, ramp(-0.05, 0.08, age), behind(2.2))
        }
        Motion::Homing { .. } => (1.5 * FLIGHT_HEIGHT, fade, behind(1.8)),
        Motion::Orbiting { .. } => (FLIGHT_HEIGHT, fade, behind(1.3)),
        Motion::Hunting { .. } => (2.0 * FLIGHT_HEIGHT, 1.0, behind(2.2)),
    };
    if let Some(size) = dart {
        let head = ctx.relief.above(ground, height.max(0.6));
        return beams::dart(
            head,
            head + trail * visibility,
            colour,
            size * (1.5 * shot.radius).clamp(1.0, 2.0) * visibility,
            ctx,
        );
    }
    // It grows as it leaves the hero, whom a volley would otherwise bury.
    let visibility =
        visibility * (0.5 + 0.5 * ctx.draw_list.hero_fade(ctx.relief.above(ground, height)));
    let is_falling = matches!(shot.motion, Motion::Falling { .. });
    let largest = if is_falling { MAX_FALLING_RADIUS } else { MAX_MODEL_RADIUS };
    let scale = if look.model.is_some() { scale.min(largest / model.radius) } else { scale };
    let position = ctx
        .relief
        .above(ground, if look.model.is_some() { height } else { height - shot.radius / 2.0 });
    let instance =
        ModelInstance::new(position, scale * visibility).posed(model.looped("idle", age));
    let instance = oriented(instance, shot, model, age);
    let instance = if model.is_centred { instance } else { instance.leaning(LEAN) };
    // An outline would be most of a thin model, and turn a bright dart into a dark twig.
    let is_thin = model.radius > THIN_RATIO * model.height;
    let layer = if is_thin || look.element == Element::Fire { Layer::Plain } else { Layer::Spirit };
    if element::is_flame(look) {
        let size = (0.8 * look.scale * shot.radius).min(MAX_MODEL_RADIUS) * visibility;
        element::flame(look, position, size, shot.began as f32, ctx);
    } else {
        ctx.draw_list.model(layer, model_index, instance.with_spirit_shading(colour));
    }
    ctx.draw_list.point_light(ground, 1.6 + shot.radius, colour, 0.4 * visibility);
    emit_combo_stars(shot.source, position, 2.0, 1.2 * ctx.clock.seconds, ctx);
    if height == 0.0 {
        let dust = Emitter::PUFFS.at_speed(3.0, 3.0);
        emit_player_particles(
            dust,
            ctx.relief.above(ground, 0.3) + behind(shot.radius),
            colour,
            22.0 * ctx.clock.seconds,
            ctx,
        );
    }
    let (head, trail_radius) =
        (position.max(ctx.relief.above(ground, 0.6)), (shot.radius * 0.8).min(0.7));
    element::shed(look, head + trail * 0.25, ctx);
    let ends = [head + trail * 0.3, head + trail * visibility];
    draw_trail(look.element, ends, trail_radius, colour, visibility, ctx);
}

/// Draws what follows a shot: a jagged line for shock, two thin ones for wind, and otherwise a glow.
fn draw_trail(
    element: Element,
    [head, tail]: [Vec3; 2],
    radius: f32,
    colour: Vec3,
    visibility: f32,
    ctx: &mut ViewContext,
) {
    let aside = (tail - head).cross(ctx.camera.forward()).normalize_or_zero() * radius;
    match element {
        Element::Shock => {
            let corners = [(0.0, 0.0), (0.35, 0.9), (0.6, -0.7), (1.0, 0.3)]
                .map(|(along, across)| head.lerp(tail, along) + aside * across);
            for pair in corners.windows(2) {
                beams::stroke(pair[0], pair[1], 0.08, colour, visibility, ctx);
            }
        }
        Element::Wind => {
            for side in [aside, -aside] {
                ctx.draw_list.trail(head + side * 0.7, tail + side * 0.4, 0.09, colour, visibility);
            }
        }
        // Stone and wood give no light.
        Element::Earth => ctx.draw_list.trail(head, tail, radius * 0.8, colour, 0.55 * visibility),
        _ => ctx.draw_list.trail(head, tail, radius, colour, 0.5 * visibility),
    }
}

/// Whether a model is long or flat, and so falls nose first and at a slant.
fn dives(model: &Model) -> bool {
    model.is_centred && model.radius > 1.6 * model.height
}

/// A dive crosses the screen, since the camera would see one toward it or away from it end on.
fn dive_heading(shot: &Shot) -> Vec2 {
    Vec2::new(shot.heading.x.signum(), 0.3).normalize()
}

fn oriented(instance: ModelInstance, shot: &Shot, model: &Model, age: f32) -> ModelInstance {
    let is_alive = model.has_clip("idle");
    match shot.motion {
        // A thrown model only rocks, since a tumbling one is hard to recognise.
        Motion::Falling { thrown_from: Some(_) } => {
            instance.rotated(Quat::from_rotation_z((age * 9.0).sin() * 0.6))
        }
        Motion::Falling { .. } if dives(model) => {
            instance.facing(dive_heading(shot)).pitched(DIVE_SLOPE.recip().atan())
        }
        Motion::Returning { .. } | Motion::Bouncing { .. } if !is_alive => {
            instance.rotated(Quat::from_rotation_y(age * SPIN_SPEED))
        }
        _ => instance.facing(shot.heading),
    }
}

/// Draws a beam, with its model hovering at the start.
fn draw_beam(shot: &Shot, start: Vec2, length: f32, visibility: f32, ctx: &mut ViewContext) {
    let (look, direction) = (&shot.source.attack(ctx.run.content()).look, shot.heading);
    let (colour, half_width) = (Vec3::from(look.colour.0), shot.radius);
    let lane = Shape::Lane { start, direction, length, half_width };
    ctx.draw_list.decal(lane, DecalStyle::Plain, colour, 0.3 * visibility, 0.0);
    let source = ctx.relief.above(start + direction * length.min(1.9), 2.0 * FLIGHT_HEIGHT);
    let end = ctx.relief.above(start + direction * length, FLIGHT_HEIGHT);
    let ray = Billboard::new(Sprite::Ray, end, (0.2 + 1.2 * half_width) * visibility, colour);
    ctx.draw_list.billboard(ray.stretched_to(source));
    let flare = Billboard::new(Sprite::Star, end, (0.4 + half_width) * visibility, colour);
    ctx.draw_list.billboard(flare.rotated(6.0 * ctx.time));
    ctx.draw_list.line_light(start, start + direction * length, 2.2, colour, 0.5 * visibility);
    element::shed(look, source.lerp(end, (ctx.time * 7.3).fract()), ctx);
    ctx.draw_list.spark(source, (0.4 + half_width) * visibility, colour, 0.8);
    if let Some((model_index, model)) = ctx.models.find(&look.model) {
        let instance = ModelInstance::new(source + Vec3::Y * 0.6, look.scale * visibility)
            .facing(direction)
            .posed(model.looped("idle", ctx.time))
            .with_spirit_shading(colour);
        ctx.draw_list.model(Layer::Spirit, model_index, instance);
    }
}
