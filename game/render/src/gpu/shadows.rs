//! How shadows are drawn. There are two kinds.
//!
//! - The sun's shadow map, at medium and high quality. `model.vert` and `ground.vert` draw it when
//!   `SHADOW_CASTER` is defined, and `sampleShadowMap` in `common.glsl` filters it. It covers
//!   `Uniforms::area`.
//! - A blob shadow under each body, at every quality. The view adds one with
//!   `DrawList::blob_shadow`, and `blob.frag` draws it. In water it has ripples.
//!
//! The shadow map's projection is `shadowMapCoord` in `common.glsl`, and its bias is in `model.vert`.
//! Blobs are placed by `blob.vert`.

use super::{
    buffers::GpuResult,
    draw_context::{DrawContext, blended},
    frame::{Frame, PostEffects},
    targets::POINT_LIGHT_MAP_SIDE,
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
const CASTERS: [Layer; 8] = [
    Layer::Ally,
    Layer::Spirit,
    Layer::Crowd,
    Layer::ShadowCaster,
    Layer::Outlined,
    Layer::Faded,
    Layer::Threat,
    Layer::Hero,
];

/// Creates the shadow map. Its side is a multiple of the point light map's, so that both move by
/// whole texels with the camera.
pub(super) fn shadow_map(
    server: &dyn GraphicsServer,
    quality: Quality,
) -> GpuResult<GpuFrameBuffer> {
    let side = POINT_LIGHT_MAP_SIDE as usize * if quality == Quality::High { 8 } else { 4 };
    let depth = server.create_2d_render_target("Shadows", PixelKind::D16, side, side)?;
    server.create_frame_buffer(Some(Attachment::depth(depth)), Vec::new())
}

impl<'a> Frame<'a> {
    pub(super) fn draw_shadow_map(
        &self,
        ctx: &mut DrawContext<'a>,
        post_effects: PostEffects<'a>,
    ) -> GpuResult {
        ctx.target = &post_effects.targets.shadows;
        ctx.clear_depth();
        let both_sides = DrawParameters { cull_face: None, ..Default::default() };
        self.draw_ground_shadow(ctx, &post_effects.programs.ground_shadow, &both_sides)?;
        let draw =
            |layer| self.draw_layer(ctx, layer, &post_effects.programs.shadow_caster, &both_sides);
        CASTERS.into_iter().try_for_each(draw)
    }

    pub(super) fn draw_blob_shadows(&self, ctx: &mut DrawContext) -> GpuResult {
        let alpha_blend = blended(SrcAlpha, OneMinusSrcAlpha);
        ctx.draw(
            &self.buffers.blob_shadows,
            &self.draw_list.blob_shadows,
            &self.programs.blob_shadow,
            &alpha_blend,
        )
    }
}
