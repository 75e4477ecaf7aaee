//! Shapes on the ground. The same value is tested for hits and drawn as a telegraph.

use glam::Vec2;

/// The half extents of the area around the hero that counts as on screen, for any window shape.
pub const HALF_SCREEN: Vec2 = Vec2::new(16.0, 9.0);

pub(crate) fn on_screen(hero: Vec2, point: Vec2) -> bool {
    (point - hero).abs().cmple(HALF_SCREEN).all()
}

/// An area on the ground. Every `direction` is a unit vector, and angles are in radians.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Circle { centre: Vec2, radius: f32 },
    Fan { apex: Vec2, direction: Vec2, radius: f32, half_angle: f32 },
    Lane { start: Vec2, direction: Vec2, length: f32, half_width: f32 },
}

impl Shape {
    /// Returns the centre, the apex or the start.
    #[inline]
    pub fn origin(&self) -> Vec2 {
        match *self {
            Self::Circle { centre, .. } => centre,
            Self::Fan { apex, .. } => apex,
            Self::Lane { start, .. } => start,
        }
    }

    pub fn contains(&self, point: Vec2) -> bool {
        self.distance(point) <= 0.0
    }

    /// Returns the signed distance from the shape to the point, which is zero or less inside it.
    #[inline]
    pub fn distance(&self, point: Vec2) -> f32 {
        let offset = point - self.origin();
        match *self {
            Self::Circle { radius, .. } => offset.length() - radius,
            Self::Fan { direction, radius, half_angle, .. } => {
                let local = Vec2::new(offset.dot(direction), offset.perp_dot(direction).abs());
                let edge = Vec2::from_angle(half_angle);
                if local.x >= edge.x * local.length() {
                    local.length() - radius
                } else {
                    distance_to_segment(local, Vec2::ZERO, edge * radius)
                }
            }
            Self::Lane { direction, length, half_width, .. } => {
                let along = (offset.dot(direction) - length / 2.0).abs() - length / 2.0;
                let across = offset.perp_dot(direction).abs() - half_width;
                Vec2::new(along, across).max(Vec2::ZERO).length() + along.max(across).min(0.0)
            }
        }
    }

    /// Returns the minimum and maximum corners of the shape's bounding box.
    pub(crate) fn bounds(&self) -> (Vec2, Vec2) {
        match *self {
            Self::Circle { centre, radius } | Self::Fan { apex: centre, radius, .. } => {
                (centre - radius, centre + radius)
            }
            Self::Lane { start, direction, length, half_width } => {
                let end = start + direction * length;
                (start.min(end) - half_width, start.max(end) + half_width)
            }
        }
    }
}

pub(crate) fn distance_to_segment(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    let path = to - from;
    let share = (point - from).dot(path) / path.length_squared().max(f32::MIN_POSITIVE);
    point.distance(from + path * share.clamp(0.0, 1.0))
}

/// Returns the distance along `direction` from a point inside a circle to the circle's edge.
pub(crate) fn distance_to_leave(from: Vec2, direction: Vec2, centre: Vec2, radius: f32) -> f32 {
    let offset = from - centre;
    let along = offset.dot(direction);
    ((along * along + radius * radius - offset.length_squared()).max(0.0).sqrt() - along).max(0.0)
}

pub(crate) fn turned(direction: Vec2, radians: f32) -> Vec2 {
    Vec2::from_angle(radians).rotate(direction)
}

/// Turns a heading about a `share` of the way to a goal. A plain lerp would never move a heading
/// that points directly away, so a goal behind is approached by turning sideways first.
pub(crate) fn steered(heading: Vec2, goal: Vec2, share: f32) -> Vec2 {
    let is_behind = share < 1.0 && heading.dot(goal) < 0.0;
    let goal = if is_behind { heading.perp() * heading.perp_dot(goal).signum() } else { goal };
    heading.lerp(goal, share.min(1.0)).normalize_or(goal)
}

/// Returns the direction of the `nth` shot of a spread. The first goes straight, and the others
/// alternate left and right.
pub(crate) fn fanned(direction: Vec2, nth: u32, degrees_apart: f32) -> Vec2 {
    let side = if nth.is_multiple_of(2) { -1.0 } else { 1.0 };
    turned(direction, side * nth.div_ceil(2) as f32 * degrees_apart.to_radians())
}

/// Returns the `nth` point of a sunflower (Vogel) spiral, which fills a disc evenly with neighbours
/// about `spacing` apart.
pub fn sunflower(nth: u32, spacing: f32) -> Vec2 {
    const GOLDEN_ANGLE: f32 = 2.399_963;
    Vec2::from_angle(nth as f32 * GOLDEN_ANGLE) * (nth as f32).sqrt() * spacing * 0.6
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fan_holds_what_is_in_front_and_within_its_angle() {
        let fan = Shape::Fan { apex: Vec2::ZERO, direction: Vec2::X, radius: 4.0, half_angle: 0.8 };
        assert!(fan.contains(Vec2::new(2.0, 2.0)));
        assert!(!fan.contains(Vec2::new(1.0, 2.0)));
        assert_eq!(fan.distance(Vec2::new(5.0, 0.0)), 1.0);
        assert_eq!(fan.distance(Vec2::new(-2.0, 0.0)), 2.0);
    }

    #[test]
    fn a_lane_has_square_ends() {
        let lane =
            Shape::Lane { start: Vec2::ZERO, direction: Vec2::Y, length: 6.0, half_width: 1.0 };
        assert!(lane.contains(Vec2::new(0.9, 5.9)));
        assert!(!lane.contains(Vec2::new(0.0, -0.1)));
        assert_eq!(lane.distance(Vec2::new(4.0, 10.0)), 5.0);
    }
}
