//! The pictures that a frame passes through at medium and high quality.

use super::{buffers::Drawn, shadows::shadow_map};
use fyrox::graphics::{
    framebuffer::{Attachment, GpuFrameBuffer},
    gpu_texture::{GpuTexture, PixelKind},
    server::GraphicsServer,
};
use glam::UVec2;
use gv_resources::quality::Quality;

/// Texels along a side.
pub(super) const LAMP_MAP: u32 = 256;
/// High quality draws up to four pixels for each one shown, but no more than so many in all.
const MOST_SAMPLES: f32 = 2880.0 * 1620.0;
/// Any less smooths edges worse than the blur that `finish.frag` uses below this same figure.
const LEAST_OVERSAMPLING: f32 = 1.4;
/// Rows in each step of the bloom, whatever the frame's size, so that it always reaches as far.
const BLOOM_ROWS: [u32; 4] = [360, 180, 90, 45];

pub(super) struct Targets {
    /// The frame's size and the quality that they were made for.
    pub(super) purpose: (UVec2, Quality),
    pub(super) shadows: GpuFrameBuffer,
    pub(super) lamps: GpuFrameBuffer,
    /// Its colours may exceed one, and those bloom.
    pub(super) scene: GpuFrameBuffer,
    /// The same colours without the depth, for a shader that reads the depth.
    pub(super) scene_colour: GpuFrameBuffer,
    /// From the largest down; none at medium quality.
    pub(super) bloom: Vec<GpuFrameBuffer>,
}

/// The scene's pixels for each of the frame's, across.
pub(super) fn oversampling(size: UVec2, quality: Quality) -> f32 {
    let most = if quality == Quality::High { 2.0 } else { 1.0 };
    let affordable = (MOST_SAMPLES / size.as_vec2().element_product()).sqrt().min(most);
    if affordable < LEAST_OVERSAMPLING { 1.0 } else { affordable }
}

pub(super) fn colour_of(target: &GpuFrameBuffer) -> Option<&GpuTexture> {
    target.color_attachments().first().map(|it| &it.texture)
}

pub(super) fn depth_of(target: &GpuFrameBuffer) -> Option<&GpuTexture> {
    target.depth_attachment().map(|it| &it.texture)
}

impl Targets {
    pub(super) fn new(server: &dyn GraphicsServer, size: UVec2, quality: Quality) -> Drawn<Self> {
        let texture = |name, kind, size: UVec2| {
            server.create_2d_render_target(name, kind, size.x as usize, size.y as usize)
        };
        let plain = |texture| server.create_frame_buffer(None, vec![Attachment::color(texture)]);
        let is_high = quality == Quality::High;

        let samples = (size.as_vec2() * oversampling(size, quality)).round().as_uvec2();
        let colour = texture("Scene", PixelKind::RGBA16F, samples)?;
        let depth = Attachment::depth_stencil(texture("Depth", PixelKind::D24S8, samples)?);
        let bloom = BLOOM_ROWS.iter().filter(|_| is_high).map(|&rows| {
            let columns = (rows * size.x / size.y).clamp(1, 4 * rows);
            plain(texture("Bloom", PixelKind::R11G11B10F, UVec2::new(columns, rows))?)
        });
        Ok(Self {
            purpose: (size, quality),
            shadows: shadow_map(server, quality)?,
            lamps: plain(texture("Lamps", PixelKind::RGBA8, UVec2::splat(LAMP_MAP))?)?,
            scene: server
                .create_frame_buffer(Some(depth), vec![Attachment::color(colour.clone())])?,
            scene_colour: plain(colour)?,
            bloom: bloom.collect::<Drawn<_>>()?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn high_quality_oversamples_less_as_the_window_grows() {
        let factors = [[1280, 720], [1920, 1080], [2560, 1440], [3840, 2160]]
            .map(|size| oversampling(size.into(), Quality::High));
        assert_eq!(factors, [2.0, 1.5, 1.0, 1.0]);
    }
}
