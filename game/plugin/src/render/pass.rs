//! The order in which a frame is drawn, and how each part meets what is there already.

use super::{
    buffers::Batch,
    programs::{FrameUniforms, Programs, Shaders},
};
use crate::{
    game::{GamePlugin, Quality},
    view::{Canvas, Layer, Models, SUN, Terrain, View},
};
use bytemuck::Pod;
use fyrox::{
    core::{algebra::Vector2, color::Color, math::Rect, sstorage::ImmutableString},
    graphics::{
        BlendFactor, BlendFunc, BlendParameters, ColorMask, CompareFunc, DrawParameters,
        ElementRange, StencilAction, StencilFunc, StencilOp,
        buffer::{BufferKind, BufferUsage, GpuBuffer, GpuBufferDescriptor},
        error::FrameworkError,
        framebuffer::{Attachment, GpuFrameBuffer, ResourceBindGroup, ResourceBinding},
        gpu_program::GpuProgram,
        gpu_texture::{GpuTextureKind, PixelKind},
        server::GraphicsServer,
        stats::RenderPassStatistics,
    },
    gui::draw::DrawingContext,
    renderer::{
        SceneRenderPass, SceneRenderPassContext,
        cache::shader::{PropertyGroup, RenderMaterial, binding, property},
        make_viewport_matrix,
        ui_renderer::UiRenderContext,
    },
};
use std::{any::TypeId, rc::Rc};

pub(super) struct Pass {
    shaders: Shaders,
    models: Rc<Models>,
    /// With its batch, once it has been drawn.
    terrain: Option<(Terrain, Option<Batch>)>,
    gpu: Option<Gpu>,
    canvas: Canvas,
    uniforms: FrameUniforms,
    /// `None` until the first frame.
    quality: Option<Quality>,
    /// The interface, for a frame that is drawn off screen.
    pub(super) overlay: Option<DrawingContext>,
    /// A copy of the frame to smooth edges from, and its size.
    spare: Option<(Rect<i32>, GpuFrameBuffer)>,
}

struct Gpu {
    programs: Programs,
    uniforms: GpuBuffer,
    /// Empty until they are first drawn.
    models: Vec<Batch>,
    marks: Batch,
    glows: Batch,
}

impl Pass {
    pub(super) fn new(shaders: Shaders, models: Rc<Models>) -> Self {
        let (canvas, uniforms) = Default::default();
        Self {
            shaders,
            models,
            terrain: None,
            gpu: None,
            canvas,
            uniforms,
            quality: None,
            overlay: None,
            spare: None,
        }
    }

    pub(super) fn upload(&mut self, server: &dyn GraphicsServer) -> Result<(), FrameworkError> {
        let (size, kind, usage) =
            (size_of::<FrameUniforms>(), BufferKind::Uniform, BufferUsage::StreamDraw);
        self.gpu = Some(Gpu {
            programs: Programs::compile(server, &self.shaders)?,
            uniforms: server.create_buffer(GpuBufferDescriptor {
                name: "Frame",
                size,
                kind,
                usage,
            })?,
            models: Vec::new(),
            marks: Batch::of_marks(server)?,
            glows: Batch::of_glows(server)?,
        });
        Ok(())
    }

    pub(super) fn set_models(&mut self, models: Rc<Models>) {
        (self.models, self.canvas) = (models, Canvas::default());
        self.gpu.iter_mut().for_each(|gpu| gpu.models.clear());
    }

    pub(super) fn set_terrain(&mut self, terrain: Terrain) {
        self.terrain = Some((terrain, None));
    }

    pub(super) fn take_frame(&mut self, view: &mut View, quality: Quality) {
        let Some((terrain, _)) = &self.terrain else { return };
        view.swap_canvas(&mut self.canvas);
        let (camera, [grass, meadow, earth, rim]) = (view.camera(), terrain.colours);
        let [eye, sun] = [camera.eye(), SUN].map(|it| it.extend(0.0).to_array());
        let vectors =
            [eye, sun, [view.time(); 4], [terrain.map_scale; 4], grass, meadow, earth, rim];
        self.uniforms =
            FrameUniforms { view_projection: camera.view_projection().to_cols_array(), vectors };
        self.quality = Some(quality);
    }

    fn draw(&self, gpu: &Gpu, brush: &mut Brush) -> Result<(), FrameworkError> {
        let (Gpu { programs, models, .. }, canvas) = (gpu, &self.canvas);
        let layer = |brush: &mut Brush, layer, program, parameters: &DrawParameters| {
            (models.iter().zip(canvas.layer(layer)))
                .try_for_each(|(batch, copies)| brush.draw(batch, copies, program, parameters))
        };
        let solid = DrawParameters::default();
        let painted = blended(BlendFactor::SrcAlpha);
        // Where a surface is drawn in several layers, the first marks the stencil and keeps the rest out.
        let once = |parameters: &DrawParameters, mark| DrawParameters {
            stencil_test: Some(StencilFunc {
                func: CompareFunc::NotEqual,
                ref_value: mark,
                mask: 0xFF,
            }),
            stencil_op: StencilOp { zpass: StencilAction::Replace, ..Default::default() },
            ..parameters.clone()
        };

        layer(brush, Layer::Plain, &programs.model, &solid)?;
        layer(brush, Layer::Casting, &programs.model, &solid)?;
        if let Some((_, Some(terrain))) = &self.terrain {
            brush.draw(terrain, &[0.0_f32], &programs.ground, &solid)?;
        }
        if self.quality > Some(Quality::Low) {
            for caster in [Layer::Casting, Layer::Faded, Layer::Hero] {
                layer(brush, caster, &programs.cast_shadow, &once(&painted, 1))?;
            }
        }
        brush.draw(&gpu.marks, &canvas.shadows, &programs.blob_shadow, &painted)?;
        brush.draw(&gpu.marks, &canvas.marks, &programs.mark, &painted)?;
        brush.draw(&gpu.marks, &canvas.dangers, &programs.danger, &painted)?;

        let hidden = DrawParameters { depth_test: Some(CompareFunc::Greater), ..painted.clone() };
        layer(brush, Layer::Hero, &programs.silhouette, &once(&hidden, 2))?;
        layer(brush, Layer::Hero, &programs.model, &solid)?;
        // Depth first, so that only the nearest surface of a see-through model shows.
        let depth_only = DrawParameters { color_write: ColorMask::all(false), ..solid.clone() };
        for see_through in [Layer::Ghost, Layer::Faded] {
            layer(brush, see_through, &programs.model, &depth_only)?;
            layer(brush, see_through, &programs.model, &painted)?;
        }
        brush.draw(&gpu.glows, &canvas.glows, &programs.glow, &blended(BlendFactor::One))?;

        // Danger comes last: nothing of the player's own can hide it.
        let on_top = DrawParameters { depth_test: None, ..painted.clone() };
        brush.draw(&gpu.marks, &canvas.dangers, &programs.danger_overlay, &on_top)?;
        // The hero stays clear inside it.
        let again = DrawParameters { depth_test: Some(CompareFunc::LessOrEqual), ..solid.clone() };
        layer(brush, Layer::Hero, &programs.model, &again)?;
        brush.context.framebuffer.clear(brush.viewport, None, Some(1.0), None);
        layer(brush, Layer::Threat, &programs.model, &solid)
    }

    /// Fyrox smooths edges before this pass, so its shader is run again after it.
    fn smooth_edges(
        &mut self,
        context: &mut SceneRenderPassContext,
        viewport: Rect<i32>,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        let (width, height) = (viewport.w(), viewport.h());
        let spare = match self.spare.take().filter(|(size, _)| *size == viewport) {
            Some((_, spare)) => spare,
            None => {
                let texture = context.server.create_2d_render_target(
                    "Unsmoothed",
                    PixelKind::RGBA8,
                    width as usize,
                    height as usize,
                )?;
                context.server.create_frame_buffer(None, vec![Attachment::color(texture)])?
            }
        };
        context
            .framebuffer
            .blit_to(&spare, 0, 0, width, height, 0, 0, width, height, true, false, false);
        let (matrix, pixel) =
            (make_viewport_matrix(viewport), Vector2::new(1.0 / width as f32, 1.0 / height as f32));
        let properties = PropertyGroup::from([
            property("worldViewProjection", &matrix),
            property("inverseScreenSize", &pixel),
        ]);
        let resources = context.renderer_resources;
        let source = (&spare.color_attachments()[0].texture, &resources.linear_clamp_sampler);
        let material = RenderMaterial::from([
            binding("screenTexture", source),
            binding("properties", &properties),
        ]);
        let mut statistics = RenderPassStatistics::default();
        statistics += resources.shaders.fxaa.run_pass(
            1,
            &ImmutableString::new("Primary"),
            context.framebuffer,
            &resources.quad,
            viewport,
            &material,
            context.uniform_buffer_cache,
            ElementRange::Full,
            None,
        )?;
        self.spare = Some((viewport, spare));
        Ok(statistics)
    }
}

impl SceneRenderPass for Pass {
    /// After tone mapping, so the palette's colours arrive as they were painted.
    fn on_ldr_render(
        &mut self,
        mut context: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        if let Some((terrain, batch @ None)) = &mut self.terrain {
            *batch = Some(Batch::of_terrain(context.server, terrain)?);
        }
        // All go up together, so that the first sight of a monster costs nothing.
        if let Some(gpu) = self.gpu.as_mut().filter(|gpu| gpu.models.is_empty()) {
            let batches = self.models.all().map(|model| Batch::of_model(context.server, model));
            gpu.models = batches.collect::<Result<_, _>>()?;
        }
        let target = context.framebuffer.color_attachments()[0].texture.kind();
        let (Some(gpu), Some(quality), GpuTextureKind::Rectangle { width, height }) =
            (&self.gpu, self.quality, target)
        else {
            return Ok(RenderPassStatistics::default());
        };
        let viewport = Rect::new(0, 0, width as i32, height as i32);
        let is_bare = context.observer.viewport != viewport;
        context.framebuffer.clear(
            viewport,
            is_bare.then_some(Color::BLACK),
            is_bare.then_some(1.0),
            Some(0),
        );
        gpu.uniforms.write_data(bytemuck::bytes_of(&self.uniforms))?;
        let mut brush = Brush {
            context: &context,
            viewport,
            uniforms: &gpu.uniforms,
            statistics: Default::default(),
        };
        self.draw(gpu, &mut brush)?;
        let mut statistics = brush.statistics;
        if quality > Quality::Low {
            statistics += self.smooth_edges(&mut context, viewport)?;
        }
        if let Some(overlay) = self.overlay.take() {
            statistics += context.ui_renderer.render(UiRenderContext {
                server: context.server,
                viewport,
                frame_buffer: context.framebuffer,
                frame_width: width as f32,
                frame_height: height as f32,
                drawing_context: &overlay,
                renderer_resources: context.renderer_resources,
                texture_cache: context.texture_cache,
                uniform_buffer_cache: context.uniform_buffer_cache,
                render_pass_cache: context.shader_cache,
                uniform_memory_allocator: context.uniform_memory_allocator,
                resource_manager: context.resource_manager,
            })?;
        }
        Ok(statistics)
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<GamePlugin>()
    }
}

/// Mixed over what is there, where nothing solid is in front.
fn blended(source: BlendFactor) -> DrawParameters {
    let func = BlendFunc::new_separate(
        source,
        BlendFactor::OneMinusSrcAlpha,
        BlendFactor::Zero,
        BlendFactor::One,
    );
    DrawParameters {
        cull_face: None,
        depth_write: false,
        depth_test: Some(CompareFunc::LessOrEqual),
        blend: Some(BlendParameters { func, ..Default::default() }),
        ..Default::default()
    }
}

struct Brush<'a> {
    context: &'a SceneRenderPassContext<'a, 'a>,
    viewport: Rect<i32>,
    uniforms: &'a GpuBuffer,
    statistics: RenderPassStatistics,
}

impl Brush<'_> {
    /// One call for all the copies.
    fn draw<Copy: Pod>(
        &mut self,
        batch: &Batch,
        copies: &[Copy],
        program: &GpuProgram,
        parameters: &DrawParameters,
    ) -> Result<(), FrameworkError> {
        if copies.is_empty() {
            return Ok(());
        }
        let resources = self.context.renderer_resources;
        let texture = batch.texture.as_ref().unwrap_or(&resources.white_dummy);
        let is_data = texture.pixel_kind() == PixelKind::RGBA32F;
        let sampler = if is_data {
            &resources.nearest_clamp_sampler
        } else {
            &resources.linear_clamp_sampler
        };
        let bindings = [
            ResourceBinding::buffer(self.uniforms, 0, Default::default()),
            ResourceBinding::texture(texture, sampler, 0),
        ];
        batch.geometry.set_buffer_data(1, bytemuck::cast_slice(copies));
        let (target, groups) =
            (self.context.framebuffer, [ResourceBindGroup { bindings: &bindings }]);
        self.statistics += target.draw_instances(
            copies.len(),
            &batch.geometry,
            self.viewport,
            program,
            parameters,
            &groups,
            ElementRange::Full,
        )?;
        Ok(())
    }
}
