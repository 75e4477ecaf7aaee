//! Bakes a `.glb` into a [`Model`]. Fyrox's importer simplifies curves and drops vertex colours, so
//! the file is read directly.

use super::{
    Atlas, Clip, Model,
    mesh::Mesh,
    rig::{AnimationClip, Rig},
    texel::Vertex,
};
use glam::{Mat4, Vec3Swizzles};
use gltf::Gltf;

const FRAMES_PER_SECOND: f32 = 30.0;
const MAX_STEPS: usize = 30;
const MAX_CLIP_SECONDS: f32 = 600.0;
/// The limit on one model's vertices times frames. The shader indexes them with floats, and each
/// takes 8 bytes.
const MAX_MODEL_TEXELS: usize = 8 << 20;
/// The limit for all models together, since they share one texture that must fit on any GPU.
const MAX_ATLAS_TEXELS: usize = 30 << 20;

pub(super) fn bake(bytes: Vec<u8>, atlas: &mut Atlas) -> Result<Model, String> {
    let file = Gltf::from_slice(&bytes).map_err(|error| format!("not a glTF model: {error}"))?;
    let blob = file.blob.as_deref().ok_or("the model must be a .glb with its data inside")?;
    let (rig, mesh) = (Rig::read(&file, blob), Mesh::read(&file, blob)?);
    let frame = |clip: Option<(&AnimationClip, f32)>| {
        let joints = rig.joints(clip);
        mesh.vertices.iter().map(move |vertex| {
            let weighted =
                vertex.joints.iter().zip(vertex.weights).filter(|(_, weight)| *weight > 0.0);
            let skin: Mat4 = weighted.map(|(&joint, weight)| joints[joint] * weight).sum();
            Vertex {
                position: skin.transform_point3(vertex.position),
                normal: skin.inverse().transpose().transform_vector3(vertex.normal),
            }
        })
    };

    let mut frames: Vec<_> = frame(None).collect();
    let rest_pose = || frames.iter().map(|vertex| vertex.position);
    let height = rest_pose().map(|position| position.y).fold(0.0, f32::max);
    let depth = rest_pose().map(|position| -position.y).fold(0.0, f32::max);
    let radius = rest_pose().map(|position| position.xz().length()).fold(0.0, f32::max);
    let mut clips = Vec::new();
    for animation in file.animations() {
        let clip = AnimationClip::read(&animation, blob);
        if clip.seconds > MAX_CLIP_SECONDS {
            return Err(format!("a clip is past the limit of {MAX_CLIP_SECONDS} s"));
        }
        // A multiple of five puts a frame exactly on an attack's strike, which is 60% into its
        // clip.
        let steps =
            ((clip.seconds * FRAMES_PER_SECOND) as usize).clamp(1, MAX_STEPS).next_multiple_of(5);
        if frames.len() + (steps + 1) * mesh.vertices.len() > MAX_MODEL_TEXELS {
            return Err(format!(
                "its vertices times the frames of its clips are past the limit of {MAX_MODEL_TEXELS}"
            ));
        }
        let (name, first_frame) =
            (animation.name().unwrap_or_default().into(), frames.len() / mesh.vertices.len());
        clips.push(Clip { name, seconds: clip.seconds, first_frame, frames: steps + 1 });
        frames.extend(
            (0..=steps)
                .flat_map(|step| frame(Some((&clip, clip.seconds * step as f32 / steps as f32)))),
        );
    }
    if !frames.iter().all(|vertex| vertex.position.is_finite()) {
        return Err("the model is damaged: a vertex is at no finite place".into());
    }
    let vertex_colours: Vec<_> = mesh.vertices.iter().map(|vertex| vertex.colour).collect();
    let green = vertex_colours
        .iter()
        .filter(|[red, green, blue, _]| *green > 1.04 * red.max(*blue))
        .count();
    let is_leafy = 5 * green > 2 * vertex_colours.len();
    if atlas.texels().len() + frames.len() > MAX_ATLAS_TEXELS {
        return Err(format!(
            "with it, all the models' baked frames and triangles are past the limit of {MAX_ATLAS_TEXELS}"
        ));
    }
    let atlas_region = atlas.add(&frames, &vertex_colours, &mesh.triangles);
    Ok(Model {
        triangles: mesh.triangles,
        vertex_colours,
        atlas_region,
        clips,
        height,
        radius,
        is_centred: depth > 0.25 * height,
        is_leafy,
    })
}
