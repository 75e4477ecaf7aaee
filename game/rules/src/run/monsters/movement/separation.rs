//! Separation: how overlapping monsters push each other apart.
//!
//! In a crowd, whether two neighbours touch is unpredictable, and a branch misprediction costs more
//! than the arithmetic. So neighbours are processed four at a time, with branchless SIMD.

use crate::run::monsters::grid::{CELL, Disc, Grid, LANES};
use glam::{Vec2, Vec4};
use std::ops::AddAssign;

/// The share of an overlap that each of two equal monsters resolves in one update.
const STIFFNESS: f32 = 0.3;
/// The limit on neighbours tested in one row, for each cell of reach, so that a pile-up costs no
/// more than a normal crowd.
const MAX_NEIGHBOURS: usize = 32;
/// Bodies up to this radius, in metres, search only for each other. A larger body reaches beyond
/// their search, so it applies its pressure to the smaller ones itself.
const SMALL: f32 = CELL / 2.0;

/// The combined push of a monster's neighbours.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pressure {
    pub(crate) push: Vec2,
    /// The total overlap with neighbours that are nearer to the hero, in metres.
    pub(crate) ahead: f32,
}

impl AddAssign for Pressure {
    fn add_assign(&mut self, more: Self) {
        (self.push, self.ahead) = (self.push + more.push, self.ahead + more.ahead);
    }
}

/// Returns the pressure on the monster with this index, apart from that of large bodies, which
/// apply their own. If this monster is large, `press` is called for each smaller one that it
/// touches.
pub(crate) fn separation_pressure(
    grid: &Grid,
    index: usize,
    hero: Vec2,
    mut press: impl FnMut(usize, Pressure),
) -> Pressure {
    let Some(Disc { centre, radius }) = grid.disc(index) else { return Pressure::default() };
    let (is_large, widest) = (radius > SMALL, radius.max(SMALL));
    let (reach, max) = (radius + widest, (widest / SMALL * MAX_NEIGHBOURS as f32) as u32);
    let (mut push_x, mut push_y, mut ahead) = (Vec4::ZERO, Vec4::ZERO, Vec4::ZERO);
    for row in grid.rows(centre - reach, centre + reach) {
        let (mut first, end) = (row.start, row.end.min(row.start + max as usize));
        while first < end {
            let [x, y, radii] = grid.lanes(first);
            let (dx, dy, touching) = (centre.x - x, centre.y - y, radius + radii);
            let distance = Vec4::from((dx * dx + dy * dy).to_array().map(f32::sqrt));
            let counts = Vec4::new(0.0, 1.0, 2.0, 3.0)
                .cmplt(Vec4::splat((end - first) as u32 as f32))
                & distance.cmpgt(Vec4::ZERO)
                & distance.cmplt(touching)
                & radii.cmple(Vec4::splat(widest));
            let overlap = Vec4::select(counts, touching - distance, Vec4::ZERO);
            // Each push is weighted by the other's radius, so the smaller of two gives way more.
            let force = Vec4::select(counts, overlap / (touching * distance), Vec4::ZERO);
            (push_x, push_y) = (push_x + dx * force * radii, push_y + dy * force * radii);
            let outward =
                dx * (x + (centre.x - 2.0 * hero.x)) + dy * (y + (centre.y - 2.0 * hero.y));
            ahead += Vec4::select(outward.cmpgt(Vec4::ZERO), overlap, Vec4::ZERO);
            if is_large {
                let smaller = (counts & radii.cmplt(Vec4::splat(radius))).bitmask();
                for lane in (0..LANES).filter(|lane| smaller >> lane & 1 == 1) {
                    let push = -Vec2::new(dx[lane], dy[lane]) * force[lane] * radius;
                    let ahead = if outward[lane] < 0.0 { overlap[lane] } else { 0.0 };
                    press(
                        grid.index(first + lane),
                        Pressure { push: push * 2.0 * STIFFNESS, ahead },
                    );
                }
            }
            first += LANES;
        }
    }
    // The lanes are summed in a fixed order for determinism, which `element_sum` doesn't promise
    // across processors.
    let sum = |lanes: Vec4| (lanes.x + lanes.y) + (lanes.z + lanes.w);
    Pressure { push: Vec2::new(sum(push_x), sum(push_y)) * 2.0 * STIFFNESS, ahead: sum(ahead) }
}
