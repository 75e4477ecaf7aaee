//! The game's render pass: what it keeps on the GPU, each made when it is first needed.

use super::{
    brush::{Brush, size_of_target},
    buffers::{Batch, Drawn, texture},
    digits,
    frame::{Finery, Frame},
    models::ModelBatches,
    programs::{Programs, Shaders},
    targets::{Targets, oversampling},
    uniforms::Uniforms,
};
use crate::{
    game::{GamePlugin, Quality},
    view::{Canvas, Digit, Glow, Mark, Models, Terrain, View},
};
use fyrox::{
    graphics::{
        buffer::{BufferKind, BufferUsage, GpuBuffer, GpuBufferDescriptor},
        gpu_texture::PixelKind,
        server::GraphicsServer,
        stats::RenderPassStatistics,
    },
    gui::draw::DrawingContext,
    renderer::{SceneRenderPass, SceneRenderPassContext, ui_renderer::UiRenderContext},
};
use glam::UVec2;
use std::{any::TypeId, rc::Rc};

/// The ground is a grid of so many cells that follows the camera.
pub(super) const GROUND_CELLS: UVec2 = UVec2::new(40, 28);

pub(super) struct Pass {
    shaders: Shaders,
    models: Rc<Models>,
    terrain: Option<Terrain>,
    canvas: Canvas,
    uniforms: Uniforms,
    /// `None` while there is no frame to draw.
    quality: Option<Quality>,
    has_scanlines: bool,
    /// The window's size, if the pass draws straight into it.
    pub(super) window: Option<UVec2>,
    /// The interface, for a frame that is drawn off screen.
    pub(super) overlay: Option<DrawingContext>,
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
    pub(super) fn new(shaders: Shaders, models: Rc<Models>) -> Self {
        let (terrain, canvas, uniforms, quality, has_scanlines, window, overlay, gpu) =
            Default::default();
        Self {
            shaders,
            models,
            terrain,
            canvas,
            uniforms,
            quality,
            has_scanlines,
            window,
            overlay,
            gpu,
        }
    }

    /// Compiles the shaders at the start, when a fault in one can still be reported.
    pub(super) fn check_shaders(&mut self, server: &dyn GraphicsServer) -> Drawn {
        self.gpu.programs = Some(Programs::compile(server, &self.shaders, Quality::High)?);
        Ok(())
    }

    pub(super) fn set_models(&mut self, models: Rc<Models>) {
        (self.models, self.gpu.models, self.canvas) = (models, None, Canvas::default());
    }

    pub(super) fn set_terrain(&mut self, terrain: Terrain) {
        (self.terrain, self.gpu.land) = (Some(terrain), None);
    }

    pub(super) fn take_frame(&mut self, view: &mut View, quality: Quality) {
        let Some(terrain) = &self.terrain else { return };
        view.swap_canvas(&mut self.canvas);
        self.uniforms = Uniforms::new(view, terrain);
        (self.quality, self.has_scanlines) = (Some(quality), view.comfort().scanlines);
    }
}

impl SceneRenderPass for Pass {
    /// After tone mapping, so the palette's colours arrive as they were painted.
    fn on_ldr_render(&mut self, context: SceneRenderPassContext) -> Drawn<RenderPassStatistics> {
        let (Some(terrain), Some(quality)) = (&self.terrain, self.quality) else {
            return Ok(RenderPassStatistics::default());
        };
        let (server, gpu) = (context.server, &mut self.gpu);
        let screen =
            &if self.window.is_some() { server.back_buffer() } else { context.framebuffer.clone() };
        let size = size_of_target(screen).or(self.window).unwrap_or_default().max(UVec2::ONE);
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
        frame.kit.uniforms.write_data(bytemuck::bytes_of(&self.uniforms))?;

        let new_brush =
            || Brush::new(server, context.renderer_resources, &frame.kit.uniforms, screen, size);
        let mut brush = new_brush();
        let viewport = brush.viewport();
        let is_bare = context.observer.viewport != viewport;
        // A photograph is in no hurry.
        if self.overlay.is_none() && gpu.rehearsed.replace(quality) != Some(quality) {
            let mut brush = new_brush();
            brush.is_rehearsing = true;
            frame.draw(&mut brush, is_bare)?;
        }
        frame.draw(&mut brush, is_bare)?;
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

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<GamePlugin>()
    }
}
