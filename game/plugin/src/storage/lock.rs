//! Turns between copies of the game. The system frees a lock whose holder dies.

use super::{Trouble, TroubleKind};
use std::{
    fs::{self, File, TryLockError},
    path::Path,
    thread,
    time::{Duration, Instant},
};

pub(super) struct Lock(File);

impl Lock {
    /// Makes the lock's file and folder if need be.
    pub(super) fn take(path: &Path, patience: Duration) -> Result<Self, Trouble> {
        let folder = path.parent().unwrap_or(path);
        let file = fs::create_dir_all(folder)
            .and_then(|()| File::options().write(true).create(true).truncate(false).open(path))
            .map_err(|error| Trouble::writing(folder, error))?;
        let began = Instant::now();
        // Any other error is a disk without locks, which is no reason to keep nothing.
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if began.elapsed() >= patience {
                let cause = "another copy of the game holds it";
                return Err(Trouble::new(TroubleKind::Busy, path, cause));
            }
            thread::sleep(Duration::from_millis(1));
        }
        Ok(Self(file))
    }

    pub(super) fn is_held(path: &Path) -> bool {
        let probe = File::open(path).map(Self);
        probe.is_ok_and(|probe| matches!(probe.0.try_lock(), Err(TryLockError::WouldBlock)))
    }
}

impl Drop for Lock {
    /// Closing would not be enough while a child process that is just starting shares the file.
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}
