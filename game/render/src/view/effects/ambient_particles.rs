//! Stateless ambient particles, one for each cell of the ground: pollen by day, fireflies by night,
//! and snow.

use crate::{
    draw_list::{Billboard, Sprite},
    maths::{hash3, ramp},
    view::{context::ViewContext, world::ground::scenery_of},
};
use glam::{FloatExt, Vec2, Vec3};

/// The side of a cell, and how far a particle drifts from its home, in metres.
const CELL_SIZE: f32 = 4.2;
const DRIFT: f32 = 1.8;
/// The side of a snowflake's cell and the height from which it falls, in metres.
const SNOW_CELL_SIZE: f32 = 1.9;
const SNOW_HEIGHT: f32 = 7.0;

pub(crate) fn draw(ctx: &mut ViewContext) {
    draw_motes(ctx);
    // The snow stops at dawn.
    let snowfall = scenery_of(ctx.run).snowfall * (1.0 - ctx.dawn);
    if snowfall > 0.0 {
        draw_snow(snowfall, ctx);
    }
}

/// Returns the column and the row of each cell in and near the view.
fn cells(size: f32, ctx: &ViewContext) -> impl Iterator<Item = (i32, i32)> + use<> {
    let (low, high) = ctx.camera.ground_bounds();
    let [low, high] = [low - DRIFT, high + 2.0 * DRIFT].map(|it| (it / size).floor().as_ivec2());
    (low.y..=high.y).flat_map(move |y| (low.x..=high.x).map(move |x| (x, y)))
}

fn draw_snow(snowfall: f32, ctx: &mut ViewContext) {
    for (x, y) in cells(SNOW_CELL_SIZE, ctx) {
        let seed = (x * 4099 + y) as u32;
        let ([across, along, phase], [rank, size, _]) = (hash3(seed), hash3(!seed));
        let home = (Vec2::new(x as f32, y as f32) + Vec2::new(across, along)) * SNOW_CELL_SIZE;
        if rank.abs() >= snowfall || !ctx.camera.sees(home, 3.0, SNOW_HEIGHT) {
            continue;
        }
        let fallen = (ctx.time * (0.2 + 0.04 * size) + 5.0 * phase + 5.0).fract();
        let sway = 0.35 * (ctx.time * 1.7 + 9.0 * phase).sin();
        let offset = Vec3::new(4.0 * (fallen - 0.5) + sway, SNOW_HEIGHT * (1.0 - fallen), 0.0);
        let (place, radius) = (ctx.relief.above(home, 0.0) + offset, 0.065 + 0.025 * size);
        let flake = Billboard::new(
            Sprite::Drop,
            place,
            radius,
            Vec3::splat(1.0 - 0.25 * ctx.light.darkness),
        );
        ctx.draw_list
            .billboard(flake.with_opacity(0.85 * ramp(0.0, 0.1, fallen) * ramp(1.0, 0.92, fallen)));
    }
}

fn draw_motes(ctx: &mut ViewContext) {
    let (colour, darkness) = (ctx.light.motes, ctx.light.darkness);
    for (x, y) in cells(CELL_SIZE, ctx) {
        let random = Vec3::from(hash3((x * 4099 + y) as u32));
        let phase = random * 20.0 + ctx.time * (Vec3::new(0.37, 0.29, 0.8) + 0.1 * random.z);
        let home = (Vec2::new(x as f32, y as f32) + 0.5 + 0.5 * random.truncate()) * CELL_SIZE;
        let ground = home + Vec2::new(phase.x.sin(), phase.y.sin()) * DRIFT;
        let place = ctx.relief.above(ground, 1.7 + 0.8 * (phase.x + phase.y).sin());
        let visibility = ramp(-0.5, 0.6, phase.z.sin());
        ctx.draw_list.spark(
            place,
            0.06.lerp(0.09, darkness),
            colour * 1.0.lerp(1.8, darkness),
            visibility,
        );
        if darkness > 0.3 {
            ctx.draw_list.spark(place, 0.36, colour, 0.22 * visibility * darkness);
            ctx.draw_list.point_light(ground, 1.7, colour, 0.3 * visibility * darkness);
        }
    }
}
