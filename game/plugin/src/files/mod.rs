//! The game's data: the built-in files or a folder, with mods laid over them.

mod resource_io;
mod shelf;

pub(crate) use shelf::Shelf;

use crate::failure::Failure;
use gv_rules::content::{DataFiles, Fault};
use std::{
    collections::BTreeMap,
    fs::File,
    io::{ErrorKind, Read},
    path::{Path, PathBuf},
};
use walkdir::WalkDir;

/// What Fyrox calls the root of the data.
pub(crate) const ROOT: &str = "data";

const LARGEST_FILE: u64 = 64 << 20;
const MOST_FILES: usize = 50_000;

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
}

impl GameFiles {
    pub(crate) fn built_in(files: impl Iterator<Item = (&'static str, &'static [u8])>) -> Self {
        Self {
            files: files.map(|(path, bytes)| (path.into(), Stored::BuiltIn(bytes))).collect(),
            added: Vec::new(),
        }
    }

    /// Adds a folder's files. Each replaces the one with its path, in any letter case.
    pub(crate) fn lay_over(&mut self, flag: &str, folder: &Path) -> Result<(), Failure> {
        if !folder.is_dir() {
            return Err(Failure::Usage(format!("{flag}: there is no folder {}", folder.display())));
        }
        let mut spellings: BTreeMap<_, _> =
            self.files.keys().map(|path| (path.to_lowercase(), path.clone())).collect();
        let is_hidden = |entry: &walkdir::DirEntry| {
            entry.depth() > 0 && entry.file_name().to_string_lossy().starts_with('.')
        };
        let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
        for (count, entry) in entries.filter_entry(|entry| !is_hidden(entry)).enumerate() {
            let fault = |cause: String| Fault::in_file(folder.display().to_string(), cause);
            let entry = match entry {
                // A link to nothing, such as an editor's lock, is no file of the data.
                Err(error)
                    if error.io_error().is_some_and(|it| it.kind() == ErrorKind::NotFound) =>
                {
                    continue;
                }
                entry => entry.map_err(|error| fault(error.to_string()))?,
            };
            if count > MOST_FILES {
                return Err(fault(format!("the folder holds more than {MOST_FILES} files")).into());
            }
            if let (true, Ok(path)) =
                (entry.file_type().is_file(), entry.path().strip_prefix(folder))
            {
                let path = path.to_string_lossy().replace('\\', "/");
                let path = spellings.remove(&path.to_lowercase()).unwrap_or(path);
                self.insert(path, entry.into_path());
            }
        }
        Ok(())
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
        self.read(path).and_then(decode).map_err(|cause| Fault::in_file(self.origin(path), cause))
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

#[cfg(test)]
impl GameFiles {
    /// The checkout's own `data/`.
    pub(crate) fn shipped() -> Self {
        let mut files = Self::default();
        files.lay_over("", Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../data"))).unwrap();
        files
    }
}
