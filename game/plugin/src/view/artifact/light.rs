//! Attacks that are drawn as strokes of light.

use crate::view::{Stage, above, ramp};
use glam::{Vec2, Vec3};
use gv_rules::geometry::Shape;

/// Metres above the ground, where a crowd hides little.
const OVERHEAD: f32 = 1.5;
/// Metres from one kink of lightning to the next.
const KINK: f32 = 0.7;
/// The straight strokes that make up a blade's curve.
const BLADE_STROKES: u32 = 14;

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
    stage.canvas.beam(from, to, radius * 0.45, Vec3::ONE, opacity);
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
        stroke(point(nth), point(nth + 1), 0.04 + 0.07 * left, colour, left, stage);
    }
}

/// Crescents that cut across a fan. Each slants outward, so that two make a cross.
pub(super) fn blades(shape: Shape, count: u32, colour: Vec3, progress: f32, stage: &mut Stage) {
    let Shape::Fan { apex, direction, radius, half_angle } = shape else { return };
    let slant = if count > 1 { 0.28 } else { 0.0 };
    for blade in 0..count {
        let side = if blade.is_multiple_of(2) { 1.0 } else { -1.0 };
        let point = |share: f32| {
            let across = 2.0 * share - 1.0;
            let outward = 0.9 - slant + slant * across;
            let spoke = Vec2::from_angle(side * across * half_angle).rotate(direction);
            above(apex + spoke * radius * outward, OVERHEAD)
        };
        let (swept, left) = (progress * 7.0 - blade as f32 * 0.4, ramp(0.9, 0.3, progress));
        let shares = (0..BLADE_STROKES).map(|nth| nth as f32 / BLADE_STROKES as f32);
        for share in shares.take_while(|share| *share < swept) {
            let next = share + 1.0 / BLADE_STROKES as f32;
            let taper = (share + next) * (2.0 - share - next);
            let girth = radius * 0.08 / count as f32 * taper * left;
            stroke(point(share), point(next), girth, colour, left, stage);
        }
    }
}
