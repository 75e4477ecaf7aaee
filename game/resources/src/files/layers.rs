//! The same data laid out again: as it is on disk now, with more mods, or with none.

use super::{GameFiles, Stored, folder};
use crate::failure::Failure;
use std::{collections::BTreeSet, path::PathBuf, time::SystemTime};

/// A file's path in the data, when it was changed, and its size.
type Stamp = (String, Option<SystemTime>, u64);

impl GameFiles {
    /// Only what is built in.
    pub fn own(&self) -> Self {
        let (files, built_in) = (self.built_in.clone(), self.built_in.clone());
        Self { base: files.keys().cloned().collect(), files, built_in, ..Self::default() }
    }

    /// Whether any folder has been laid over it.
    pub fn is_on_disk(&self) -> bool {
        !self.folders.is_empty()
    }

    pub fn rescanned(&self) -> Result<Self, Failure> {
        self.with_mods_beneath(&[])
    }

    /// These go over the data, and under the mods that it has.
    pub fn with_mods_beneath(&self, mods: &[PathBuf]) -> Result<Self, Failure> {
        let (data, above) = self.folders.split_at(usize::from(self.is_replaced));
        let mut files = if self.is_replaced { self.own().emptied() } else { self.own() };
        for folder in data.iter().chain(mods).chain(above) {
            files.lay_over("the data", folder)?;
        }
        for (path, file) in self.loose_files() {
            files.insert(path.clone(), file.clone());
        }
        Ok(files)
    }

    /// The folders and single files on disk that the data comes from.
    pub fn roots(&self) -> Vec<PathBuf> {
        self.folders.iter().chain(self.loose_files().map(|(_, file)| file)).cloned().collect()
    }

    /// Two results differ if a file on disk has come, gone or changed between them.
    pub fn stamps(&self) -> BTreeSet<Stamp> {
        let stamp = |(path, file): (&String, &PathBuf)| {
            let (modified, size) = folder::modified_and_size(file)?;
            Some((path.clone(), modified, size))
        };
        self.files_on_disk().filter_map(stamp).collect()
    }

    /// The files that were put in one by one, and lie in none of the folders.
    fn loose_files(&self) -> impl Iterator<Item = (&String, &PathBuf)> {
        self.files_on_disk()
            .filter(|(_, file)| !self.folders.iter().any(|folder| file.starts_with(folder)))
    }

    fn files_on_disk(&self) -> impl Iterator<Item = (&String, &PathBuf)> {
        self.files.iter().filter_map(|(path, stored)| match stored {
            Stored::OnDisk(file) => Some((path, file)),
            Stored::BuiltIn(_) => None,
        })
    }
}
