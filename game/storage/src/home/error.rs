//! The error type for the player's files.

use gv_resources::failure::Failure;
use gv_rules::replay::LoadError;
use std::{
    fmt, io,
    path::{Path, PathBuf},
};

#[derive(Clone, Debug, PartialEq)]
pub struct StorageError {
    pub kind: StorageErrorKind,
    /// The file's current path, which is the new one if it was set aside.
    pub path: PathBuf,
    /// The cause, which is always in English.
    pub cause: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StorageErrorKind {
    /// The file is damaged, and was left where it is.
    Damaged,
    /// The file is damaged, and was renamed.
    SetAside,
    /// The file is damaged and was renamed, and its backup is used.
    Restored,
    Newer,
    Unreadable,
    Unwritable,
    DiskFull,
    /// Another instance of the game holds the file's lock.
    Busy,
}

impl StorageError {
    pub(super) fn new(kind: StorageErrorKind, path: &Path, cause: impl fmt::Display) -> Self {
        Self { kind, path: path.into(), cause: cause.to_string() }
    }

    pub fn refused(path: &Path, error: LoadError) -> Self {
        let kind = match error {
            LoadError::Newer(_) => StorageErrorKind::Newer,

            _ => StorageErrorKind::Damaged,
        };
        Self::new(kind, path, error)
    }

    /// Makes the error for a file that is not written because it would be too large to load.
    pub fn too_large(path: &Path, error: LoadError) -> Self {
        Self::new(StorageErrorKind::Unwritable, path, error)
    }

    pub(super) fn writing(path: &Path, error: io::Error) -> Self {
        use io::ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};
        let is_full = matches!(error.kind(), StorageFull | QuotaExceeded | FileTooLarge);
        Self::new(
            if is_full { StorageErrorKind::DiskFull } else { StorageErrorKind::Unwritable },
            path,
            error,
        )
    }
}

impl fmt::Display for StorageError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let what = match self.kind {
            StorageErrorKind::Damaged => "is damaged",
            StorageErrorKind::SetAside => "is damaged, and was set aside under that name",
            StorageErrorKind::Restored => {
                "is damaged, and was set aside under that name; the previous copy is used"
            }
            StorageErrorKind::Newer => "is from a newer version of the game, and is left alone",

            StorageErrorKind::Unreadable => "can't be read",
            StorageErrorKind::Unwritable => "can't be written",
            StorageErrorKind::DiskFull => "can't be written for lack of room",
            StorageErrorKind::Busy => "is in use",
        };
        write!(formatter, "{} {what}: {}", self.path.display(), self.cause)
    }
}

impl From<StorageError> for Failure {
    fn from(error: StorageError) -> Self {
        Self::System(error.to_string())
    }
}
