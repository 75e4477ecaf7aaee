//! The game's data: the built-in files or a folder, with mods laid over them.

mod clashes;
mod folder;
mod layers;
mod limits;
mod loaders;
mod resource_io;
mod shelf;
mod unread;

pub(crate) use folder::is_litter;
pub(crate) use loaders::guard_loaders;
pub(crate) use resource_io::inside_data;
pub(crate) use shelf::{Shelf, decode_all};
pub(crate) use unread::is_archive;

use crate::failure::Failure;
use gv_rules::content::{DataFiles, Fault};
use std::{
    collections::{BTreeMap, BTreeSet},
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

/// What Fyrox calls the root of the data.
pub(crate) const ROOT: &str = "data";

const LARGEST_FILE: u64 = 64 << 20;

#[derive(Clone)]
enum Stored {
    BuiltIn(&'static [u8]),
    OnDisk(PathBuf),
}

#[derive(Clone, Default)]
pub(crate) struct GameFiles {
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
}

impl GameFiles {
    pub(crate) fn built_in(files: impl Iterator<Item = (&'static str, &'static [u8])>) -> Self {
        let files: BTreeMap<_, _> =
            files.map(|(path, bytes)| (path.into(), Stored::BuiltIn(bytes))).collect();
        Self { built_in: files, ..Self::default() }.own()
    }

    /// Ready for a folder that takes the place of the built-in files.
    pub(crate) fn emptied(self) -> Self {
        Self { built_in: self.built_in, is_replaced: true, ..Self::default() }
    }

    /// The built-in files alone; `None` if these are just those.
    pub(crate) fn without_changes(&self) -> Option<Self> {
        (!self.added.is_empty()).then(|| self.own())
    }

    /// Adds a folder's files. Each replaces the one with its path, in any letter case, but a
    /// mod's messages are added to those beneath, which may have more.
    pub(crate) fn lay_over(&mut self, flag: &str, folder: &Path) -> Result<(), Failure> {
        if !folder.is_dir() {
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
        matches!(self.files.get(path), Some(Stored::OnDisk(file)) if self.mod_holding(file).is_some())
    }

    pub(crate) fn insert(&mut self, path: String, on_disk: PathBuf) {
        self.added.push(path.clone());
        self.files.insert(path, Stored::OnDisk(on_disk));
    }

    /// Greater for a file that was laid over the data later.
    pub(crate) fn precedence(&self, path: &str) -> Option<usize> {
        self.added.iter().rposition(|added| added == path)
    }

    /// Reads a file and makes something of it, or says what is wrong with it.
    pub(crate) fn open<T>(
        &self,
        path: &str,
        decode: impl FnOnce(Vec<u8>) -> Result<T, String>,
    ) -> Result<T, Fault> {
        let checked = |bytes: Vec<u8>| limits::check_document(path, &bytes).map(|()| bytes);
        let decoded = self.read(path).and_then(checked).and_then(decode);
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
        match self.files.get(path) {
            Some(Stored::OnDisk(path)) => path.display().to_string(),
            _ => format!("{ROOT}/{path}"),
        }
    }
}

/// Reads a file that may be of any size, or endless.
pub(crate) fn read_capped(path: &Path) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("the file can't be read: {error}"))?;
    if bytes.len() as u64 > LARGEST_FILE {
        return Err(format!("the file is larger than the limit of {} MiB", LARGEST_FILE >> 20));
    }
    Ok(bytes)
}

/// All the values, or else all the faults.
pub(crate) fn all_or_faults<T>(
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
pub(crate) fn together<const N: usize>(faults: [Option<Vec<Fault>>; N]) -> Vec<Fault> {
    faults.into_iter().flatten().flatten().collect()
}

#[cfg(test)]
impl GameFiles {
    /// The checkout's own `data/`.
    pub(crate) fn shipped() -> Self {
        let mut files = Self::default().emptied();
        files.lay_over("", Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../data"))).unwrap();
        files
    }

    /// Lays a file over the others, for as long as the returned folder is kept.
    #[must_use]
    pub(crate) fn write(&mut self, path: &str, bytes: impl AsRef<[u8]>) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("file"), bytes).unwrap();
        self.insert(path.into(), folder.path().join("file"));
        folder
    }
}
