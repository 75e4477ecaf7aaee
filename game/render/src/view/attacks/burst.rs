//! Draws bursts, which are attacks that hit a whole shape at once.

use super::{beams, element, emit_combo_stars, emit_player_particles};
use crate::{
    draw_list::{Billboard, DecalStyle, Layer, ModelInstance, Sprite, Stain},
    maths::ramp,
    palette::SCORCH,
    view::{actors::displacement, context::ViewContext, effects::particles::Emitter},
};
use glam::{Quat, Vec2, Vec3};
use gv_rules::{
    content::{Attack, AttackLook, Delivery, Motif},
    geometry::{Shape, sunflower},
    run::AttackSource,
};
use std::f32::consts::TAU;

/// The durations of a burst and of its stain, in seconds.
pub(super) const BURST_SECONDS: f32 = 0.45;
const STAIN_SECONDS: f32 = 1.4;
/// The distance between the models that sprout from a burst, in metres. Large bursts use more.
const SPROUT_SPACING: f32 = 1.8;
const MAX_SPROUTS: u32 = 80;
const MAX_SPROUT_GROWTH: f32 = 1.7;

/// Whether this is a drone that only carries other attacks, and hits nothing itself.
fn is_carrier_only(attack: &Attack) -> bool {
    matches!(attack.delivery, Delivery::Drone { .. })
        && attack.payload.damage.at(1) == 0.0
        && attack.payload.effects.is_empty()
}

/// Whether its bursts throw up dust and mark the ground.
fn is_heavy(attack: &Attack) -> bool {
    matches!(attack.delivery, Delivery::Strike { .. } | Delivery::Mine { .. })
}

/// Emits the particles with which a burst starts.
pub(super) fn begin(source: AttackSource, shape: Shape, ctx: &mut ViewContext) {
    let attack = source.attack(ctx.run.content());
    let (colour, place) = (Vec3::from(attack.look.colour.0), ctx.relief.above(shape.origin(), 0.5));
    let (Shape::Circle { radius, .. } | Shape::Fan { radius, .. }) = shape else { return };
    if is_carrier_only(attack) {
        return;
    }
    emit_combo_stars(source, place, radius * 3.5, radius * 0.5, ctx);
    match shape {
        // A fan's particles come from the middle of its arc, since they are thrown all round.
        Shape::Fan { apex, direction, .. } => {
            let place = ctx.relief.above(apex + direction * radius * 0.7, 0.8);
            element::burst(&attack.look, place, radius * 0.4, ctx);
        }
        _ => element::burst(&attack.look, place, radius, ctx),
    }
    match attack.look.motif {
        Motif::Splash => {
            emit_player_particles(
                Emitter::DROPS.scaled(1.4).at_speed(radius * 2.5, 9.0),
                place,
                colour,
                12.0,
                ctx,
            );
            emit_player_particles(
                Emitter::BUBBLES.at_speed(radius * 4.0, 2.0),
                place,
                colour,
                10.0,
                ctx,
            );
        }
        Motif::Ripple if is_heavy(attack) => {
            emit_player_particles(
                Emitter::PUFFS.scaled(0.7 + 0.25 * radius).at_speed(radius * 4.5, 4.0),
                place,
                colour,
                5.0,
                ctx,
            );
            emit_player_particles(
                Emitter::SPARKS.at_speed(radius * 6.0, 9.0),
                place,
                colour * 1.3,
                4.0,
                ctx,
            );
        }
        _ => {}
    }
}

pub(super) fn draw(
    &(source, shape): &(AttackSource, Shape),
    age: f32,
    ctx: &mut ViewContext,
) -> bool {
    let attack = source.attack(ctx.run.content());
    let (look, progress) = (&attack.look, (age / BURST_SECONDS).min(1.0));
    let colour = Vec3::from(look.colour.0);
    if let Shape::Lane { start, direction, length, .. } = shape {
        beams::lightning(start, start + direction * length, colour, progress, ctx);
        return age < BURST_SECONDS;
    }
    if is_carrier_only(attack) {
        return false;
    }
    if let (Shape::Circle { centre, radius }, Delivery::Victim | Delivery::Companion { .. }) =
        (shape, &attack.delivery)
    {
        draw_blow(displacement::displaced(centre, ctx), radius, look, progress, ctx);
        return age < BURST_SECONDS;
    }
    if let (Shape::Circle { centre, radius }, true) = (shape, is_heavy(attack)) {
        let (radius, faded) = (radius * ramp(-0.1, 0.1, age), (age / STAIN_SECONDS).min(1.0));
        if look.motif == Motif::Splash {
            ctx.draw_list.stain(centre, radius, Stain::Brew, colour, faded);
        } else {
            ctx.draw_list.decal(
                Shape::Circle { centre, radius },
                DecalStyle::Pool,
                SCORCH,
                0.7,
                faded,
            );
        }
    }
    if progress == 1.0 {
        return age < STAIN_SECONDS;
    }
    if let Shape::Circle { radius, .. } | Shape::Fan { radius, .. } = shape {
        ctx.draw_list.point_light(shape.origin(), radius * 1.3, colour, 0.45 * (1.0 - progress));
    }
    if look.blades > 0 && matches!(shape, Shape::Fan { .. }) {
        ctx.draw_list.blades(shape, look.blades as u8, colour, progress);
    } else {
        ctx.draw_list.decal(shape, look.into(), colour, 1.0, progress);
    }
    if look.motif == Motif::Runes {
        beams::shafts(shape, colour, progress, ctx);
    }
    match attack.delivery {
        Delivery::Ring { .. } | Delivery::Fan { .. } => draw_sprouts(shape, look, progress, ctx),
        _ => {
            let glare = (1.0 - progress).powi(3);
            ctx.draw_list.spark(
                ctx.relief.above(shape.origin(), 0.7),
                0.6 + progress,
                colour,
                glare,
            );
        }
    }
    true
}

/// Draws a blow at one monster as two cuts that cross over it. It is frequent, so it paints the ground
/// only if it has a motif.
fn draw_blow(centre: Vec2, radius: f32, look: &AttackLook, progress: f32, ctx: &mut ViewContext) {
    let (colour, size) = (Vec3::from(look.colour.0), (0.45 + 0.3 * radius).min(1.3));
    if look.motif != Motif::Plain {
        let circle = Shape::Circle { centre, radius: radius.max(1.2) };
        ctx.draw_list.decal(circle, look.into(), colour, 0.8, progress);
    }
    // It is moved toward the camera, or its victim would hide it.
    let place = ctx.camera.nearer(ctx.relief.above(centre, size), radius + 1.0);
    let left = ramp(0.7, 0.2, progress);
    for (side, delay) in [(1.0, 0.0), (-1.0, 0.08)] {
        let half = (ctx.camera.right() * side + ctx.camera.up() * 0.8) * size * 0.7;
        let cut = ramp(-0.1, 0.12, progress - delay);
        beams::stroke(
            place + half,
            place + half * (1.0 - 2.0 * cut),
            0.13 * left,
            colour,
            left,
            ctx,
        );
    }
    let star = Billboard::new(Sprite::Star, place, size * ramp(0.5, 0.05, progress), colour);
    ctx.draw_list.billboard(star);
}

fn draw_sprouts(shape: Shape, look: &AttackLook, progress: f32, ctx: &mut ViewContext) {
    let (Some((model_index, model)), Shape::Circle { radius, .. } | Shape::Fan { radius, .. }) =
        (ctx.models.find(&look.model), shape)
    else {
        return;
    };
    let spacing = SPROUT_SPACING.max(radius * 0.72);
    // A wide burst has a few large models, since many small ones look like litter.
    let size = look.scale * (spacing / SPROUT_SPACING).sqrt().min(MAX_SPROUT_GROWTH);
    let places = (2..MAX_SPROUTS).map(|nth| (nth, sunflower(nth, spacing)));
    for (nth, offset) in
        places.filter(|(_, offset)| shape.contains(shape.origin() + *offset * 1.08))
    {
        if !model.is_centred && ctx.relief.is_submerged(shape.origin() + offset) {
            continue;
        }
        // The models rise in a wave that travels outward.
        let late = progress - offset.length() * 0.04;
        let scale = size * ramp(0.0, 0.12, late) * ramp(1.0, 0.6, progress);
        let height = if model.is_centred { scale * (model.height + progress) } else { 0.0 };
        let instance = ModelInstance::new(ctx.relief.above(shape.origin() + offset, height), scale)
            .rotated(Quat::from_rotation_y(nth as f32 * TAU * 0.37));
        ctx.draw_list.model(
            Layer::Plain,
            model_index,
            instance.with_spirit_shading(look.colour.0.into()),
        );
    }
}
