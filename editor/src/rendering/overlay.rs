//! Draws FyroxEd's lines and gizmos over the game's picture. Fyrox draws them before any custom pass,
//! so the game's ground would cover them.

use fyrox::{
    core::{ImmutableString, algebra::Vector3, color::Color, pool::Handle},
    graph::SceneGraph,
    graphics::{
        ElementRange,
        buffer::BufferUsage,
        error::FrameworkError,
        framebuffer::DrawCallStatistics,
        geometry_buffer::{
            AttributeDefinition, AttributeKind, ElementsDescriptor, GpuGeometryBuffer,
            GpuGeometryBufferDescriptor, VertexBufferData, VertexBufferDescriptor,
        },
        server::GraphicsServer,
    },
    renderer::{
        RenderPassStatistics, SceneRenderPass, SceneRenderPassContext,
        bundle::{BundleRenderContext, RenderContext, RenderDataBundleStorage},
        cache::shader::{PropertyGroup, RenderMaterial, binding, property},
    },
    scene::{Scene, collider::BitMask, node::Node},
};
use std::any::TypeId;

/// FyroxEd's name for the terrain brush's gizmo. It would hide the ground, so lines are drawn instead.
pub(crate) const BRUSH_NODE: &str = "Brush";

#[derive(Default)]
pub(crate) struct OverlayPass {
    pub(crate) scene: Handle<Scene>,
    /// The root of FyroxEd's own nodes in that scene.
    pub(crate) gizmos: Handle<Node>,
    lines: Option<GpuGeometryBuffer>,
}

/// The layout that Fyrox's shader for lines reads.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct LineVertex {
    position: [f32; 3],
    colour: u32,
}

fn line_buffer(server: &dyn GraphicsServer) -> Result<GpuGeometryBuffer, FrameworkError> {
    let attribute = |location, kind, component_count, normalized| AttributeDefinition {
        location,
        kind,
        component_count,
        normalized,
        divisor: 0,
    };
    server.create_geometry_buffer(GpuGeometryBufferDescriptor {
        name: "Overlay lines",
        elements: ElementsDescriptor::Lines(&[]),
        buffers: &[VertexBufferDescriptor {
            usage: BufferUsage::DynamicDraw,
            attributes: &[
                attribute(0, AttributeKind::Float, 3, false),
                attribute(1, AttributeKind::UnsignedByte, 4, true),
            ],
            data: VertexBufferData::new::<LineVertex>(None),
        }],
        usage: BufferUsage::DynamicDraw,
    })
}

impl OverlayPass {
    fn draw_lines(
        &mut self,
        ctx: &mut SceneRenderPassContext,
    ) -> Result<DrawCallStatistics, FrameworkError> {
        let buffer = self.lines.take().map_or_else(|| line_buffer(ctx.server), Ok)?;
        let (buffer, lines) = (self.lines.insert(buffer), &ctx.scene.drawing_context.lines);
        let vertex = |end: Vector3<f32>, colour: Color| LineVertex {
            position: end.into(),
            colour: colour.into(),
        };
        let vertices =
            lines.iter().flat_map(|it| [it.begin, it.end].map(|end| vertex(end, it.color)));
        buffer.set_buffer_data_of_type(0, &Vec::from_iter(vertices));
        buffer
            .set_lines(&Vec::from_iter((0..lines.len() as u32).map(|nth| [2 * nth, 2 * nth + 1])));
        let matrix = &ctx.observer.position.view_projection_matrix;
        let properties = PropertyGroup::from([property("worldViewProjection", matrix)]);
        ctx.renderer_resources.shaders.debug.run_pass(
            1,
            &ImmutableString::new("Primary"),
            ctx.framebuffer,
            buffer,
            ctx.observer.viewport,
            &RenderMaterial::from([binding("properties", &properties)]),
            ctx.uniform_buffer_cache,
            ElementRange::Full,
            None,
        )
    }

    fn draw_gizmos(
        &self,
        ctx: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        let (observer, render_pass_name) = (ctx.observer, &ImmutableString::new("Forward"));
        let mut storage = RenderDataBundleStorage::new_empty(observer.position.clone());
        let mut collector = RenderContext {
            render_mask: BitMask::all(),
            elapsed_time: ctx.elapsed_time,
            observer_position: &observer.position,
            frustum: Some(&observer.frustum),
            storage: &mut storage,
            graph: &ctx.scene.graph,
            render_pass_name,
            dynamic_surface_cache: ctx.dynamic_surface_cache,
        };
        let gizmos = ctx.scene.graph.traverse_iter(self.gizmos);
        for (_, node) in gizmos.filter(|(_, it)| it.name() != BRUSH_NODE) {
            node.collect_render_data(&mut collector);
        }
        storage.sort();
        let target = BundleRenderContext {
            texture_cache: ctx.texture_cache,
            render_pass_name,
            frame_buffer: ctx.framebuffer,
            use_pom: false,
            light_position: &Vector3::zeros(),
            renderer_resources: ctx.renderer_resources,
            ambient_light: Color::WHITE,
            scene_depth: Some(ctx.depth_texture),
            viewport: observer.viewport,
            uniform_memory_allocator: ctx.uniform_memory_allocator,
            resource_manager: ctx.resource_manager,
        };
        let (geometry, shaders) = (ctx.geometry_cache, ctx.shader_cache);
        storage.render_to_frame_buffer(ctx.server, geometry, shaders, |_| true, |_| true, target)
    }
}

impl SceneRenderPass for OverlayPass {
    fn on_ldr_render(
        &mut self,
        mut ctx: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        if ctx.scene_handle != self.scene || !ctx.scene.graph.is_valid_handle(self.gizmos) {
            return Ok(RenderPassStatistics::default());
        }
        // With the depth cleared, a handle inside a hill or a wall can still be seen and dragged.
        ctx.framebuffer.clear(ctx.observer.viewport, None, Some(1.0), None);
        let lines = self.draw_lines(&mut ctx)?;
        let mut statistics = self.draw_gizmos(ctx)?;
        statistics += lines;
        Ok(statistics)
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}
