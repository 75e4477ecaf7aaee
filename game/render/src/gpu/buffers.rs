//! Meshes and textures on the GPU.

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
use glam::UVec2;
use gv_resources::models::Atlas;

pub(super) type GpuResult<T = ()> = Result<T, FrameworkError>;

/// The number of triangles in one instance of [`Batch::of_loose_triangles`].
pub(super) const LOOSE_TRIANGLES: usize = Atlas::PIECE;

/// One mesh, with an instance buffer for hardware instancing.
pub(super) struct Batch {
    pub(super) geometry: GpuGeometryBuffer,
    pub(super) texture: Option<GpuTexture>,
}

/// Describes a struct of floats as vertex attributes of up to four components each.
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

pub(super) fn texture<Texel: Pod>(
    server: &dyn GraphicsServer,
    texels: &[Texel],
    width: usize,
    pixel_kind: PixelKind,
) -> GpuResult<GpuTexture> {
    server.create_texture(GpuTextureDescriptor {
        name: "Batch",
        kind: GpuTextureKind::Rectangle { width, height: texels.len() / width },
        pixel_kind,
        data: Some(bytemuck::cast_slice(texels)),
        ..Default::default()
    })
}

impl Batch {
    pub(super) fn new<Vertex: Pod, Instance: Pod>(
        server: &dyn GraphicsServer,
        vertices: &[Vertex],
        triangles: &[[u32; 3]],
    ) -> GpuResult<Self> {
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
                    attributes: &attributes::<Instance>(1, 1),
                    data: VertexBufferData::new(Some(&[Instance::zeroed()])),
                },
            ],
        })?;
        Ok(Self { geometry, texture: None })
    }

    pub(super) fn with_texture(self, texture: &GpuTexture) -> Self {
        Self { texture: Some(texture.clone()), ..self }
    }

    pub(super) fn of_quads<Instance: Pod>(server: &dyn GraphicsServer) -> GpuResult<Self> {
        let corners = [[-1.0_f32, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
        Self::new::<_, Instance>(server, &corners, &[[0, 1, 2], [0, 2, 3]])
    }

    /// Makes a batch for vertex pulling, in which the shader places each vertex by `gl_VertexID`.
    pub(super) fn of_loose_triangles<Instance: Pod>(
        server: &dyn GraphicsServer,
    ) -> GpuResult<Self> {
        let triangles: Vec<_> =
            (0..LOOSE_TRIANGLES as u32).map(|nth| [0, 1, 2].map(|it| 3 * nth + it)).collect();
        Self::new::<_, Instance>(server, &[0.0_f32; 3 * LOOSE_TRIANGLES], &triangles)
    }

    /// Makes a grid of `cells` that faces up. Each vertex holds its column and row.
    pub(super) fn of_grid<Instance: Pod>(
        server: &dyn GraphicsServer,
        cells: UVec2,
    ) -> GpuResult<Self> {
        let across = cells.x + 1;
        let points: Vec<_> = (0..across * (cells.y + 1))
            .map(|nth| [(nth % across) as f32, (nth / across) as f32])
            .collect();
        let triangles: Vec<_> = (0..across * cells.y)
            .filter(|nth| nth % across < cells.x)
            .flat_map(|it| [[it, it + across, it + 1], [it + 1, it + across, it + across + 1]])
            .collect();
        Self::new::<_, Instance>(server, &points, &triangles)
    }
}
