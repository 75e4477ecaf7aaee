//! Generates the terrain map: a level floor with patches and paths, inside a rim of hills.

use crate::maths::ramp;
use glam::{IVec2, Vec2, Vec3};
use gv_resources::{platform::thread, scripts::Ground};
use gv_rules::{
    arena::{Arena, ExclusionKind},
    geometry::Shape,
    layout::RIM_WIDTH,
};

const PATH_HALF_WIDTH: f32 = 1.1;
/// The distance, in metres, over which the map's path channel goes from 0 to 1 at a path's edge.
const EDGE_SPREAD: f32 = 4.0;

pub(crate) struct Terrain {
    /// Each texel holds patch noise, nearness to a path, height and fine noise, for `common.glsl`.
    pub(crate) map: Vec<[u8; 4]>,
    /// The map's UV units per metre.
    pub(crate) map_scale: f32,
    /// The arena's radius.
    pub(crate) radius: f32,
    /// The colours of grass, meadow, earth and the rim.
    pub(crate) colours: [[f32; 4]; 4],
}

/// Value noise from 0 to 1, with features about one unit across.
fn noise(place: Vec2) -> f32 {
    let corner = |offset: IVec2| {
        let cell = (place.floor().as_ivec2() + offset).as_uvec2();
        let mixed = cell.x.wrapping_mul(0x9E37_79B1) ^ cell.y.wrapping_mul(0x85EB_CA77);
        ((mixed ^ (mixed >> 15)).wrapping_mul(0x2C1B_3C6D) >> 8) as f32 / (1 << 24) as f32
    };
    let [x, y] = (place - place.floor()).to_array().map(|share| ramp(0.0, 1.0, share));
    let row = |dy| corner(IVec2::new(0, dy)) * (1.0 - x) + corner(IVec2::new(1, dy)) * x;
    row(0) * (1.0 - y) + row(1) * y
}

/// Averages two rotated layers of noise, which hides the noise's grid.
fn rotated_noise(place: Vec2) -> f32 {
    (noise(Vec2::from_angle(0.6).rotate(place))
        + noise(Vec2::from_angle(1.9).rotate(place) * 1.3 + 40.0))
        / 2.0
}

pub(super) fn height(place: Vec2, radius: f32) -> f32 {
    ramp(0.5, 16.0, place.length() - radius) * Terrain::MAX_HEIGHT * (0.5 + noise(place / 14.0))
        / 1.5
}

pub(super) fn normal(place: Vec2, radius: f32) -> Vec3 {
    let slope = |step: Vec2| height(place - step, radius) - height(place + step, radius);
    Vec3::new(slope(Vec2::X), 2.0, slope(Vec2::Y)).normalize()
}

impl Terrain {
    pub(crate) const MAP_SIDE: usize = 768;

    /// The maximum height of a hill, in metres.
    pub(crate) const MAX_HEIGHT: f32 = 10.5;

    pub(crate) fn new(arena: &Arena, ground: &Ground) -> Self {
        let (side, bare) = (2.0 * (arena.radius + RIM_WIDTH), bare_earth(arena));
        let map = thread::parallel_map(0..Self::MAP_SIDE * Self::MAP_SIDE, |texel| {
            let texel = Vec2::new((texel % Self::MAP_SIDE) as f32, (texel / Self::MAP_SIDE) as f32);
            let place = ((texel + 0.5) / Self::MAP_SIDE as f32 - 0.5) * side;
            channels(place, arena.radius, &bare).map(|channel| (channel * 255.0).round() as u8)
        });
        let colours =
            [ground.grass, ground.meadow, ground.earth, ground.rim].map(|it| it.as_frgba().into());
        Self { map, map_scale: 1.0 / side, radius: arena.radius, colours }
    }
}

/// Returns a path from the start to each altar, and a clearing at each end and each burrow.
fn bare_earth(arena: &Arena) -> Vec<Shape> {
    let paths = arena.altars.iter().map(|&altar| {
        let (direction, length) = (altar - arena.start).normalize_and_length();
        Shape::Lane { start: arena.start, direction, length, half_width: PATH_HALF_WIDTH }
    });
    let clearings = arena
        .exclusions
        .iter()
        .filter(|zone| !matches!(zone.kind, ExclusionKind::Zone | ExclusionKind::Pool));
    paths
        .chain(
            clearings
                .map(|zone| Shape::Circle { centre: zone.position, radius: zone.radius * 0.6 }),
        )
        .collect()
}

fn channels(place: Vec2, radius: f32, bare: &[Shape]) -> [f32; 4] {
    let warp = (Vec2::new(noise(place / 11.0), noise(place / 11.0 + 70.0)) - 0.5) * 3.5;
    let from_earth = bare.iter().map(|shape| shape.distance(place + warp)).fold(f32::MAX, f32::min);
    let patches = rotated_noise(place / 9.0) * 0.8 + rotated_noise(place / 2.5) * 0.2;
    [
        patches,
        0.5 - from_earth / EDGE_SPREAD,
        height(place, radius) / Terrain::MAX_HEIGHT,
        rotated_noise(place / 0.8),
    ]
}
