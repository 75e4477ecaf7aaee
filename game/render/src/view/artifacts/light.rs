//! Attacks that are drawn as strokes of light.

use crate::{
    draw_list::{Form, Glow},
    maths::{above, ramp},
    view::stage::Stage,
};
use glam::{Vec2, Vec3};
use gv_rules::geometry::{Shape, sunflower};

/// Metres above the ground, where a crowd hides little.
const OVERHEAD: f32 = 1.5;
/// Metres from one kink of lightning to the next.
const KINK: f32 = 0.7;
const SHAFTS: u32 = 24;

/// A coloured glow round a white core.
pub(super) fn stroke(
    from: Vec3,
    to: Vec3,
    radius: f32,
    colour: Vec3,
    opacity: f32,
    stage: &mut Stage,
) {
    stage.canvas.beam(from, to, radius * 1.3, colour, 0.6 * opacity);
    stage.canvas.beam(from, to, radius * 0.45, colour.lerp(Vec3::ONE, 0.7) * 1.4, opacity);
}

/// A jagged arc that thins as `progress` goes from 0 to 1. It holds still, so that it never flickers.
pub(super) fn lightning(start: Vec2, end: Vec2, colour: Vec3, progress: f32, stage: &mut Stage) {
    let (left, path) = (ramp(0.85, 0.2, progress), end - start);
    let kinks = (path.length() / KINK).clamp(2.0, 24.0) as u32;
    let point = |nth: u32| {
        let noise = (nth as f32 * 12.99 + start.dot(end)).sin().abs();
        let side = if nth.is_multiple_of(2) { 1.0 } else { -1.0 };
        let swing = if nth == 0 || nth == kinks { 0.0 } else { side * (0.08 + 0.24 * noise) };
        let ground = start + path * nth as f32 / kinks as f32;
        above(ground + path.perp().normalize_or_zero() * swing, OVERHEAD)
    };
    for nth in 0..kinks {
        stroke(point(nth), point(nth + 1), 0.04 + 0.08 * left, colour, left, stage);
    }
    stage.canvas.glow(Glow::new(Form::Star, point(kinks), 0.6 * left, colour * 1.3).turned(end.x));
    stage.canvas.long_lamp(start, end, 2.0, colour, 0.5 * left);
}

/// Light that falls from the sky all over a circle, from its middle outward.
pub(super) fn shafts(shape: Shape, colour: Vec3, progress: f32, stage: &mut Stage) {
    let Shape::Circle { centre, radius } = shape else { return };
    for offset in (3..SHAFTS).map(|nth| sunflower(nth, radius * 0.4)) {
        let late = progress - 0.3 * offset.length() / radius;
        let (strength, ground) = (ramp(0.0, 0.1, late) * ramp(0.7, 0.25, late), centre + offset);
        if shape.contains(ground) {
            stage.canvas.trail(
                above(ground, 0.4),
                above(ground, 8.0),
                0.26,
                colour,
                0.7 * strength,
            );
            stage.canvas.glow(Glow::new(Form::Star, above(ground, 0.9), 0.5 * strength, colour));
        }
    }
}
