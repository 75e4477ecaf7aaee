//! Merges a model's parts into one mesh, and mends what the renderer can't draw as it is.

use super::{paint::Painter, parts::Part, rig::first_joint};
use crate::files::model_file::ModelFile;
use glam::{Mat4, Vec3};
use gltf::{Semantic, mesh::Mode};

#[derive(Clone, Copy)]
pub(super) struct Vertex {
    pub(super) position: Vec3,
    /// It is zero if the file has none, until [`Mesh::add_missing_normals`].
    pub(super) normal: Vec3,
    pub(super) colour: [f32; 4],
    /// Indices into [`RigPose::joints`](super::rig::RigPose::joints).
    pub(super) joints: [u16; 4],
    pub(super) weights: [f32; 4],
    /// The index of its [`Surface`], and its own index among that part's vertices in the file.
    source: (u32, u32),
}

/// What all the vertices of one part share.
struct Surface {
    node: usize,
    is_double_sided: bool,
    /// For each morph target, each vertex's change of position and of normal.
    targets: Vec<Vec<[Vec3; 2]>>,
}

#[derive(Default)]
pub(super) struct Mesh {
    pub(super) vertices: Vec<Vertex>,
    pub(super) triangles: Vec<[u32; 3]>,
    surfaces: Vec<Surface>,
}

impl Vertex {
    /// Returns the matrix that moves it, given those of the rig's joints.
    pub(super) fn matrix(&self, joints: &[Mat4]) -> Mat4 {
        let weighted = self.joints.iter().zip(self.weights).filter(|it| it.1 > 0.0);
        weighted.map(|(&joint, weight)| joints[usize::from(joint)] * weight).sum()
    }
}

impl Mesh {
    pub(super) fn read(file: &ModelFile, parts: &[&Part]) -> Result<Self, String> {
        let (mut mesh, mut painter) = (Self::default(), Painter::new(file));
        for part in parts {
            mesh.add(file, part, &mut painter)?;
        }
        if mesh.triangles.is_empty() { Err("the model has no triangles".into()) } else { Ok(mesh) }
    }

    fn add(&mut self, file: &ModelFile, part: &Part, painter: &mut Painter) -> Result<(), String> {
        let Part { node, primitive, .. } = part;
        let (reader, start) = (primitive.reader(|it| file.buffer(it)), self.vertices.len() as u32);
        let positions = file.floats::<3>(primitive.get(&Semantic::Positions));
        let count = positions.len();
        let mut normals = file.floats::<3>(primitive.get(&Semantic::Normals)).into_iter();
        let mut joints = reader.read_joints(0).into_iter().flat_map(|it| it.into_u16());
        let mut weights = reader.read_weights(0).into_iter().flat_map(|it| it.into_f32());
        let skin = node.skin().map(|skin| first_joint(&file.outline.document, &skin) as u16);
        for (nth, (position, colour)) in
            (0..).zip(positions.into_iter().zip(painter.colours(primitive, count)?))
        {
            let (joints, weights) = match (skin, joints.next(), weights.next().and_then(normalized))
            {
                (Some(first), Some(joints), Some(weights)) => {
                    (joints.map(|it| first.saturating_add(it)), weights)
                }
                _ => ([node.index() as u16; 4], [1.0, 0.0, 0.0, 0.0]),
            };
            self.vertices.push(Vertex {
                position: position.into(),
                normal: normals.next().map_or(Vec3::ZERO, Vec3::from),
                colour,
                joints,
                weights,
                source: (self.surfaces.len() as u32, nth),
            });
        }

        let indices: Vec<u32> = match reader.read_indices() {
            Some(indices) => indices.into_u32().collect(),
            None => (0..count as u32).collect(),
        };
        if indices.iter().any(|&index| index as usize >= count) {
            return Err("a triangle names a vertex that isn't there".into());
        }
        let triangles = triangles(primitive.mode(), &indices).into_iter();
        self.triangles.extend(triangles.map(|it| it.map(|index| index + start)));

        let targets = primitive.morph_targets().map(|target| {
            let mut lists =
                [target.positions(), target.normals()].map(|it| file.floats::<3>(it).into_iter());
            let mut next = || lists.each_mut().map(|it| it.next().map_or(Vec3::ZERO, Vec3::from));
            (0..count).map(|_| next()).collect()
        });
        self.surfaces.push(Surface {
            node: node.index(),
            is_double_sided: primitive.material().double_sided(),
            targets: targets.collect(),
        });
        Ok(())
    }

    /// Returns a vertex's position and normal under each node's morph weights.
    pub(super) fn morphed(&self, vertex: &Vertex, weights: &[Vec<f32>]) -> (Vec3, Vec3) {
        let (surface, nth) = (&self.surfaces[vertex.source.0 as usize], vertex.source.1 as usize);
        let active = surface.targets.iter().zip(&weights[surface.node]).filter(|it| *it.1 != 0.0);
        active.fold((vertex.position, vertex.normal), |(position, normal), (target, &weight)| {
            (position + target[nth][0] * weight, normal + target[nth][1] * weight)
        })
    }

    /// Gives flat normals to the triangles that have none, as glTF asks. Each gets its own vertices.
    pub(super) fn add_missing_normals(&mut self) {
        for triangle in &mut self.triangles {
            let corners = triangle.map(|it| self.vertices[it as usize]);
            if corners.iter().any(|it| it.normal == Vec3::ZERO) {
                let [a, b, c] = corners.map(|it| it.position);
                let normal = (b - a).cross(c - a).normalize_or(Vec3::Y);
                *triangle = [0, 1, 2].map(|it| self.vertices.len() as u32 + it);
                self.vertices.extend(corners.map(|it| Vertex { normal, ..it }));
            }
        }
        self.drop_unused_vertices();
    }

    pub(super) fn drop_unused_vertices(&mut self) {
        let mut new_indices = vec![None; self.vertices.len()];
        self.triangles.as_flattened().iter().for_each(|&it| new_indices[it as usize] = Some(0));
        new_indices.iter_mut().flatten().zip(0..).for_each(|(index, nth)| *index = nth);
        let mut is_used = new_indices.iter().map(Option::is_some);
        self.vertices.retain(|_| is_used.next() == Some(true));
        for index in self.triangles.as_flattened_mut() {
            *index = new_indices[*index as usize].unwrap_or_default();
        }
    }

    /// Returns the triangles as the renderer needs them, which draws only their fronts. A mirrored
    /// one is wound the other way, and a double-sided one is there both ways.
    pub(super) fn faces(&self, is_mirrored: impl Fn(usize) -> bool) -> Vec<[u32; 3]> {
        let mut faces = Vec::with_capacity(self.triangles.len());
        for &[a, b, c] in &self.triangles {
            let (b, c) = if is_mirrored(a as usize) { (c, b) } else { (b, c) };
            let surface = &self.surfaces[self.vertices[a as usize].source.0 as usize];
            faces.push([a, b, c]);
            faces.extend(surface.is_double_sided.then_some([a, c, b]));
        }
        faces
    }
}

/// Makes a vertex's weights add up to one. They don't if it has more joints than the four that are
/// read. Returns `None` if it has no weight at all.
fn normalized(weights: [f32; 4]) -> Option<[f32; 4]> {
    const TOLERANCE: f32 = 1e-3;
    let sum: f32 = weights.iter().sum();
    let divisor = if (sum - 1.0).abs() < TOLERANCE { 1.0 } else { sum };
    (sum > 0.0).then(|| weights.map(|it| it / divisor))
}

fn triangles(mode: Mode, indices: &[u32]) -> Vec<[u32; 3]> {
    let windows = indices.windows(3);
    match mode {
        Mode::TriangleStrip => {
            windows.enumerate().map(|(nth, it)| [it[0], it[1 + nth % 2], it[2 - nth % 2]]).collect()
        }
        Mode::TriangleFan => windows.map(|it| [it[1], it[2], indices[0]]).collect(),
        _ => indices.as_chunks().0.to_vec(),
    }
}
