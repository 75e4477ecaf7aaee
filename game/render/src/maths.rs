//! Small maths helpers.

use glam::{IVec2, Vec2, Vec3};

/// Makes a vector of the rules' plane a 3D one. For a point over the ground, see `Relief::above`.
pub(crate) fn at_height(place: Vec2, height: f32) -> Vec3 {
    Vec3::new(place.x, height, place.y)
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

/// Value noise from 0 to 1, with features about one unit across.
pub(crate) fn noise(place: Vec2) -> f32 {
    // This is `floor`, which glam would compute in software, at most of the function's cost.
    let truncated = place.as_ivec2();
    let first = truncated - IVec2::from(place.cmplt(truncated.as_vec2()));
    let corner = |offset: IVec2| {
        let cell = (first + offset).as_uvec2();
        let mixed = cell.x.wrapping_mul(0x9E37_79B1) ^ cell.y.wrapping_mul(0x85EB_CA77);
        ((mixed ^ (mixed >> 15)).wrapping_mul(0x2C1B_3C6D) >> 8) as f32 / (1 << 24) as f32
    };
    let [x, y] = (place - first.as_vec2()).to_array().map(|share| ramp(0.0, 1.0, share));
    let row = |dy| corner(IVec2::new(0, dy)) * (1.0 - x) + corner(IVec2::new(1, dy)) * x;
    row(0) * (1.0 - y) + row(1) * y
}
