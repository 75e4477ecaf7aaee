//! Bakes skinning matrices in place of vertices, for a model whose frames would be large.
//!
//! Vertices that have the same joints and weights always move by the same matrix, and are here called
//! a bone. A golem has three thousand vertices and sixteen bones, so its frames shrink sixtyfold.

use super::mesh::{Mesh, Vertex};
use glam::Mat4;
use std::collections::BTreeMap;

pub(super) struct Bones<'a> {
    /// One vertex of each bone.
    examples: Vec<&'a Vertex>,
    /// The bone of each vertex of the mesh.
    pub(super) of_vertex: Vec<usize>,
}

impl<'a> Bones<'a> {
    pub(super) fn of(mesh: &'a Mesh) -> Self {
        let (mut known, mut examples) = (BTreeMap::new(), Vec::new());
        let bone_of = |vertex: &'a Vertex| {
            *known.entry((vertex.joints, vertex.weights.map(f32::to_bits))).or_insert_with(|| {
                examples.push(vertex);
                examples.len() - 1
            })
        };
        let of_vertex = mesh.vertices.iter().map(bone_of).collect();
        Self { examples, of_vertex }
    }

    pub(super) fn count(&self) -> usize {
        self.examples.len()
    }

    /// Returns each bone's matrix, given those of the rig's joints.
    pub(super) fn matrices(&self, joints: &[Mat4]) -> Vec<Mat4> {
        self.examples.iter().map(|vertex| vertex.matrix(joints)).collect()
    }
}
