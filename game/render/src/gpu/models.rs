//! Draws any mix of models in a few calls.
//!
//! All their frames lie in one texture. The models that a layer has most of get an instanced call
//! each. The rest share one, in which the shader also looks their triangles up in that texture.

use super::{
    brush::Brush,
    buffers::{Batch, Drawn, texture},
    programs::ModelPrograms,
};
use crate::draw_list::Placement;
use bytemuck::{Pod, Zeroable};
use fyrox::graphics::{DrawParameters, gpu_texture::PixelKind, server::GraphicsServer};
use gv_resources::models::{Atlas, Berth, Models};
use std::cmp::Reverse;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Instance {
    placement: Placement,
    row: f32,
    /// In the shared call, the first corner of this piece of the model.
    corner: f32,
    extent: f32,
}

struct Shelved {
    batch: Batch,
    berth: Berth,
}

pub(super) struct ModelBatches {
    models: Vec<Shelved>,
    shared: Batch,
}

impl ModelBatches {
    pub(super) fn new(server: &dyn GraphicsServer, all: &Models) -> Drawn<Self> {
        let texture = texture(server, all.take_atlas().texels(), Atlas::WIDTH, PixelKind::RGBA16)?;
        let models = all.all().map(|model| {
            let batch = Batch::new::<_, Instance>(server, &model.paint, &model.triangles)?;
            Ok(Shelved { batch: batch.reading(&texture), berth: model.berth })
        });
        let models = models.collect::<Drawn<_>>()?;
        let shared = Batch::of_loose_triangles::<Instance>(server)?.reading(&texture);
        Ok(Self { models, shared })
    }

    /// `layer` holds the copies of each model. At most `own_calls` models get a call to themselves.
    pub(super) fn draw(
        &self,
        brush: &mut Brush,
        layer: &[Vec<Placement>],
        own_calls: usize,
        programs: &ModelPrograms,
        parameters: &DrawParameters,
    ) -> Drawn {
        let mut present: Vec<_> =
            self.models.iter().zip(layer).filter(|(_, copies)| !copies.is_empty()).collect();
        present.sort_by_key(|(model, copies)| Reverse(model.berth.pieces * copies.len()));
        let (numerous, rest) = present.split_at(own_calls.min(present.len()));
        let instance = |model: &Shelved, &placement: &Placement, piece: usize| Instance {
            placement,
            row: model.berth.row as f32,
            corner: (model.berth.first_corner + piece * 3 * Atlas::PIECE) as f32,
            extent: model.berth.extent,
        };
        for (model, copies) in numerous {
            let instances: Vec<_> = copies.iter().map(|copy| instance(model, copy, 0)).collect();
            brush.draw(&model.batch, &instances, &programs.own, parameters)?;
            brush.keep_pace(model.berth.pieces * Atlas::PIECE * copies.len());
        }
        if brush.is_rehearsing && own_calls > 0 {
            brush.draw::<Instance>(&self.models[0].batch, &[], &programs.own, parameters)?;
        }
        let mut pieces = Vec::new();
        for (model, copies) in rest {
            for copy in *copies {
                pieces.extend((0..model.berth.pieces).map(|piece| instance(model, copy, piece)));
            }
        }
        brush.draw(&self.shared, &pieces, &programs.shared, parameters)?;
        brush.keep_pace(pieces.len() * Atlas::PIECE);
        Ok(())
    }
}
