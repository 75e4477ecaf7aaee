//! Shapes that are hit at once.

use super::{gild, light, sprinkle};
use crate::{
    draw_list::{Layer, Placement, Stain},
    maths::{above, ramp},
    view::{effects::particles::Spray, stage::Stage},
};
use glam::{Quat, Vec3};
use gv_rules::{
    content::{Attack, AttackLook, Delivery, Motif},
    geometry::{Shape, sunflower},
    run::Source,
};
use std::f32::consts::TAU;

/// Seconds.
const BURST: f32 = 0.45;
const STAIN: f32 = 1.4;
/// Metres between the things that sprout from a burst, unless there would be too many.
const SPROUT_SPACING: f32 = 1.5;
const MOST_SPROUTS: u32 = 80;

/// A drone that only carries other attacks strikes nothing itself.
fn is_idle(attack: &Attack) -> bool {
    matches!(attack.delivery, Delivery::Drone { .. })
        && attack.payload.damage.at(1) == 0.0
        && attack.payload.effects.is_empty()
}

/// Throws the particles that it opens with.
pub(super) fn begin(source: Source, shape: Shape, stage: &mut Stage) {
    let attack = source.attack(stage.run.content());
    let (colour, place) = (Vec3::from(attack.look.colour.0), above(shape.origin(), 0.5));
    let (Shape::Circle { radius, .. } | Shape::Fan { radius, .. }) = shape else { return };
    if is_idle(attack) {
        return;
    }
    gild(source, place, radius * 3.5, radius * 1.5, stage);
    match attack.look.motif {
        Motif::Splash => {
            sprinkle(
                Spray::DROPS.scaled(1.4).at_speed(radius * 2.5, 9.0),
                place,
                colour,
                12.0,
                stage,
            );
            sprinkle(Spray::BUBBLES.at_speed(radius * 4.0, 2.0), place, colour, 10.0, stage);
        }
        Motif::Ripple if matches!(attack.delivery, Delivery::Strike { .. }) => {
            sprinkle(
                Spray::PUFFS.scaled(0.7 + 0.25 * radius).at_speed(radius * 4.5, 4.0),
                place,
                colour,
                8.0,
                stage,
            );
            sprinkle(Spray::SPARKS.at_speed(radius * 6.0, 9.0), place, colour * 1.3, 8.0, stage);
        }
        _ => {}
    }
}

pub(super) fn draw(&(source, shape): &(Source, Shape), age: f32, stage: &mut Stage) -> bool {
    let attack = source.attack(stage.run.content());
    let (look, progress) = (&attack.look, (age / BURST).min(1.0));
    let colour = Vec3::from(look.colour.0);
    if let Shape::Lane { start, direction, length, .. } = shape {
        light::lightning(start, start + direction * length, colour, progress, stage);
        return age < BURST;
    }
    if is_idle(attack) {
        return false;
    }
    if let (Shape::Circle { centre, radius }, Delivery::Strike { .. }) = (shape, &attack.delivery) {
        let stain = if look.motif == Motif::Splash { Stain::Brew } else { Stain::Cracks };
        stage.canvas.stain(
            centre,
            radius * ramp(-0.1, 0.1, age),
            stain,
            colour,
            (age / STAIN).min(1.0),
        );
    }
    if progress == 1.0 {
        return age < STAIN;
    }
    if let Shape::Circle { radius, .. } | Shape::Fan { radius, .. } = shape {
        stage.canvas.lamp(shape.origin(), radius * 1.3, colour, 0.45 * (1.0 - progress));
    }
    if look.blades > 0 && matches!(shape, Shape::Fan { .. }) {
        stage.canvas.blades(shape, look.blades as u8, colour, progress);
    } else {
        stage.canvas.mark(shape, look.motif.into(), colour, 1.0, progress);
    }
    if look.motif == Motif::Runes {
        light::shafts(shape, colour, progress, stage);
    }
    match attack.delivery {
        Delivery::Ring { .. } | Delivery::Fan { .. } => draw_sprouts(shape, look, progress, stage),
        _ => {
            let glare = (1.0 - progress).powi(3);
            stage.canvas.spark(above(shape.origin(), 0.7), 0.6 + progress, colour, glare);
        }
    }
    true
}

fn draw_sprouts(shape: Shape, look: &AttackLook, progress: f32, stage: &mut Stage) {
    let (Some((number, _)), Shape::Circle { radius, .. } | Shape::Fan { radius, .. }) =
        (stage.models.find(&look.model), shape)
    else {
        return;
    };
    let spacing = SPROUT_SPACING.max(radius * 0.36);
    let places = (2..MOST_SPROUTS).map(|nth| (nth, sunflower(nth, spacing)));
    for (nth, offset) in
        places.filter(|(_, offset)| shape.contains(shape.origin() + *offset * 1.08))
    {
        // They come up in a wave, outward.
        let late = progress - offset.length() * 0.04;
        let scale = look.scale * ramp(0.0, 0.12, late) * ramp(1.0, 0.6, progress);
        let placement = Placement::new(above(shape.origin() + offset, 0.0), scale)
            .turned(Quat::from_rotation_y(nth as f32 * TAU * 0.37));
        stage.canvas.put(Layer::Plain, number, placement.spirit(look.colour.0.into()));
    }
}
