//! The vertex animation texture, which holds every frame of every model.

use super::texel::{self, MATRIX_TEXELS, Texel, Vertex};
use glam::{Mat4, Vec3};

#[derive(Clone, Default)]
pub struct Atlas(Vec<Texel>);

/// A model's part of the atlas. It starts on a new row with the vertices of each frame, rest pose
/// first, and ends with the corners of the triangles. A skinned model's frames hold matrices instead,
/// and are followed by two texels for each vertex: itself, and where its matrix is in a frame.
#[derive(Clone, Copy)]
pub struct AtlasRegion {
    pub row: usize,
    pub first_corner: usize,
    pub pieces: usize,
    /// The model's largest coordinate along any axis, in metres. Positions are stored as fractions
    /// of it.
    pub extent: f32,
    pub is_skinned: bool,
}

impl Atlas {
    /// The number of texels in a row. `model.vert` assumes this value.
    pub const WIDTH: usize = 4096;
    /// The number of triangles in a piece. Models that share a draw call are cut into pieces of
    /// this size, and each piece is drawn as one instance.
    pub const PIECE: usize = 64;

    pub fn texels(&self) -> &[Texel] {
        &self.0
    }

    pub(super) fn add(
        &mut self,
        frames: &[Vertex],
        vertex_colours: &[[f32; 4]],
        triangles: &[[u32; 3]],
    ) -> AtlasRegion {
        let (texels, extent) = texel::pack(frames);
        self.add_region(texels, extent, None, vertex_colours, triangles)
    }

    /// `bones` has, for each of the unposed `vertices`, the index of its matrix within a frame.
    pub(super) fn add_skinned(
        &mut self,
        frames: &[Mat4],
        vertices: &[Vertex],
        bones: &[usize],
        vertex_colours: &[[f32; 4]],
        triangles: &[[u32; 3]],
    ) -> AtlasRegion {
        let (vertices, size) = texel::pack(vertices);
        let enlarged = frames.iter().map(|it| *it * Mat4::from_scale(Vec3::splat(size)));
        let (mut texels, extent) = texel::pack_matrices(&Vec::from_iter(enlarged));
        let first_vertex = texels.len() as u32;
        for (vertex, bone) in vertices.into_iter().zip(bones) {
            texels.extend([vertex, texel::index((bone * MATRIX_TEXELS) as u32)]);
        }
        self.add_region(texels, extent, Some(first_vertex), vertex_colours, triangles)
    }

    /// Only a skinned model has a `first_vertex`.
    fn add_region(
        &mut self,
        texels: Vec<Texel>,
        extent: f32,
        first_vertex: Option<u32>,
        vertex_colours: &[[f32; 4]],
        triangles: &[[u32; 3]],
    ) -> AtlasRegion {
        let (row, pieces) = (self.0.len() / Self::WIDTH, triangles.len().div_ceil(Self::PIECE));
        let first_corner = texels.len();
        self.0.extend(texels);
        let end = self.0.len() + pieces * 3 * Self::PIECE;
        let corner = |&vertex: &u32| {
            let index = first_vertex.map_or(vertex, |first| first + 2 * vertex);
            texel::corner(index, vertex_colours[vertex as usize])
        };
        self.0.extend(triangles.as_flattened().iter().map(corner));
        // The last piece is padded with degenerate triangles.
        self.0.resize(end.next_multiple_of(Self::WIDTH), corner(&0));
        AtlasRegion { row, first_corner, pieces, extent, is_skinned: first_vertex.is_some() }
    }
}
