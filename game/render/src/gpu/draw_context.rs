//! Issues instanced draw calls with the current target and textures, and counts them.

use super::{
    buffers::{Batch, GpuResult},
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

pub(super) struct DrawContext<'a> {
    server: &'a dyn GraphicsServer,
    resources: &'a RendererResources,
    uniforms: &'a GpuBuffer,
    pub(super) target: &'a GpuFrameBuffer,
    /// The textures that shaders sample, each set once it has been rendered. A batch's own texture
    /// is bound in place of `source`.
    pub(super) source: Option<&'a GpuTexture>,
    pub(super) shadow_map: Option<&'a GpuTexture>,
    pub(super) point_light_map: Option<&'a GpuTexture>,
    pub(super) bloom: Option<&'a GpuTexture>,
    pub(super) relief_map: Option<&'a GpuTexture>,
    pub(super) statistics: RenderPassStatistics,
    /// Whether this is the shader warm-up. Drivers finish compiling a shader at its first draw, so
    /// the warm-up draws even empty batches, to prevent a hitch later.
    pub(super) is_warm_up: bool,
    /// Whether the CPU may wait for the driver. That helps a software driver, but would idle a GPU.
    pub(super) may_wait: bool,
    /// The number of triangles submitted since the last wait.
    queued: usize,
    /// The size of the final target, since a window's back buffer can't report its own.
    screen_size: UVec2,
}

/// Returns the size in pixels, or `None` for a window's back buffer.
pub(super) fn size_of_target(target: &GpuFrameBuffer) -> Option<UVec2> {
    let attachment = target.color_attachments().first().or(target.depth_attachment())?;
    let GpuTextureKind::Rectangle { width, height } = attachment.texture.kind() else {
        return None;
    };
    Some(UVec2::new(width as u32, height as u32))
}

/// Returns the state that blends with these source and destination factors. It tests depth, but
/// doesn't write it.
pub(super) fn blended(source: BlendFactor, destination: BlendFactor) -> DrawParameters {
    let func = BlendFunc::new_separate(source, destination, BlendFactor::Zero, BlendFactor::One);
    DrawParameters {
        cull_face: None,
        depth_write: false,
        depth_test: Some(CompareFunc::LessOrEqual),
        blend: Some(BlendParameters { func, ..Default::default() }),
        ..Default::default()
    }
}

/// Returns the same state with the depth test and depth writes off.
pub(super) fn without_depth_test(parameters: &DrawParameters) -> DrawParameters {
    DrawParameters { depth_test: None, depth_write: false, ..parameters.clone() }
}

impl<'a> DrawContext<'a> {
    pub(super) fn new(
        server: &'a dyn GraphicsServer,
        resources: &'a RendererResources,
        uniforms: &'a GpuBuffer,
        target: &'a GpuFrameBuffer,
        screen_size: UVec2,
    ) -> Self {
        let (source, shadow_map, point_light_map, bloom, statistics) = Default::default();
        let (is_warm_up, may_wait, queued) = Default::default();
        Self {
            server,
            resources,
            uniforms,
            target,
            source,
            shadow_map,
            point_light_map,
            bloom,
            relief_map: None,
            statistics,
            is_warm_up,
            may_wait,
            queued,
            screen_size,
        }
    }

    fn size_of(&self, target: &GpuFrameBuffer) -> IVec2 {
        size_of_target(target).unwrap_or(self.screen_size).as_ivec2()
    }

    pub(super) fn viewport(&self) -> Rect<i32> {
        let size = self.size_of(self.target);
        Rect::new(0, 0, size.x, size.y)
    }

    /// Blits a target's colour and depth into the current one, stretched to fit.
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

    /// Call this after each large draw. A software driver starts work only when it is flushed, and
    /// if it falls behind it queues triangles in memory that it never frees.
    pub(super) fn throttle(&mut self, triangles: usize) {
        const FLUSH_THRESHOLD: usize = 12_000;
        const MAX_QUEUED: usize = 100_000;
        self.queued += triangles;
        if self.may_wait && (self.queued > MAX_QUEUED || self.is_warm_up) {
            self.server.finish();
            self.queued = 0;
        } else if triangles > FLUSH_THRESHOLD {
            self.server.flush();
        }
    }

    /// Draws all the instances with one instanced call.
    pub(super) fn draw<Instance: Pod>(
        &mut self,
        batch: &Batch,
        instances: &[Instance],
        program: &GpuProgram,
        parameters: &DrawParameters,
    ) -> GpuResult {
        let placeholder = [Instance::zeroed()];
        let instances = match instances {
            [] if self.is_warm_up => &placeholder,
            [] => return Ok(()),
            _ => instances,
        };
        let texture = |texture: Option<&GpuTexture>, binding| {
            let texture = texture.unwrap_or(&self.resources.black_dummy);
            let sampler = match texture.pixel_kind() {
                PixelKind::RGBA16 | PixelKind::RGBA32F | PixelKind::D16 | PixelKind::D24S8 => {
                    &self.resources.nearest_clamp_sampler
                }
                _ => &self.resources.linear_clamp_sampler,
            };
            ResourceBinding::texture(texture, sampler, binding)
        };
        let bindings = [
            ResourceBinding::buffer(self.uniforms, 0, Default::default()),
            texture(batch.texture.as_ref().or(self.source), 0),
            texture(self.shadow_map, 1),
            texture(self.point_light_map, 2),
            texture(self.bloom, 3),
            texture(self.relief_map, 4),
        ];
        driver::orphan_vertices(&batch.geometry, 1);
        batch.geometry.set_buffer_data(1, bytemuck::cast_slice(instances));
        self.statistics += self.target.draw_instances(
            instances.len(),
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
