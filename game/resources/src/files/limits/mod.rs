//! Checks on a file before it is decoded. Decoders trust the sizes that a file declares, and
//! neither a failed allocation nor a stack overflow can be caught, so those sizes are read first.

mod document;
pub(super) mod model;
mod picture;
mod sound;

pub(crate) use document::referenced_ids;

use super::{GameFiles, model_file::ModelFile};
use crate::failure::catch_panic;
use gv_rules::content::AssetKind;

pub(super) fn check_asset(kind: AssetKind, bytes: &[u8]) -> Result<(), String> {
    if bytes.is_empty() {
        return Err("the file is empty".into());
    }
    let check = || match kind {
        // A model may be several files, which are checked as `ModelFile` reads them.
        AssetKind::Model => Ok(()),
        AssetKind::Image => picture::pixel_count(bytes).map(drop),
        AssetKind::Sound => sound::check(bytes),
        // Music stays compressed, so only its file's size is limited.
        AssetKind::Music => Ok(()),
    };
    catch_panic(check).unwrap_or(Err("the file is damaged".into()))
}

/// Checks a file that Fyrox has requested. Like Fyrox, this picks the format by the extension.
pub(super) fn check_resource(files: &GameFiles, path: &str, bytes: &[u8]) -> Result<(), String> {
    match &*extension(path) {
        "glb" | "gltf" | "fbx" => ModelFile::read(files, path, bytes).map(drop),
        "ogg" | "wav" => check_asset(AssetKind::Sound, bytes),
        "png" | "jpg" | "jpeg" | "bmp" | "dds" | "gif" | "tga" | "tif" | "tiff" => {
            check_asset(AssetKind::Image, bytes)
        }
        "rgs" => referenced_ids(bytes).map(drop),
        "ui" => document::check_layout(bytes),
        _ => Ok(()),
    }
}

fn extension(path: &str) -> String {
    path.rsplit('.').next().unwrap_or_default().to_ascii_lowercase()
}
