//! Where a sheet's rows and columns are. It scrolls by whole cells, and its headings and first
//! column stay in place.

use crate::widgets::ROW_HEIGHT;
use fyrox::core::{algebra::Vector2, math::Rect};

/// Longer text is cut off, except in the last column, which may fill the room that is left.
const MAX_WIDTH: f32 = 300.0;

#[derive(Default)]
pub(super) struct Layout {
    pub(super) size: Vector2<f32>,
    pub(super) heading_height: f32,
    /// The width that each column's text needs.
    pub(super) widths: Vec<f32>,
    pub(super) row_count: usize,
    /// The numbers of rows and of columns that are scrolled out of view.
    pub(super) scroll: [usize; 2],
}

/// A column that is at least partly in view.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub(super) column: usize,
    pub(super) left: f32,
    pub(super) width: f32,
}

impl Layout {
    pub(super) fn spans(&self) -> Vec<Span> {
        let mut right = 0.0;
        let span = |column: usize| {
            let (left, is_last) = (right, column + 1 == self.widths.len());
            let limit =
                if is_last { MAX_WIDTH.max(self.size.x - left) } else { self.limit(column) };
            right += self.widths[column].min(limit);
            (left < self.size.x).then_some(Span { column, left, width: right - left })
        };
        (0..self.widths.len())
            .filter(|it| *it == 0 || *it > self.scroll[1])
            .map_while(span)
            .collect()
    }

    /// The first column names the rows, so it gets more room.
    fn limit(&self, column: usize) -> f32 {
        if column == 0 { self.size.x / 2.0 } else { MAX_WIDTH }
    }

    /// The number of whole rows that fit.
    pub(super) fn page(&self) -> usize {
        (((self.size.y - self.heading_height) / ROW_HEIGHT) as usize).max(1)
    }

    pub(super) fn rows_in_view(&self) -> std::ops::Range<usize> {
        self.scroll[0]..self.row_count.min(self.scroll[0] + self.page() + 1)
    }

    pub(super) fn top(&self, row: usize) -> f32 {
        self.heading_height + (row as f32 - self.scroll[0] as f32) * ROW_HEIGHT
    }

    /// Returns `None` for a cell that is out of view.
    pub(super) fn bounds(&self, [row, column]: [usize; 2]) -> Option<Rect<f32>> {
        let span = self.spans().into_iter().find(|it| it.column == column)?;
        let bounds = Rect::new(span.left, self.top(row), span.width, ROW_HEIGHT);
        self.rows_in_view().contains(&row).then_some(bounds)
    }

    pub(super) fn cell_at(&self, point: Vector2<f32>) -> Option<[usize; 2]> {
        let row = self.rows_in_view().rfind(|row| self.top(*row) <= point.y)?;
        let span = self.spans().into_iter().rfind(|it| it.left <= point.x)?;
        (point.y < self.top(row + 1)).then_some([row, span.column])
    }

    /// Returns the least scroll at which the whole of a cell is in view.
    fn scroll_to_end_at(&self, [row, column]: [usize; 2]) -> [usize; 2] {
        let width = |it: usize| self.widths.get(it).map_or(0.0, |own| own.min(self.limit(it)));
        let fits = |hidden: &usize| {
            width(0) + (hidden + 1..=column).map(width).sum::<f32>() <= self.size.x
        };
        let most = column.saturating_sub(1);
        [(row + 1).saturating_sub(self.page()), (0..most).find(fits).unwrap_or(most)]
    }

    pub(super) fn max_scroll(&self) -> [usize; 2] {
        self.scroll_to_end_at([self.row_count, self.widths.len()].map(|it| it.saturating_sub(1)))
    }

    pub(super) fn reveal(&mut self, [row, column]: [usize; 2]) {
        let least = self.scroll_to_end_at([row, column]);
        self.scroll[0] = self.scroll[0].clamp(least[0], row);
        if column > 0 {
            self.scroll[1] = self.scroll[1].clamp(least[1], column - 1);
        }
    }
}
