//! Merges all of a glTF's triangles into one mesh, with materials reduced to vertex colours.

use super::rig::first_joint;
use glam::{Vec2, Vec3};
use gltf::{Gltf, Node, Primitive, image::Source, mesh::Mode};
use image::RgbImage;
use std::collections::{BTreeMap, btree_map::Entry};

/// An approximation of the sRGB curve, which is close enough for a tint.
const GAMMA: f32 = 2.2;

pub(super) struct Vertex {
    pub(super) position: Vec3,
    pub(super) normal: Vec3,
    pub(super) colour: [f32; 4],
    /// Indices into [`Rig::joints`](super::rig::Rig::joints).
    pub(super) joints: [usize; 4],
    pub(super) weights: [f32; 4],
}

#[derive(Default)]
pub(super) struct Mesh {
    pub(super) vertices: Vec<Vertex>,
    pub(super) triangles: Vec<[u32; 3]>,
    /// Decoded textures by image index, since many primitives may share one.
    textures: BTreeMap<usize, RgbImage>,
}

impl Mesh {
    pub(super) fn read(file: &Gltf, blob: &[u8]) -> Result<Self, String> {
        let mut mesh = Self::default();
        for node in file.nodes() {
            for primitive in node
                .mesh()
                .iter()
                .flat_map(|it| it.primitives())
                .filter(|it| it.mode() == Mode::Triangles)
            {
                mesh.add(file, blob, &node, &primitive)?;
            }
        }
        if mesh.triangles.is_empty() { Err("the model has no triangles".into()) } else { Ok(mesh) }
    }

    fn add(
        &mut self,
        file: &Gltf,
        blob: &[u8],
        node: &Node,
        primitive: &Primitive,
    ) -> Result<(), String> {
        let (reader, material, start) =
            (primitive.reader(|_| Some(blob)), primitive.material(), self.vertices.len());
        let positions = reader.read_positions().ok_or("a mesh's positions can't be read")?;
        let count = positions.len();
        let surface = material.pbr_metallic_roughness();
        let texture = match surface.base_color_texture().map(|it| it.texture().source()) {
            Some(image) => Some(&*match self.textures.entry(image.index()) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    new.insert(decode_texture(image.source(), blob).ok_or("a texture is damaged")?)
                }
            }),
            None => None,
        };
        let emissive = f32::from(material.emissive_factor() != [0.0; 3]);
        let mut normals = reader.read_normals().into_iter().flatten();
        let mut colours = reader.read_colors(0).into_iter().flat_map(|it| it.into_rgb_f32());
        let mut uvs = reader.read_tex_coords(0).into_iter().flat_map(|it| it.into_f32());
        let mut joints = reader.read_joints(0).into_iter().flat_map(|it| it.into_u16());
        let mut weights = reader.read_weights(0).into_iter().flat_map(|it| it.into_f32());
        let skin = node.skin().map(|skin| first_joint(file, &skin));
        for position in positions {
            let linear = Vec3::from_slice(&surface.base_color_factor())
                * colours.next().map_or(Vec3::ONE, Vec3::from);
            let texel = texture.zip(uvs.next()).map_or(Vec3::ONE, |(it, uv)| sample(it, uv.into()));
            let (joints, weights) = match (skin, joints.next(), weights.next()) {
                (Some(first), Some(joints), Some(weights)) => {
                    (joints.map(|it| first + usize::from(it)), weights)
                }
                _ => ([node.index(); 4], [1.0, 0.0, 0.0, 0.0]),
            };
            let (normal, colour) =
                (normals.next().map_or(Vec3::Y, Vec3::from), linear.powf(1.0 / GAMMA) * texel);
            self.vertices.push(Vertex {
                position: position.into(),
                normal,
                colour: colour.extend(emissive).into(),
                joints,
                weights,
            });
        }
        let indices: Vec<u32> =
            reader.read_indices().map_or((0..count as u32).collect(), |it| it.into_u32().collect());
        if indices.iter().any(|&index| index as usize >= count) {
            return Err("a triangle names a vertex that isn't there".into());
        }
        let triangles = indices
            .chunks_exact(3)
            .map(|it| [it[0], it[1], it[2]].map(|index| index + start as u32));
        for [a, b, c] in triangles {
            self.triangles.push([a, b, c]);
            self.triangles.extend(material.double_sided().then_some([a, c, b]));
        }
        Ok(())
    }
}

fn decode_texture(source: Source, blob: &[u8]) -> Option<RgbImage> {
    let Source::View { view, .. } = source else { return None };
    Some(
        image::load_from_memory(blob.get(view.offset()..view.offset() + view.length())?)
            .ok()?
            .into_rgb8(),
    )
}

fn sample(texture: &RgbImage, uv: Vec2) -> Vec3 {
    let size = glam::UVec2::from(texture.dimensions());
    let pixel = (uv.rem_euclid(Vec2::ONE) * size.as_vec2()).as_uvec2().min(size - 1);
    Vec3::from(texture.get_pixel(pixel.x, pixel.y).0.map(f32::from)) / 255.0
}
