//! The game's data: the built-in files or a folder, with mods laid over them.

mod clashes;

mod folder;
mod layers;
mod limits;
mod loaders;
mod resource_io;
mod shelf;
mod unread;
mod watch;

pub use folder::{is_litter, read_capped};
pub(crate) use limits::prefab_ids;
pub(crate) use loaders::guard_loaders;
pub(crate) use resource_io::inside_data;
pub use shelf::{Shelf, decode_all};
pub use unread::is_archive;
pub use watch::watch_paths;

use crate::failure::Failure;
use gv_rules::content::{DataFiles, Fault};
use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

/// What Fyrox calls the root of the data.
pub const ROOT: &str = "data";

#[derive(Clone)]
enum Stored {
    BuiltIn(&'static [u8]),
    OnDisk(PathBuf),
}

/// A listing of the data, which the game and the editor both load content from.
#[derive(Clone, Default)]
pub struct GameFiles {
    files: BTreeMap<String, Stored>,
    /// The paths that were added over the built-in ones, in that order.
    added: Vec<String>,
    /// What the game came with, whatever has replaced it since.
    built_in: BTreeMap<String, Stored>,
    /// The paths that the data had before any mod was laid over it.
    base: BTreeSet<String>,
    /// Each file of a mod that a later mod has replaced: its path in the data, and on disk.
    replaced: Vec<(String, PathBuf)>,
    /// Those that were laid over it, in that order.
    folders: Vec<PathBuf>,
    /// Whether the first folder took the place of the built-in files.
    is_replaced: bool,
    /// Whether messages name a file by its path in the data, as the editor does, and not on disk.
    has_relative_origins: bool,
}

impl GameFiles {
    pub fn built_in(files: impl Iterator<Item = (&'static str, &'static [u8])>) -> Self {
        let files: BTreeMap<_, _> =
            files.map(|(path, bytes)| (path.into(), Stored::BuiltIn(bytes))).collect();
        Self { built_in: files, ..Self::default() }.own()
    }

    /// One folder alone, as `--data` reads it. Messages name each file by its path in the data.
    pub fn of_folder(folder: &Path) -> Result<Self, Vec<Fault>> {
        let mut files = Self { has_relative_origins: true, ..Self::default().emptied() };
        files.lay_over("the data", folder).map_err(Failure::into_faults)?;
        Ok(files)
    }

    /// Ready for a folder that takes the place of the built-in files.
    pub fn emptied(self) -> Self {
        Self { built_in: self.built_in, is_replaced: true, ..Self::default() }
    }

    /// The built-in files alone; `None` if these are just those.
    pub fn without_changes(&self) -> Option<Self> {
        (!self.added.is_empty()).then(|| self.own())
    }

    /// Adds a folder's files. Each replaces the one with its path, in any letter case, but a
    /// mod's messages are added to those beneath, which may have more.
    pub fn lay_over(&mut self, flag: &str, folder: &Path) -> Result<(), Failure> {
        if !folder::exists(folder) {
            return Err(Failure::Usage(format!("{flag}: there is no folder {}", folder.display())));
        }
        let is_mod = !(self.is_replaced && self.folders.is_empty());
        self.folders.push(folder.into());
        let mut spellings: BTreeMap<_, _> =
            self.files.keys().map(|path| (path.to_lowercase(), path.clone())).collect();
        for (path, on_disk) in folder::list(folder)? {
            let mut path = spellings.remove(&path.to_lowercase()).unwrap_or(path);
            if is_mod && path.starts_with("shaders/") {
                let cause = "a mod can't replace shaders, which change with the game's code";
                return Err(vec![Fault::in_file(on_disk.display().to_string(), cause)].into());
            } else if is_mod && path.ends_with(".ftl") && self.files.contains_key(&path) {
                path += &format!(".{}.ftl", self.folders.len());
            }
            if !is_mod {
                self.base.insert(path.clone());
            } else if let Some(Stored::OnDisk(old)) = self.files.get(&path)
                && self.is_from_mod(&path)
            {
                self.replaced.push((path.clone(), old.clone()));
            }
            self.insert(path, on_disk);
        }
        Ok(())
    }

    /// The folder of the mod that a file on disk lies in.
    pub(crate) fn mod_holding(&self, file: impl AsRef<Path>) -> Option<&Path> {
        let mut mods = self.folders.iter().skip(usize::from(self.is_replaced)).rev();
        mods.find(|folder| file.as_ref().starts_with(folder)).map(PathBuf::as_path)
    }

    fn is_from_mod(&self, path: &str) -> bool {
        self.path_on_disk(path).is_some_and(|file| self.mod_holding(file).is_some())
    }

    pub fn insert(&mut self, path: String, on_disk: PathBuf) {
        self.added.push(path.clone());
        self.files.insert(path, Stored::OnDisk(on_disk));
    }

    /// Where a file of the data is, unless it is built in or missing.
    pub fn path_on_disk(&self, path: &str) -> Option<&Path> {
        match self.files.get(path)? {
            Stored::OnDisk(file) => Some(file),
            Stored::BuiltIn(_) => None,
        }
    }

    /// Greater for a file that was laid over the data later.
    pub(crate) fn precedence(&self, path: &str) -> Option<usize> {
        self.added.iter().rposition(|added| added == path)
    }

    /// Reads a file and makes something of it, or says what is wrong with it.
    pub fn open<T>(
        &self,
        path: &str,
        decode: impl FnOnce(Vec<u8>) -> Result<T, String>,
    ) -> Result<T, Fault> {
        let decoded = self.read(path).and_then(decode);
        decoded.map_err(|cause| Fault::in_file(self.origin(path), cause))
    }
}

impl DataFiles for GameFiles {
    fn paths(&self) -> Vec<&str> {
        self.files.keys().map(String::as_str).collect()
    }

    fn read(&self, path: &str) -> Result<Vec<u8>, String> {
        match self.files.get(path) {
            Some(Stored::BuiltIn(bytes)) => Ok(bytes.to_vec()),
            Some(Stored::OnDisk(path)) => read_capped(path),
            None => Err("the file is missing".into()),
        }
    }

    fn origin(&self, path: &str) -> String {
        match self.path_on_disk(path) {
            _ if self.has_relative_origins => path.into(),
            Some(file) => file.display().to_string(),
            None => format!("{ROOT}/{path}"),
        }
    }
}

/// A text editor may have put one before a scene or a layout, and Fyrox would refuse it.
fn without_byte_order_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

/// All the values, or else all the faults.
pub fn all_or_faults<T>(
    results: impl IntoIterator<Item = Result<T, Fault>>,
) -> Result<Vec<T>, Vec<Fault>> {
    let (mut values, mut faults) = (Vec::new(), Vec::new());
    for result in results {
        match result {
            Ok(value) => values.push(value),
            Err(fault) => faults.push(fault),
        }
    }
    if faults.is_empty() { Ok(values) } else { Err(faults) }
}

/// The faults of several loads, of which some may have none.
pub fn together<const N: usize>(faults: [Option<Vec<Fault>>; N]) -> Vec<Fault> {
    faults.into_iter().flatten().flatten().collect()
}
