//! Draws any mix of animated models in a few calls, with instancing.
//!
//! Animation uses a vertex animation texture, which holds every frame of every model. The models
//! with the most triangles in a layer get a dedicated instanced call each. The rest share one call,
//! which uses vertex pulling: the shader also reads their triangles from that texture. Large models
//! have matrices there in place of vertices, and share a second such call.

use super::{
    buffers::{Batch, GpuResult, texture},
    draw_context::DrawContext,
    programs::ModelPrograms,
};
use crate::draw_list::ModelInstance;
use bytemuck::{Pod, Zeroable};
use fyrox::graphics::{
    DrawParameters,
    gpu_texture::{GpuTexture, PixelKind},
    server::GraphicsServer,
};
use gv_resources::{
    models::{Atlas, AtlasRegion, Models},
    platform::IS_BROWSER,
};
use std::cmp::Reverse;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct GpuInstance {
    instance: ModelInstance,
    row: f32,
    /// The shared call draws a model in pieces of equal size. This is the piece's first corner.
    corner: f32,
    extent: f32,
}

struct ModelBatch {
    batch: Batch,
    /// The mesh with fewer triangles, and their number, if the model has one.
    far: Option<(Batch, usize)>,
    region: AtlasRegion,
}

impl ModelBatch {
    fn gpu_instance(&self, &instance: &ModelInstance, piece: usize) -> GpuInstance {
        GpuInstance {
            instance,
            row: self.region.row as f32,
            corner: (self.region.first_corner + piece * 3 * Atlas::PIECE) as f32,
            extent: self.region.extent,
        }
    }

    fn whole_instances(&self, instances: &[ModelInstance]) -> Vec<GpuInstance> {
        instances.iter().map(|instance| self.gpu_instance(instance, 0)).collect()
    }
}

pub(super) struct ModelBatches {
    models: Vec<ModelBatch>,
    shared: Batch,
}

/// WebGL has no texture of 16-bit fractions, so there each texel goes as two of bytes.
fn animation_texture(server: &dyn GraphicsServer, atlas: &Atlas) -> GpuResult<GpuTexture> {
    if IS_BROWSER {
        let halves: &[[u8; 4]] = bytemuck::cast_slice(atlas.texels());
        return texture(server, halves, 2 * Atlas::WIDTH, PixelKind::RGBA8);
    }
    texture(server, atlas.texels(), Atlas::WIDTH, PixelKind::RGBA16)
}

impl ModelBatches {
    pub(super) fn new(server: &dyn GraphicsServer, all: &Models) -> GpuResult<Self> {
        let texture = animation_texture(server, &all.take_atlas())?;
        let models = all.all().map(|model| {
            let batch = |triangles| {
                let batch = Batch::new::<_, GpuInstance>(server, &model.vertex_colours, triangles);
                batch.map(|it| it.with_texture(&texture))
            };
            let far = match model.far_triangles.len() {
                0 => None,
                count => Some((batch(&model.far_triangles)?, count)),
            };
            Ok(ModelBatch { batch: batch(&model.triangles)?, far, region: model.atlas_region })
        });
        let models = models.collect::<GpuResult<_>>()?;
        let shared = Batch::of_loose_triangles::<GpuInstance>(server)?.with_texture(&texture);
        Ok(Self { models, shared })
    }

    /// Draws each model of a layer with its simpler mesh, and a call of its own.
    pub(super) fn draw_far(
        &self,
        ctx: &mut DrawContext,
        layer: &[Vec<ModelInstance>],
        programs: &ModelPrograms,
    ) -> GpuResult {
        for (model, instances) in self.models.iter().zip(layer) {
            if let Some((batch, triangles)) = model.far.as_ref().filter(|_| !instances.is_empty()) {
                let data = model.whole_instances(instances);
                ctx.draw(batch, &data, &programs.dedicated, &DrawParameters::default())?;
                ctx.throttle(triangles * instances.len());
            }
        }
        Ok(())
    }

    /// Draws a layer, which holds the instances of each model. At most `dedicated_calls` models get
    /// a call of their own.
    pub(super) fn draw(
        &self,
        ctx: &mut DrawContext,
        layer: &[Vec<ModelInstance>],
        dedicated_calls: usize,
        programs: &ModelPrograms,
        parameters: &DrawParameters,
    ) -> GpuResult {
        let present = self.models.iter().zip(layer).filter(|(_, instances)| !instances.is_empty());
        let (skinned, mut present): (Vec<_>, Vec<_>) =
            present.partition(|(model, _)| model.region.is_skinned);
        present.sort_by_key(|(model, instances)| Reverse(model.region.pieces * instances.len()));
        let (dedicated, rest) = present.split_at(dedicated_calls.min(present.len()));
        for (model, instances) in dedicated {
            let data = model.whole_instances(instances);
            ctx.draw(&model.batch, &data, &programs.dedicated, parameters)?;
            ctx.throttle(model.region.pieces * Atlas::PIECE * instances.len());
        }
        if ctx.is_warm_up && dedicated_calls > 0 {
            ctx.draw::<GpuInstance>(&self.models[0].batch, &[], &programs.dedicated, parameters)?;
        }
        for (models, program) in [(rest, &programs.shared), (&skinned, &programs.skinned)] {
            let mut pieces = Vec::new();
            for (model, instances) in models {
                for instance in *instances {
                    pieces.extend(
                        (0..model.region.pieces).map(|piece| model.gpu_instance(instance, piece)),
                    );
                }
            }
            ctx.draw(&self.shared, &pieces, program, parameters)?;
            ctx.throttle(pieces.len() * Atlas::PIECE);
        }
        Ok(())
    }
}
