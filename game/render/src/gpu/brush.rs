//! Makes the draw calls, and counts them.

use super::{
    buffers::{Batch, Drawn},
    driver,
};
use bytemuck::Pod;
use fyrox::{
    core::{color::Color, math::Rect},
    graphics::{
        BlendFactor, BlendFunc, BlendParameters, CompareFunc, DrawParameters, ElementRange,
        buffer::GpuBuffer,
        framebuffer::{GpuFrameBuffer, ResourceBindGroup, ResourceBinding},
        gpu_program::GpuProgram,
        gpu_texture::{GpuTexture, GpuTextureKind, PixelKind},
        server::GraphicsServer,
        stats::RenderPassStatistics,
    },
    renderer::resources::RendererResources,
};
use glam::{IVec2, UVec2};

pub(super) struct Brush<'a> {
    server: &'a dyn GraphicsServer,
    resources: &'a RendererResources,
    uniforms: &'a GpuBuffer,
    pub(super) target: &'a GpuFrameBuffer,
    /// What shaders read, each once it has been drawn. A batch's own texture goes before `source`.
    pub(super) source: Option<&'a GpuTexture>,
    pub(super) shadows: Option<&'a GpuTexture>,
    pub(super) lamps: Option<&'a GpuTexture>,
    pub(super) bloom: Option<&'a GpuTexture>,
    pub(super) statistics: RenderPassStatistics,
    /// Drivers finish compiling a shader when it first draws. So a rehearsal draws even what there
    /// is none of yet, lest its first sight cause a hitch.
    pub(super) is_rehearsing: bool,
    /// Whether it may wait for the driver. That suits only a software one, and would idle a GPU.
    pub(super) may_wait: bool,
    /// Triangles since it last did.
    queued: usize,
    /// The size of the first target, which as a window's own buffer can't tell it.
    screen: UVec2,
}

/// In pixels; none for a window's own buffer.
pub(super) fn size_of_target(target: &GpuFrameBuffer) -> Option<UVec2> {
    let attachment = target.color_attachments().first().or(target.depth_attachment())?;
    let GpuTextureKind::Rectangle { width, height } = attachment.texture.kind() else {
        return None;
    };
    Some(UVec2::new(width as u32, height as u32))
}

/// Adds `source` times the new colour to `kept` times the old, where nothing solid is in front.
pub(super) fn blended(source: BlendFactor, kept: BlendFactor) -> DrawParameters {
    let func = BlendFunc::new_separate(source, kept, BlendFactor::Zero, BlendFactor::One);
    DrawParameters {
        cull_face: None,
        depth_write: false,
        depth_test: Some(CompareFunc::LessOrEqual),
        blend: Some(BlendParameters { func, ..Default::default() }),
        ..Default::default()
    }
}

/// Whatever is in front.
pub(super) fn on_top(parameters: &DrawParameters) -> DrawParameters {
    DrawParameters { depth_test: None, depth_write: false, ..parameters.clone() }
}

impl<'a> Brush<'a> {
    pub(super) fn new(
        server: &'a dyn GraphicsServer,
        resources: &'a RendererResources,
        uniforms: &'a GpuBuffer,
        target: &'a GpuFrameBuffer,
        screen: UVec2,
    ) -> Self {
        let (source, shadows, lamps, bloom, statistics) = Default::default();
        let (is_rehearsing, may_wait, queued) = Default::default();
        Self {
            server,
            resources,
            uniforms,
            target,
            source,
            shadows,
            lamps,
            bloom,
            statistics,
            is_rehearsing,
            may_wait,
            queued,
            screen,
        }
    }

    fn size_of(&self, target: &GpuFrameBuffer) -> IVec2 {
        size_of_target(target).unwrap_or(self.screen).as_ivec2()
    }

    pub(super) fn viewport(&self) -> Rect<i32> {
        let size = self.size_of(self.target);
        Rect::new(0, 0, size.x, size.y)
    }

    /// Copies a target's colours and depth, stretched to fit.
    pub(super) fn copy_from(&self, source: &GpuFrameBuffer) {
        let [from, to] = [source, self.target].map(|it| self.size_of(it));
        source.blit_to(self.target, 0, 0, from.x, from.y, 0, 0, to.x, to.y, true, true, false);
    }

    pub(super) fn clear_colour(&self) {
        self.target.clear(self.viewport(), Some(Color::BLACK), None, None);
    }

    pub(super) fn clear_depth(&self) {
        self.target.clear(self.viewport(), None, Some(1.0), Some(0));
    }

    /// Comes after a call of so many triangles. A software driver starts on them only when it is
    /// told to, and if it falls behind it queues them in memory that it never gives back.
    pub(super) fn keep_pace(&mut self, triangles: usize) {
        const WORTH_STARTING: usize = 12_000;
        const MOST_QUEUED: usize = 100_000;
        self.queued += triangles;
        if self.may_wait && (self.queued > MOST_QUEUED || self.is_rehearsing) {
            self.server.finish();
            self.queued = 0;
        } else if triangles > WORTH_STARTING {
            self.server.flush();
        }
    }

    /// One call for all the copies.
    pub(super) fn draw<Copy: Pod>(
        &mut self,
        batch: &Batch,
        copies: &[Copy],
        program: &GpuProgram,
        parameters: &DrawParameters,
    ) -> Drawn {
        let stand_in = [Copy::zeroed()];
        let copies = match copies {
            [] if self.is_rehearsing => &stand_in,
            [] => return Ok(()),
            _ => copies,
        };
        let texture = |texture: Option<&GpuTexture>, binding| {
            let texture = texture.unwrap_or(&self.resources.black_dummy);
            let sampler = match texture.pixel_kind() {
                PixelKind::RGBA16 | PixelKind::D16 | PixelKind::D24S8 => {
                    &self.resources.nearest_clamp_sampler
                }
                _ => &self.resources.linear_clamp_sampler,
            };
            ResourceBinding::texture(texture, sampler, binding)
        };
        let bindings = [
            ResourceBinding::buffer(self.uniforms, 0, Default::default()),
            texture(batch.texture.as_ref().or(self.source), 0),
            texture(self.shadows, 1),
            texture(self.lamps, 2),
            texture(self.bloom, 3),
        ];
        driver::orphan_vertices(&batch.geometry, 1);
        batch.geometry.set_buffer_data(1, bytemuck::cast_slice(copies));
        self.statistics += self.target.draw_instances(
            copies.len(),
            &batch.geometry,
            self.viewport(),
            program,
            parameters,
            &[ResourceBindGroup { bindings: &bindings }],
            ElementRange::Full,
        )?;
        Ok(())
    }
}
