//! Limits on glTF models. A glTF can refer to the same data many times, so its size on disk doesn't
//! bound the work of loading it.

use super::picture;
use gltf::{Accessor, Document, Primitive, Semantic, mesh::Mode};
use std::iter;

/// The limit on all that one model reads from other files, or from `data:` URIs.
pub(in crate::files) const MAX_LINKED_BYTES: usize = 128 << 20;
const MAX_JSON_BYTES: usize = 8 << 20;
const MAX_LINKS: usize = 1_000;
const MAX_NODES: usize = 1_000;
const MAX_NODE_DEPTH: usize = 64;
const MAX_JOINTS: usize = 4_000;
const MAX_PRIMITIVES: usize = 4_000;
/// These two bound the work of simplifying. Far fewer are drawn.
const MAX_VERTICES: usize = 1_000_000;
const MAX_TRIANGLES: usize = 2_000_000;
const MAX_MORPH_TARGETS: usize = 256;
const MAX_MORPHED_VERTICES: usize = 4_000_000;
const MAX_CLIPS: usize = 1_000;
const MAX_KEYS: usize = 4_000_000;
const MAX_VALUES: usize = 16_000_000;
const MAX_TEXELS: usize = 4 * 4096 * 4096;

/// Checks the JSON before it is parsed. The data that a `.gltf` holds as text doesn't count.
pub(in crate::files) fn check_json(json: &[u8]) -> Result<(), String> {
    if json.len() <= MAX_JSON_BYTES {
        return Ok(());
    }
    let pieces = json.split(|&byte| byte == b'"').filter(|it| !it.starts_with(b"data:"));
    check_total(MAX_JSON_BYTES, "bytes of JSON", pieces.map(|it| it.len() + 1))
}

pub(in crate::files) fn check_document(file: &Document) -> Result<(), String> {
    check_total(MAX_LINKS, "buffers and pictures", [file.buffers().len(), file.images().len()])?;
    check_nodes(file)?;
    check_meshes(file)?;
    check_total(MAX_CLIPS, "clips", [file.animations().len()])?;
    let channels = file.animations().flat_map(|clip| clip.channels());
    check_total(MAX_KEYS, "keys in its clips", channels.map(|it| it.sampler().output().count()))?;
    check_total(MAX_VALUES, "values in its accessors", file.accessors().map(|it| it.count()))
}

pub(in crate::files) fn check_textures<'a>(
    pictures: impl Iterator<Item = &'a [u8]>,
) -> Result<(), String> {
    let pixel_counts: Result<Vec<_>, _> = pictures.map(picture::pixel_count).collect();
    let pixel_counts = pixel_counts.map_err(|cause| format!("a texture: {cause}"))?;
    check_total(MAX_TEXELS, "pixels in its textures", pixel_counts)
}

fn check_total(
    max: usize,
    of: &str,
    counts: impl IntoIterator<Item = usize>,
) -> Result<(), String> {
    let add = |sum: usize, count| sum.checked_add(count).filter(|sum| *sum <= max);
    let sum = counts.into_iter().try_fold(0, add);
    sum.map(drop).ok_or_else(|| format!("the model is past the limit of {max} {of}"))
}

fn check_nodes(file: &Document) -> Result<(), String> {
    check_total(MAX_NODES, "nodes", [file.nodes().len()])?;
    check_total(MAX_JOINTS, "joints in its skins", file.skins().map(|it| it.joints().count()))?;
    let parents = crate::files::model_file::parents(file);
    let is_too_deep = |node| iter::successors(Some(node), |&it| parents[it]).nth(MAX_NODE_DEPTH);
    match (0..parents.len()).find_map(is_too_deep) {
        Some(_) => Err(format!("its nodes form a loop, or are more than {MAX_NODE_DEPTH} deep")),
        None => Ok(()),
    }
}

fn check_meshes(file: &Document) -> Result<(), String> {
    let parts = || file.nodes().filter_map(|node| node.mesh()).flat_map(|it| it.primitives());
    check_total(MAX_PRIMITIVES, "parts", parts().map(|_| 1))?;
    let vertices = |part: &Primitive| part.get(&Semantic::Positions).map_or(0, |it| it.count());
    check_total(MAX_VERTICES, "vertices", parts().map(|it| vertices(&it)))?;
    let triangles = |part: Primitive| {
        let corners = part.indices().as_ref().map_or(vertices(&part), Accessor::count);
        if part.mode() == Mode::Triangles { corners / 3 } else { corners }
    };
    check_total(MAX_TRIANGLES, "triangles", parts().map(triangles))?;
    let most_targets = parts().map(|it| it.morph_targets().len()).max();
    check_total(MAX_MORPH_TARGETS, "morph targets on one part", most_targets)?;
    let morphed = parts().map(|it| vertices(&it) * it.morph_targets().len());
    check_total(MAX_MORPHED_VERTICES, "vertices in its morph targets", morphed)
}
