//! Pollen by day and fireflies by night. Each belongs to a cell of the ground, and has no state.

use crate::{
    maths::{above, quirks, ramp},
    view::stage::Stage,
};
use glam::{FloatExt, Vec2, Vec3};

/// Metres.
const CELL: f32 = 4.2;
const ROAMING: f32 = 1.8;

pub(crate) fn draw(stage: &mut Stage) {
    let (low, high) = stage.camera.seen();
    let [low, high] =
        [low - ROAMING, high + 2.0 * ROAMING].map(|it| (it / CELL).floor().as_ivec2());
    let (colour, darkness) = (stage.light.motes, stage.light.darkness);
    for (x, y) in (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| (x, y))) {
        let quirk = Vec3::from(quirks((x * 4099 + y) as u32));
        let phase = quirk * 20.0 + stage.time * (Vec3::new(0.37, 0.29, 0.8) + 0.1 * quirk.z);
        let home = (Vec2::new(x as f32, y as f32) + 0.5 + 0.5 * quirk.truncate()) * CELL;
        let ground = home + Vec2::new(phase.x.sin(), phase.y.sin()) * ROAMING;
        let place = above(ground, 1.7 + 0.8 * (phase.x + phase.y).sin());
        let presence = ramp(-0.5, 0.6, phase.z.sin());
        stage.canvas.spark(
            place,
            0.06.lerp(0.09, darkness),
            colour * 1.0.lerp(1.8, darkness),
            presence,
        );
        if darkness > 0.3 {
            stage.canvas.spark(place, 0.36, colour, 0.22 * presence * darkness);
            stage.canvas.lamp(ground, 1.7, colour, 0.3 * presence * darkness);
        }
    }
}
