//! What follows from a terrain: where a body can stand, where a shot can fly, and the way round.
//!
//! Every walker keeps the same distance from walls, whatever its size, and all ground that the
//! horde couldn't reach counts as blocked. So there is no corner that only the hero fits into, and
//! no pocket for anything to be pushed into.

use super::{
    Footprint, MAX_SLOPE, Terrain, WADING_DEPTH, distance_field::DistanceField,
    flow_field::NavigationGrid,
};
use glam::Vec2;
use std::sync::Arc;

/// The metres that a walker's centre keeps from a wall, a cliff or deep water.
pub const CLEARANCE: f32 = 0.45;
/// A walk counts as straight with this much room, so that a body which touches a wall can still
/// walk along it.
const WALK_MARGIN: f32 = CLEARANCE - 0.06;
const SHOT_MARGIN: f32 = 0.05;
/// A thinner wall is widened to this many metres, so that nothing tunnels through it.
const MIN_THICKNESS: f32 = 1.0;
/// The metres by which a cliff is widened, for the same reason.
const CLIFF_PADDING: f32 = 0.3;
/// Ground counts as open only within this many metres of the navigation grid.
const GRID_REACH: f32 = 1.75;
/// The metres round a wall in which its exact distance is kept.
const WALL_REACH: f32 = 4.0;

/// A solid prop or a site that an author has placed. It may be part of a barrier, so it is a part
/// of the map.
pub(crate) struct Blocker {
    pub(crate) footprint: Footprint,
    pub(crate) stops_shots: bool,
}

/// The maps of one arena. Without a tide, they are the same one.
#[derive(Clone)]
pub struct TerrainMaps {
    pub low_tide: Arc<TerrainMap>,
    pub high_tide: Arc<TerrainMap>,
}

pub struct TerrainMap {
    walking: DistanceField,
    /// Like `walking`, but open in sealed pockets too.
    unsealed: DistanceField,
    sight: DistanceField,
    grid: NavigationGrid,
}

impl TerrainMaps {
    /// The terrain must be free of [errors](Terrain::errors).
    pub(crate) fn new(terrain: &Terrain, blockers: &[Blocker], radius: f32, start: Vec2) -> Self {
        let half_side = radius as u32 + 3;
        let low = terrain.water.map_or(f32::MIN, |water| water.level);
        // A bank is left to the water, so that shots fly across a stream.
        let level_or_wet = |place: Vec2| {
            (MAX_SLOPE - terrain.gradient(place).length())
                .max(low + 0.25 - terrain.ground_height(place))
        };
        let cliffs = DistanceField::sample(half_side, level_or_wet).redistanced();
        let finished = |mut field: DistanceField, is_for_shots: bool| {
            for bridge in &terrain.bridges {
                field.combine(&bridge.footprint, 1.0, |value, distance| value.max(-distance));
            }
            let blockers = blockers.iter().filter(|it| it.stops_shots || !is_for_shots);
            let walls = terrain.walls.iter().map(|wall| &wall.footprint);
            for footprint in walls.chain(blockers.map(|it| &it.footprint)) {
                let padding = (MIN_THICKNESS - footprint.thickness()).max(0.0) / 2.0;
                field.combine(footprint, WALL_REACH, |value, distance| {
                    value.min(distance - padding)
                });
            }
            field
        };
        let open_air = |place| (cliffs.at(place) - CLIFF_PADDING).min(WALL_REACH - 0.5);
        let sight = finished(DistanceField::sample(half_side, open_air), true);
        let map_at = |level: f32| {
            let footing = |place: Vec2| {
                (cliffs.at(place) - CLIFF_PADDING)
                    .min(terrain.ground_height(place) + WADING_DEPTH - level)
            };
            let ground = finished(DistanceField::sample(half_side, footing), false);
            let inside = |place: Vec2| ground.at(place).min(radius - place.length());
            Arc::new(TerrainMap::new(
                DistanceField::sample(half_side, inside),
                sight.clone(),
                start,
            ))
        };
        let low_tide = map_at(low);
        let high_tide =
            terrain.tide().map_or_else(|| low_tide.clone(), |tide| map_at(low + tide.rise));
        Self { low_tide, high_tide }
    }

    /// Returns a place that can be walked to at low tide, and is an island at high tide.
    pub(crate) fn stranded_place(&self) -> Option<Vec2> {
        let (low, high, half) =
            (&self.low_tide, &self.high_tide, self.low_tide.sight.half_side() as i32);
        let mut places =
            (-half..half).flat_map(|z| (-half..half).map(move |x| Vec2::new(x as f32, z as f32)));
        places.find(|&it| low.is_open(it) && high.unsealed.at(it) > 1.5 && !high.is_open(it))
    }
}

impl TerrainMap {
    fn new(outline: DistanceField, sight: DistanceField, start: Vec2) -> Self {
        let unsealed = outline.redistanced();
        let grid = NavigationGrid::new(&unsealed, start);
        let reachable = |place: Vec2| match unsealed.at(place) {
            blocked if blocked <= 0.0 => blocked,
            open => open.min(GRID_REACH - grid.distance_to_graph(place, 2.0)),
        };
        let walking = DistanceField::sample(unsealed.half_side(), reachable).redistanced();
        Self { walking, unsealed, sight, grid }
    }

    /// Returns the distance to the nearest wall, cliff, deep water, sealed pocket or edge. It is
    /// negative inside one.
    #[inline]
    pub fn room(&self, place: Vec2) -> f32 {
        self.walking.at(place)
    }

    /// Returns the distance to the nearest thing that stops a shot, up to a few metres. It is
    /// negative inside one.
    pub fn shot_room(&self, place: Vec2) -> f32 {
        self.sight.at(place)
    }

    /// Whether a walker can stand here, and so can also get here.
    #[inline]
    pub fn is_open(&self, place: Vec2) -> bool {
        self.room(place) >= CLEARANCE
    }

    /// Returns the direction away from the nearest obstacle.
    pub(crate) fn normal(&self, place: Vec2) -> Vec2 {
        self.walking.normal(place)
    }

    /// Pushes a place out of the obstacles. It fails in a sharp corner, and on a ridge of the field.
    fn pushed_out(&self, mut place: Vec2) -> Option<Vec2> {
        const ITERATIONS: usize = 8;
        const SKIN: f32 = 0.004;
        for _ in 0..ITERATIONS {
            let overlap = CLEARANCE - self.room(place);
            if overlap <= 0.0 {
                return Some(place);
            }
            place += self.normal(place) * (overlap + SKIN);
        }
        None
    }

    /// Returns the place if it is open, or else an open one near it.
    pub fn nearest_open(&self, place: Vec2) -> Vec2 {
        let of_grid = || self.grid.nearest(place).map(|node| self.pushed_out(node).unwrap_or(node));
        self.pushed_out(place).or_else(of_grid).unwrap_or(place)
    }

    /// Moves a walker, sliding along whatever is in the way, and returns where it ends up.
    pub(crate) fn slide(&self, from: Vec2, movement: Vec2) -> Vec2 {
        let steps = (movement.length() / CLEARANCE).ceil().clamp(1.0, 256.0);
        (0..steps as u32)
            .fold(from, |place, _| self.pushed_out(place + movement / steps).unwrap_or(place))
    }

    /// Returns how far a body of this radius can travel straight, up to `length`.
    pub(crate) fn cast_body(&self, from: Vec2, direction: Vec2, length: f32, radius: f32) -> f32 {
        self.walking.trace(from, direction, length, radius.min(WALK_MARGIN), 0.1).length
    }

    /// Returns how far a shot travels, up to `length`. It flies over water.
    pub(crate) fn cast_shot(&self, from: Vec2, direction: Vec2, length: f32) -> f32 {
        self.sight.trace(from, direction, length, SHOT_MARGIN, 0.1).length
    }

    /// Whether a shot from one place would get to the other.
    pub fn is_in_sight(&self, from: Vec2, to: Vec2) -> bool {
        let (direction, length) = (to - from).normalize_and_length();
        self.sight.trace(from, direction, length, SHOT_MARGIN, 0.3).narrowest >= SHOT_MARGIN
    }

    /// Whether no wall stands between a place and the near side of a solid circle.
    pub(crate) fn faces(&self, from: Vec2, centre: Vec2, radius: f32) -> bool {
        let solid = radius.max(MIN_THICKNESS / 2.0) + CLEARANCE;
        self.is_in_sight(from, centre.move_towards(from, solid))
    }

    fn narrowest(&self, from: Vec2, to: Vec2) -> f32 {
        let (direction, length) = (to - from).normalize_and_length();
        self.walking.trace(from, direction, length, WALK_MARGIN, 0.5).narrowest
    }

    /// Whether a walker could go straight from one place to the other.
    pub(crate) fn is_straight(&self, from: Vec2, to: Vec2) -> bool {
        self.narrowest(from, to) >= WALK_MARGIN
    }

    /// Returns the direction in which to walk round what is in the way, or `None` if nothing is.
    pub(crate) fn detour(&self, from: Vec2, goal: Vec2) -> Option<Vec2> {
        const WIDE: f32 = 0.75;
        let narrowest = self.narrowest(from, goal);
        if narrowest >= WIDE {
            return None;
        }
        let route = self.grid.route(from, goal)?;
        // A line may thread a crack that no body fits through. The grid then has only a long way.
        if narrowest >= WALK_MARGIN && route.length <= 1.6 * from.distance(goal) + 3.0 {
            return None;
        }
        (route.waypoint - from).try_normalize()
    }

    /// Returns roughly how many metres it is to walk from one place to another.
    pub fn walking_distance(&self, from: Vec2, goal: Vec2) -> f32 {
        self.grid.route(from, goal).map_or(f32::MAX, |route| route.length)
    }

    /// Returns the waypoints of a walk, a metre or two apart, from the first place to the last.
    pub fn path(&self, from: Vec2, goal: Vec2) -> Vec<Vec2> {
        const MAX_WAYPOINTS: usize = 10_000;
        let next =
            |&place: &Vec2| Some(self.grid.route(place, goal).filter(|_| place != goal)?.waypoint);
        std::iter::successors(Some(from), next).take(MAX_WAYPOINTS).collect()
    }
}
