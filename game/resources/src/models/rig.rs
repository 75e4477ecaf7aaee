//! Skeletal animation: a glTF's nodes, skins and morph weights, and the clips that move them.

use crate::files::model_file::{ModelFile, parents};
use glam::{Mat4, Quat, Vec3, Vec4};
use gltf::{
    Animation, Document, Node, Skin,
    animation::{Channel, Interpolation, util::ReadOutputs},
};

/// A clip whose first key is later than this, in seconds, was cut from a longer timeline.
const MAX_LEAD_IN: f32 = 0.1;

#[derive(Clone, Copy)]
struct Transform {
    translation: Vec3,
    rotation: Quat,
    scale: Vec3,
}

pub(super) struct Rig {
    rest_pose: Vec<Transform>,
    rest_weights: Vec<Vec<f32>>,
    parents: Vec<Option<usize>>,
    /// The joints of every skin in order, each as a node index and an inverse bind matrix.
    skinned: Vec<(usize, Mat4)>,
}

pub(super) struct RigPose {
    /// The skinning matrices: one for each node, then one for each joint of each skin.
    pub(super) joints: Vec<Mat4>,
    /// The weights of each node's morph targets.
    pub(super) weights: Vec<Vec<f32>>,
}

/// Returns the index of a skin's first joint in [`RigPose::joints`].
pub(super) fn first_joint(file: &Document, skin: &Skin) -> usize {
    file.nodes().len()
        + file.skins().take(skin.index()).map(|earlier| earlier.joints().count()).sum::<usize>()
}

impl Rig {
    pub(super) fn read(file: &ModelFile) -> Self {
        let document = &file.outline.document;
        let rest_pose = document.nodes().map(|node| {
            let (translation, rotation, scale) = node.transform().decomposed();
            Transform {
                translation: translation.into(),
                rotation: Quat::from_array(rotation),
                scale: scale.into(),
            }
        });
        let mut skinned = Vec::new();
        for skin in document.skins() {
            let mut binds = skin
                .reader(|it| file.buffer(it))
                .read_inverse_bind_matrices()
                .into_iter()
                .flatten();
            let mut next_bind =
                || binds.next().map_or(Mat4::IDENTITY, |it| Mat4::from_cols_array_2d(&it));
            skinned.extend(skin.joints().map(|joint| (joint.index(), next_bind())));
        }
        let rest_weights = document.nodes().map(|node| rest_weights(&node)).collect();
        Self { rest_pose: rest_pose.collect(), rest_weights, parents: parents(document), skinned }
    }

    /// Returns the pose at a time in a clip, or else the rest pose.
    pub(super) fn pose(&self, clip: Option<(&AnimationClip, f32)>) -> RigPose {
        let (mut local, mut weights) = (self.rest_pose.clone(), self.rest_weights.clone());
        if let Some((clip, seconds)) = clip {
            for track in &clip.tracks {
                track.apply(clip.start + seconds, &mut local[track.node], &mut weights[track.node]);
            }
        }
        let matrix = |it: &Transform| {
            Mat4::from_scale_rotation_translation(it.scale, it.rotation, it.translation)
        };
        let local = Vec::from_iter(local.iter().map(matrix));
        let mut joints: Vec<Mat4> = (0..local.len())
            .map(|node| {
                // The limit stops the walk if the nodes form a cycle.
                let ancestors =
                    std::iter::successors(Some(node), |&it| self.parents[it]).take(local.len());
                ancestors.fold(Mat4::IDENTITY, |below, it| local[it] * below)
            })
            .collect();
        for &(node, bind) in &self.skinned {
            joints.push(joints[node] * bind);
        }
        RigPose { joints, weights }
    }
}

fn rest_weights(node: &Node) -> Vec<f32> {
    let Some(mesh) = node.mesh() else { return Vec::new() };
    let mut weights = node.weights().or(mesh.weights()).unwrap_or_default().to_vec();
    weights.resize(mesh.primitives().map(|it| it.morph_targets().len()).max().unwrap_or(0), 0.0);
    weights
}

pub(super) struct AnimationClip {
    /// The time of its first frame among the keys.
    start: f32,
    pub(super) seconds: f32,
    tracks: Vec<Track>,
}

#[derive(Clone, Copy)]
enum Property {
    Translation,
    Rotation,
    Scale,
    /// The weight of the morph target with this index.
    Weight(usize),
}

struct Track {
    node: usize,
    property: Property,
    is_stepped: bool,
    /// The keyframes, as times in seconds and values. There is at least one.
    keys: Vec<(f32, Vec4)>,
}

impl AnimationClip {
    pub(super) fn read(animation: &Animation, file: &ModelFile) -> Self {
        let tracks = animation.channels().filter_map(|channel| Track::read(&channel, file));
        let tracks = Vec::from_iter(tracks.flatten().filter(|track| !track.keys.is_empty()));
        let times = || tracks.iter().flat_map(|track| &track.keys).map(|key| key.0);
        let start = times().reduce(f32::min).filter(|it| *it > MAX_LEAD_IN).unwrap_or(0.0);
        let end = times().fold(0.0, f32::max);
        // A clip of one pose lasts until its key.
        let start = if start < end { start } else { 0.0 };
        Self { start, seconds: (end - start).max(0.01), tracks }
    }
}

impl Track {
    /// Returns a channel's track, or one for each morph target that it drives.
    fn read(channel: &Channel, file: &ModelFile) -> Option<Vec<Self>> {
        let (reader, node) = (channel.reader(|it| file.buffer(it)), channel.target().node());
        let extend = |it: [f32; 3]| Vec3::from(it).extend(0.0);
        let (properties, values): (Vec<_>, Vec<_>) = match reader.read_outputs()? {
            ReadOutputs::Translations(it) => {
                (vec![Property::Translation], it.map(extend).collect())
            }
            ReadOutputs::Scales(it) => (vec![Property::Scale], it.map(extend).collect()),
            ReadOutputs::Rotations(it) => {
                (vec![Property::Rotation], it.into_f32().map(Vec4::from).collect())
            }
            ReadOutputs::MorphTargetWeights(it) => (
                (0..rest_weights(&node).len()).map(Property::Weight).collect(),
                it.into_f32().map(Vec4::splat).collect(),
            ),
        };
        let (times, interpolation) = (reader.read_inputs()?, channel.sampler().interpolation());
        // A cubic spline stores each key's values between two sets of tangents, which baking ignores.
        let (sets, width) =
            (if interpolation == Interpolation::CubicSpline { 3 } else { 1 }, properties.len());
        let track = |(nth, &property)| {
            let own = values.iter().copied().skip(sets / 2 * width + nth).step_by(sets * width);
            let is_stepped = interpolation == Interpolation::Step;
            Self {
                node: node.index(),
                property,
                is_stepped,
                keys: times.clone().zip(own).collect(),
            }
        };
        Some(properties.iter().enumerate().map(track).collect())
    }

    fn apply(&self, seconds: f32, transform: &mut Transform, weights: &mut [f32]) {
        let next = self.keys.partition_point(|key| key.0 <= seconds);
        let ((start, from), (end, to)) =
            (self.keys[next.saturating_sub(1)], self.keys[next.min(self.keys.len() - 1)]);
        let mix =
            if self.is_stepped || end <= start { 0.0 } else { (seconds - start) / (end - start) };
        match self.property {
            Property::Translation => transform.translation = from.lerp(to, mix).truncate(),
            Property::Scale => transform.scale = from.lerp(to, mix).truncate(),
            Property::Rotation => {
                transform.rotation =
                    Quat::from_vec4(from).slerp(Quat::from_vec4(to), mix).normalize()
            }
            Property::Weight(target) => weights[target] = from.lerp(to, mix).x,
        }
    }
}
