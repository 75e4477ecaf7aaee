//! Shapes that are hit at once.

use super::light;
use crate::view::{Layer, Placement, Stage, above, ramp};
use glam::{Quat, Vec3};
use gv_rules::{
    content::{AttackLook, Delivery, Motif},
    geometry::{Shape, sunflower},
    run::Source,
};
use std::f32::consts::TAU;

/// Seconds.
const BURST: f32 = 0.45;
/// Metres between the things that sprout from a burst, unless there would be too many.
const SPROUT_SPACING: f32 = 1.5;
const MOST_SPROUTS: u32 = 80;

pub(super) fn draw(&(source, shape): &(Source, Shape), age: f32, stage: &mut Stage) -> bool {
    let attack = source.attack(stage.run.content());
    let (look, progress) = (&attack.look, (age / BURST).min(1.0));
    let colour = Vec3::from(look.colour.0);
    if let Shape::Lane { start, direction, length, .. } = shape {
        light::lightning(start, start + direction * length, colour, progress, stage);
        return age < BURST;
    }
    // A drone that only carries other attacks strikes nothing itself.
    if matches!(attack.delivery, Delivery::Drone { .. })
        && attack.payload.damage.at(1) == 0.0
        && attack.payload.effects.is_empty()
    {
        return false;
    }
    let opacity = match look.motif {
        Motif::Slash => 1.0,
        _ if look.blades > 0 => 0.3,
        _ => 0.75,
    };
    stage.canvas.mark(shape, look.motif.into(), colour, opacity, progress);
    light::blades(shape, look.blades, colour, progress, stage);
    match attack.delivery {
        Delivery::Ring { .. } | Delivery::Fan { .. } => draw_sprouts(shape, look, progress, stage),
        _ => {
            let glare = (1.0 - progress).powi(3);
            stage.canvas.spark(above(shape.origin(), 0.7), 0.6 + progress, colour, glare);
        }
    }
    age < BURST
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
        stage.canvas.put(Layer::Plain, number, placement);
    }
}
