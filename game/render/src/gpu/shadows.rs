//! How shadows are drawn. There are two kinds.
//!
//! - The sun's shadow map, at medium and high quality. `model.vert` draws it when `CASTER` is
//!   defined, and `unshadowed` in `common.glsl` samples it. It covers `Uniforms::area`.
//! - A blob shadow under each body, at every quality. The view adds one with `DrawList::shadow`, and
//!   `stain.frag` draws it when `BLOB` is defined.

use super::{
    brush::{Brush, blended},
    buffers::Drawn,
    frame::{Finery, Frame},
    targets::LAMP_MAP,
};
use crate::draw_list::Layer;
use fyrox::graphics::{
    BlendFactor::{OneMinusSrcAlpha, SrcAlpha},
    DrawParameters,
    framebuffer::{Attachment, GpuFrameBuffer},
    gpu_texture::PixelKind,
    server::GraphicsServer,
};
use gv_resources::quality::Quality;

/// The layers whose models cast a shadow in the sun.
const CASTERS: [Layer; 6] =
    [Layer::Crowd, Layer::Casting, Layer::Chief, Layer::Faded, Layer::Threat, Layer::Hero];

/// Its side is a multiple of the lamp map's, so that both move by whole texels with the camera.
pub(super) fn shadow_map(server: &dyn GraphicsServer, quality: Quality) -> Drawn<GpuFrameBuffer> {
    let side = LAMP_MAP as usize * if quality == Quality::High { 8 } else { 4 };
    let depth = server.create_2d_render_target("Shadows", PixelKind::D16, side, side)?;
    server.create_frame_buffer(Some(Attachment::depth(depth)), Vec::new())
}

impl<'a> Frame<'a> {
    pub(super) fn draw_shadow_map(&self, brush: &mut Brush<'a>, finery: Finery<'a>) -> Drawn {
        brush.target = &finery.targets.shadows;
        brush.clear_depth();
        let both_sides = DrawParameters { cull_face: None, ..Default::default() };
        let draw = |layer| self.layer(brush, layer, &finery.programs.caster, &both_sides);
        CASTERS.into_iter().try_for_each(draw)
    }

    pub(super) fn draw_blob_shadows(&self, brush: &mut Brush) -> Drawn {
        let painted = blended(SrcAlpha, OneMinusSrcAlpha);
        brush.draw(&self.kit.marks, &self.canvas.shadows, &self.programs.blob_shadow, &painted)
    }
}
