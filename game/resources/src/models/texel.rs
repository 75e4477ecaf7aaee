//! Packs baked vertices into eight bytes each, since they are the largest thing in the game's
//! memory. `model.vert` unpacks them.

use glam::{Mat4, Vec2, Vec3, Vec3Swizzles};

pub(crate) type Texel = [u16; 4];

/// A skinning matrix takes a texel for each of its three rows.
pub(super) const MATRIX_TEXELS: usize = 3;

#[derive(Clone, Copy)]
pub(super) struct Vertex {
    pub(super) position: Vec3,
    pub(super) normal: Vec3,
}

/// Packs each position as a fraction of the extent, followed by the normal. Also returns the
/// extent.
pub(super) fn pack(vertices: &[Vertex]) -> (Vec<Texel>, f32) {
    let extents = vertices.iter().map(|vertex| vertex.position.abs().max_element());
    let extent = extents.fold(f32::MIN_POSITIVE, f32::max);
    let texel = |vertex: &Vertex| {
        // Adding a half and truncating is far cheaper than `round`, and no channel is negative.
        let position = ((vertex.position / extent + 1.0) * 32_767.5 + 0.5).as_u16vec3();
        let normal =
            ((octahedral(vertex.normal.normalize_or(Vec3::Y)) + 1.0) * 127.0 + 0.5).as_u16vec2();
        position.extend(normal.x << 8 | normal.y).into()
    };
    (vertices.iter().map(texel).collect(), extent)
}

/// Packs each matrix's entries as fractions of the largest, and also returns that.
pub(super) fn pack_matrices(matrices: &[Mat4]) -> (Vec<Texel>, f32) {
    let rows = || matrices.iter().flat_map(|it| (0..MATRIX_TEXELS).map(|row| it.row(row)));
    let extent = rows().map(|row| row.abs().max_element()).fold(f32::MIN_POSITIVE, f32::max);
    let texels = rows().map(|row| ((row / extent + 1.0) * 32_767.5).round().as_u16vec4().into());
    (texels.collect(), extent)
}

/// Packs an index into the last two channels.
pub(super) fn index(index: u32) -> Texel {
    [0, 0, (index >> 16) as u16, index as u16]
}

/// Packs a triangle's corner: the vertex colour with a byte for each channel, then the vertex
/// index.
pub(super) fn corner(vertex: u32, colour: [f32; 4]) -> Texel {
    let [red, green, blue, emissive] = colour.map(|it| u16::from((it * 255.0).round() as u8));
    let [_, _, high, low] = index(vertex);
    [red << 8 | green, blue << 8 | emissive, high, low]
}

/// Octahedral encoding: projects a direction onto an octahedron, and unfolds that into a square.
fn octahedral(direction: Vec3) -> Vec2 {
    let point = direction.xz() / direction.abs().element_sum();
    if direction.y >= 0.0 {
        point
    } else {
        (1.0 - Vec2::new(point.y, point.x).abs()) * point.signum()
    }
}

/// Unpacks a vertex the way that `model.vert` does.
#[cfg(test)]
pub(super) fn unpack([x, y, z, normal]: Texel, extent: f32) -> Vertex {
    let point = Vec2::new((normal >> 8).into(), (normal & 255).into()) / 127.0 - 1.0;
    let up = 1.0 - point.abs().element_sum();
    let horizontal = point + up.min(0.0) * point.signum();
    Vertex {
        position: (Vec3::new(x.into(), y.into(), z.into()) / 32_767.5 - 1.0) * extent,
        normal: Vec3::new(horizontal.x, up, horizontal.y).normalize(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_vertex_comes_back_within_a_millimetre_and_a_degree_or_so() {
        let steps = [-1.0, -0.3, 0.0, 0.6, 1.0];
        let points = steps.map(|x| steps.map(|y| steps.map(|z| Vec3::new(x, y, z))));
        let vertices: Vec<_> = (points.as_flattened().as_flattened().iter())
            .map(|&point| Vertex { position: point * 9.0, normal: point.normalize_or(Vec3::Y) })
            .collect();
        let (texels, extent) = pack(&vertices);
        for (texel, vertex) in texels.into_iter().zip(vertices) {
            let unpacked = unpack(texel, extent);
            assert!(unpacked.position.distance(vertex.position) < 1e-3);
            assert!(unpacked.normal.angle_between(vertex.normal).to_degrees() < 1.2);
        }
    }
}
