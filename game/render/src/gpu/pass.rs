//! The game's render pass and its GPU resources, which are created lazily.

use super::{
    buffers::{Batch, GpuResult, texture},
    digits,
    draw_context::{DrawContext, size_of_target},
    driver::{self, GpuTimer},
    frame::{Frame, PostEffects},
    models::ModelBatches,
    programs::{Programs, Shaders},
    targets::{Targets, supersampling},
    terrain::{GroundPatch, TerrainBatches},
    uniforms::Uniforms,
};
use crate::{
    draw_list::{Billboard, DecalPatch, Digit, DrawList},
    view::{Terrain, View},
};
use fyrox::{
    core::{log::Log, pool::Handle},
    graphics::{
        buffer::{BufferKind, BufferUsage, GpuBuffer, GpuBufferDescriptor},
        error::FrameworkError,
        framebuffer::GpuFrameBuffer,
        gpu_texture::PixelKind,
        server::GraphicsServer,
        stats::RenderPassStatistics,
    },
    gui::draw::DrawingContext,
    renderer::{SceneRenderPass, SceneRenderPassContext, ui_renderer::UiRenderContext},
    scene::Scene,
};
use glam::UVec2;
use gv_resources::{models::Models, platform::memory, quality::Quality};
use std::{any::TypeId, rc::Rc};

/// The first frames upload the interface's pictures too, and leave freed memory behind.
const LOADING_FRAMES: u8 = 3;

pub(crate) struct Pass {
    shaders: Shaders,
    models: Rc<Models>,
    terrain: Option<Terrain>,
    draw_list: DrawList,
    uniforms: Uniforms,
    /// This is `None` while there is no frame to draw.
    quality: Option<Quality>,
    has_scanlines: bool,
    /// The window's size, if the pass draws straight into it.
    pub(crate) window: Option<UVec2>,
    /// The only scene to draw in, where the engine has others that must be left alone.
    pub(crate) scene: Option<Handle<Scene>>,
    /// The UI, which this pass draws only for a screenshot.
    pub(crate) ui_overlay: Option<DrawingContext>,
    pub(crate) is_software: bool,
    /// Whether to fall back to a lower quality when the driver fails at one.
    pub(crate) may_lower: bool,
    pub(crate) has_lowered: bool,
    /// The frame's size, and the lowest quality at which the driver has failed for that size.
    refused: Option<(UVec2, Quality)>,
    /// Why nothing could be drawn. It is kept here, since Fyrox panics if a pass fails.
    pub(crate) error: Option<FrameworkError>,
    pub(crate) is_timed: bool,
    pub(crate) timer: GpuTimer,
    gpu: Gpu,
}

#[derive(Default)]
struct Gpu {
    programs: Option<Programs>,
    buffers: Option<StaticBuffers>,
    models: Option<ModelBatches>,
    terrain_batches: Option<TerrainBatches>,
    targets: Option<Targets>,
    /// The quality for which the shader warm-up has run.
    warmed_up: Option<Quality>,
    /// How many more frames give freed memory back.
    loading_frames: u8,
}

/// The buffers that depend on neither the content nor the arena.
pub(super) struct StaticBuffers {
    uniforms: GpuBuffer,
    pub(super) decals: Batch,
    pub(super) blob_shadows: Batch,
    pub(super) billboards: Batch,
    pub(super) digits: Batch,
    pub(super) screen: Batch,
}

impl StaticBuffers {
    fn new(server: &dyn GraphicsServer) -> GpuResult<Self> {
        let (size, kind, usage) =
            (size_of::<Uniforms>(), BufferKind::Uniform, BufferUsage::StreamDraw);
        let glyphs = texture(server, &digits::atlas(), digits::CELL, PixelKind::R8)?;
        Ok(Self {
            uniforms: server.create_buffer(GpuBufferDescriptor {
                name: "Frame",
                size,
                kind,
                usage,
            })?,
            decals: Batch::of_grid::<DecalPatch>(server, UVec2::splat(DecalPatch::CELLS))?,
            blob_shadows: Batch::of_quads::<[f32; 3]>(server)?,
            billboards: Batch::of_quads::<Billboard>(server)?,
            digits: Batch::of_quads::<Digit>(server)?.with_texture(&glyphs),
            screen: Batch::of_quads::<f32>(server)?,
        })
    }
}

fn get_or_create<T>(slot: &mut Option<T>, make: impl FnOnce() -> GpuResult<T>) -> GpuResult<&T> {
    let item = slot.take().map_or_else(make, Ok)?;
    Ok(slot.insert(item))
}

impl Pass {
    pub(crate) fn new(shaders: Shaders, models: Rc<Models>) -> Self {
        Self {
            shaders,
            models,
            terrain: None,
            draw_list: DrawList::default(),
            uniforms: Uniforms::default(),
            quality: None,
            has_scanlines: false,
            window: None,
            scene: None,
            ui_overlay: None,
            is_software: false,
            may_lower: false,
            has_lowered: false,
            refused: None,
            error: None,
            is_timed: false,
            timer: GpuTimer::default(),
            gpu: Gpu::default(),
        }
    }

    pub(crate) fn set_models(&mut self, models: Rc<Models>) {
        (self.models, self.gpu.models, self.draw_list) = (models, None, DrawList::default());
    }

    pub(crate) fn set_terrain(&mut self, terrain: Terrain) {
        (self.terrain, self.gpu.terrain_batches) = (Some(terrain), None);
    }

    pub(crate) fn take_frame(&mut self, view: &mut View, quality: Quality) {
        let Some(terrain) = &self.terrain else { return };
        view.swap_draw_list(&mut self.draw_list);
        // Each simpler mesh takes a call of its own, so only the commonest kinds get one.
        self.draw_list.merge_far_crowd(if quality == Quality::Low { 12 } else { 0 });
        self.uniforms = Uniforms::new(view, terrain, &self.draw_list.ground_style);
        (self.quality, self.has_scanlines) = (Some(quality), view.accessibility().scanlines);
    }

    /// Draws at the requested quality or, if that fails and falling back is allowed, at a lower
    /// one.
    fn draw_with_fallback(
        &mut self,
        engine: &mut SceneRenderPassContext,
        requested: Quality,
    ) -> GpuResult<RenderPassStatistics> {
        let screen = &match self.window {
            Some(_) => engine.server.back_buffer(),
            None => engine.framebuffer.clone(),
        };
        let size = size_of_target(screen).or(self.window).unwrap_or_default().max(UVec2::ONE);
        let limit = self.refused.filter(|(at, _)| *at == size).and_then(|(_, it)| it.lower());
        let mut quality = limit.map_or(requested, |limit| requested.min(limit));
        loop {
            match (self.draw(engine, screen, size, quality), quality.lower()) {
                (Err(error), Some(lower)) if self.may_lower => {
                    Log::warn(format!("{quality:?} quality can't be drawn at {size}: {error}"));
                    (self.refused, self.has_lowered) = (Some((size, quality)), true);
                    quality = lower;
                }
                (drawn, _) => return drawn,
            }
        }
    }

    fn draw(
        &mut self,
        engine: &mut SceneRenderPassContext,
        screen: &GpuFrameBuffer,
        size: UVec2,
        quality: Quality,
    ) -> GpuResult<RenderPassStatistics> {
        let Some(terrain) = &self.terrain else { return Ok(RenderPassStatistics::default()) };
        let (server, gpu) = (engine.server, &mut self.gpu);
        gpu.programs.take_if(|programs| programs.quality != quality);
        gpu.targets.take_if(|targets| targets.made_for != (size, quality));
        let targets = (quality > Quality::Low)
            .then(|| get_or_create(&mut gpu.targets, || Targets::new(server, size, quality)));
        let programs =
            get_or_create(&mut gpu.programs, || Programs::compile(server, &self.shaders, quality))?;
        let post_effects = targets.transpose()?.zip(programs.post_effects.as_ref());
        let frame = Frame {
            draw_list: &self.draw_list,
            programs,
            buffers: get_or_create(&mut gpu.buffers, || StaticBuffers::new(server))?,
            models: get_or_create(&mut gpu.models, || ModelBatches::new(server, &self.models))?,
            terrain_batches: get_or_create(&mut gpu.terrain_batches, || {
                TerrainBatches::new(server, terrain)
            })?,
            post_effects: post_effects.map(|(targets, programs)| PostEffects { targets, programs }),
            area: self.uniforms.area_bounds(),
            ground_patches: GroundPatch::covering(self.uniforms.area_bounds(), terrain),
            has_scanlines: self.has_scanlines,
        };
        self.uniforms.screen = [size.x as f32, size.y as f32, supersampling(size, quality), 0.0];
        driver::orphan(&frame.buffers.uniforms);
        frame.buffers.uniforms.write_data(bytemuck::bytes_of(&self.uniforms))?;

        let new_ctx = || {
            let mut ctx = DrawContext::new(
                server,
                engine.renderer_resources,
                &frame.buffers.uniforms,
                screen,
                size,
            );
            ctx.relief_map = Some(&frame.terrain_batches.relief_map);
            ctx.may_wait = self.is_software && quality == Quality::Low;
            ctx
        };
        let mut ctx = new_ctx();
        let viewport = ctx.viewport();
        let is_scene_empty = engine.observer.viewport != viewport;
        // Screenshots skip the shader warm-up.
        if self.ui_overlay.is_none() && gpu.warmed_up.replace(quality) != Some(quality) {
            let mut ctx = new_ctx();
            ctx.is_warm_up = true;
            frame.draw(&mut ctx, is_scene_empty)?;
            gpu.loading_frames = LOADING_FRAMES;
        }
        if gpu.loading_frames > 0 {
            gpu.loading_frames -= 1;
            memory::release_freed();
        }
        let mut draw = || frame.draw(&mut ctx, is_scene_empty);
        if self.is_timed { self.timer.measure(server, draw) } else { draw() }?;
        let mut statistics = ctx.statistics;
        if let Some(ui_overlay) = self.ui_overlay.take() {
            statistics += engine.ui_renderer.render(UiRenderContext {
                server,
                viewport,
                frame_buffer: screen,
                frame_width: size.x as f32,
                frame_height: size.y as f32,
                drawing_context: &ui_overlay,
                renderer_resources: engine.renderer_resources,
                texture_cache: engine.texture_cache,
                uniform_buffer_cache: engine.uniform_buffer_cache,
                render_pass_cache: engine.shader_cache,
                uniform_memory_allocator: engine.uniform_memory_allocator,
                resource_manager: engine.resource_manager,
            })?;
            // The engine goes on to draw a frame that nobody sees, so this pass skips that frame.
            self.quality = None;
        }
        Ok(statistics)
    }
}

impl SceneRenderPass for Pass {
    /// The pass runs after tone mapping, so that colours reach the screen as they were authored.
    fn on_ldr_render(
        &mut self,
        mut engine: SceneRenderPassContext,
    ) -> GpuResult<RenderPassStatistics> {
        let is_in_scene = self.scene.is_none_or(|scene| scene == engine.scene_handle);
        match self
            .quality
            .filter(|_| is_in_scene)
            .map(|quality| self.draw_with_fallback(&mut engine, quality))
        {
            Some(Ok(statistics)) => return Ok(statistics),
            Some(Err(error)) => self.error = Some(error),
            None => {}
        }
        Ok(RenderPassStatistics::default())
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}
