//! The decoded assets of one kind: those that the content names, and those that the code needs.

use super::{GameFiles, all_or_diagnostics, limits};
use crate::failure::catch_panic;
use gv_rules::content::{Asset, AssetKind, Content, Diagnostic};

pub struct AssetStore<T> {
    items: Vec<T>,
    /// The index in `items` of each of the content's assets.
    indices: Vec<usize>,
}

impl<T> AssetStore<T> {
    /// Loads the `stock` paths first, in order, and then the content's assets of this kind.
    pub fn load(
        files: &GameFiles,
        content: &Content,
        kind: AssetKind,
        stock: impl IntoIterator<Item = String>,
        decode: impl Fn(Vec<u8>) -> Result<T, String>,
    ) -> Result<Self, Vec<Diagnostic>> {
        let mut paths: Vec<String> = stock.into_iter().collect();
        let mut indices = Vec::new();
        for (asset_kind, path) in &content.assets {
            indices.push(paths.len());
            paths.extend((*asset_kind == kind).then(|| path.clone()));
        }
        Ok(Self { items: decode_all(files, kind, &paths, decode)?, indices })
    }

    pub fn index_of(&self, asset: &Asset) -> usize {
        self.indices[asset.index]
    }

    pub fn items(&self) -> &[T] {
        &self.items
    }
}

/// Decodes each file after checking it against the limits. A decoder's panic becomes a diagnostic
/// for that file.
pub fn decode_all<'a, T>(
    files: &GameFiles,
    kind: AssetKind,
    paths: impl IntoIterator<Item = &'a String>,
    decode: impl Fn(Vec<u8>) -> Result<T, String>,
) -> Result<Vec<T>, Vec<Diagnostic>> {
    let checked_decode = |bytes: Vec<u8>| {
        limits::check_asset(kind, &bytes)?;
        catch_panic(|| decode(bytes)).unwrap_or(Err("the file is damaged".into()))
    };
    all_or_diagnostics(paths.into_iter().map(|path| files.open(path, checked_decode)))
}
