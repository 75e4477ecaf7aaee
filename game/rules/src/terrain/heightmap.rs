//! The height of the ground, sampled once a metre.

use glam::Vec2;

/// A square of samples about the origin. They are whole centimetres, so that a replay holds them
/// exactly and compresses well. Beyond the square, the nearest sample holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Heightmap {
    /// Metres from the origin to each side.
    pub(crate) half_side: u32,
    /// Row by row, from the top left of the screen.
    pub(crate) centimetres: Vec<i16>,
}

impl Heightmap {
    /// Samples a height in metres. One beyond ±327 m is clamped.
    pub fn sample(half_side: u32, height: impl Fn(Vec2) -> f32) -> Self {
        let (half_side, mut centimetres) = (half_side.max(1), Vec::new());
        let metres = || (0..=2 * half_side).map(|it| it as f32 - half_side as f32);
        for z in metres() {
            centimetres.extend(metres().map(|x| (height(Vec2::new(x, z)) * 100.0).round() as i16));
        }
        Self { half_side, centimetres }
    }

    /// Returns the height in metres, by bilinear interpolation.
    pub fn at(&self, place: Vec2) -> f32 {
        let (last, side) = (2.0 * self.half_side as f32, 2 * self.half_side as usize + 1);
        let place = (place + self.half_side as f32).max(Vec2::ZERO).min(Vec2::splat(last));
        let cell = place.floor().min(Vec2::splat(last - 1.0));
        let (first, share) = (cell.y as usize * side + cell.x as usize, place - cell);
        let row = |first: usize| {
            let [left, right] = [first, first + 1].map(|it| f32::from(self.centimetres[it]));
            left + (right - left) * share.x
        };
        (row(first) * (1.0 - share.y) + row(first + side) * share.y) / 100.0
    }

    pub(super) fn is_valid(&self) -> bool {
        (1..=700).contains(&self.half_side)
            && self.centimetres.len() == (2 * self.half_side as usize + 1).pow(2)
    }
}
