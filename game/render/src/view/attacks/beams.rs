//! Draws beams, lightning and light shafts, from stretched billboards.

use crate::{
    draw_list::{Billboard, Sprite},
    maths::ramp,
    view::context::ViewContext,
};
use glam::{Vec2, Vec3};
use gv_rules::geometry::{Shape, sunflower};

/// The height of lightning, in metres. A crowd hides little at this height.
const LIGHTNING_HEIGHT: f32 = 1.5;
/// The length of one segment of lightning, in metres.
const SEGMENT_LENGTH: f32 = 0.7;
const SHAFTS: u32 = 10;

/// Draws a coloured beam with a white core.
pub(super) fn stroke(
    from: Vec3,
    to: Vec3,
    radius: f32,
    colour: Vec3,
    opacity: f32,
    ctx: &mut ViewContext,
) {
    ctx.draw_list.beam(from, to, radius * 1.4, colour, 0.85 * opacity);
    ctx.draw_list.beam(from, to, radius * 0.45, colour.lerp(Vec3::ONE, 0.55) * 1.3, opacity);
}

/// Draws a dart of light that tapers toward its tail.
pub(super) fn dart(head: Vec3, tail: Vec3, colour: Vec3, size: f32, ctx: &mut ViewContext) {
    let tail = head + (tail - head).clamp_length_max(1.5);
    ctx.draw_list
        .billboard(Billboard::new(Sprite::Dart, head, 0.22 * size, colour).stretched_to(tail));
}

/// Draws a jagged arc that thins as `progress` goes from 0 to 1. Its shape is fixed, so that it
/// never flickers.
pub(super) fn lightning(
    start: Vec2,
    end: Vec2,
    colour: Vec3,
    progress: f32,
    ctx: &mut ViewContext,
) {
    let (left, path) = (ramp(0.85, 0.2, progress), end - start);
    let segments = (path.length() / SEGMENT_LENGTH).clamp(2.0, 24.0) as u32;
    let point = |nth: u32| {
        let noise = (nth as f32 * 12.99 + start.dot(end)).sin().abs();
        let side = if nth.is_multiple_of(2) { 1.0 } else { -1.0 };
        let swing = if nth == 0 || nth == segments { 0.0 } else { side * (0.08 + 0.24 * noise) };
        let ground = start + path * nth as f32 / segments as f32;
        ctx.relief.above(ground + path.perp().normalize_or_zero() * swing, LIGHTNING_HEIGHT)
    };
    for nth in 0..segments {
        stroke(point(nth), point(nth + 1), 0.05 + 0.12 * left, colour, left, ctx);
    }
    ctx.draw_list.billboard(
        Billboard::new(Sprite::Star, point(segments), 0.6 * left, colour * 1.3).rotated(end.x),
    );
    ctx.draw_list.line_light(start, end, 2.0, colour, 0.5 * left);
}

/// Draws shafts of light that fall over a circle, from its middle outward.
pub(super) fn shafts(shape: Shape, colour: Vec3, progress: f32, ctx: &mut ViewContext) {
    let Shape::Circle { centre, radius } = shape else { return };
    for offset in (1..SHAFTS).map(|nth| sunflower(nth, radius * 0.6)) {
        let late = progress - 0.3 * offset.length() / radius;
        let (strength, ground) = (ramp(0.0, 0.1, late) * ramp(0.7, 0.25, late), centre + offset);
        if shape.contains(ground) {
            ctx.draw_list.trail(
                ctx.relief.above(ground, 0.4),
                ctx.relief.above(ground, 8.0),
                0.26,
                colour,
                0.7 * strength,
            );
            ctx.draw_list.billboard(Billboard::new(
                Sprite::Star,
                ctx.relief.above(ground, 0.9),
                0.5 * strength,
                colour,
            ));
        }
    }
}
