//! Reads a `.glb` or a `.gltf` with the files that it links to, and checks it against the limits.

mod attributes;
mod extensions;
mod links;
mod material;

pub(crate) use material::{Material, TextureSlot};

use super::{GameFiles, limits::model as limits, without_byte_order_mark};
use crate::failure::catch_panic;
use gltf::{
    Buffer, Document, Glb, buffer,
    json::{
        self,
        validation::{Error, Validate},
    },
};
use gv_rules::content::DataFiles;
use links::Links;
use serde::{Deserialize, de::DeserializeOwned};
use std::{borrow::Cow, collections::BTreeMap, ops::Range};

/// The JSON of a model, which says what it holds.
pub(crate) struct Outline {
    pub(crate) document: Document,
    pub(crate) materials: Vec<Material>,
}

pub(crate) struct ModelFile {
    pub(crate) outline: Outline,
    buffers: Vec<Vec<u8>>,
    /// The pictures that give colours, by their index. No others are read.
    pictures: BTreeMap<usize, Picture>,
}

enum Picture {
    InBuffer(usize, Range<usize>),
    Linked(Vec<u8>),
}

/// What is read without the `gltf` crate, which refuses or drops the extensions that it lacks.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Extras {
    extensions_used: Vec<String>,
    extensions_required: Vec<String>,
    materials: Vec<Material>,
}

/// Runs a step in which the `gltf` crate may panic, as it does on some damaged files.
pub(crate) fn unless_damaged<T>(step: impl FnOnce() -> Result<T, String>) -> Result<T, String> {
    catch_panic(step).unwrap_or(Err("the file is damaged".into()))
}

/// Returns the index of each node's parent.
pub(crate) fn parents(document: &Document) -> Vec<Option<usize>> {
    let mut parents = vec![None; document.nodes().len()];
    for node in document.nodes() {
        node.children().for_each(|child| parents[child.index()] = Some(node.index()));
    }
    parents
}

/// Returns the files that a model links to, by their paths from its own folder. Links that leave
/// that folder are left out.
pub fn linked_paths(model: &[u8]) -> Result<Vec<String>, String> {
    let outline = unless_damaged(|| Outline::parse(&split(model)?.0))?;
    Ok(outline.uris().filter_map(|uri| links::resolve("", uri)).collect())
}

/// Fails if the model at this path, or a file that it needs, can't be read.
pub fn check_model(files: &GameFiles, path: &str) -> Result<(), String> {
    ModelFile::read(files, path, &files.read(path)?).map(drop)
}

impl Outline {
    pub(crate) fn open(files: &GameFiles, path: &str) -> Result<Self, String> {
        let bytes = files.read(path)?;
        unless_damaged(|| Self::parse(&split(&bytes)?.0))
    }

    fn parse(text: &[u8]) -> Result<Self, String> {
        limits::check_json(text)?;
        let extras: Extras = deserialize(text)?;
        extensions::check(&extras.extensions_used, &extras.extensions_required)?;
        let root: json::Root = deserialize(text)?;
        validate(&root)?;
        let document = Document::from_json_without_validation(root);
        limits::check_document(&document)?;
        Ok(Self { document, materials: extras.materials })
    }

    /// Returns the extensions that the model can do without, but then looks different.
    pub(crate) fn ignored_extensions(&self) -> impl Iterator<Item = &str> {
        self.document.extensions_used().filter(|name| !extensions::is_handled(name))
    }

    /// Returns the path in the data of each file that the model at `path` links to and finds.
    pub(crate) fn linked_files<'a>(&self, files: &'a GameFiles, path: &'a str) -> Vec<&'a str> {
        let links = Links::new(files, path);
        self.uris().filter_map(|uri| links.find("file", uri).ok()).collect()
    }

    fn uris(&self) -> impl Iterator<Item = &String> {
        let root = self.document.as_json();
        root.buffers.iter().map(|it| &it.uri).chain(root.images.iter().map(|it| &it.uri)).flatten()
    }
}

impl ModelFile {
    /// `bytes` are those of the file at `path`.
    pub(crate) fn read(files: &GameFiles, path: &str, bytes: &[u8]) -> Result<Self, String> {
        unless_damaged(|| {
            let (text, mut blob) = split(bytes)?;
            let (outline, mut links) = (Outline::parse(&text)?, Links::new(files, path));
            let read_buffer = |buffer: Buffer| match buffer.source() {
                buffer::Source::Bin => Ok(blob.take().unwrap_or_default().into_owned()),
                buffer::Source::Uri(uri) => links.read("data", uri),
            };
            let buffers = outline.document.buffers().map(read_buffer).collect::<Result<_, _>>()?;
            let mut file = Self { outline, buffers, pictures: BTreeMap::new() };
            file.check_views()?;
            file.read_pictures(&mut links)?;
            limits::check_textures(file.pictures.keys().map(|&index| file.picture(index)))?;
            Ok(file)
        })
    }

    pub(crate) fn buffer(&self, buffer: Buffer) -> Option<&[u8]> {
        self.buffers.get(buffer.index()).map(Vec::as_slice)
    }

    /// Returns the encoded picture of one of the materials' textures.
    pub(crate) fn picture(&self, index: usize) -> &[u8] {
        match &self.pictures[&index] {
            Picture::InBuffer(buffer, range) => &self.buffers[*buffer][range.clone()],
            Picture::Linked(bytes) => bytes,
        }
    }

    /// The `gltf` crate reads data that isn't there as an attribute that was left out.
    fn check_views(&self) -> Result<(), String> {
        let document = &self.outline.document;
        let has_data = |view: buffer::View| {
            view.offset().saturating_add(view.length()) <= self.buffers[view.buffer().index()].len()
        };
        let is_in_view = |accessor: gltf::Accessor| {
            accessor.view().is_none_or(|view| {
                let last =
                    view.stride().unwrap_or(accessor.size()) * accessor.count().saturating_sub(1);
                accessor.offset().saturating_add(last + accessor.size()) <= view.length()
            })
        };
        if document.views().all(has_data) && document.accessors().all(is_in_view) {
            Ok(())
        } else {
            Err("the model is damaged: its data is cut short".into())
        }
    }

    fn read_pictures(&mut self, links: &mut Links) -> Result<(), String> {
        const DAMAGED: &str = "the model is damaged: a texture has no picture";
        let Outline { document, materials } = &self.outline;
        for slot in materials.iter().flat_map(Material::textures) {
            let index = document.textures().nth(slot.index).ok_or(DAMAGED)?.source().index();
            if self.pictures.contains_key(&index) {
                continue;
            }
            let image = &document.as_json().images[index];
            let picture = match image.buffer_view.and_then(|it| document.views().nth(it.value())) {
                Some(view) => Picture::InBuffer(
                    view.buffer().index(),
                    view.offset()..view.offset() + view.length(),
                ),
                None => Picture::Linked(links.read("texture", image.uri.as_ref().ok_or(DAMAGED)?)?),
            };
            self.pictures.insert(index, picture);
        }
        Ok(())
    }
}

/// A file's JSON, and the binary data that a `.glb` has after it.
type Chunks<'a> = (Cow<'a, [u8]>, Option<Cow<'a, [u8]>>);

fn split(bytes: &[u8]) -> Result<Chunks<'_>, String> {
    let text = without_byte_order_mark(bytes);
    if bytes.is_empty() {
        Err("the file is empty".into())
    } else if text.trim_ascii_start().starts_with(b"{") {
        Ok((text.into(), None))
    } else {
        let glb = Glb::from_slice(bytes).map_err(|error| format!("not a glTF 2 model: {error}"))?;
        Ok((glb.json, glb.bin))
    }
}

fn deserialize<T: DeserializeOwned>(text: &[u8]) -> Result<T, String> {
    serde_json::from_slice(text).map_err(|error| format!("not a glTF 2 model: {error}"))
}

/// Validates as the `gltf` crate does, but allows the extensions that are handled here, and the
/// omissions that exporters make and that do no harm.
fn validate(root: &json::Root) -> Result<(), String> {
    let mut first_error = None;
    root.validate(root, json::Path::new, &mut |path, error| {
        let path = path().0;
        let is_optional = [".min", ".max", "].bufferView"].iter().any(|it| path.ends_with(it));
        if error != Error::Unsupported && !(error == Error::Missing && is_optional) {
            first_error.get_or_insert_with(|| format!("the model is damaged at `{path}`: {error}"));
        }
    });
    first_error.map_or(Ok(()), Err)
}
