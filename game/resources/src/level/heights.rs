//! Samples a scene's terrain nodes into the rules' heightmap.

use super::nodes;
use crate::failure::catch_panic;
use fyrox::scene::{
    graph::Graph,
    terrain::{Chunk, Terrain},
};
use glam::{FloatExt, Mat4, UVec2, Vec2, Vec3, Vec3Swizzles};
use gv_rules::{layout::RIM_WIDTH, terrain::Heightmap};

/// Returns the heights of an arena and its rim, or `None` if the scene has no terrain.
pub(super) fn read(graph: &Graph, radius: f32) -> Result<Option<Heightmap>, String> {
    let mut patches = Vec::new();
    for terrain in nodes::scenery(graph).filter_map(|node| node.cast::<Terrain>()) {
        let (name, to_world) = (terrain.name(), nodes::transform_of(terrain));
        if !(to_world.y_axis.truncate().normalize().y > 0.9999 && to_world.inverse().is_finite()) {
            return Err(format!(
                "the terrain `{name}` is tilted or has no size, and must lie level"
            ));
        }
        for chunk in terrain.chunks_ref() {
            let patch = Patch::new(chunk, to_world);
            patches.push(patch.ok_or_else(|| format!("the terrain `{name}` is damaged"))?);
        }
    }
    let highest = |place| {
        let under = patches.iter().filter(|patch| patch.covers(place));
        under.map(|patch| patch.height(place)).reduce(f32::max)
    };
    // Where the terrain ends, the rim goes on at the height of the arena's edge.
    let height = |place: Vec2| {
        highest(place).or_else(|| highest(place.clamp_length_max(radius.abs()))).unwrap_or(0.0)
    };
    // A radius beyond the rules' limit is refused later, and must not be sampled first.
    let half_side = (radius.min(200.0) + RIM_WIDTH).ceil() as u32;
    Ok((!patches.is_empty() && radius.is_finite()).then(|| Heightmap::sample(half_side, height)))
}

/// The samples of one chunk. Fyrox's own lookup is off by two samples for each chunk that it passes.
struct Patch {
    /// Row by row, with a margin of one sample round the cells.
    samples: Vec<f32>,
    cells: UVec2,
    /// From a space in which each cell is a unit square.
    to_world: Mat4,
    to_cells: Mat4,
}

impl Patch {
    /// Returns `None` unless the chunk has the samples that it claims.
    fn new(chunk: &Chunk, terrain_to_world: Mat4) -> Option<Self> {
        let (size, samples) = (chunk.height_map_size(), catch_panic(|| chunk.heightmap_owned())?);
        let cells = UVec2::new(size.x, size.y).saturating_sub(UVec2::splat(3));
        let cell = Vec2::from_array(chunk.physical_size().into()) / cells.as_vec2();
        let to_world = terrain_to_world
            * Mat4::from_translation(Vec3::from_array(chunk.position().into()))
            * Mat4::from_scale(Vec3::new(cell.x, 1.0, cell.y));
        let to_cells = to_world.inverse();
        (to_cells.is_finite() && samples.len() as u64 == u64::from(size.x) * u64::from(size.y))
            .then_some(Self { samples, cells, to_world, to_cells })
    }

    fn local(&self, place: Vec2) -> Vec2 {
        self.to_cells.transform_point3(Vec3::new(place.x, 0.0, place.y)).xz()
    }

    fn covers(&self, place: Vec2) -> bool {
        // Rounding must open no crack between two chunks.
        let local = self.local(place);
        local.distance(local.clamp(Vec2::ZERO, self.cells.as_vec2())) < 0.01
    }

    /// Interpolates bilinearly. The margin holds the samples beyond the last cell.
    fn height(&self, place: Vec2) -> f32 {
        let local = self.local(place).clamp(Vec2::ZERO, self.cells.as_vec2());
        let (cell, share, stride) =
            (local.as_uvec2() + 1, local.fract(), self.cells.x as usize + 3);
        let first = cell.y as usize * stride + cell.x as usize;
        let row = |first: usize| self.samples[first].lerp(self.samples[first + 1], share.x);
        let height = row(first).lerp(row(first + stride), share.y);
        self.to_world.transform_point3(Vec3::new(local.x, height, local.y)).y
    }
}
