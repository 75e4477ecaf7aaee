//! A uniform grid of the monsters, for neighbour queries. It is rebuilt by a counting sort at the
//! start of each tick, over just the horde's bounding box.

use crate::{extend_branchless, run::Monster};
use glam::{Mat4, Vec2, Vec4, Vec4Swizzles};
use std::{hint::black_box, ops::Range};

/// The cell size, in metres. Two bodies with a radius of up to half of this can touch only from
/// neighbouring cells.
pub(crate) const CELL: f32 = 1.2;
/// The number of entries read at once with SIMD.
pub(crate) const LANES: usize = 4;

/// How far a monster may lunge or charge between a rebuild and a query, in metres.
const SLACK: f32 = 0.6;
/// Each entry is offset by a different multiple of this many metres, so that two monsters on the
/// same point have a direction to separate in.
const NUDGE: f32 = 1e-3;

#[derive(Clone, Copy)]
pub(crate) struct Disc {
    pub(crate) centre: Vec2,
    pub(crate) radius: f32,
}

#[derive(Clone, Default)]
pub(crate) struct Grid {
    /// Each monster's disc and cell index, in the horde's order.
    discs: Vec<(Disc, u32)>,
    /// Each entry is x, y, the radius and the index in the horde. They are sorted row by row, so
    /// that adjacent cells form one slice, and are padded for SIMD reads past the last.
    entries: Vec<Vec4>,
    /// The index of each cell's first entry, followed by the total.
    starts: Vec<u32>,
    corner: Vec2,
    /// The last column and row.
    last: Vec2,
    columns: usize,
    widest: f32,
}

impl Grid {
    /// A smaller monster is entered with `least_radius`, which then keeps it apart from the others.
    pub(crate) fn rebuild(&mut self, monsters: &[Monster], least_radius: f32) {
        let first = monsters.first().map_or(Vec2::ZERO, |monster| monster.position);
        let (mut low, mut high, mut widest) = (first, first, 0.0_f32);
        self.discs.clear();
        self.discs.extend(monsters.iter().enumerate().map(|(index, monster)| {
            let Monster { position, radius, .. } = *monster;
            let radius = if radius > least_radius { radius } else { least_radius };
            (low, high) = (low.min(position), high.max(position));
            widest = if radius > widest { radius } else { widest };
            let nudge = Vec2::new((index % 8) as f32, ((index / 8 + index % 8 * 3) % 8) as f32);
            (Disc { centre: position + nudge * NUDGE, radius }, 0)
        }));
        (self.corner, self.last, self.widest) = (low, ((high - low) / CELL).floor(), widest);
        self.columns = self.last.x as usize + 1;

        // This is a counting sort: prefix sums give each cell's end, and entries fill in backward
        // from there.
        self.starts.clear();
        self.starts.resize(self.columns * (self.last.y as usize + 1) + 1, 0);
        for index in 0..self.discs.len() {
            let (column, row) = self.cell(self.discs[index].0.centre);
            let cell = row * self.columns + column;
            self.discs[index].1 = cell as u32;
            self.starts[cell] += 1;
        }
        let mut total = 0_u32;
        for count in &mut self.starts {
            total = total.wrapping_add(*count);
            *count = total;
        }
        self.entries.resize(monsters.len() + LANES, Vec4::ZERO);
        for (index, &(Disc { centre, radius }, cell)) in self.discs.iter().enumerate().rev() {
            let start = &mut self.starts[cell as usize];
            *start -= 1;
            self.entries[*start as usize] = centre.extend(radius).extend(index as u32 as f32);
        }
    }

    #[inline]
    fn cell(&self, position: Vec2) -> (usize, usize) {
        let cell = ((position - self.corner) * (1.0 / CELL)).max(Vec2::ZERO).min(self.last);
        // Converting a float to a narrow integer is much cheaper than converting it to a wide one.
        (usize::from(cell.x as u16), usize::from(cell.y as u16))
    }

    /// Returns where the monster with this index stood at the last rebuild.
    #[inline]
    pub(crate) fn disc(&self, index: usize) -> Option<Disc> {
        self.discs.get(index).map(|&(disc, _)| disc)
    }

    /// Returns the x, y and radius of four entries from `first`, as SIMD vectors.
    #[inline]
    pub(crate) fn lanes(&self, first: usize) -> [Vec4; 3] {
        let four = &self.entries[first..first + LANES];
        let fields = Mat4::from_cols(four[0], four[1], four[2], four[3]).transpose();
        [fields.x_axis, fields.y_axis, fields.z_axis]
    }

    #[inline]
    pub(crate) fn index(&self, entry: usize) -> usize {
        self.entries[entry].w as u32 as usize
    }

    /// Returns the entries of the cells that a box overlaps, as one range for each row.
    #[inline]
    pub(crate) fn rows(&self, low: Vec2, high: Vec2) -> impl Iterator<Item = Range<usize>> {
        let (low, high) = (self.cell(low), self.cell(high));
        (low.1..high.1 + 1).map(move |row| {
            let row = row * self.columns;
            self.starts[row + low.0] as usize..self.starts[row + high.0 + 1] as usize
        })
    }

    /// Prefetches the three rows around each monster into the cache. In a tight loop the processor
    /// overlaps the loads, whereas during the separation pass it would stall on each.
    pub(crate) fn prefetch_around(&self, indices: &[usize]) {
        let last = self.starts.len() - 1;
        for (_, cell) in indices.iter().filter_map(|&index| self.discs.get(index)) {
            let cell = *cell as usize;
            for cell in [cell.saturating_sub(self.columns), cell, last.min(cell + self.columns)] {
                black_box(self.entries[self.starts[cell] as usize].x);
            }
        }
    }

    /// The broad phase. Returns the indices of all monsters that may overlap a box, and some that
    /// don't.
    pub(crate) fn around(&self, low: Vec2, high: Vec2) -> Vec<usize> {
        let (middle, half) = (low.midpoint(high), (high - low) / 2.0 + SLACK);
        let (margin, mut near) = (self.widest + SLACK, Vec::new());
        for row in self.rows(low - margin, high + margin) {
            extend_branchless(
                &mut near,
                self.entries[row].iter().map(|entry| {
                    let beyond = (entry.xy() - middle).abs() - half;
                    (entry.w as u32 as usize, (beyond.x <= entry.z) & (beyond.y <= entry.z))
                }),
            );
        }
        near
    }
}
