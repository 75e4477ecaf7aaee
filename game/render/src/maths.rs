//! Small sums that the whole view shares.

use glam::{Vec2, Vec3};

/// A place on the ground, at a height.
pub(crate) fn above(ground: Vec2, height: f32) -> Vec3 {
    Vec3::new(ground.x, height, ground.y)
}

/// 0 up to `from`, 1 from `to`, and smooth between.
pub(crate) fn ramp(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// Three numbers from −1 to 1 that seem to be chance, and are always the same for one seed.
pub(crate) fn quirks(seed: u32) -> [f32; 3] {
    let mixed = seed.wrapping_mul(0x9E37_79B1);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x2C1B_3C6D);
    [2, 12, 22].map(|shift| (((mixed ^ (mixed >> 17)) >> shift) & 1023) as f32 / 511.5 - 1.0)
}
