//! Where the bytes of one file of the data are kept.

use super::{archive::ZipEntry, folder};
use std::{
    path::{Path, PathBuf},
    time::SystemTime,
};

/// Each file of a folder or a zip, with its path in the data.
pub(super) type Listing = Vec<(String, FileLocation)>;

#[derive(Clone)]
pub(super) enum FileLocation {
    BuiltIn(&'static [u8]),
    OnDisk(PathBuf),
    InZip(ZipEntry),
}

impl FileLocation {
    pub(super) fn read(&self) -> Result<Vec<u8>, String> {
        match self {
            Self::BuiltIn(bytes) => Ok(bytes.to_vec()),
            Self::OnDisk(path) => folder::read_capped(path),
            Self::InZip(entry) => entry.read(),
        }
    }

    /// Returns where the file's author finds it, or `None` if it is built in. A zip counts as a
    /// folder here.
    pub(super) fn origin(&self) -> Option<&Path> {
        match self {
            Self::BuiltIn(_) => None,
            Self::OnDisk(path) => Some(path),
            Self::InZip(entry) => Some(&entry.path),
        }
    }

    pub(super) fn modified_and_size(&self) -> Option<(Option<SystemTime>, u64)> {
        match self {
            Self::BuiltIn(_) => None,
            Self::OnDisk(path) => folder::modified_and_size(path),
            Self::InZip(entry) => Some(entry.zip_modified_and_size()),
        }
    }
}
