//! The vertex animation texture, which holds every frame of every model.

use super::texel::{self, Texel, Vertex};

#[derive(Default)]
pub struct Atlas(Vec<Texel>);

/// A model's part of the atlas. It starts on a new row with the vertices of each frame, rest pose
/// first, and ends with the corners of the triangles.
#[derive(Clone, Copy)]
pub struct AtlasRegion {
    pub row: usize,
    pub first_corner: usize,
    pub pieces: usize,
    /// The model's largest coordinate along any axis, in metres. Positions are stored as fractions
    /// of it.
    pub extent: f32,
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
        let (row, pieces) = (self.0.len() / Self::WIDTH, triangles.len().div_ceil(Self::PIECE));
        let (texels, extent) = texel::pack(frames);
        self.0.extend(texels);
        let end = self.0.len() + pieces * 3 * Self::PIECE;
        self.0.extend(
            triangles
                .as_flattened()
                .iter()
                .map(|&it| texel::corner(it, vertex_colours[it as usize])),
        );
        // The last piece is padded with degenerate triangles.
        self.0.resize(end.next_multiple_of(Self::WIDTH), [0; 4]);
        AtlasRegion { row, first_corner: frames.len(), pieces, extent }
    }
}
