//! A glTF can use the same data many times over, so a small file may stand for any amount of work.

use super::picture;
use gltf::{Accessor, Glb, Gltf, Image, Semantic, buffer, image, mesh::Mode};
use std::{collections::BTreeMap, iter};

const LONGEST_JSON: usize = 8 << 20;
const MOST_NODES: usize = 1_000;
const DEEPEST_NODE: usize = 64;
const MOST_JOINTS: usize = 4_000;
const MOST_PARTS: usize = 4_000;
const MOST_VERTICES: usize = 200_000;
const MOST_TRIANGLES: usize = 400_000;
const MOST_CLIPS: usize = 64;
const MOST_KEYS: usize = 4_000_000;
const MOST_VALUES: usize = 16_000_000;
const MOST_TEXELS: usize = 4 * 4096 * 4096;

pub(super) fn check(bytes: &[u8]) -> Result<(), String> {
    let parts = Glb::from_slice(bytes).map_err(|error| format!("not a .glb model: {error}"))?;
    at_most(LONGEST_JSON, "bytes of JSON", [parts.json.len()])?;
    let file = Gltf::from_slice(bytes).map_err(|error| format!("not a .glb model: {error}"))?;
    if let Some(uri) = file.buffers().find_map(|it| match it.source() {
        buffer::Source::Uri(uri) => Some(uri),
        buffer::Source::Bin => None,
    }) {
        return Err(outside("data", uri));
    }
    check_nodes(&file)?;
    check_meshes(&file)?;
    at_most(MOST_CLIPS, "clips", [file.animations().len()])?;
    let channels = file.animations().flat_map(|clip| clip.channels());
    at_most(MOST_KEYS, "keys in its clips", channels.map(|it| it.sampler().output().count()))?;
    at_most(MOST_VALUES, "values in its accessors", file.accessors().map(|it| it.count()))?;
    check_textures(&file, file.blob.as_deref().unwrap_or_default())
}

fn at_most(most: usize, of: &str, counts: impl IntoIterator<Item = usize>) -> Result<(), String> {
    let add = |sum: usize, count| sum.checked_add(count).filter(|sum| *sum <= most);
    let sum = counts.into_iter().try_fold(0, add);
    sum.map(drop).ok_or_else(|| format!("the model is past the limit of {most} {of}"))
}

fn outside(what: &str, uri: &str) -> String {
    let uri: String = uri.chars().take(60).collect();
    format!("its {what} is at `{uri}`; export one .glb with everything packed inside")
}

fn check_nodes(file: &Gltf) -> Result<(), String> {
    at_most(MOST_NODES, "nodes", [file.nodes().len()])?;
    at_most(MOST_JOINTS, "joints in its skins", file.skins().map(|it| it.joints().count()))?;
    let mut parents = vec![None; file.nodes().len()];
    for node in file.nodes() {
        node.children().for_each(|child| parents[child.index()] = Some(node.index()));
    }
    let is_too_deep = |node| iter::successors(Some(node), |&it| parents[it]).nth(DEEPEST_NODE);
    match (0..parents.len()).find_map(is_too_deep) {
        Some(_) => Err(format!("its nodes form a loop, or are more than {DEEPEST_NODE} deep")),
        None => Ok(()),
    }
}

fn check_meshes(file: &Gltf) -> Result<(), String> {
    let parts = || file.nodes().filter_map(|node| node.mesh()).flat_map(|it| it.primitives());
    at_most(MOST_PARTS, "parts", parts().map(|_| 1))?;
    let solid = || parts().filter(|part| part.mode() == Mode::Triangles);
    let count = |accessor: Option<Accessor>| accessor.map_or(0, |it| it.count());
    at_most(MOST_VERTICES, "vertices", solid().map(|it| count(it.get(&Semantic::Positions))))?;
    at_most(MOST_TRIANGLES, "triangles", solid().map(|it| count(it.indices()) / 3))
}

/// Only the colours are ever read.
fn check_textures(file: &Gltf, blob: &[u8]) -> Result<(), String> {
    let textures =
        file.materials().filter_map(|it| it.pbr_metallic_roughness().base_color_texture());
    let images: BTreeMap<_, _> =
        textures.map(|it| it.texture().source()).map(|it| (it.index(), it)).collect();
    let size = |image: &Image| match image.source() {
        image::Source::Uri { uri, .. } => Err(outside("texture", uri)),
        image::Source::View { view, .. } => {
            let bytes = blob.get(view.offset()..).and_then(|it| it.get(..view.length()));
            picture::size(bytes.unwrap_or_default()).map_err(|cause| format!("a texture: {cause}"))
        }
    };
    let sizes: Vec<_> = images.values().map(size).collect::<Result<_, _>>()?;
    at_most(MOST_TEXELS, "pixels in its textures", sizes)
}
