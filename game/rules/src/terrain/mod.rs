//! The shape of an arena's ground: its heights, walls, water and bridges.
//!
//! The rules stay on a plane. A [`Terrain`] is what an author has built, and a [`TerrainMap`] is what
//! follows from it: where a body can stand, where a shot can fly, and the way to any place.

mod distance_field;
mod flow_field;
mod footprint;
mod format;
mod heightmap;
mod map;

pub use footprint::Footprint;
pub(crate) use format::SavedTerrain;
pub use heightmap::Heightmap;
pub(crate) use map::Blocker;
pub use map::{CLEARANCE, TerrainMap, TerrainMaps};

use crate::time::{Tick, at_least_one_tick, seconds};
use glam::Vec2;

/// Ground that rises by more metres than this in one metre is a cliff.
pub const MAX_SLOPE: f32 = 1.0;
/// Water that is deeper than this many metres can't be waded.
pub const WADING_DEPTH: f32 = 0.5;
/// The seconds that the tide takes to rise or to fall.
pub const TIDE_SECONDS: f32 = 6.0;

/// The default is level, dry and open.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Terrain {
    pub heights: Option<Heightmap>,
    pub walls: Vec<Wall>,
    pub bridges: Vec<Bridge>,
    pub water: Option<Water>,
}

/// Something that stops walkers and shots.
#[derive(Clone, Debug, PartialEq)]
pub struct Wall {
    pub footprint: Footprint,
    /// Metres from the ground to its top. It is only seen.
    pub height: f32,
    /// Whether the game draws it, since the scene has no mesh for it.
    pub is_drawn: bool,
}

/// A level deck that can be walked on, whatever water or slope is under it.
#[derive(Clone, Debug, PartialEq)]
pub struct Bridge {
    pub footprint: Footprint,
    /// The height of its surface.
    pub height: f32,
}

/// Water covers all the ground that lies below its level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Water {
    /// The height of its surface at low tide.
    pub level: f32,
    pub tide: Option<Tide>,
}

/// The water is low for the first half of each period, and high for the second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tide {
    /// Metres from low water to high.
    pub rise: f32,
    /// Seconds from one high tide to the next.
    pub period: f32,
}

impl Tide {
    pub fn is_high(&self, now: Tick) -> bool {
        (now / self.half_period()) % 2 == 1
    }

    /// Returns the ticks until the fords next close or open.
    pub fn turns_in(&self, now: Tick) -> Tick {
        self.half_period() - now % self.half_period()
    }

    /// Returns how far the water has risen, from 0 to 1. It moves in the moments before the tide
    /// turns, so that a ford is seen to flood before it closes.
    pub fn share(&self, now: Tick) -> f32 {
        let left = (seconds(self.turns_in(now)) / TIDE_SECONDS).min(1.0);
        if self.is_high(now) { left } else { 1.0 - left }
    }

    fn half_period(&self) -> Tick {
        at_least_one_tick(self.period / 2.0)
    }
}

impl Water {
    /// Returns the height of the surface as it is seen.
    pub fn level_at(&self, now: Tick) -> f32 {
        self.level + self.tide.map_or(0.0, |tide| tide.rise * tide.share(now))
    }

    pub fn high_level(&self) -> f32 {
        self.level + self.tide.map_or(0.0, |tide| tide.rise)
    }
}

impl Terrain {
    pub fn tide(&self) -> Option<Tide> {
        self.water?.tide
    }

    /// Whether the tide was high in the tick before this one.
    pub(crate) fn was_high_tide(&self, now: Tick) -> bool {
        self.tide().is_some_and(|tide| tide.is_high(now.saturating_sub(1)))
    }

    /// Returns the height of the ground itself, under any water or bridge.
    pub fn ground_height(&self, place: Vec2) -> f32 {
        self.heights.as_ref().map_or(0.0, |heights| heights.at(place))
    }

    /// Returns the metres that the ground rises in one metre, along x and along z.
    pub fn gradient(&self, place: Vec2) -> Vec2 {
        let rise = |step: Vec2| self.ground_height(place + step) - self.ground_height(place - step);
        Vec2::new(rise(Vec2::X * 0.5), rise(Vec2::Y * 0.5))
    }

    /// Returns the height at which a body stands: on a bridge, or else on the ground.
    pub fn surface_height(&self, place: Vec2) -> f32 {
        let decks = self.bridges.iter().filter(|it| it.footprint.distance(place) <= 0.0);
        decks.map(|bridge| bridge.height).fold(self.ground_height(place), f32::max)
    }

    /// Whether the ground is under water at high tide, with or without a bridge above it.
    pub fn is_wet(&self, place: Vec2) -> bool {
        self.water.is_some_and(|water| self.ground_height(place) < water.high_level())
    }

    /// Returns why the terrain can't be played, in an arena of this radius.
    pub(crate) fn errors(&self, blockers: &[Blocker], radius: f32) -> Vec<String> {
        /// A wall costs its corners times the area that it spans. Real arenas are far below this
        /// many times their own area.
        const MAX_WORK: f32 = 40.0;
        const MAX_PIECES: usize = 2_000;
        /// The scatterer tests each of its samples against every bridge.
        const MAX_BRIDGES: usize = 100;
        const MAX_HEIGHT: f32 = 300.0;
        let footprints = || {
            let walls = self.walls.iter().map(|wall| &wall.footprint);
            walls.chain(self.bridges.iter().map(|bridge| &bridge.footprint))
        };
        let work = |it: &Footprint| {
            let (low, high) = it.bounds();
            (high - low + 8.0).min(Vec2::splat(2.0 * radius)).element_product()
                * it.corners.len() as f32
        };
        let mut heights = (self.bridges.iter().map(|bridge| bridge.height))
            .chain(self.walls.iter().map(|wall| wall.height))
            .chain(self.water.map(|water| water.level));
        let tide = self.tide();
        let faults = [
            (
                footprints().count() > MAX_PIECES,
                format!("there are more than {MAX_PIECES} walls and bridges"),
            ),
            (
                self.bridges.len() > MAX_BRIDGES,
                format!("there are more than {MAX_BRIDGES} bridges"),
            ),
            (
                !footprints().all(Footprint::is_valid),
                "a wall or a bridge has no shape, or lies a kilometre away".into(),
            ),
            (
                footprints().chain(blockers.iter().map(|it| &it.footprint)).map(work).sum::<f32>()
                    > MAX_WORK * 4.0 * radius * radius,
                "the walls, bridges and solid props cover the arena too many times over".into(),
            ),
            (
                !heights.all(|height| height.abs() <= MAX_HEIGHT),
                format!("a wall, a bridge or the water is more than {MAX_HEIGHT} m high or low"),
            ),
            (
                self.heights.as_ref().is_some_and(|heights| !heights.is_valid()),
                "the terrain's heights don't fill a square".into(),
            ),
            (
                tide.is_some_and(|tide| !(0.0..=10.0).contains(&tide.rise)),
                "the tide must rise by 0 to 10 m".into(),
            ),
            (
                tide.is_some_and(|tide| !(20.0..=3_600.0).contains(&tide.period)),
                "the tide's period must be from 20 to 3600 s".into(),
            ),
        ];
        faults.into_iter().filter(|(is_wrong, _)| *is_wrong).map(|(_, cause)| cause).collect()
    }
}
