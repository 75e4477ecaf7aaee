//! Bakes a glTF into a [`Model`]. Fyrox's importer simplifies curves and drops vertex colours, so the
//! file is read directly.

use super::{
    Atlas, AtlasRegion, Clip, Model, ModelReport,
    clip_names::ClipNames,
    frames::{Frames, bounds, frame_count},
    mesh::Mesh,
    parts::Part,
    rig::{AnimationClip, Rig},
    simplify::{reduced, simplify},
    texel::MATRIX_TEXELS,
};
use crate::files::model_file::ModelFile;
use glam::{Mat4, Vec3, Vec3Swizzles};
use gv_rules::content::{ClipKind, ModelRecipe};
use std::collections::BTreeMap;

const MAX_CLIP_SECONDS: f32 = 600.0;
/// A model with more triangles than these is simplified: one of a crowd, and one that stands alone.
pub(super) const CROWD_TRIANGLES: usize = 8_000;
const SINGLE_TRIANGLES: usize = 24_000;
/// The triangles of a crowd's model where low quality draws it far from the hero.
const FAR_TRIANGLES: usize = 68;
/// A model with more vertices times frames than this is simplified too. The shader indexes them with
/// floats, and each takes 8 bytes.
const MAX_MODEL_TEXELS: usize = 8 << 20;
/// The limit for all models together, since they share one texture that must fit on any GPU.
const MAX_ATLAS_TEXELS: usize = 30 << 20;
/// A model is skinned by the shader if that saves a third of the memory. One of a crowd must also have
/// more vertices times frames than this, since skinning costs time.
const SKINNING_THRESHOLD: usize = 1 << 18;
/// A vertex that glows more than this lights its surroundings.
const LAMP_GLOW: f32 = 0.5;
const NOT_FINITE: &str = "the model is damaged: a vertex is at no finite place";

/// One of the file's clips, and what the game plays it for.
struct PlayedClip {
    animation: AnimationClip,
    names: Vec<String>,
    /// Whether the rules move the body while it plays.
    is_travelling: bool,
}

/// Bakes the clips that the recipe plays, or every clip if `is_whole`.
pub(super) fn bake(
    file: &ModelFile,
    recipe: &ModelRecipe,
    is_whole: bool,
    atlas: &mut Atlas,
) -> Result<(Model, ModelReport), String> {
    let all_parts = Part::all(&file.outline.document);
    let is_shown = |part: &&Part| !recipe.fit.hide.iter().any(|name| part.is_called(name));
    let mut parts = Vec::from_iter(all_parts.iter().filter(is_shown));
    if parts.is_empty() && !all_parts.is_empty() {
        return Err("a look's `hide` leaves nothing of the model".into());
    }
    let report = ModelReport::new(&file.outline, &parts, recipe);
    parts.retain(|part| part.is_solid());

    let (rig, played) = (Rig::read(file), read_clips(file, recipe, is_whole)?);
    let mut mesh = Mesh::read(file, &parts)?;
    let file_triangles = mesh.triangles.len();
    let frame_total = 1 + played.iter().map(|it| frame_count(&it.animation)).sum::<usize>();
    prepare(&mut mesh, &rig, recipe.used_as.is_numerous, frame_total)?;

    let mut frames = Frames::at_rest(&mesh, &rig);
    let clips = sample_clips(&mut frames, &rig, played, recipe.used_as.is_numerous);
    if recipe.fit.height.is_some()
        && let Some(idle) = clips.iter().find(|clip| clip.name == ClipKind::Idle.key())
    {
        // A download's rest pose may be a T-pose, or have another scale than its clips.
        frames.all[0] = frames.all[idle.first_frame].clone();
    }
    frames.fit(&recipe.fit);
    let rest_pose = Vec::from_iter(frames.positions(0));
    let mut matrices = frames.all.iter().flat_map(|frame| &frame.matrices);
    if !matrices.all(Mat4::is_finite) || !rest_pose.iter().all(|it| it.is_finite()) {
        return Err(NOT_FINITE.into());
    }

    let (min, max) = bounds(rest_pose.iter().copied());
    let report = ModelReport {
        size: (max - min).into(),
        triangles: mesh.triangles.len(),
        simplified_from: (mesh.triangles.len() < file_triangles).then_some(file_triangles),
        ..report
    };
    let is_numerous = recipe.used_as.is_numerous;
    Ok((assemble(&mesh, &frames, clips, &rest_pose, is_numerous, atlas)?, report))
}

/// Returns the clips to bake, in the file's order.
fn read_clips(
    file: &ModelFile,
    recipe: &ModelRecipe,
    is_whole: bool,
) -> Result<Vec<PlayedClip>, String> {
    let names = ClipNames::of(&file.outline.document);
    let mut uses = BTreeMap::<usize, Vec<_>>::new();
    for wanted in &recipe.used_as.clips {
        if let Some(clip) = names.choose(wanted, &recipe.fit) {
            uses.entry(clip).or_default().push(wanted);
        }
    }
    let animations = file.outline.document.animations();
    let baked = animations.filter(|it| is_whole || uses.contains_key(&it.index()));
    let read = |source: gltf::Animation| {
        let animation = AnimationClip::read(&source, file);
        if animation.seconds > MAX_CLIP_SECONDS {
            return Err(format!("a clip is past the limit of {MAX_CLIP_SECONDS} s"));
        }
        let uses = || uses.get(&source.index()).into_iter().flatten();
        Ok(PlayedClip {
            animation,
            names: uses().map(|it| it.name.clone()).collect(),
            is_travelling: uses()
                .any(|it| matches!(it.kind, ClipKind::Walk | ClipKind::Run | ClipKind::Dodge)),
        })
    };
    baked.map(read).collect()
}

/// Brings the mesh within its budget, and gives it normals.
fn prepare(mesh: &mut Mesh, rig: &Rig, is_numerous: bool, frames: usize) -> Result<(), String> {
    let joints = rig.pose(None).joints;
    if !joints.iter().all(Mat4::is_finite)
        || !mesh.vertices.iter().all(|it| it.position.is_finite())
    {
        return Err(NOT_FINITE.into());
    }
    simplify(mesh, &joints, if is_numerous { CROWD_TRIANGLES } else { SINGLE_TRIANGLES });
    mesh.add_missing_normals();
    if mesh.vertices.len() * frames > MAX_MODEL_TEXELS {
        simplify(mesh, &joints, MAX_MODEL_TEXELS / frames / 3);
    }
    Ok(())
}

/// Adds each clip's frames. Returns a [`Clip`] for each name that the game asks for them by.
fn sample_clips(
    frames: &mut Frames,
    rig: &Rig,
    played: Vec<PlayedClip>,
    is_numerous: bool,
) -> Vec<Clip> {
    let mut clips = Vec::new();
    for PlayedClip { animation, names, is_travelling } in played {
        let range = frames.add_clip(rig, &animation);
        // A crowd's frames hold vertices, and are most of the atlas.
        let range = if is_numerous { frames.thin_out(range) } else { range };
        if is_travelling {
            frames.remove_root_motion(range.clone());
        }
        let (seconds, first_frame, frames) = (animation.seconds, range.start, range.len());
        clips.extend(names.into_iter().map(|name| Clip { name, seconds, first_frame, frames }));
    }
    clips
}

/// Writes the frames into the atlas, and measures what the views need to know of the model.
fn assemble(
    mesh: &Mesh,
    frames: &Frames,
    clips: Vec<Clip>,
    rest_pose: &[Vec3],
    is_numerous: bool,
    atlas: &mut Atlas,
) -> Result<Model, String> {
    let vertex_colours: Vec<_> = mesh.vertices.iter().map(|vertex| vertex.colour).collect();
    let triangles = mesh.faces(|vertex| frames.is_mirrored(vertex));
    let (atlas_region, frame_texels) =
        store(mesh, frames, &vertex_colours, &triangles, is_numerous, atlas)?;
    let far_triangles = match is_numerous && !clips.is_empty() && !atlas_region.is_skinned {
        true => reduced(&triangles, rest_pose, &vertex_colours, FAR_TRIANGLES),
        false => Vec::new(),
    };
    let farthest = |measure: fn(&Vec3) -> f32| rest_pose.iter().map(measure).fold(0.0, f32::max);
    let (height, depth) = (farthest(|it| it.y), farthest(|it| -it.y));
    let green =
        vertex_colours.iter().filter(|[red, green, blue, _]| *green > 1.04 * red.max(*blue));
    let emissive =
        vertex_colours.iter().filter(|it| it[3] > LAMP_GLOW).map(|it| Vec3::from_slice(it));
    let glow = emissive.reduce(|sum, it| sum + it).map(|sum| sum / sum.max_element().max(1e-3));
    Ok(Model {
        is_leafy: 5 * green.count() > 2 * vertex_colours.len(),
        triangles,
        far_triangles,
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

/// Returns the model's region, and the number of texels that each frame takes in it.
fn store(
    mesh: &Mesh,
    frames: &Frames,
    colours: &[[f32; 4]],
    triangles: &[[u32; 3]],
    is_numerous: bool,
    atlas: &mut Atlas,
) -> Result<(AtlasRegion, usize), String> {
    let (count, vertices) = (frames.all.len(), mesh.vertices.len());
    let matrix_texels = frames.bones.count() * MATRIX_TEXELS;
    let is_skinned = count > 1
        && (!is_numerous || count * vertices > SKINNING_THRESHOLD)
        && 3 * matrix_texels < 2 * vertices
        && !frames.morphs();
    let frame_texels = if is_skinned { matrix_texels } else { vertices };
    if atlas.texels().len() + count * frame_texels > MAX_ATLAS_TEXELS {
        return Err(format!(
            "with it, all the models' baked frames and triangles are past the limit of {MAX_ATLAS_TEXELS}"
        ));
    }
    let region = if is_skinned {
        let (matrices, unposed) = frames.for_skinning();
        atlas.add_skinned(&matrices, &unposed, &frames.bones.of_vertex, colours, triangles)
    } else {
        let mut posed = Vec::with_capacity(count * vertices);
        (0..count).for_each(|frame| posed.extend(frames.posed(frame)));
        atlas.add(&posed, colours, triangles)
    };
    Ok((region, frame_texels))
}
