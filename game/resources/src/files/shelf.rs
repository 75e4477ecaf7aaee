//! One kind of asset, decoded: those that the content names, and those that the game itself does.

use super::{GameFiles, all_or_faults, limits};
use crate::failure::without_panic;
use gv_rules::content::{Asset, AssetKind, Content, Fault};

pub struct Shelf<T> {
    items: Vec<T>,
    /// For each of the content's assets, its place in `items`.
    places: Vec<usize>,
}

impl<T> Shelf<T> {
    /// The game's `own` files come first, in their order.
    pub fn load(
        files: &GameFiles,
        content: &Content,
        kind: AssetKind,
        own: impl IntoIterator<Item = String>,
        decode: impl Fn(Vec<u8>) -> Result<T, String>,
    ) -> Result<Self, Vec<Fault>> {
        let mut paths: Vec<String> = own.into_iter().collect();
        let mut places = Vec::new();
        for (its_kind, path) in &content.assets {
            places.push(paths.len());
            paths.extend((*its_kind == kind).then(|| path.clone()));
        }
        Ok(Self { items: decode_all(files, kind, &paths, decode)?, places })
    }

    pub fn place(&self, asset: &Asset) -> usize {
        self.places[asset.index]
    }

    pub fn items(&self) -> &[T] {
        &self.items
    }
}

/// A decoder sees only files that are within the limits, and its panic is that file's fault.
pub fn decode_all<'a, T>(
    files: &GameFiles,
    kind: AssetKind,
    paths: impl IntoIterator<Item = &'a String>,
    decode: impl Fn(Vec<u8>) -> Result<T, String>,
) -> Result<Vec<T>, Vec<Fault>> {
    let safely = |bytes: Vec<u8>| {
        limits::check_asset(kind, &bytes)?;
        without_panic(|| decode(bytes)).unwrap_or(Err("the file is damaged".into()))
    };
    all_or_faults(paths.into_iter().map(|path| files.open(path, safely)))
}
