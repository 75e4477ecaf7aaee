//! A signed distance field on a grid, which is positive where the ground is open.

use super::Footprint;
use crate::geometry::distance_to_segment;
use glam::Vec2;

/// The distance between samples, in metres.
const SPACING: f32 = 0.5;
/// The distance that stands for all greater ones, in metres.
const FAR: f32 = 100.0;

#[derive(Clone)]
pub(super) struct DistanceField {
    /// Whole metres from the origin to each side.
    half_side: u32,
    side: usize,
    values: Vec<f32>,
}

/// The result of tracing a line through the field.
pub(super) struct Trace {
    /// The metres that were covered before something was in the way.
    pub(super) length: f32,
    /// The least distance to an obstacle that was met.
    pub(super) narrowest: f32,
}

impl DistanceField {
    /// Samples any function whose sign tells open ground from blocked. It holds true distances only
    /// after [`redistanced`](Self::redistanced).
    pub(super) fn sample(half_side: u32, value: impl Fn(Vec2) -> f32) -> Self {
        let side = (2.0 * half_side as f32 / SPACING) as usize + 1;
        let empty = Self { half_side, side, values: Vec::new() };
        Self { values: (0..side * side).map(|it| value(empty.position(it))).collect(), ..empty }
    }

    pub(super) fn half_side(&self) -> u32 {
        self.half_side
    }

    fn position(&self, index: usize) -> Vec2 {
        Vec2::new((index % self.side) as f32, (index / self.side) as f32) * SPACING
            - self.half_side as f32
    }

    /// Changes each sample within `reach` of a footprint, given its distance from the footprint.
    pub(super) fn combine(
        &mut self,
        with: &Footprint,
        reach: f32,
        change: impl Fn(f32, f32) -> f32,
    ) {
        let (low, high) = with.bounds();
        let [low, high] = [low - reach, high + reach + SPACING].map(|it| self.coordinates(it));
        for row in low.y as usize..=high.y as usize {
            for index in row * self.side + low.x as usize..=row * self.side + high.x as usize {
                self.values[index] =
                    change(self.values[index], with.distance(self.position(index)));
            }
        }
    }

    /// Returns the field with the same outline, and each sample's true distance from it.
    ///
    /// Marching squares gives the outline as segments. Two sweeps then pass each sample's nearest
    /// segment on to its neighbours, as in a vector distance transform.
    pub(super) fn redistanced(mut self) -> Self {
        const NONE: u32 = u32::MAX;
        let side = self.side;
        let (mut segments, mut nearest) = (Vec::new(), vec![(FAR, NONE); side * side]);
        let offer = |nearest: &mut (f32, u32), at: Vec2, number: u32, (from, to): (Vec2, Vec2)| {
            let distance = distance_to_segment(at, from, to);
            if distance < nearest.0 {
                *nearest = (distance, number);
            }
        };
        for first in (0..side - 1).flat_map(|row| row * side..(row + 1) * side - 1) {
            let corners = [first, first + 1, first + side + 1, first + side];
            let mut crossings =
                (0..4).filter_map(|it| self.crossing(corners[it], corners[(it + 1) % 4]));
            while let Some(segment) = crossings.next().zip(crossings.next()) {
                for corner in corners {
                    offer(
                        &mut nearest[corner],
                        self.position(corner),
                        segments.len() as u32,
                        segment,
                    );
                }
                segments.push(segment);
            }
        }
        let mut sweep = |index: usize, neighbours: [usize; 4]| {
            for neighbour in neighbours {
                let number = nearest.get(neighbour).map_or(NONE, |it| it.1);
                if number != NONE && number != nearest[index].1 {
                    offer(
                        &mut nearest[index],
                        self.position(index),
                        number,
                        segments[number as usize],
                    );
                }
            }
        };
        let steps = [1, side - 1, side, side + 1];
        (0..side * side).for_each(|it| sweep(it, steps.map(|step| it.wrapping_sub(step))));
        (0..side * side).rev().for_each(|it| sweep(it, steps.map(|step| it + step)));
        for (value, (distance, _)) in self.values.iter_mut().zip(nearest) {
            *value = if *value > 0.0 { distance } else { -distance };
        }
        self
    }

    /// Returns where the outline passes between two neighbouring samples, if it does.
    fn crossing(&self, first: usize, second: usize) -> Option<Vec2> {
        let (a, b) = (self.values[first], self.values[second]);
        ((a > 0.0) != (b > 0.0))
            .then(|| self.position(first).lerp(self.position(second), a / (a - b)))
    }

    /// Returns a position in samples from the first, clamped to the grid.
    #[inline]
    fn coordinates(&self, place: Vec2) -> Vec2 {
        let last = Vec2::splat(self.half_side as f32 * (2.0 / SPACING));
        ((place + self.half_side as f32) * (1.0 / SPACING)).max(Vec2::ZERO).min(last)
    }

    /// Returns the distance by bilinear interpolation. Beyond the grid, the nearest sample holds.
    #[inline]
    pub(super) fn at(&self, place: Vec2) -> f32 {
        let at = self.coordinates(place);
        let last = self.side as u16 - 2;
        let (column, row) = ((at.x as u16).min(last), (at.y as u16).min(last));
        let share = at - Vec2::new(column.into(), row.into());
        let first = usize::from(row) * self.side + usize::from(column);
        let across =
            |left: usize| self.values[left] + (self.values[left + 1] - self.values[left]) * share.x;
        let (top, bottom) = (across(first), across(first + self.side));
        top + (bottom - top) * share.y
    }

    /// Returns the direction in which the distance grows, or zero on a ridge.
    pub(super) fn normal(&self, place: Vec2) -> Vec2 {
        let rise = |step: Vec2| self.at(place + step) - self.at(place - step);
        Vec2::new(rise(Vec2::X * 0.2), rise(Vec2::Y * 0.2)).normalize_or_zero()
    }

    /// Follows a line by sphere tracing, until an obstacle is nearer than `margin`. It never steps
    /// by less than `least_step`, which is therefore its precision.
    pub(super) fn trace(
        &self,
        from: Vec2,
        direction: Vec2,
        length: f32,
        margin: f32,
        least_step: f32,
    ) -> Trace {
        let (mut clear, mut next, mut narrowest) = (0.0, 0.0_f32, FAR);
        // Past this the line has left the grid, and at last its steps would be lost in rounding.
        let beyond = 4.0 * self.half_side as f32;
        loop {
            let distance = self.at(from + direction * next);
            narrowest = narrowest.min(distance);
            if distance < margin {
                // A long step ends right on the margin, where rounding may put it just inside.
                return Trace { length: (next - least_step).max(clear), narrowest };
            } else if next >= length.min(beyond) || length.is_nan() {
                return Trace { length, narrowest };
            }
            clear = next;
            next = (next + (distance - margin).max(least_step)).min(length);
        }
    }
}
