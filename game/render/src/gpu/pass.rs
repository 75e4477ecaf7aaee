//! The game's render pass: what it keeps on the GPU, each made when it is first needed.

use super::{
    brush::{Brush, size_of_target},
    buffers::{Batch, Drawn, texture},
    digits,
    driver::{self, GpuTimer},
    frame::{Finery, Frame},
    models::ModelBatches,
    programs::{Programs, Shaders},
    targets::{Targets, oversampling},
    uniforms::Uniforms,
};
use crate::{
    draw_list::{Digit, DrawList, Glow, Mark},
    view::{Terrain, View},
};
use fyrox::{
    core::log::Log,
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
};
use glam::UVec2;
use gv_resources::{models::Models, quality::Quality};
use std::{any::TypeId, rc::Rc};

/// The ground is a grid of so many cells that follows the camera.
pub(super) const GROUND_CELLS: UVec2 = UVec2::new(40, 28);

pub(crate) struct Pass {
    shaders: Shaders,
    models: Rc<Models>,
    terrain: Option<Terrain>,
    canvas: DrawList,
    uniforms: Uniforms,
    /// `None` while there is no frame to draw.
    quality: Option<Quality>,
    has_scanlines: bool,
    /// The window's size, if the pass draws straight into it.
    pub(crate) window: Option<UVec2>,
    /// The interface, for a frame that is drawn off screen.
    pub(crate) overlay: Option<DrawingContext>,
    pub(crate) is_software: bool,
    /// Whether a quality that the driver refuses gives way to a lower one.
    pub(crate) may_lower: bool,
    pub(crate) has_lowered: bool,
    /// The frame's size, and the lowest quality that the driver has refused at it.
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
    kit: Option<Kit>,
    models: Option<ModelBatches>,
    land: Option<Land>,
    targets: Option<Targets>,
    /// The quality at which every shader has drawn once.
    rehearsed: Option<Quality>,
}

/// What never changes.
pub(super) struct Kit {
    uniforms: GpuBuffer,
    pub(super) marks: Batch,
    pub(super) glows: Batch,
    pub(super) digits: Batch,
    pub(super) screen: Batch,
}

/// What reads the terrain's map.
pub(super) struct Land {
    pub(super) ground: Batch,
    pub(super) grass: Batch,
}

impl Kit {
    fn new(server: &dyn GraphicsServer) -> Drawn<Self> {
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
            marks: Batch::of_quads::<Mark>(server)?,
            glows: Batch::of_quads::<Glow>(server)?,
            digits: Batch::of_quads::<Digit>(server)?.reading(&glyphs),
            screen: Batch::of_quads::<f32>(server)?,
        })
    }
}

impl Land {
    fn new(server: &dyn GraphicsServer, terrain: &Terrain) -> Drawn<Self> {
        let map = texture(server, &terrain.map, Terrain::MAP_SIDE, PixelKind::RGBA8)?;
        Ok(Self {
            ground: Batch::of_grid::<[f32; 2]>(server, GROUND_CELLS)?.reading(&map),
            grass: Batch::of_loose_triangles::<[f32; 3]>(server)?.reading(&map),
        })
    }
}

fn get_or_make<T>(slot: &mut Option<T>, make: impl FnOnce() -> Drawn<T>) -> Drawn<&T> {
    let item = slot.take().map_or_else(make, Ok)?;
    Ok(slot.insert(item))
}

impl Pass {
    pub(crate) fn new(shaders: Shaders, models: Rc<Models>) -> Self {
        Self {
            shaders,
            models,
            terrain: None,
            canvas: DrawList::default(),
            uniforms: Uniforms::default(),
            quality: None,
            has_scanlines: false,
            window: None,
            overlay: None,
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
        (self.models, self.gpu.models, self.canvas) = (models, None, DrawList::default());
    }

    pub(crate) fn set_terrain(&mut self, terrain: Terrain) {
        (self.terrain, self.gpu.land) = (Some(terrain), None);
    }

    pub(crate) fn take_frame(&mut self, view: &mut View, quality: Quality) {
        let Some(terrain) = &self.terrain else { return };
        view.swap_canvas(&mut self.canvas);
        self.uniforms = Uniforms::new(view, terrain);
        (self.quality, self.has_scanlines) = (Some(quality), view.comfort().scanlines);
    }

    /// Draws at the best quality that the driver accepts, up to the one that was asked for.
    fn draw_at_most(
        &mut self,
        context: &mut SceneRenderPassContext,
        asked: Quality,
    ) -> Drawn<RenderPassStatistics> {
        let screen = &match self.window {
            Some(_) => context.server.back_buffer(),
            None => context.framebuffer.clone(),
        };
        let size = size_of_target(screen).or(self.window).unwrap_or_default().max(UVec2::ONE);
        let limit = self.refused.filter(|(at, _)| *at == size).and_then(|(_, it)| it.lower());
        let mut quality = limit.map_or(asked, |limit| asked.min(limit));
        loop {
            match (self.draw(context, screen, size, quality), quality.lower()) {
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
        context: &mut SceneRenderPassContext,
        screen: &GpuFrameBuffer,
        size: UVec2,
        quality: Quality,
    ) -> Drawn<RenderPassStatistics> {
        let Some(terrain) = &self.terrain else { return Ok(RenderPassStatistics::default()) };
        let (server, gpu) = (context.server, &mut self.gpu);
        gpu.programs.take_if(|programs| programs.quality != quality);
        gpu.targets.take_if(|targets| targets.purpose != (size, quality));
        let targets = (quality > Quality::Low)
            .then(|| get_or_make(&mut gpu.targets, || Targets::new(server, size, quality)));
        let programs =
            get_or_make(&mut gpu.programs, || Programs::compile(server, &self.shaders, quality))?;
        let finery = targets.transpose()?.zip(programs.fine.as_ref());
        let frame = Frame {
            canvas: &self.canvas,
            programs,
            kit: get_or_make(&mut gpu.kit, || Kit::new(server))?,
            models: get_or_make(&mut gpu.models, || ModelBatches::new(server, &self.models))?,
            land: get_or_make(&mut gpu.land, || Land::new(server, terrain))?,
            finery: finery.map(|(targets, programs)| Finery { targets, programs }),
            area: self.uniforms.area_size(),
            has_scanlines: self.has_scanlines,
        };
        self.uniforms.screen = [size.x as f32, size.y as f32, oversampling(size, quality), 0.0];
        driver::orphan(&frame.kit.uniforms);
        frame.kit.uniforms.write_data(bytemuck::bytes_of(&self.uniforms))?;

        let new_brush = || {
            let mut brush =
                Brush::new(server, context.renderer_resources, &frame.kit.uniforms, screen, size);
            brush.may_wait = self.is_software && quality == Quality::Low;
            brush
        };
        let mut brush = new_brush();
        let viewport = brush.viewport();
        let is_bare = context.observer.viewport != viewport;
        // A photograph is in no hurry.
        if self.overlay.is_none() && gpu.rehearsed.replace(quality) != Some(quality) {
            let mut brush = new_brush();
            brush.is_rehearsing = true;
            frame.draw(&mut brush, is_bare)?;
        }
        let mut draw = || frame.draw(&mut brush, is_bare);
        if self.is_timed { self.timer.measure(server, draw) } else { draw() }?;
        let mut statistics = brush.statistics;
        if let Some(overlay) = self.overlay.take() {
            statistics += context.ui_renderer.render(UiRenderContext {
                server,
                viewport,
                frame_buffer: screen,
                frame_width: size.x as f32,
                frame_height: size.y as f32,
                drawing_context: &overlay,
                renderer_resources: context.renderer_resources,
                texture_cache: context.texture_cache,
                uniform_buffer_cache: context.uniform_buffer_cache,
                render_pass_cache: context.shader_cache,
                uniform_memory_allocator: context.uniform_memory_allocator,
                resource_manager: context.resource_manager,
            })?;
            // The engine goes on to draw a frame that nobody sees.
            self.quality = None;
        }
        Ok(statistics)
    }
}

impl SceneRenderPass for Pass {
    /// After tone mapping, so the palette's colours arrive as they were painted.
    fn on_ldr_render(
        &mut self,
        mut context: SceneRenderPassContext,
    ) -> Drawn<RenderPassStatistics> {
        match self.quality.map(|quality| self.draw_at_most(&mut context, quality)) {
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
