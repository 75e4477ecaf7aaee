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
    let colours = Vec::from_iter(mesh.vertices.iter().map(|it| it.colour));
    mesh.triangles = reduced(&mesh.triangles, &Vec::from_iter(placed), &colours, budget);
    mesh.drop_unused_vertices();
}

/// Returns at most `budget` triangles of the same vertices.
pub(super) fn reduced(
    triangles: &[[u32; 3]],
    positions: &[Vec3],
    colours: &[[f32; 4]],
    budget: usize,
) -> Vec<[u32; 3]> {
    if triangles.len() <= budget {
        return triangles.to_vec();
    }
    let positions = Vec::from_iter(positions.iter().map(Vec3::to_array));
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
    let indices = triangles.as_flattened();
    let mut kept = indices.to_vec();
    let (mut count, _) =
        simplify_with_attributes(&mut kept, indices, &vertices, &attributes, None, &target);
    if count > 3 * budget {
        // Collapsing edges stalls where many faces share each one. Merging by a grid never does.
        let stalled = kept[..count].to_vec();
        (count, _) = simplify_sloppy(&mut kept, &stalled, &vertices, None, 3 * budget, 1.0);
    }
    // A mesh with no area loses all its triangles, but the renderer needs one.
    kept[..count.max(3)].as_chunks().0.to_vec()
}
