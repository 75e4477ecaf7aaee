//! The assets of one kind: those that the content names, and those that the code needs.

use super::{GameFiles, LazyAsset, all_or_diagnostics, limits};
use crate::failure::catch_panic;
use gv_rules::content::{Asset, AssetKind, Content, Diagnostic};

pub struct AssetStore<T> {
    items: Vec<LazyAsset<T>>,
    decode: fn(&[u8]) -> Result<T, String>,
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
        decode: fn(&[u8]) -> Result<T, String>,
    ) -> Result<Self, Vec<Diagnostic>> {
        let mut paths: Vec<String> = stock.into_iter().collect();
        let mut indices = Vec::new();
        for (asset_kind, path) in &content.assets {
            indices.push(paths.len());
            paths.extend((*asset_kind == kind).then(|| path.clone()));
        }
        let items = paths.iter().map(|path| LazyAsset::load(files, kind, path, decode));
        Ok(Self { items: all_or_diagnostics(items)?, decode, indices })
    }

    pub fn index_of(&self, asset: &Asset) -> usize {
        self.indices[asset.index]
    }

    /// Returns an asset, which is decoded the first time.
    pub fn get(&self, index: usize) -> Option<&T> {
        self.items[index].get(self.decode)
    }

    pub fn items(&self) -> &[LazyAsset<T>] {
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
