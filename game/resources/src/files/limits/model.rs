//! Limits on glTF models. A glTF can refer to the same data many times, so its size on disk doesn't
//! bound the work of loading it.

use super::picture;
use gltf::{Accessor, Glb, Gltf, Image, Semantic, buffer, image, mesh::Mode};
use std::{collections::BTreeMap, iter};

const MAX_JSON_BYTES: usize = 8 << 20;
const MAX_NODES: usize = 1_000;
const MAX_NODE_DEPTH: usize = 64;
const MAX_JOINTS: usize = 4_000;
const MAX_PRIMITIVES: usize = 4_000;
const MAX_VERTICES: usize = 200_000;
const MAX_TRIANGLES: usize = 400_000;
const MAX_CLIPS: usize = 64;
const MAX_KEYS: usize = 4_000_000;
const MAX_VALUES: usize = 16_000_000;
const MAX_TEXELS: usize = 4 * 4096 * 4096;

pub(super) fn check(bytes: &[u8]) -> Result<(), String> {
    let parts = Glb::from_slice(bytes).map_err(|error| format!("not a .glb model: {error}"))?;
    check_total(MAX_JSON_BYTES, "bytes of JSON", [parts.json.len()])?;
    let file = Gltf::from_slice(bytes).map_err(|error| format!("not a .glb model: {error}"))?;
    if let Some(uri) = file.buffers().find_map(|it| match it.source() {
        buffer::Source::Uri(uri) => Some(uri),
        buffer::Source::Bin => None,
    }) {
        return Err(external_file_error("data", uri));
    }
    check_nodes(&file)?;
    check_meshes(&file)?;
    check_total(MAX_CLIPS, "clips", [file.animations().len()])?;
    let channels = file.animations().flat_map(|clip| clip.channels());
    check_total(MAX_KEYS, "keys in its clips", channels.map(|it| it.sampler().output().count()))?;
    check_total(MAX_VALUES, "values in its accessors", file.accessors().map(|it| it.count()))?;
    check_textures(&file, file.blob.as_deref().unwrap_or_default())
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

fn external_file_error(what: &str, uri: &str) -> String {
    let uri: String = uri.chars().take(60).collect();
    format!("its {what} is at `{uri}`; export one .glb with everything packed inside")
}

fn check_nodes(file: &Gltf) -> Result<(), String> {
    check_total(MAX_NODES, "nodes", [file.nodes().len()])?;
    check_total(MAX_JOINTS, "joints in its skins", file.skins().map(|it| it.joints().count()))?;
    let mut parents = vec![None; file.nodes().len()];
    for node in file.nodes() {
        node.children().for_each(|child| parents[child.index()] = Some(node.index()));
    }
    let is_too_deep = |node| iter::successors(Some(node), |&it| parents[it]).nth(MAX_NODE_DEPTH);
    match (0..parents.len()).find_map(is_too_deep) {
        Some(_) => Err(format!("its nodes form a loop, or are more than {MAX_NODE_DEPTH} deep")),
        None => Ok(()),
    }
}

fn check_meshes(file: &Gltf) -> Result<(), String> {
    let parts = || file.nodes().filter_map(|node| node.mesh()).flat_map(|it| it.primitives());
    check_total(MAX_PRIMITIVES, "parts", parts().map(|_| 1))?;
    let triangle_lists = || parts().filter(|part| part.mode() == Mode::Triangles);
    let count = |accessor: Option<Accessor>| accessor.map_or(0, |it| it.count());
    check_total(
        MAX_VERTICES,
        "vertices",
        triangle_lists().map(|it| count(it.get(&Semantic::Positions))),
    )?;
    check_total(MAX_TRIANGLES, "triangles", triangle_lists().map(|it| count(it.indices()) / 3))
}

/// Checks only the base colour textures, since no others are ever decoded.
fn check_textures(file: &Gltf, blob: &[u8]) -> Result<(), String> {
    let textures =
        file.materials().filter_map(|it| it.pbr_metallic_roughness().base_color_texture());
    let images: BTreeMap<_, _> =
        textures.map(|it| it.texture().source()).map(|it| (it.index(), it)).collect();
    let pixel_count = |image: &Image| match image.source() {
        image::Source::Uri { uri, .. } => Err(external_file_error("texture", uri)),
        image::Source::View { view, .. } => {
            let bytes = blob.get(view.offset()..).and_then(|it| it.get(..view.length()));
            picture::pixel_count(bytes.unwrap_or_default())
                .map_err(|cause| format!("a texture: {cause}"))
        }
    };
    let pixel_counts: Vec<_> = images.values().map(pixel_count).collect::<Result<_, _>>()?;
    check_total(MAX_TEXELS, "pixels in its textures", pixel_counts)
}
