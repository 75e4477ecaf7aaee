//! Draws any mix of models in a few calls.
//!
//! All their frames lie in one texture. The models that a layer has most of get an instanced call
//! each. The rest share one, in which the shader also looks their triangles up in that texture.

use super::{
    brush::Brush,
    buffers::{Batch, Drawn, LOOSE_TRIANGLES, texture},
    programs::ModelPrograms,
};
use crate::view::{Model, Models, Placement, Texel};
use bytemuck::{Pod, Zeroable};
use fyrox::graphics::{DrawParameters, gpu_texture::PixelKind, server::GraphicsServer};
use std::cmp::Reverse;

/// Texels in a row of the texture; `model.vert` counts on it.
const WIDTH: usize = 4096;
const LOOSE_CORNERS: usize = 3 * LOOSE_TRIANGLES;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Instance {
    placement: Placement,
    row: f32,
    /// In the shared call, the first corner of this piece of the model.
    corner: f32,
    extent: f32,
}

/// Where a model lies in the texture: from the start of a row, its frames and then its corners.
struct Shelved {
    batch: Batch,
    row: usize,
    first_corner: usize,
    pieces: usize,
    extent: f32,
}

pub(super) struct ModelBatches {
    models: Vec<Shelved>,
    shared: Batch,
}

fn pieces(model: &Model) -> usize {
    model.triangles.len().div_ceil(LOOSE_TRIANGLES)
}

/// Whole rows. The last piece is filled up with triangles of no size.
fn texels_for(model: &Model) -> usize {
    (model.frames.len() + pieces(model) * LOOSE_CORNERS).next_multiple_of(WIDTH)
}

/// A vertex's paint, a byte for each part, and its number.
fn corner(vertex: u32, model: &Model) -> Texel {
    let [red, green, blue, glows] =
        model.paint[vertex as usize].map(|it| u16::from((it * 255.0).round() as u8));
    [red << 8 | green, blue << 8 | glows, (vertex >> 16) as u16, vertex as u16]
}

impl ModelBatches {
    pub(super) fn new(server: &dyn GraphicsServer, all: &Models) -> Drawn<Self> {
        let mut texels = Vec::with_capacity(all.all().map(texels_for).sum());
        let mut models = Vec::new();
        for model in all.all() {
            let (row, end) = (texels.len() / WIDTH, texels.len() + texels_for(model));
            texels.extend_from_slice(&model.frames);
            texels.extend(model.triangles.as_flattened().iter().map(|&it| corner(it, model)));
            texels.resize(end, [0; 4]);
            models.push(Shelved {
                batch: Batch::new::<_, Instance>(server, &model.paint, &model.triangles)?,
                row,
                first_corner: model.frames.len(),
                pieces: pieces(model),
                extent: model.extent,
            });
        }
        let texture = texture(server, &texels, WIDTH, PixelKind::RGBA16)?;
        models.iter_mut().for_each(|model| model.batch.texture = Some(texture.clone()));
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
        present.sort_by_key(|(model, copies)| Reverse(model.pieces * copies.len()));
        let (numerous, rest) = present.split_at(own_calls.min(present.len()));
        let instance = |model: &Shelved, &placement: &Placement, piece: usize| Instance {
            placement,
            row: model.row as f32,
            corner: (model.first_corner + piece * LOOSE_CORNERS) as f32,
            extent: model.extent,
        };
        for (model, copies) in numerous {
            let instances: Vec<_> = copies.iter().map(|copy| instance(model, copy, 0)).collect();
            brush.draw(&model.batch, &instances, &programs.own, parameters)?;
        }
        if brush.is_rehearsing && own_calls > 0 {
            brush.draw::<Instance>(&self.models[0].batch, &[], &programs.own, parameters)?;
        }
        let mut pieces = Vec::new();
        for (model, copies) in rest {
            for copy in *copies {
                pieces.extend((0..model.pieces).map(|piece| instance(model, copy, piece)));
            }
        }
        brush.draw(&self.shared, &pieces, &programs.shared, parameters)
    }
}
