//! Rebuilds the listing of the data from its layers: after a change on disk, with more mods, or
//! with none.

use super::{FileLocation, GameFiles, folder};
use crate::failure::Failure;
use std::{collections::BTreeSet, path::PathBuf, time::SystemTime};

/// A file's path in the data, its modification time and its size.
type Stamp = (String, Option<SystemTime>, u64);

impl GameFiles {
    /// Returns only the built-in files.
    pub fn built_in_only(&self) -> Self {
        let (files, built_in) = (self.built_in.clone(), self.built_in.clone());
        Self { base: files.keys().cloned().collect(), files, built_in, ..Self::default() }
    }

    /// Whether any folder on disk has been overlaid on the built-in files.
    pub fn is_on_disk(&self) -> bool {
        !self.folders.is_empty()
    }

    pub fn rescanned(&self) -> Result<Self, Failure> {
        self.with_mods_below(&[])
    }

    /// Rescans the data with more mods, which go above the base data and below the existing mods.
    pub fn with_mods_below(&self, mods: &[PathBuf]) -> Result<Self, Failure> {
        let (data, above) = self.folders.split_at(usize::from(self.is_base_replaced));
        let mut files = if self.is_base_replaced {
            self.built_in_only().without_base()
        } else {
            self.built_in_only()
        };
        for folder in data.iter().chain(mods).chain(above) {
            files.overlay("the data", folder)?;
        }
        for (path, file) in self.loose_files() {
            files.insert(path.clone(), file.clone());
        }
        files.overrides.clone_from(&self.overrides);
        Ok(files)
    }

    /// Returns the folders and single files on disk that the data comes from.
    pub fn roots(&self) -> Vec<PathBuf> {
        self.folders.iter().chain(self.loose_files().map(|(_, file)| file)).cloned().collect()
    }

    /// Returns a stamp for each file on disk. Two results differ if a file was added, removed or
    /// changed between the calls.
    pub fn stamps(&self) -> BTreeSet<Stamp> {
        let stamp = |(path, file): (&String, &PathBuf)| {
            let (modified, size) = folder::modified_and_size(file)?;
            Some((path.clone(), modified, size))
        };
        self.files_on_disk().filter_map(stamp).collect()
    }

    /// Returns the files that were inserted individually and are in none of the folders.
    fn loose_files(&self) -> impl Iterator<Item = (&String, &PathBuf)> {
        self.files_on_disk()
            .filter(|(_, file)| !self.folders.iter().any(|folder| file.starts_with(folder)))
    }

    fn files_on_disk(&self) -> impl Iterator<Item = (&String, &PathBuf)> {
        self.files.iter().filter_map(|(path, location)| match location {
            FileLocation::OnDisk(file) => Some((path, file)),
            FileLocation::BuiltIn(_) => None,
        })
    }
}
