//! Generates the terrain map, from which the ground is painted: patches, paths, and where it ends.

use crate::{maths::noise, relief::Relief};
use glam::Vec2;
use gv_resources::{platform::thread, scripts::Ground};
use gv_rules::{
    arena::ExclusionKind, geometry::Shape, layout::RIM_WIDTH, run::Run, terrain::TerrainMap,
};

const PATH_HALF_WIDTH: f32 = 1.1;
/// The distance, in metres, over which the map's path channel goes from 0 to 1 at a path's edge.
const EDGE_SPREAD: f32 = 4.0;
/// The same for the channel that tells walkable ground from the rest. `common.glsl` depends on it.
const ROOM_SPREAD: f32 = 8.0;
/// How widely a path wanders, in metres: over open ground, and where it must keep to gates and bridges.
const OPEN_WANDER: f32 = 3.5;
const SHAPED_WANDER: f32 = 1.2;

pub(crate) struct Terrain {
    /// Each texel holds patch noise, nearness to a path, room to walk and fine noise, for
    /// `common.glsl`.
    pub(crate) map: Vec<[u8; 4]>,
    /// The map's UV units per metre.
    pub(crate) map_scale: f32,
    /// The arena's radius.
    pub(crate) radius: f32,
    pub(crate) relief: Relief,
    /// Whether an author has shaped the ground. If not, it is level inside a rim of hills.
    pub(crate) is_shaped: bool,
    /// The colours of grass, meadow, earth and the rim.
    pub(crate) colours: [[f32; 4]; 4],
}

/// Averages two rotated layers of noise, which hides the noise's grid.
fn rotated_noise(place: Vec2) -> f32 {
    const TURNS: [Vec2; 2] = [Vec2::new(0.8253, 0.5646), Vec2::new(-0.3233, 0.9463)];
    (noise(TURNS[0].rotate(place)) + noise(TURNS[1].rotate(place) * 1.3 + 40.0)) / 2.0
}

impl Terrain {
    pub(crate) const MAP_SIDE: usize = 768;

    pub(crate) fn new(run: &Run, relief: &Relief, ground: &Ground) -> Self {
        let (arena, maps) = (run.arena(), run.terrain_maps());
        let (side, bare) = (2.0 * (arena.radius + RIM_WIDTH), bare_earth(run));
        let metres = |texel: usize| ((texel as f32 + 0.5) / Self::MAP_SIDE as f32 - 0.5) * side;
        let wander = if maps.is_some() { SHAPED_WANDER } else { OPEN_WANDER };
        let room = |place: Vec2| match maps {
            Some(maps) => maps.low_tide.room(place).min(arena.radius - place.length()),
            None => arena.radius - place.length(),
        };
        let rows = thread::parallel_map(0..Self::MAP_SIDE, |row| {
            let places =
                Vec::from_iter((0..Self::MAP_SIDE).map(|it| Vec2::new(metres(it), metres(row))));
            let mut texels = Vec::new();
            // A winding path has hundreds of pieces, so each stretch of a row picks the near ones.
            for stretch in places.chunks(32) {
                let (first, last) = (stretch[0], stretch[stretch.len() - 1]);
                let reach = first.distance(last) / 2.0 + wander + EDGE_SPREAD / 2.0;
                let near = bare.iter().filter(|it| it.distance(first.midpoint(last)) < reach);
                let near = Vec::from_iter(near.copied());
                texels
                    .extend(stretch.iter().map(|&place| texel(place, room(place), &near, wander)));
            }
            texels
        });
        Self {
            map: rows.concat(),
            map_scale: 1.0 / side,
            radius: arena.radius,
            relief: relief.clone(),
            is_shaped: arena.terrain.heights.is_some(),
            colours: [ground.grass, ground.meadow, ground.earth, ground.rim]
                .map(|it| it.as_frgba().into()),
        }
    }
}

/// Returns a path from the start to each altar, and a clearing at each end and each burrow.
fn bare_earth(run: &Run) -> Vec<Shape> {
    let (arena, mut shapes) = (run.arena(), Vec::new());
    for &altar in &arena.altars {
        let waypoints = match run.terrain_maps() {
            Some(maps) => smooth_path(&maps.high_tide, arena.start, altar),
            None => vec![arena.start, altar],
        };
        for pair in waypoints.windows(2) {
            let (direction, length) = (pair[1] - pair[0]).normalize_and_length();
            shapes.push(Shape::Lane {
                start: pair[0],
                direction,
                length,
                half_width: PATH_HALF_WIDTH,
            });
            shapes.push(Shape::Circle { centre: pair[1], radius: PATH_HALF_WIDTH });
        }
    }
    let clearings = arena
        .exclusions
        .iter()
        .filter(|zone| !matches!(zone.kind, ExclusionKind::Zone | ExclusionKind::Pool));
    shapes.extend(
        clearings.map(|zone| Shape::Circle { centre: zone.position, radius: zone.radius * 0.6 }),
    );
    shapes
}

/// Returns the way that a walker takes, with its corners rounded and moved out from the walls.
fn smooth_path(map: &TerrainMap, from: Vec2, to: Vec2) -> Vec<Vec2> {
    const PASSES: usize = 12;
    const WANTED_ROOM: f32 = 2.5;
    let mut path = map.path(from, to);
    for _ in 0..PASSES {
        for nth in 1..path.len().saturating_sub(1) {
            let place = path[nth].midpoint(path[nth - 1].midpoint(path[nth + 1]));
            let room = |offset: Vec2| map.room(place + offset).min(WANTED_ROOM);
            let gain = |step: Vec2| room(step * 0.5) - room(step * -0.5);
            let moved = place + 0.4 * Vec2::new(gain(Vec2::X), gain(Vec2::Y));
            if map.is_open(moved) {
                path[nth] = moved;
            }
        }
    }
    path
}

fn texel(place: Vec2, room: f32, bare: &[Shape], wander: f32) -> [u8; 4] {
    let warp = match bare {
        [] => Vec2::ZERO,
        _ => (Vec2::new(noise(place / 11.0), noise(place / 11.0 + 70.0)) - 0.5) * wander,
    };
    let from_earth = bare.iter().map(|shape| shape.distance(place + warp)).fold(f32::MAX, f32::min);
    let patches = rotated_noise(place / 9.0) * 0.8 + rotated_noise(place / 2.5) * 0.2;
    [patches, 0.5 - from_earth / EDGE_SPREAD, 0.5 + room / ROOM_SPREAD, rotated_noise(place / 0.8)]
        .map(|channel| (channel * 255.0 + 0.5) as u8)
}
