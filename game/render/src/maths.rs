//! Small maths helpers.

use glam::{Vec2, Vec3};

/// Returns the 3D point at `height` above a point on the ground.
pub(crate) fn above(ground: Vec2, height: f32) -> Vec3 {
    Vec3::new(ground.x, height, ground.y)
}

/// Smoothstep from 0 at `from` to 1 at `to`. Either end may be the greater.
pub(crate) fn ramp(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// Hashes a seed to three pseudo-random numbers from −1 to 1.
pub(crate) fn hash3(seed: u32) -> [f32; 3] {
    let mixed = seed.wrapping_mul(0x9E37_79B1);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x2C1B_3C6D);
    [2, 12, 22].map(|shift| (((mixed ^ (mixed >> 17)) >> shift) & 1023) as f32 / 511.5 - 1.0)
}
