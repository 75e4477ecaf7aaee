//! Bakes a `.glb` into a [`Model`]. Fyrox's importer simplifies curves and drops vertex colours, so
//! the file is read directly.

use super::{
    Atlas, Clip, Model,
    mesh::Mesh,
    rig::{AnimationClip, Rig},
    skin::Bones,
    texel::{MATRIX_TEXELS, Vertex},
};
use glam::{Mat3, Mat4, Vec3, Vec3Swizzles};
use gltf::Gltf;

const FRAMES_PER_SECOND: f32 = 30.0;
const MAX_STEPS: usize = 30;
const MAX_CLIP_SECONDS: f32 = 600.0;
/// The limit on one model's vertices times frames. The shader indexes them with floats, and each
/// takes 8 bytes.
const MAX_MODEL_TEXELS: usize = 8 << 20;
/// The limit for all models together, since they share one texture that must fit on any GPU.
const MAX_ATLAS_TEXELS: usize = 30 << 20;
/// A model with more vertices times frames than this is skinned by the shader, if that saves a third of
/// the memory. Smaller ones are not, since crowds of them are drawn and skinning costs time.
const SKINNING_THRESHOLD: usize = 1 << 18;

pub(super) fn bake(bytes: Vec<u8>, atlas: &mut Atlas) -> Result<Model, String> {
    let file = Gltf::from_slice(&bytes).map_err(|error| format!("not a glTF model: {error}"))?;
    let blob = file.blob.as_deref().ok_or("the model must be a .glb with its data inside")?;
    let mesh = Mesh::read(&file, blob)?;
    let bones = Bones::of(&mesh);
    let (clips, frames) = sample_clips(&file, blob, &bones)?;
    let rest_pose = Vec::from_iter(posed(&mesh, &bones, &frames[0]).map(|it| it.position));
    if !frames.iter().flatten().all(Mat4::is_finite) || !rest_pose.iter().all(|it| it.is_finite()) {
        return Err("the model is damaged: a vertex is at no finite place".into());
    }

    let (vertices, matrix_texels) = (mesh.vertices.len(), bones.count() * MATRIX_TEXELS);
    let is_skinned =
        frames.len() * vertices > SKINNING_THRESHOLD && 3 * matrix_texels < 2 * vertices;
    let frame_texels = if is_skinned { matrix_texels } else { vertices };
    if atlas.texels().len() + frames.len() * frame_texels > MAX_ATLAS_TEXELS {
        return Err(format!(
            "with it, all the models' baked frames and triangles are past the limit of {MAX_ATLAS_TEXELS}"
        ));
    }
    let vertex_colours: Vec<_> = mesh.vertices.iter().map(|vertex| vertex.colour).collect();
    let atlas_region = if is_skinned {
        let unposed =
            mesh.vertices.iter().map(|it| Vertex { position: it.position, normal: it.normal });
        let (unposed, frames) = (Vec::from_iter(unposed), frames.concat());
        atlas.add_skinned(&frames, &unposed, &bones.of_vertex, &vertex_colours, &mesh.triangles)
    } else {
        let frames = Vec::from_iter(frames.iter().flat_map(|frame| posed(&mesh, &bones, frame)));
        atlas.add(&frames, &vertex_colours, &mesh.triangles)
    };

    let farthest = |measure: fn(&Vec3) -> f32| rest_pose.iter().map(measure).fold(0.0, f32::max);
    let (height, depth) = (farthest(|it| it.y), farthest(|it| -it.y));
    let green =
        vertex_colours.iter().filter(|[red, green, blue, _]| *green > 1.04 * red.max(*blue));
    let emissive = vertex_colours.iter().filter(|it| it[3] > 0.0).map(|it| Vec3::from_slice(it));
    let glow = emissive.reduce(|sum, it| sum + it).map(|sum| sum / sum.max_element().max(1e-3));
    Ok(Model {
        is_leafy: 5 * green.count() > 2 * vertex_colours.len(),
        triangles: mesh.triangles.clone(),
        vertex_colours,
        atlas_region,
        clips,
        frame_texels: frame_texels as u32,
        height,
        radius: farthest(|it| it.xz().length()),
        is_centred: depth > 0.25 * height,
        glow,
    })
}

/// Returns the clips, and the bones' matrices in each frame. The first frame is the rest pose.
fn sample_clips(
    file: &Gltf,
    blob: &[u8],
    bones: &Bones,
) -> Result<(Vec<Clip>, Vec<Vec<Mat4>>), String> {
    let rig = Rig::read(file, blob);
    let (mut clips, mut frames) = (Vec::new(), vec![bones.matrices(&rig.joints(None))]);
    for animation in file.animations() {
        let clip = AnimationClip::read(&animation, blob);
        if clip.seconds > MAX_CLIP_SECONDS {
            return Err(format!("a clip is past the limit of {MAX_CLIP_SECONDS} s"));
        }
        // A multiple of five puts a frame exactly on an attack's strike, which is 60% into its
        // clip.
        let steps =
            ((clip.seconds * FRAMES_PER_SECOND) as usize).clamp(1, MAX_STEPS).next_multiple_of(5);
        if (frames.len() + steps + 1) * bones.of_vertex.len() > MAX_MODEL_TEXELS {
            return Err(format!(
                "its vertices times the frames of its clips are past the limit of {MAX_MODEL_TEXELS}"
            ));
        }
        let name = animation.name().unwrap_or_default().into();
        clips.push(Clip {
            name,
            seconds: clip.seconds,
            first_frame: frames.len(),
            frames: steps + 1,
        });
        let times = (0..=steps).map(|step| clip.seconds * step as f32 / steps as f32);
        frames.extend(times.map(|seconds| bones.matrices(&rig.joints(Some((&clip, seconds))))));
    }
    Ok((clips, frames))
}

/// Returns the mesh's vertices as one frame's matrices place them.
fn posed(mesh: &Mesh, bones: &Bones, frame: &[Mat4]) -> impl Iterator<Item = Vertex> {
    let for_normals =
        Vec::from_iter(frame.iter().map(|it| Mat3::from_mat4(*it).inverse().transpose()));
    mesh.vertices.iter().zip(&bones.of_vertex).map(move |(vertex, &bone)| Vertex {
        position: frame[bone].transform_point3(vertex.position),
        normal: for_normals[bone] * vertex.normal,
    })
}
