//! The virtual file system of the game's data: the built-in files or a folder, with mods overlaid.

mod archive;
mod asset_store;
mod conflicts;
mod folder;
mod layers;
mod lazy_asset;
mod limits;
mod load_order;
mod loaders;
mod location;
mod manifest;
mod meta;
pub(crate) mod model_file;
mod paths;
mod resource_io;
mod unread;
mod watch;

pub use archive::{is_packed_mod, is_zip};
pub use asset_store::{AssetStore, decode_all};
pub use folder::read_capped;
pub use lazy_asset::LazyAsset;
pub(crate) use limits::referenced_ids;
pub use load_order::{LoadOrder, UnmetNeed};
pub(crate) use loaders::guard_loaders;
pub use manifest::{MANIFEST_FILE, Manifest, Mod};
pub use meta::{is_editor_file, resource_id, resource_ids};
pub use model_file::{check_model, linked_paths};
pub(crate) use paths::is_font;
pub use paths::is_ignored_path;
pub(crate) use resource_io::data_path;
pub use unread::is_archive;
pub use watch::watch_paths;

use crate::failure::Failure;
use gv_rules::content::{DataFiles, Diagnostic, Override};
use location::FileLocation;
use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

/// The name of the data's root folder in Fyrox's resource paths.
pub const ROOT: &str = "data";

/// A listing of the data, which the game and the editor both load content from.
#[derive(Clone, Default)]
pub struct GameFiles {
    files: BTreeMap<String, FileLocation>,
    /// The paths that were added over the built-in ones, in that order.
    added: Vec<String>,
    /// The files that are built into the binary, including those that have been replaced.
    built_in: BTreeMap<String, FileLocation>,
    /// The paths that the data had before any mod was overlaid.
    base: BTreeSet<String>,
    /// The mod files that a later mod has replaced, each with the path in the data of its
    /// replacement.
    replaced: Vec<(String, FileLocation)>,
    /// The patches and manifests that lie beneath the one in `files` with the same path, in order.
    stacked: BTreeMap<String, Vec<FileLocation>>,
    /// The folders and zips that were overlaid, in order.
    layers: Vec<Mod>,
    /// The values that are changed after all mods and patches.
    overrides: Vec<Override>,
    /// Whether the first folder took the place of the built-in files.
    is_base_replaced: bool,
    /// Whether messages name a file by its path in the data, as the editor does, and not on disk.
    shows_data_paths: bool,
}

impl GameFiles {
    pub fn built_in(files: impl Iterator<Item = (&'static str, &'static [u8])>) -> Self {
        let files: BTreeMap<_, _> =
            files.map(|(path, bytes)| (path.into(), FileLocation::BuiltIn(bytes))).collect();
        Self { built_in: files, ..Self::default() }.built_in_only()
    }

    /// Lists a single folder, as `--data` does. Messages name each file by its path in the data.
    pub fn of_folder(folder: &Path) -> Result<Self, Vec<Diagnostic>> {
        let mut files = Self { shows_data_paths: true, ..Self::default().without_base() };
        files.overlay("the data", folder).map_err(Failure::into_diagnostics)?;
        Ok(files)
    }

    /// Returns an empty listing, for a folder that will take the place of the built-in files.
    pub fn without_base(self) -> Self {
        Self { built_in: self.built_in, is_base_replaced: true, ..Self::default() }
    }

    /// Returns only the built-in files, or `None` if nothing has been added to them.
    pub fn without_changes(&self) -> Option<Self> {
        self.has_changes().then(|| self.built_in_only())
    }

    pub(crate) fn has_changes(&self) -> bool {
        !self.added.is_empty() || !self.overrides.is_empty()
    }

    /// Returns the same data with further overrides, which win over those that it has.
    /// `Content::load` applies them, and reports any that don't fit.
    pub fn with_overrides(&self, more: impl IntoIterator<Item = Override>) -> Self {
        let mut files = self.clone();
        files.overrides.extend(more);
        files
    }

    /// Returns the mods, in the order in which they were overlaid.
    pub fn mods(&self) -> &[Mod] {
        self.layers.get(usize::from(self.is_base_replaced)..).unwrap_or_default()
    }

    /// Returns the folder or the zip of the mod that contains a file.
    pub(crate) fn mod_containing(&self, file: impl AsRef<Path>) -> Option<&Path> {
        let mut mods = self.mods().iter().rev().map(|it| it.path.as_path());
        mods.find(|path| file.as_ref().starts_with(path))
    }

    /// Returns where a file's author finds it, or `None` if it is built in or missing.
    pub fn origin(&self, path: &str) -> Option<&Path> {
        self.files.get(path)?.origin()
    }

    pub fn is_from_mod(&self, path: &str) -> bool {
        self.origin(path).is_some_and(|file| self.mod_containing(file).is_some())
    }

    fn display_location(&self, path: &str, location: Option<&FileLocation>) -> String {
        match location.and_then(FileLocation::origin) {
            _ if self.shows_data_paths => path.into(),
            Some(file) => file.display().to_string(),
            None => format!("{ROOT}/{path}"),
        }
    }

    pub fn insert(&mut self, path: String, on_disk: PathBuf) {
        self.added.push(path.clone());
        self.files.insert(path, FileLocation::OnDisk(on_disk));
    }

    /// Returns a file's path on disk, or `None` if the file is built in, in a zip or missing.
    pub fn path_on_disk(&self, path: &str) -> Option<&Path> {
        match self.files.get(path)? {
            FileLocation::OnDisk(file) => Some(file),
            FileLocation::BuiltIn(_) | FileLocation::InZip(_) => None,
        }
    }

    /// Returns a file that is built into the program. The tests have checked those.
    pub fn built_in_bytes(&self, path: &str) -> Option<&'static [u8]> {
        match self.files.get(path)? {
            FileLocation::BuiltIn(bytes) => Some(bytes),
            FileLocation::OnDisk(_) | FileLocation::InZip(_) => None,
        }
    }

    /// Returns a number that is greater for a file that was overlaid later.
    pub(crate) fn precedence(&self, path: &str) -> Option<usize> {
        self.added.iter().rposition(|added| added == path)
    }

    /// Reads and decodes a file. An error becomes a diagnostic that names the file.
    pub fn open<T>(
        &self,
        path: &str,
        decode: impl FnOnce(Vec<u8>) -> Result<T, String>,
    ) -> Result<T, Diagnostic> {
        let decoded = self.read(path).and_then(decode);
        decoded.map_err(|cause| Diagnostic::in_file(self.display_path(path), cause))
    }
}

impl DataFiles for GameFiles {
    fn paths(&self) -> Vec<&str> {
        self.files.keys().map(String::as_str).collect()
    }

    fn read(&self, path: &str) -> Result<Vec<u8>, String> {
        self.files.get(path).ok_or("the file is missing")?.read()
    }

    fn read_layers(&self, path: &str) -> Vec<(String, Result<Vec<u8>, String>)> {
        let layers = self.stacked.get(path).into_iter().flatten().chain(self.files.get(path));
        layers.map(|it| (self.display_location(path, Some(it)), it.read())).collect()
    }

    fn overrides(&self) -> &[Override] {
        &self.overrides
    }

    fn display_path(&self, path: &str) -> String {
        self.display_location(path, self.files.get(path))
    }
}

/// Strips the byte-order mark that a text editor may add to a scene or layout. Fyrox refuses it.
fn without_byte_order_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

/// Collects all the values, or all the diagnostics if there are any.
pub fn all_or_diagnostics<T>(
    results: impl IntoIterator<Item = Result<T, Diagnostic>>,
) -> Result<Vec<T>, Vec<Diagnostic>> {
    let (mut values, mut diagnostics) = (Vec::new(), Vec::new());
    for result in results {
        match result {
            Ok(value) => values.push(value),
            Err(diagnostic) => diagnostics.push(diagnostic),
        }
    }
    if diagnostics.is_empty() { Ok(values) } else { Err(diagnostics) }
}

/// Concatenates the diagnostics of several loads, some of which may have succeeded.
pub fn merge_diagnostics<const N: usize>(
    diagnostics: [Option<Vec<Diagnostic>>; N],
) -> Vec<Diagnostic> {
    diagnostics.into_iter().flatten().flatten().collect()
}
