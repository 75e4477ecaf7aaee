//! File locks between instances of the game. The system releases a lock when its holder dies.

use super::{StorageError, StorageErrorKind};
use crate::file_system::{self, LockFile};
use gv_resources::platform::{clock, thread};
use std::{path::Path, time::Duration};

/// An exclusive lock, which is held until it is dropped.
pub(super) struct Lock {
    _file: LockFile,
}

impl Lock {
    /// Waits up to `timeout` for the lock. Its file and folder are created if they are missing.
    pub(super) fn take(path: &Path, timeout: Duration) -> Result<Self, StorageError> {
        let folder = path.parent().unwrap_or(path);
        let file = file_system::create_dir_all(folder)
            .and_then(|()| LockFile::open_or_create(path))
            .map_err(|error| StorageError::writing(folder, error))?;
        let began = clock::now();
        while !file.try_lock() {
            if began.elapsed() >= timeout {
                let cause = "another copy of the game holds it";
                return Err(StorageError::new(StorageErrorKind::Busy, path, cause));
            }
            thread::sleep(Duration::from_millis(1));
        }
        Ok(Self { _file: file })
    }

    pub(super) fn is_held(path: &Path) -> bool {
        LockFile::open(path).is_ok_and(|probe| !probe.try_lock())
    }
}
