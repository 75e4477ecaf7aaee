//! Stateless motes, one for each cell of the ground: pollen by day, and fireflies by night.

use crate::{
    maths::{hash3, ramp},
    view::context::ViewContext,
};
use glam::{FloatExt, Vec2, Vec3};

/// The side of a cell, and how far a particle drifts from its home, in metres.
const CELL_SIZE: f32 = 4.2;
const DRIFT: f32 = 1.8;

/// Returns the column and the row of each cell in and near the view.
pub(super) fn cells(size: f32, ctx: &ViewContext) -> impl Iterator<Item = (i32, i32)> + use<> {
    let (low, high) = ctx.camera.ground_bounds();
    let [low, high] = [low - DRIFT, high + 2.0 * DRIFT].map(|it| (it / size).floor().as_ivec2());
    (low.y..=high.y).flat_map(move |y| (low.x..=high.x).map(move |x| (x, y)))
}

pub(crate) fn draw(ctx: &mut ViewContext) {
    let (colour, darkness) = (ctx.light.motes, ctx.light.darkness);
    // They give way to a packed crowd, in which they would only be more specks.
    let room = ramp(0.8, 0.2, ctx.visible.packing);
    for (x, y) in cells(CELL_SIZE, ctx).take_while(|_| room > 0.0) {
        let random = Vec3::from(hash3((x * 4099 + y) as u32));
        let phase = random * 20.0 + ctx.time * (Vec3::new(0.37, 0.29, 0.8) + 0.1 * random.z);
        let home = (Vec2::new(x as f32, y as f32) + 0.5 + 0.5 * random.truncate()) * CELL_SIZE;
        let ground = home + Vec2::new(phase.x.sin(), phase.y.sin()) * DRIFT;
        let place = ctx.relief.above(ground, 1.7 + 0.8 * (phase.x + phase.y).sin());
        let visibility = ramp(-0.5, 0.6, phase.z.sin()) * room;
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
