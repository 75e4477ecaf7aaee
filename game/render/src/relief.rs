//! The heights of the ground as it is drawn, and of whatever stands, floats or flies on it.

use crate::maths::{at_height, noise, ramp};
use glam::{FloatExt, Vec2, Vec3, Vec4};
use gv_rules::{
    arena::Arena,
    layout::RIM_WIDTH,
    terrain::{Bridge, Terrain},
    time::Tick,
};
use std::{ops::RangeInclusive, sync::Arc};

/// The height of the highest hill around a level arena, in metres.
const HILL_HEIGHT: f32 = 10.5;
/// Nothing is drawn deeper in water than this many metres, so that the smallest monster still shows.
const MAX_IMMERSION: f32 = 0.22;
/// How far a deck reaches beyond its bridge on the grid, in metres, so that it covers whole cells.
const DECK_MARGIN: f32 = 1.0;
/// The metres that a body climbs for each that it comes nearer to a bridge, and a flier to a wall.
const STEP_SLOPE: f32 = 2.5;
const CLIMB_SLOPE: f32 = 0.8;
/// A flier is at the top of a wall from this many metres away, and begins to climb from this many.
const FLIER_MARGIN: f32 = 0.8;
const CLIMB_REACH: f32 = 12.0;
/// The water level of an arena that has no water.
const DRY: f32 = -1_000.0;

/// A cheap handle on an arena's heights, with the tide of one frame. The default is level and dry.
#[derive(Clone)]
pub(crate) struct Relief {
    grid: Arc<HeightGrid>,
    water_level: f32,
}

/// A square of samples about the origin, one for each metre, which the GPU gets as a texture.
pub(crate) struct HeightGrid {
    /// The metres from the origin to each side.
    pub(crate) half_side: usize,
    /// x: the ground's height. y: that of a bridge's deck, or else the ground's. z: the slope of the
    /// author's ground. w: the height at which a flier clears walls.
    pub(crate) samples: Vec<Vec4>,
    bridges: Vec<(Bridge, (Vec2, Vec2))>,
    lowest: f32,
}

impl Default for Relief {
    fn default() -> Self {
        let (samples, bridges) = (vec![Vec4::ZERO; 9], Vec::new());
        let grid = HeightGrid { half_side: 1, samples, bridges, lowest: 0.0 };
        Self { grid: Arc::new(grid), water_level: DRY }
    }
}

impl Relief {
    pub(crate) fn new(arena: &Arena) -> Self {
        Self { grid: Arc::new(HeightGrid::new(arena)), water_level: DRY }
    }

    pub(crate) fn set_tide(&mut self, terrain: &Terrain, now: Tick) {
        self.water_level = terrain.water.map_or(DRY, |water| water.level_at(now));
    }

    pub(crate) fn grid(&self) -> &Arc<HeightGrid> {
        &self.grid
    }

    pub(crate) fn water_level(&self) -> f32 {
        self.water_level
    }

    /// Returns the height of the lowest ground or water that can be seen.
    pub(crate) fn lowest(&self) -> f32 {
        self.grid.lowest
    }

    /// Returns the height of the ground itself, under any water or bridge.
    pub(crate) fn ground(&self, place: Vec2) -> f32 {
        self.grid.at(place).x
    }

    /// Returns the least and the greatest height of the samples in a square of whole metres.
    pub(crate) fn ground_range(&self, corner: Vec2, side: f32) -> RangeInclusive<f32> {
        let (grid, (mut lowest, mut highest)) = (&self.grid, (f32::MAX, f32::MIN));
        let [low, high] = [corner, corner + side].map(|it| grid.coordinates(it).as_usizevec2());
        for row in low.y..=high.y {
            for sample in &grid.samples[row * grid.side()..][low.x..=high.x] {
                (lowest, highest) = (lowest.min(sample.x), highest.max(sample.x));
            }
        }
        lowest..=highest
    }

    pub(crate) fn normal(&self, place: Vec2) -> Vec3 {
        let fall = |step: Vec2| self.ground(place - step) - self.ground(place + step);
        Vec3::new(fall(Vec2::X), 2.0, fall(Vec2::Y)).normalize()
    }

    /// Returns the height of the ground or of a bridge, under any water.
    #[inline]
    pub(crate) fn solid(&self, place: Vec2) -> f32 {
        let sample = self.grid.at(place);
        if sample.y > sample.x { self.grid.near_bridge(place, sample.x) } else { sample.x }
    }

    pub(crate) fn is_submerged(&self, place: Vec2) -> bool {
        self.solid(place) < self.water_level
    }

    /// Returns the height at which a body stands or wades.
    #[inline]
    pub(crate) fn footing(&self, place: Vec2) -> f32 {
        self.solid(place).max(self.water_level - MAX_IMMERSION)
    }

    /// Returns the point that is `height` metres above the footing.
    #[inline]
    pub(crate) fn above(&self, place: Vec2, height: f32) -> Vec3 {
        at_height(place, self.footing(place) + height)
    }

    /// Returns the point on the ground, on a bridge or on the water, whichever is on top.
    pub(crate) fn afloat(&self, place: Vec2) -> Vec3 {
        at_height(place, self.solid(place).max(self.water_level))
    }

    /// Returns the point over which a flier hovers, which rises gently over walls.
    pub(crate) fn aloft(&self, place: Vec2) -> Vec3 {
        at_height(place, self.grid.at(place).w.max(self.water_level))
    }

    /// Returns the first place at which a ray from above meets the footing.
    pub(crate) fn cast(&self, origin: Vec3, direction: Vec3) -> Vec2 {
        const STEP: f32 = 0.25;
        const MAX_STEPS: u32 = 2_000;
        let step = direction.normalize() * STEP;
        let point = |steps: f32| origin + step * steps;
        let place = |steps: f32| Vec2::new(point(steps).x, point(steps).z);
        let clearance = |steps: f32| point(steps).y - self.footing(place(steps));
        let Some(below) = (1..MAX_STEPS).map(|it| it as f32).find(|&it| clearance(it) <= 0.0)
        else {
            return place(MAX_STEPS as f32);
        };
        let (before, after) = (clearance(below - 1.0).max(1e-6), clearance(below));
        place(below - 1.0 + before / (before - after))
    }
}

impl HeightGrid {
    fn new(arena: &Arena) -> Self {
        let (terrain, half_side) = (&arena.terrain, (arena.radius + RIM_WIDTH).ceil() as usize);
        let bridges =
            terrain.bridges.iter().map(|it| (it.clone(), it.footprint.bounds())).collect();
        let mut grid = Self { half_side, samples: Vec::new(), bridges, lowest: 0.0 };
        let sample = |place: Vec2| {
            // An author who has shaped the ground has shaped its surroundings too.
            let height = match terrain.heights {
                Some(_) => terrain.ground_height(place),
                None => hill_height(place, arena.radius),
            };
            Vec4::new(height, height, steepest_slope(terrain, place), height)
        };
        grid.samples = (0..grid.side().pow(2)).map(|it| sample(grid.place_of(it))).collect();
        let lowest = grid.samples.iter().map(|it| it.x).fold(f32::MAX, f32::min);
        grid.lowest = terrain.water.map_or(lowest, |water| lowest.max(water.level));
        for Bridge { footprint, height } in &terrain.bridges {
            grid.change_near(footprint.bounds(), DECK_MARGIN, |place, sample| {
                if footprint.distance(place) < DECK_MARGIN {
                    (sample.y, sample.w) = (sample.y.max(*height), sample.w.max(*height));
                }
            });
        }
        for wall in &terrain.walls {
            let reach = (FLIER_MARGIN + wall.height / CLIMB_SLOPE).clamp(0.0, CLIMB_REACH);
            grid.change_near(wall.footprint.bounds(), reach, |place, sample| {
                let away = (wall.footprint.distance(place) - FLIER_MARGIN).max(0.0);
                sample.w = sample.w.max(sample.x + wall.height - CLIMB_SLOPE * away);
            });
        }
        grid
    }

    /// Returns the number of samples in a row.
    pub(crate) fn side(&self) -> usize {
        2 * self.half_side + 1
    }

    fn place_of(&self, index: usize) -> Vec2 {
        Vec2::new((index % self.side()) as f32, (index / self.side()) as f32)
            - self.half_side as f32
    }

    /// Returns a place in samples from the first, clamped to the grid.
    #[inline]
    fn coordinates(&self, place: Vec2) -> Vec2 {
        let half_side = self.half_side as f32;
        (place + half_side).max(Vec2::ZERO).min(Vec2::splat(2.0 * half_side))
    }

    /// Changes each sample within `reach` of a bounding box.
    fn change_near(&mut self, bounds: (Vec2, Vec2), reach: f32, change: impl Fn(Vec2, &mut Vec4)) {
        let [low, high] = [bounds.0 - reach, bounds.1 + reach].map(|it| self.coordinates(it));
        for row in low.y as usize..=high.y as usize {
            for column in low.x as usize..=high.x as usize {
                let index = row * self.side() + column;
                change(self.place_of(index), &mut self.samples[index]);
            }
        }
    }

    /// Interpolates over the two triangles of a cell, which are those of the ground's mesh.
    /// `reliefAt` in `common.glsl` does the same.
    #[inline]
    fn at(&self, place: Vec2) -> Vec4 {
        let (at, side) = (self.coordinates(place), self.side());
        let [column, row] = [at.x, at.y].map(|it| (it as u16).min(side as u16 - 2));
        let share = at - Vec2::new(column.into(), row.into());
        let first = usize::from(row) * side + usize::from(column);
        let beyond = share.element_sum() - 1.0;
        let corner = self.samples[first + usize::from(beyond > 0.0) * (side + 1)];
        let weights = share - beyond.max(0.0);
        corner * beyond.abs()
            + self.samples[first + 1] * weights.x
            + self.samples[first + side] * weights.y
    }

    /// Returns the height of a deck, or of a short ramp up to it, so that no body jumps.
    fn near_bridge(&self, place: Vec2, ground: f32) -> f32 {
        let near = self.bridges.iter().filter(|(_, (low, high))| {
            place.cmpge(*low - DECK_MARGIN).all() && place.cmple(*high + DECK_MARGIN).all()
        });
        near.map(|(it, _)| it.height - STEP_SLOPE * it.footprint.distance(place).max(0.0))
            .fold(ground, f32::max)
    }
}

fn hill_height(place: Vec2, radius: f32) -> f32 {
    match ramp(0.5, 16.0, place.length() - radius) {
        0.0 => 0.0,
        share => share * HILL_HEIGHT * (1.0 / 3.0).lerp(1.0, noise(place / 14.0)),
    }
}

/// Returns the slope of the steepest of the four cells around a sample.
fn steepest_slope(terrain: &Terrain, place: Vec2) -> f32 {
    let height = terrain.ground_height(place);
    let rise = |step: Vec2| (terrain.ground_height(place + step) - height).abs();
    Vec2::new(rise(Vec2::X).max(rise(Vec2::NEG_X)), rise(Vec2::Y).max(rise(Vec2::NEG_Y))).length()
}

#[cfg(test)]
mod tests {
    use super::*;
    use gv_rules::terrain::{Footprint, Heightmap, Tide, Wall, Water};

    /// A slope that runs down into a lake in the west, with a bridge on the lake and a wall on land.
    fn shore() -> (Terrain, Relief) {
        let strip = |x: f32| Footprint::strip(Vec2::new(x, -5.0), Vec2::new(x, 5.0), 2.0);
        let terrain = Terrain {
            heights: Some(Heightmap::sample(40, |place| 0.3 * place.x)),
            walls: vec![Wall { footprint: strip(20.0), height: 3.0, is_drawn: true }],
            bridges: vec![Bridge { footprint: strip(-10.0), height: 0.8 }],
            water: Some(Water { level: 0.0, tide: Some(Tide { rise: 0.5, period: 60.0 }) }),
        };
        let arena = Arena { radius: 30.0, terrain: terrain.clone(), ..Arena::default() };
        let mut relief = Relief::new(&arena);
        relief.set_tide(&terrain, 0);
        (terrain, relief)
    }

    #[test]
    fn a_body_stands_where_the_rules_have_the_ground_or_a_bridge() {
        let (terrain, relief) = shore();
        for place in [[3.3, 1.7], [12.9, -8.2], [-10.0, 0.0], [-10.9, 4.9]].map(Vec2::from) {
            assert!(
                (relief.footing(place) - terrain.surface_height(place)).abs() < 0.01,
                "{place}"
            );
        }
    }

    #[test]
    fn nothing_is_drawn_deep_under_water_at_any_tide() {
        let ((terrain, mut relief), lake) = (shore(), Vec2::new(-20.0, 0.0));
        for (now, level) in [(0, 0.0), (1_900, 0.5)] {
            relief.set_tide(&terrain, now);
            assert_eq!(relief.footing(lake), level - MAX_IMMERSION);
            assert_eq!([relief.afloat(lake).y, relief.aloft(lake).y], [level; 2]);
        }
    }

    #[test]
    fn a_flier_clears_a_wall_without_a_jump() {
        let relief = shore().1;
        let lift = |x: f32| relief.aloft(Vec2::X * x).y - relief.ground(Vec2::X * x);
        assert!(lift(10.0) == 0.0 && [19.0, 20.0, 21.0].iter().all(|&x| lift(x) > 2.99));
        let steps = (100..300).map(|it| it as f32 / 10.0);
        assert!(steps.map(|x| (lift(x + 0.1) - lift(x)).abs()).all(|rise| rise < 0.1));
    }

    #[test]
    fn an_arena_with_no_shape_is_level_inside_a_rim_of_hills() {
        let relief = Relief::new(&Arena { radius: 30.0, ..Arena::default() });
        assert_eq!([0.0, 29.5].map(|x| relief.footing(Vec2::X * x)), [0.0; 2]);
        assert!(relief.footing(Vec2::X * 48.0) > 3.0);
    }
}
