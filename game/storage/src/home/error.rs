//! The error type for the player's files.

use gv_resources::failure::Failure;
use gv_rules::replay::Refusal;
use std::{
    fmt, io,
    path::{Path, PathBuf},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Trouble {
    pub kind: TroubleKind,
    /// The file's current path, which is the new one if it was set aside.
    pub path: PathBuf,
    /// The cause, which is always in English.
    pub cause: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TroubleKind {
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

impl Trouble {
    pub(super) fn new(kind: TroubleKind, path: &Path, cause: impl fmt::Display) -> Self {
        Self { kind, path: path.into(), cause: cause.to_string() }
    }

    pub fn refused(path: &Path, error: Refusal) -> Self {
        let kind = match error {
            Refusal::Newer(_) => TroubleKind::Newer,

            _ => TroubleKind::Damaged,
        };
        Self::new(kind, path, error)
    }

    /// Makes the error for a file that is not written because it would be too large to load.
    pub fn too_large(path: &Path, error: Refusal) -> Self {
        Self::new(TroubleKind::Unwritable, path, error)
    }

    pub(super) fn writing(path: &Path, error: io::Error) -> Self {
        use io::ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};
        let is_full = matches!(error.kind(), StorageFull | QuotaExceeded | FileTooLarge);
        Self::new(
            if is_full { TroubleKind::DiskFull } else { TroubleKind::Unwritable },
            path,
            error,
        )
    }
}

impl fmt::Display for Trouble {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let what = match self.kind {
            TroubleKind::Damaged => "is damaged",
            TroubleKind::SetAside => "is damaged, and was set aside under that name",
            TroubleKind::Restored => {
                "is damaged, and was set aside under that name; the previous copy is used"
            }
            TroubleKind::Newer => "is from a newer version of the game, and is left alone",

            TroubleKind::Unreadable => "can't be read",
            TroubleKind::Unwritable => "can't be written",
            TroubleKind::DiskFull => "can't be written for lack of room",
            TroubleKind::Busy => "is in use",
        };
        write!(formatter, "{} {what}: {}", self.path.display(), self.cause)
    }
}

impl From<Trouble> for Failure {
    fn from(error: Trouble) -> Self {
        Self::System(error.to_string())
    }
}
