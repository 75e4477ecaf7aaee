//! The off-screen render targets of medium and high quality.

use super::{buffers::GpuResult, shadows::shadow_map};
use fyrox::graphics::{
    framebuffer::{Attachment, GpuFrameBuffer},
    gpu_texture::{GpuTexture, PixelKind},
    server::GraphicsServer,
};
use glam::UVec2;
use gv_resources::quality::Quality;

/// The side of the point light map, in texels. The map holds the lights as seen from above.
pub(super) const POINT_LIGHT_MAP_SIDE: u32 = 256;
/// High quality supersamples with up to four samples a pixel, and up to this many in all.
const MAX_SAMPLES: f32 = 2880.0 * 1620.0;
/// Below this factor, supersampling looks worse than the edge blur that `composite.frag` uses
/// instead. The shader has the same number.
const MIN_SUPERSAMPLING: f32 = 1.4;
/// The height of each level of the bloom pyramid. The heights are fixed, so that bloom spreads
/// equally far at any resolution.
const BLOOM_ROWS: [u32; 4] = [360, 180, 90, 45];

pub(super) struct Targets {
    /// The frame size and the quality that these targets were made for.
    pub(super) made_for: (UVec2, Quality),
    pub(super) shadows: GpuFrameBuffer,
    pub(super) point_lights: GpuFrameBuffer,
    /// The HDR scene. Colours above one bloom.
    pub(super) scene: GpuFrameBuffer,
    /// The scene's colour texture without its depth attachment, for a shader that samples the
    /// depth.
    pub(super) scene_colour: GpuFrameBuffer,
    /// The bloom pyramid, largest first. It is empty at medium quality.
    pub(super) bloom: Vec<GpuFrameBuffer>,
}

/// Returns the supersampling factor along each axis.
pub(super) fn supersampling(size: UVec2, quality: Quality) -> f32 {
    let max = if quality == Quality::High { 2.0 } else { 1.0 };
    let affordable = (MAX_SAMPLES / size.as_vec2().element_product()).sqrt().min(max);
    if affordable < MIN_SUPERSAMPLING { 1.0 } else { affordable }
}

pub(super) fn colour_of(target: &GpuFrameBuffer) -> Option<&GpuTexture> {
    target.color_attachments().first().map(|it| &it.texture)
}

pub(super) fn depth_of(target: &GpuFrameBuffer) -> Option<&GpuTexture> {
    target.depth_attachment().map(|it| &it.texture)
}

impl Targets {
    pub(super) fn new(
        server: &dyn GraphicsServer,
        size: UVec2,
        quality: Quality,
    ) -> GpuResult<Self> {
        let texture = |name, kind, size: UVec2| {
            server.create_2d_render_target(name, kind, size.x as usize, size.y as usize)
        };
        let colour_target =
            |texture| server.create_frame_buffer(None, vec![Attachment::color(texture)]);
        let is_high = quality == Quality::High;

        let samples = (size.as_vec2() * supersampling(size, quality)).round().as_uvec2();
        let colour = texture("Scene", PixelKind::RGBA16F, samples)?;
        let depth = Attachment::depth_stencil(texture("Depth", PixelKind::D24S8, samples)?);
        let bloom = BLOOM_ROWS.iter().filter(|_| is_high).map(|&rows| {
            let columns = (rows * size.x / size.y).clamp(1, 4 * rows);
            colour_target(texture("Bloom", PixelKind::R11G11B10F, UVec2::new(columns, rows))?)
        });
        Ok(Self {
            made_for: (size, quality),
            shadows: shadow_map(server, quality)?,
            point_lights: colour_target(texture(
                "Point lights",
                PixelKind::RGBA8,
                UVec2::splat(POINT_LIGHT_MAP_SIDE),
            )?)?,
            scene: server
                .create_frame_buffer(Some(depth), vec![Attachment::color(colour.clone())])?,
            scene_colour: colour_target(colour)?,
            bloom: bloom.collect::<GpuResult<_>>()?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn high_quality_supersamples_less_as_the_window_grows() {
        let factors = [[1280, 720], [1920, 1080], [2560, 1440], [3840, 2160]]
            .map(|size| supersampling(size.into(), Quality::High));
        assert_eq!(factors, [2.0, 1.5, 1.0, 1.0]);
    }
}
