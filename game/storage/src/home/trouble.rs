//! What went wrong with a player's file.

use gv_resources::failure::Failure;
use gv_rules::replay::Refusal;
use std::{
    fmt, io,
    path::{Path, PathBuf},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Trouble {
    pub kind: TroubleKind,
    /// Where the file is now.
    pub path: PathBuf,
    /// In English.
    pub cause: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TroubleKind {
    /// It is left where it is.
    Damaged,
    SetAside,
    /// It is set aside, and the previous copy is used.
    Restored,
    Newer,
    Unreadable,
    Unwritable,
    DiskFull,
    /// Another copy of the game holds it.
    Busy,
}

impl Trouble {
    pub(super) fn new(kind: TroubleKind, path: &Path, cause: impl fmt::Display) -> Self {
        Self { kind, path: path.into(), cause: cause.to_string() }
    }

    pub fn refused(path: &Path, refusal: Refusal) -> Self {
        let kind = match refusal {
            Refusal::Newer(_) => TroubleKind::Newer,

            _ => TroubleKind::Damaged,
        };
        Self::new(kind, path, refusal)
    }

    /// For a file that would be refused if it were written.
    pub fn too_large(path: &Path, refusal: Refusal) -> Self {
        Self::new(TroubleKind::Unwritable, path, refusal)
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
    fn from(trouble: Trouble) -> Self {
        Self::System(trouble.to_string())
    }
}
