//! Meshes and textures on the GPU.

use crate::view::{Glow, Mark, Model, Placement, Terrain};
use bytemuck::Pod;
use fyrox::{
    core::math::TriangleDefinition,
    graphics::{
        buffer::BufferUsage,
        error::FrameworkError,
        geometry_buffer::{
            AttributeDefinition, AttributeKind, ElementsDescriptor, GpuGeometryBuffer,
            GpuGeometryBufferDescriptor, VertexBufferData, VertexBufferDescriptor,
        },
        gpu_texture::{GpuTexture, GpuTextureDescriptor, GpuTextureKind, PixelKind},
        server::GraphicsServer,
    },
};

/// Texels in a row of baked frames; `model.vert` counts on it.
const BAKED_WIDTH: usize = 2048;

/// One mesh, with a buffer for the copies of it that are drawn.
pub(super) struct Batch {
    pub(super) geometry: GpuGeometryBuffer,
    pub(super) texture: Option<GpuTexture>,
}

/// Reads a struct of floats as attributes of up to four each.
fn attributes<T>(first_location: u32, divisor: u32) -> Vec<AttributeDefinition> {
    let floats = size_of::<T>() / size_of::<f32>();
    (first_location..)
        .zip((0..floats).step_by(4))
        .map(|(location, start)| AttributeDefinition {
            location,
            kind: AttributeKind::Float,
            component_count: (floats - start).min(4),
            normalized: false,
            divisor,
        })
        .collect()
}

impl Batch {
    fn new<Vertex: Pod, Copy: Pod>(
        server: &dyn GraphicsServer,
        vertices: &[Vertex],
        triangles: &[[u32; 3]],
    ) -> Result<Self, FrameworkError> {
        let triangles: Vec<_> = triangles.iter().copied().map(TriangleDefinition).collect();
        let geometry = server.create_geometry_buffer(GpuGeometryBufferDescriptor {
            name: "Batch",
            usage: BufferUsage::StaticDraw,
            elements: ElementsDescriptor::Triangles(&triangles),
            buffers: &[
                VertexBufferDescriptor {
                    usage: BufferUsage::StaticDraw,
                    attributes: &attributes::<Vertex>(0, 0),
                    data: VertexBufferData::new(Some(vertices)),
                },
                VertexBufferDescriptor {
                    usage: BufferUsage::StreamDraw,
                    attributes: &attributes::<Copy>(1, 1),
                    data: VertexBufferData::new(Some(&[Copy::zeroed()])),
                },
            ],
        })?;
        Ok(Self { geometry, texture: None })
    }

    fn with_texture<Texel: Pod>(
        self,
        server: &dyn GraphicsServer,
        texels: &[Texel],
        width: usize,
        pixel_kind: PixelKind,
    ) -> Result<Self, FrameworkError> {
        let kind = GpuTextureKind::Rectangle { width, height: texels.len() / width };
        let data = Some(bytemuck::cast_slice(texels));
        let texture = server.create_texture(GpuTextureDescriptor {
            name: "Batch",
            kind,
            pixel_kind,
            data,
            ..Default::default()
        })?;
        Ok(Self { texture: Some(texture), ..self })
    }

    pub(super) fn of_model(
        server: &dyn GraphicsServer,
        model: &Model,
    ) -> Result<Self, FrameworkError> {
        let mut texels = model.frames.clone();
        texels.resize(texels.len().next_multiple_of(BAKED_WIDTH), [0.0; 4]);
        Self::new::<_, Placement>(server, &model.paint, &model.triangles)?.with_texture(
            server,
            &texels,
            BAKED_WIDTH,
            PixelKind::RGBA32F,
        )
    }

    pub(super) fn of_terrain(
        server: &dyn GraphicsServer,
        terrain: &Terrain,
    ) -> Result<Self, FrameworkError> {
        Self::new::<_, f32>(server, &terrain.points, &terrain.triangles)?.with_texture(
            server,
            &terrain.map,
            Terrain::MAP_SIDE,
            PixelKind::RGBA16,
        )
    }

    fn of_quads<Copy: Pod>(server: &dyn GraphicsServer) -> Result<Self, FrameworkError> {
        Self::new::<[f32; 2], Copy>(
            server,
            &[[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]],
            &[[0, 1, 2], [0, 2, 3]],
        )
    }

    pub(super) fn of_marks(server: &dyn GraphicsServer) -> Result<Self, FrameworkError> {
        Self::of_quads::<Mark>(server)
    }

    pub(super) fn of_glows(server: &dyn GraphicsServer) -> Result<Self, FrameworkError> {
        Self::of_quads::<Glow>(server)
    }
}
