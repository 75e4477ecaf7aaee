//! Monsters sorted by the square of ground that they stand on. It is rebuilt every tick, over
//! just the ground that the horde covers.

use super::Monster;
use glam::Vec2;
use std::ops::Range;

/// Metres. Two bodies of up to half this radius can touch only from neighbouring cells.
pub(super) const CELL: f32 = 1.2;

/// Metres that a monster may lunge or charge between a rebuild and a query.
const SLACK: f32 = 0.6;

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub(super) position: Vec2,
    pub(super) radius: f32,
    /// Into the horde's array.
    pub(super) index: u32,
}

#[derive(Default)]
pub(super) struct Grid {
    /// Row by row, so that a run of cells is one slice.
    pub(super) entries: Vec<Entry>,
    /// Where each cell's entries start, and one more for the end.
    starts: Vec<u32>,
    corner: Vec2,
    columns: usize,
    rows: usize,
    widest: f32,
}

impl Grid {
    pub(super) fn rebuild(&mut self, monsters: &[Monster]) {
        let first = monsters.first().map_or(Vec2::ZERO, |monster| monster.position);
        let (mut low, mut high, mut widest) = (first, first, 0.0_f32);
        for monster in monsters {
            (low, high) = (low.min(monster.position), high.max(monster.position));
            widest = widest.max(monster.radius);
        }
        let size = (high - low) / CELL;
        (self.corner, self.widest) = (low, widest);
        (self.columns, self.rows) = (size.x as usize + 1, size.y as usize + 1);

        // A counting sort: each cell's end first, then entries fill in backward from there.
        self.starts.clear();
        self.starts.resize(self.columns * self.rows + 1, 0);
        for monster in monsters {
            let cell = self.cell_number(monster.position);
            self.starts[cell] += 1;
        }
        let mut total = 0;
        for count in &mut self.starts {
            total += *count;
            *count = total;
        }
        self.entries.resize(monsters.len(), Entry::default());
        for (index, monster) in monsters.iter().enumerate().rev() {
            let cell = self.cell_number(monster.position);
            self.starts[cell] -= 1;
            let entry =
                Entry { position: monster.position, radius: monster.radius, index: index as u32 };
            self.entries[self.starts[cell] as usize] = entry;
        }
    }

    fn cell(&self, position: Vec2) -> (usize, usize) {
        let cell = (position - self.corner) / CELL;
        ((cell.x as usize).min(self.columns - 1), (cell.y as usize).min(self.rows - 1))
    }

    fn cell_number(&self, position: Vec2) -> usize {
        let (column, row) = self.cell(position);
        row * self.columns + column
    }

    fn span(&self, row: usize, first: usize, last: usize) -> Range<usize> {
        let row = row * self.columns;
        self.starts[row + first] as usize..self.starts[row + last + 1] as usize
    }

    /// The entries of the cells that a box overlaps, as one range for each row.
    pub(super) fn rows(&self, low: Vec2, high: Vec2) -> impl Iterator<Item = Range<usize>> {
        let (low, high) = (self.cell(low), self.cell(high));
        (low.1..=high.1).map(move |row| self.span(row, low.0, high.0))
    }

    /// The indices of all monsters that may overlap a box, and some more.
    pub(super) fn around(&self, low: Vec2, high: Vec2) -> impl Iterator<Item = usize> {
        let margin = self.widest + SLACK;
        let rows = self.rows(low - margin, high + margin);
        rows.flat_map(|row| &self.entries[row]).map(|entry| entry.index as usize)
    }
}
