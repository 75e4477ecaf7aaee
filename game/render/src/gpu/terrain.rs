//! Draws the ground and the water, and drapes decals over them.
//!
//! All three are meshes of one-metre cells, in patches that are aligned with the relief's grid. Their
//! vertex shaders read their heights from the relief map.

use super::{
    buffers::{Batch, GpuResult, texture},
    draw_context::DrawContext,
    frame::Frame,
};
use crate::{
    camera::Camera,
    draw_list::{Decal, DecalPatch},
    view::Terrain,
};
use fyrox::graphics::{
    DrawParameters,
    gpu_program::GpuProgram,
    gpu_texture::{GpuTexture, PixelKind},
    server::GraphicsServer,
};
use glam::{UVec2, Vec2};
use std::ops::RangeInclusive;

/// The number of cells along each side of a patch of the ground or the water.
const PATCH_CELLS: u32 = 6;

/// The textures of one arena, and the batches that sample them.
pub(super) struct TerrainBatches {
    pub(super) relief_map: GpuTexture,
    patches: Batch,
    pub(super) grass: Batch,
}

/// A patch of the ground that is in or near the view.
pub(super) struct GroundPatch {
    corner: Vec2,
    heights: RangeInclusive<f32>,
}

impl TerrainBatches {
    pub(super) fn new(server: &dyn GraphicsServer, terrain: &Terrain) -> GpuResult<Self> {
        let map = texture(server, &terrain.map, Terrain::MAP_SIDE, PixelKind::RGBA8)?;
        let (grid, cells) = (terrain.relief.grid(), UVec2::splat(PATCH_CELLS));
        let samples = Vec::from_iter(grid.samples.iter().map(|it| it.to_array()));
        Ok(Self {
            relief_map: texture(server, &samples, grid.side(), PixelKind::RGBA32F)?,
            patches: Batch::of_grid::<[f32; 2]>(server, cells)?.with_texture(&map),
            grass: Batch::of_loose_triangles::<[f32; 3]>(server)?.with_texture(&map),
        })
    }
}

impl GroundPatch {
    /// Returns the patches that cover the bounds of an area.
    pub(super) fn covering((low, high): (Vec2, Vec2), terrain: &Terrain) -> Vec<Self> {
        // An absurdly wide window would otherwise ask for kilometres of ground.
        let limit = Vec2::splat(terrain.radius + Camera::FAR);
        let (low, high, side) = (low.max(-limit), high.min(limit), PATCH_CELLS as f32);
        let patch = |corner| Self { corner, heights: terrain.relief.ground_range(corner, side) };
        let (first, counts) = (low.floor(), ((high - low.floor()) / side).ceil().as_uvec2());
        // The nearest come first, so that the depth test spares what they hide.
        let cells = (0..counts.y).rev().flat_map(|y| (0..counts.x).map(move |x| UVec2::new(x, y)));
        cells.map(|cell| patch(first + cell.as_vec2() * side)).collect()
    }
}

impl Frame<'_> {
    fn draw_patches(
        &self,
        ctx: &mut DrawContext,
        has: impl Fn(&RangeInclusive<f32>) -> bool,
        program: &GpuProgram,
        parameters: &DrawParameters,
    ) -> GpuResult {
        let patches = self.ground_patches.iter().filter(|patch| has(&patch.heights));
        let corners = Vec::from_iter(patches.map(|patch| patch.corner.to_array()));
        ctx.draw(&self.terrain_batches.patches, &corners, program, parameters)
    }

    /// Draws the ground, but for what lies under water that is too deep to see through.
    pub(super) fn draw_ground(&self, ctx: &mut DrawContext) -> GpuResult {
        const OPAQUE_DEPTH: f32 = 0.7;
        let level = self.draw_list.ground_style.water_level;
        let is_seen = |heights: &RangeInclusive<f32>| *heights.end() > level - OPAQUE_DEPTH;
        self.draw_patches(ctx, is_seen, &self.programs.ground, &DrawParameters::default())
    }

    pub(super) fn draw_water(
        &self,
        ctx: &mut DrawContext,
        parameters: &DrawParameters,
    ) -> GpuResult {
        let level = self.draw_list.ground_style.water_level;
        self.draw_patches(ctx, |heights| *heights.start() < level, &self.programs.water, parameters)
    }

    /// Draws the ground that is uneven enough to cast a shadow.
    pub(super) fn draw_ground_shadow(
        &self,
        ctx: &mut DrawContext,
        program: &GpuProgram,
        parameters: &DrawParameters,
    ) -> GpuResult {
        self.draw_patches(ctx, |heights| heights.end() - heights.start() > 0.5, program, parameters)
    }

    /// Draws decals in their order, with one call.
    pub(super) fn draw_decals(
        &self,
        ctx: &mut DrawContext,
        decals: &[Decal],

        program: &GpuProgram,
        parameters: &DrawParameters,
    ) -> GpuResult {
        let patches = decals.iter().flat_map(|decal| decal.drape(self.area));
        ctx.draw(&self.buffers.decals, &Vec::<DecalPatch>::from_iter(patches), program, parameters)
    }
}
