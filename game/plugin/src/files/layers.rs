//! The same data laid out again: as it is on disk now, with more mods, or with none.

use super::{GameFiles, Stored};
use crate::failure::Failure;
use std::{collections::BTreeSet, fs, path::PathBuf, time::SystemTime};

/// A file's path in the data, when it was changed, and its size.
pub(crate) type Stamp = (String, Option<SystemTime>, u64);

impl GameFiles {
    /// Only what is built in.
    pub(crate) fn own(&self) -> Self {
        let (files, built_in) = (self.built_in.clone(), self.built_in.clone());
        Self { base: files.keys().cloned().collect(), files, built_in, ..Self::default() }
    }

    /// Whether any folder has been laid over it.
    pub(crate) fn is_on_disk(&self) -> bool {
        !self.folders.is_empty()
    }

    pub(crate) fn rescanned(&self) -> Result<Self, Failure> {
        self.with_mods_beneath(&[])
    }

    /// These go over the data, and under the mods that it has.
    pub(crate) fn with_mods_beneath(&self, mods: &[PathBuf]) -> Result<Self, Failure> {
        let (data, above) = self.folders.split_at(usize::from(self.is_replaced));
        let mut files = if self.is_replaced { self.own().emptied() } else { self.own() };
        for folder in data.iter().chain(mods).chain(above) {
            files.lay_over("the data", folder)?;
        }
        // A file that was put in by itself lies in none of the folders.
        for (path, stored) in &self.files {
            if let Stored::OnDisk(file) = stored
                && !self.folders.iter().any(|folder| file.starts_with(folder))
            {
                files.insert(path.clone(), file.clone());
            }
        }
        Ok(files)
    }

    pub(crate) fn stamps(&self) -> BTreeSet<Stamp> {
        let stamp = |(path, stored): (&String, &Stored)| {
            let Stored::OnDisk(file) = stored else { return None };
            let facts = fs::metadata(file).ok()?;
            Some((path.clone(), facts.modified().ok(), facts.len()))
        };
        self.files.iter().filter_map(stamp).collect()
    }
}
