//! A model's frames: its rest pose, and its clips sampled at even steps.

use super::{
    mesh::Mesh,
    rig::{AnimationClip, Rig},
    skin::Bones,
    texel::Vertex,
};
use glam::{Mat3, Mat4, Vec3, Vec3Swizzles};
use gv_rules::content::Fit;
use std::ops::Range;

const FRAMES_PER_SECOND: f32 = 30.0;
const MAX_STEPS: usize = 30;
/// A clip that ends further from its start than this share of the model's size has root motion. Less
/// than that is a change of pose.
const MAX_DRIFT: f32 = 0.15;

/// Frames are dropped if blending their neighbours errs by less than this share of the model's size.
const MAX_BLEND_ERROR: f32 = 0.02;

#[derive(Clone)]
pub(super) struct Frame {
    /// The matrix of each of the [`Bones`].
    pub(super) matrices: Vec<Mat4>,
    /// The weights of each node's morph targets.
    pub(super) weights: Vec<Vec<f32>>,
}

pub(super) struct Frames<'a> {
    mesh: &'a Mesh,
    pub(super) bones: Bones<'a>,
    /// The first is the rest pose.
    pub(super) all: Vec<Frame>,
}

/// Returns the number of frames that a clip is baked to, with one at each end.
pub(super) fn frame_count(clip: &AnimationClip) -> usize {
    // Steps in a multiple of five put a frame exactly on an attack's strike, 60% into its clip.
    ((clip.seconds * FRAMES_PER_SECOND) as usize).clamp(1, MAX_STEPS).next_multiple_of(5) + 1
}

/// Returns the least and the greatest corner of the box around some points.
pub(super) fn bounds(points: impl Iterator<Item = Vec3>) -> (Vec3, Vec3) {
    points.fold((Vec3::MAX, Vec3::MIN), |(min, max), it| (min.min(it), max.max(it)))
}

impl<'a> Frames<'a> {
    pub(super) fn at_rest(mesh: &'a Mesh, rig: &Rig) -> Self {
        let mut frames = Self { mesh, bones: Bones::of(mesh), all: Vec::new() };
        frames.add(rig, None);
        frames
    }

    /// Returns the indices of the new frames.
    pub(super) fn add_clip(&mut self, rig: &Rig, clip: &AnimationClip) -> Range<usize> {
        let (first, steps) = (self.all.len(), frame_count(clip) - 1);
        for step in 0..=steps {
            self.add(rig, Some((clip, clip.seconds * step as f32 / steps as f32)));
        }
        first..self.all.len()
    }

    /// Drops every second frame of the last clip, if that can't be seen. Returns the clip's frames.
    pub(super) fn thin_out(&mut self, clip: Range<usize>) -> Range<usize> {
        let samples = || self.mesh.vertices.iter().zip(&self.bones.of_vertex).step_by(7);
        let sampled = |frame: &Frame| {
            let place = |(it, &bone): (&super::mesh::Vertex, &usize)| {
                frame.matrices[bone].transform_point3(it.position)
            };
            Vec::from_iter(samples().map(place))
        };
        let poses = Vec::from_iter(self.all[clip.clone()].iter().map(sampled));
        let (min, max) = bounds(poses[0].iter().copied());
        let limit = MAX_BLEND_ERROR * (max - min).max_element();
        let is_smooth = poses.windows(3).step_by(2).all(|it| {
            (it[0].iter().zip(&it[1]).zip(&it[2]))
                .all(|((a, b), c)| a.midpoint(*c).distance(*b) < limit)
        });
        // The steps must stay a multiple of five.
        if is_smooth && clip.len() % 10 == 1 && !self.morphs() {
            let kept = Vec::from_iter(self.all.drain(clip.clone()).step_by(2));
            self.all.extend(kept);
        }
        clip.start..self.all.len()
    }

    fn add(&mut self, rig: &Rig, time: Option<(&AnimationClip, f32)>) {
        let pose = rig.pose(time);
        self.all.push(Frame { matrices: self.bones.matrices(&pose.joints), weights: pose.weights });
    }

    /// Returns the mesh's vertices as a frame places them.
    pub(super) fn posed(&self, frame: usize) -> impl Iterator<Item = Vertex> {
        let Frame { matrices, weights } = &self.all[frame];
        let for_normals =
            Vec::from_iter(matrices.iter().map(|it| Mat3::from_mat4(*it).inverse().transpose()));
        let is_morphed = weights.iter().flatten().any(|weight| *weight != 0.0);
        self.mesh.vertices.iter().zip(&self.bones.of_vertex).map(move |(vertex, &bone)| {
            let (position, normal) = if is_morphed {
                self.mesh.morphed(vertex, weights)
            } else {
                (vertex.position, vertex.normal)
            };
            Vertex {
                position: matrices[bone].transform_point3(position),
                normal: for_normals[bone] * normal,
            }
        })
    }

    pub(super) fn positions(&self, frame: usize) -> impl Iterator<Item = Vec3> {
        self.posed(frame).map(|it| it.position)
    }

    /// Whether a clip moves a morph target, which matrices alone can't show.
    pub(super) fn morphs(&self) -> bool {
        self.all.iter().any(|frame| frame.weights != self.all[0].weights)
    }

    /// Whether a vertex belongs to a mirror image, such as a left arm made from a right one.
    pub(super) fn is_mirrored(&self, vertex: usize) -> bool {
        self.all[0].matrices[self.bones.of_vertex[vertex]].determinant() < 0.0
    }

    /// Returns every frame's matrices, and the vertices that the shader applies them to.
    pub(super) fn for_skinning(&self) -> (Vec<Mat4>, Vec<Vertex>) {
        let unposed = self.mesh.vertices.iter().enumerate().map(|(nth, vertex)| {
            let (position, normal) = self.mesh.morphed(vertex, &self.all[0].weights);
            // The shader turns normals by a matrix of cofactors, which reverses them in a mirror.
            Vertex { position, normal: if self.is_mirrored(nth) { -normal } else { normal } }
        });
        (self.all.iter().flat_map(|frame| &frame.matrices).copied().collect(), unposed.collect())
    }

    /// Makes a clip that travels over the ground stay in place, since the rules move the body.
    pub(super) fn remove_root_motion(&mut self, clip: Range<usize>) {
        let sum = |frame| self.positions(frame).sum::<Vec3>();
        let drift =
            ((sum(clip.end - 1) - sum(clip.start)) / self.mesh.vertices.len() as f32).with_y(0.0);
        let (min, max) = bounds(self.positions(clip.start));
        if drift.length() > MAX_DRIFT * (max - min).max_element() {
            let step = drift / (clip.len() - 1) as f32;
            for (nth, frame) in self.all[clip].iter_mut().enumerate() {
                frame.transform(Mat4::from_translation(-step * nth as f32));
            }
        }
    }

    /// Turns, scales and grounds all frames, by the measure of the rest pose.
    pub(super) fn fit(&mut self, fit: &Fit) {
        if fit.turn == 0.0 && fit.tilt == 0.0 && fit.height.is_none() {
            return;
        }
        let rotation = Mat4::from_rotation_y(fit.turn.to_radians())
            * Mat4::from_rotation_x(fit.tilt.to_radians());
        let (min, max) = bounds(self.positions(0).map(|it| rotation.transform_point3(it)));
        // A flat model has no height to fit, and is fitted by its length.
        let size = max - min;
        let measure = if size.y > 1e-4 * size.max_element() { size.y } else { size.max_element() };
        let scale = fit.height.filter(|_| measure > 0.0).map_or(1.0, |height| height / measure);
        // A tail or a sword moves the middle of the box, so the origin is trusted if it is in there.
        let is_over_origin = min.xz().max_element() <= 0.0 && max.xz().min_element() >= 0.0;
        let middle = if is_over_origin { Vec3::ZERO } else { min.midpoint(max) };
        let origin = if fit.is_grounded { middle.with_y(min.y) } else { Vec3::ZERO };
        let matrix =
            Mat4::from_scale(Vec3::splat(scale)) * Mat4::from_translation(-origin) * rotation;
        self.all.iter_mut().for_each(|frame| frame.transform(matrix));
    }
}

impl Frame {
    fn transform(&mut self, by: Mat4) {
        self.matrices.iter_mut().for_each(|matrix| *matrix = by * *matrix);
    }
}
