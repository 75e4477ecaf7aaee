//! The outline of a wall or a bridge, seen from above.

use crate::geometry::distance_to_segment;
use glam::Vec2;

/// A convex polygon with rounded corners. One corner makes a circle, and two make a capsule.
#[derive(Clone, Debug, PartialEq)]
pub struct Footprint {
    /// In order round the polygon, either way.
    pub corners: Vec<Vec2>,
    /// How far it reaches beyond the polygon, in metres.
    pub radius: f32,
}

impl Footprint {
    pub const MAX_CORNERS: usize = 64;

    pub fn circle(centre: Vec2, radius: f32) -> Self {
        Self { corners: vec![centre], radius }
    }

    /// Creates a rectangle that is `width` across, with its middle line between two points.
    pub fn strip(from: Vec2, to: Vec2, width: f32) -> Self {
        let side = (to - from).normalize_or(Vec2::X).perp() * width / 2.0;
        Self { corners: vec![from - side, to - side, to + side, from + side], radius: 0.0 }
    }

    /// Returns the signed distance to the point, which is negative inside.
    pub fn distance(&self, point: Vec2) -> f32 {
        let nearest = (self.edges().map(|(from, to)| distance_to_segment(point, from, to)))
            .fold(f32::MAX, f32::min);
        let sides = || self.edges().map(|(from, to)| (to - from).perp_dot(point - from));
        // A segment has no inside, though rounding can put a point in line with it on one side.
        let is_inside =
            self.corners.len() > 2 && sides().any(|it| it > 0.0) != sides().any(|it| it < 0.0);
        (if is_inside { -nearest } else { nearest }) - self.radius
    }

    /// Returns the minimum and maximum corners of the bounding box.
    pub fn bounds(&self) -> (Vec2, Vec2) {
        let corners = || self.corners.iter().copied();
        let (low, high) =
            (corners().fold(Vec2::MAX, Vec2::min), corners().fold(Vec2::MIN, Vec2::max));
        (low - self.radius, high + self.radius)
    }

    /// Returns the width in the direction in which it is thinnest.
    pub fn thickness(&self) -> f32 {
        let across = |(from, to): (Vec2, Vec2)| {
            let along = (to - from).try_normalize()?;
            Some(self.corners.iter().map(|it| along.perp_dot(*it - from).abs()).fold(0.0, f32::max))
        };
        self.edges().filter_map(across).reduce(f32::min).unwrap_or(0.0) + 2.0 * self.radius
    }

    pub(super) fn is_valid(&self) -> bool {
        const MAX_METRES: f32 = 1_000.0;
        (1..=Self::MAX_CORNERS).contains(&self.corners.len())
            && (0.0..=MAX_METRES).contains(&self.radius)
            && self.corners.iter().all(|corner| corner.length() <= MAX_METRES)
    }

    fn edges(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        self.corners.iter().copied().zip(self.corners.iter().copied().cycle().skip(1))
    }
}
