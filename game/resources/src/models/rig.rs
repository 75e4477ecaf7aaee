//! Skeletal animation: a glTF's nodes and skins, and the clips that move them.

use glam::{Mat4, Quat, Vec3, Vec4};
use gltf::{
    Animation, Gltf, Skin,
    animation::{Interpolation, Property, util::ReadOutputs},
};

#[derive(Clone, Copy)]
struct Transform {
    translation: Vec3,
    rotation: Quat,
    scale: Vec3,
}

pub(super) struct Rig {
    rest_pose: Vec<Transform>,
    parents: Vec<Option<usize>>,
    /// The joints of every skin in order, each as a node index and an inverse bind matrix.
    skinned: Vec<(usize, Mat4)>,
}

/// Returns the index of a skin's first joint in [`Rig::joints`].
pub(super) fn first_joint(file: &Gltf, skin: &Skin) -> usize {
    file.nodes().len()
        + file.skins().take(skin.index()).map(|earlier| earlier.joints().count()).sum::<usize>()
}

impl Rig {
    pub(super) fn read(file: &Gltf, blob: &[u8]) -> Self {
        let mut parents = vec![None; file.nodes().len()];
        for node in file.nodes() {
            node.children().for_each(|child| parents[child.index()] = Some(node.index()));
        }
        let rest_pose = file.nodes().map(|node| {
            let (translation, rotation, scale) = node.transform().decomposed();
            Transform {
                translation: translation.into(),
                rotation: Quat::from_array(rotation),
                scale: scale.into(),
            }
        });
        let mut skinned = Vec::new();
        for skin in file.skins() {
            let mut binds =
                skin.reader(|_| Some(blob)).read_inverse_bind_matrices().into_iter().flatten();
            let mut next_bind =
                || binds.next().map_or(Mat4::IDENTITY, |it| Mat4::from_cols_array_2d(&it));
            skinned.extend(skin.joints().map(|joint| (joint.index(), next_bind())));
        }
        Self { rest_pose: rest_pose.collect(), parents, skinned }
    }

    /// Returns the skinning matrices at a time in a clip: one for each node, then one for each
    /// joint of each skin.
    pub(super) fn joints(&self, clip: Option<(&AnimationClip, f32)>) -> Vec<Mat4> {
        let mut local = self.rest_pose.clone();
        if let Some((clip, seconds)) = clip {
            clip.tracks.iter().for_each(|track| track.apply(seconds, &mut local[track.node]));
        }
        let mut joints: Vec<Mat4> = (0..local.len())
            .map(|node| {
                // The limit stops the walk if the nodes form a cycle.
                let ancestors =
                    std::iter::successors(Some(node), |&it| self.parents[it]).take(local.len());
                ancestors.map(|it| local[it]).fold(Mat4::IDENTITY, |below, it| {
                    Mat4::from_scale_rotation_translation(it.scale, it.rotation, it.translation)
                        * below
                })
            })
            .collect();
        for &(node, bind) in &self.skinned {
            joints.push(joints[node] * bind);
        }
        joints
    }
}

pub(super) struct AnimationClip {
    pub(super) seconds: f32,
    tracks: Vec<Track>,
}

struct Track {
    node: usize,
    property: Property,
    is_stepped: bool,
    /// The keyframes, as times in seconds and values. There is at least one.
    keys: Vec<(f32, Vec4)>,
}

impl AnimationClip {
    pub(super) fn read(animation: &Animation, blob: &[u8]) -> Self {
        let track = |channel: gltf::animation::Channel| {
            let (reader, interpolation) =
                (channel.reader(|_| Some(blob)), channel.sampler().interpolation());
            let values: Vec<Vec4> = match reader.read_outputs()? {
                ReadOutputs::Translations(it) | ReadOutputs::Scales(it) => {
                    it.map(|it| Vec3::from(it).extend(0.0)).collect()
                }
                ReadOutputs::Rotations(it) => it.into_f32().map(Vec4::from).collect(),
                ReadOutputs::MorphTargetWeights(_) => return None,
            };
            // A cubic spline stores each value between two tangents, which baking ignores.
            let stride = if interpolation == Interpolation::CubicSpline { 3 } else { 1 };
            let keys: Vec<_> = reader
                .read_inputs()?
                .zip(values.into_iter().skip(stride / 2).step_by(stride))
                .collect();
            let (node, property) = (channel.target().node().index(), channel.target().property());
            (!keys.is_empty()).then_some(Track {
                node,
                property,
                is_stepped: interpolation == Interpolation::Step,
                keys,
            })
        };
        let tracks: Vec<_> = animation.channels().filter_map(track).collect();
        let seconds =
            tracks.iter().flat_map(|track| &track.keys).map(|key| key.0).fold(0.01, f32::max);
        Self { seconds, tracks }
    }
}

impl Track {
    fn apply(&self, seconds: f32, transform: &mut Transform) {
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
            Property::MorphTargetWeights => {}
        }
    }
}
