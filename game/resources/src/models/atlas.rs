//! The one texture that holds every frame of every model.

use super::texel::{self, Texel, Vertex};

#[derive(Default)]
pub struct Atlas(Vec<Texel>);

/// Where a model lies in it: from the start of a row, frame after frame of vertices, the first at
/// rest, and then the corners of its triangles.
#[derive(Clone, Copy)]
pub struct Berth {
    pub row: usize,
    pub first_corner: usize,
    pub pieces: usize,
    /// Metres from its origin, along any axis, that its positions are shares of.
    pub extent: f32,
}

impl Atlas {
    /// Texels in a row; `model.vert` counts on it.
    pub const WIDTH: usize = 4096;
    /// Triangles in a piece. Models that share a draw call are drawn piece by piece.
    pub const PIECE: usize = 64;

    pub fn texels(&self) -> &[Texel] {
        &self.0
    }

    pub(super) fn add(
        &mut self,
        frames: &[Vertex],
        paint: &[[f32; 4]],
        triangles: &[[u32; 3]],
    ) -> Berth {
        let (row, pieces) = (self.0.len() / Self::WIDTH, triangles.len().div_ceil(Self::PIECE));
        let (texels, extent) = texel::pack(frames);
        self.0.extend(texels);
        let end = self.0.len() + pieces * 3 * Self::PIECE;
        self.0.extend(
            triangles.as_flattened().iter().map(|&it| texel::corner(it, paint[it as usize])),
        );
        // The last piece is filled up with triangles of no size.
        self.0.resize(end.next_multiple_of(Self::WIDTH), [0; 4]);
        Berth { row, first_corner: frames.len(), pieces, extent }
    }
}
