//! Reduces a heavy mesh with meshoptimizer's algorithms. They keep a subset of the vertices, so each
//! one's colour, joints and morph targets stay valid.

use super::mesh::Mesh;
use glam::{Mat4, Vec3};
use optimesh::simplifier::{
    Attributes, SIMPLIFY_PERMISSIVE, SimplifyTarget, VertexData, simplify_sloppy,
    simplify_with_attributes,
};

/// How much a change of each channel of the colour counts, against a change of shape.
const COLOUR_WEIGHTS: [f32; 4] = [0.5; 4];

/// Leaves at most `budget` triangles. The shape that is kept is the one that `joints` give it.
pub(super) fn simplify(mesh: &mut Mesh, joints: &[Mat4], budget: usize) {
    if mesh.triangles.len() <= budget {
        return;
    }
    let placed = mesh.vertices.iter().map(|it| it.matrix(joints).transform_point3(it.position));
    let positions = Vec::from_iter(placed.map(<[f32; 3]>::from));
    let colours = Vec::from_iter(mesh.vertices.iter().map(|it| it.colour));
    let vertices = VertexData {
        positions: positions.as_flattened(),
        count: positions.len(),
        stride: size_of::<Vec3>(),
    };
    let attributes = Attributes {
        data: colours.as_flattened(),
        stride: size_of_val(&COLOUR_WEIGHTS),
        weights: &COLOUR_WEIGHTS,
        count: COLOUR_WEIGHTS.len(),
    };
    // Without this option, a flat-shaded mesh is all seams and can't be reduced.
    let options = SIMPLIFY_PERMISSIVE;
    let target = SimplifyTarget { target_index_count: 3 * budget, target_error: f32::MAX, options };
    let indices = mesh.triangles.as_flattened();
    let mut kept = indices.to_vec();
    let (mut count, _) =
        simplify_with_attributes(&mut kept, indices, &vertices, &attributes, None, &target);
    if count > 3 * budget {
        // Collapsing edges stalls where many faces share each one. Merging by a grid never does.
        let stalled = kept[..count].to_vec();
        (count, _) = simplify_sloppy(&mut kept, &stalled, &vertices, None, 3 * budget, 1.0);
    }
    // A mesh with no area loses all its triangles, but the renderer needs one.
    mesh.triangles = kept[..count.max(3)].as_chunks().0.to_vec();
    mesh.drop_unused_vertices();
}
