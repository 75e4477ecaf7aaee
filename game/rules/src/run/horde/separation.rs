//! How monsters press on each other.
//!
//! In a crowd, whether two neighbours touch is as good as a coin toss, and a processor that guesses
//! wrong loses more than the sum costs. So neighbours are taken four at a time, without a branch.

use super::grid::{CELL, Grid};
use crate::geometry::sunflower;
use glam::{Vec2, Vec4};
use std::ops::Range;

/// The share of an overlap that each of two like monsters undoes in a tick.
const STIFFNESS: f32 = 0.3;
/// Neighbours looked at in one row, for each cell of reach, so that a heap costs no more than a
/// crowd.
const MOST_NEIGHBOURS: usize = 32;
const LANES: usize = 4;
/// Metres. Each body is nudged its own way, so that two on one point have a direction to part in.
const NUDGE: f32 = 1e-3;

/// What its neighbours do to one monster.
#[derive(Clone, Copy, Default)]
pub(super) struct Pressure {
    pub(super) push: Vec2,
    /// Metres of overlap with those nearer the hero.
    pub(super) ahead: f32,
}

/// The grid's entries by field, with room to read past the last.
struct Columns {
    x: Vec<f32>,
    y: Vec<f32>,
    radius: Vec<f32>,
}

impl Columns {
    fn of(grid: &Grid) -> Self {
        let nudges: [Vec2; 61] = std::array::from_fn(|nth| sunflower(nth as u32, NUDGE));
        let column = |field: &dyn Fn(Vec2, f32) -> f32| {
            let values = grid
                .entries
                .iter()
                .map(|it| field(it.position + nudges[it.index as usize % nudges.len()], it.radius));
            values.chain([0.0; LANES]).collect()
        };
        Self {
            x: column(&|place, _| place.x),
            y: column(&|place, _| place.y),
            radius: column(&|_, radius| radius),
        }
    }

    /// The pressure on one entry from those in some ranges whose radius is at most `widest`.
    fn on(
        &self,
        own: usize,
        ranges: impl Iterator<Item = Range<usize>>,
        widest: f32,
        hero: Vec2,
    ) -> Pressure {
        let (x, y, radius) = (self.x[own], self.y[own], self.radius[own]);
        let (mut push_x, mut push_y, mut ahead) = (Vec4::ZERO, Vec4::ZERO, Vec4::ZERO);
        for range in ranges {
            for at in range.clone().step_by(LANES) {
                let [others_x, others_y, radii] =
                    [&self.x, &self.y, &self.radius].map(|it| Vec4::from_slice(&it[at..]));
                let (dx, dy, touching) = (x - others_x, y - others_y, radius + radii);
                let distance = Vec4::from((dx * dx + dy * dy).to_array().map(f32::sqrt));
                let counts = Vec4::new(0.0, 1.0, 2.0, 3.0)
                    .cmplt(Vec4::splat((range.end - at) as f32))
                    & distance.cmpgt(Vec4::ZERO)
                    & distance.cmplt(touching)
                    & radii.cmple(Vec4::splat(widest));
                let overlap = Vec4::select(counts, touching - distance, Vec4::ZERO);
                // The smaller of two gives way more.
                let force =
                    Vec4::select(counts, overlap * radii / (touching * distance), Vec4::ZERO);
                (push_x, push_y) = (push_x + dx * force, push_y + dy * force);
                let outward =
                    dx * (others_x + x - 2.0 * hero.x) + dy * (others_y + y - 2.0 * hero.y);
                ahead += Vec4::select(outward.cmpgt(Vec4::ZERO), overlap, Vec4::ZERO);
            }
        }
        // In a fixed order, which `element_sum` doesn't promise across processors.
        let sum = |lanes: Vec4| (lanes.x + lanes.y) + (lanes.z + lanes.w);
        Pressure { push: Vec2::new(sum(push_x), sum(push_y)) * 2.0 * STIFFNESS, ahead: sum(ahead) }
    }
}

/// For each monster, in the horde's order.
pub(super) fn pressures(grid: &Grid, hero: Vec2) -> Vec<Pressure> {
    const SMALL: f32 = CELL / 2.0;
    let columns = Columns::of(grid);
    let mut pressures = vec![Pressure::default(); grid.entries.len()];
    let mut add = |entry: usize, more: Pressure| {
        let pressure = &mut pressures[grid.entries[entry].index as usize];
        (pressure.push, pressure.ahead) = (pressure.push + more.push, pressure.ahead + more.ahead);
    };
    for (own, entry) in grid.entries.iter().enumerate() {
        let within = |reach: f32, cells: usize| {
            let rows = grid.rows(entry.position - reach, entry.position + reach);
            rows.map(move |row| row.start..row.end.min(row.start + cells * MOST_NEIGHBOURS))
        };
        if entry.radius <= SMALL {
            add(own, columns.on(own, within(CELL, 1), SMALL, hero));
            continue;
        }
        // A large body reaches past its neighbours' search, so it presses on the smaller itself.
        let near = || within(2.0 * entry.radius, (entry.radius / SMALL).ceil() as usize);
        add(own, columns.on(own, near(), entry.radius, hero));
        for other in near().flatten().filter(|&other| grid.entries[other].radius < entry.radius) {
            add(other, columns.on(other, std::iter::once(own..own + 1), entry.radius, hero));
        }
    }
    pressures
}
