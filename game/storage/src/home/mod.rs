//! The player's folder, which `--home` names: the profile, suspended runs and replays.
//! `docs/storage.md` describes the files.
//!
//! No error here stops the game. Changes that can't be written are kept in memory, and each
//! [`StorageError`] is queued for the window to show.

mod credit;
pub(crate) mod disk;
mod error;
mod feats;
mod label;
mod lock;
mod migration;
pub(crate) mod profile;
mod replays;
mod saves;
mod tables;
#[cfg(test)]
mod tests;

pub use credit::FinishedRun;
pub use disk::{check_writable, keep_numbered_copy, read, write_atomically};
pub use error::{StorageError, StorageErrorKind};
pub use label::{is_modded, label_of, today};
pub(crate) use profile::Profile;
pub use replays::watch_replay;
pub use saves::{ContinuedRun, PendingSave, RunHandle};
pub(crate) use tables::Table;
pub use tables::{Board, League, Row, TableKey};

use crate::file_system;
use gv_rules::{
    career::Access,
    content::{Content, Unlock},
    replay::{Header, LoadError},
};
use lock::Lock;
use profile::Change;
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    time::Duration,
};

/// How long to wait for another instance of the game to release the lock. It needs milliseconds.
const LOCK_TIMEOUT: Duration = Duration::from_secs(3);

pub struct PlayerFolder {
    folder: Option<PathBuf>,
    is_read_only: bool,
    /// The profile as it was last read, with the pending changes applied.
    profile: Profile,
    pending: Vec<Change>,
    /// The files in the replay folder when it was last listed, and those written since.
    replay_files: BTreeSet<PathBuf>,
    errors: Vec<StorageError>,
    /// The errors that have been reported, so that a persistent one is reported only once.
    reported: Vec<(StorageErrorKind, PathBuf)>,
}

/// A file of the player's folder that is read and written whole.
pub trait StoredFile: Sized {
    const FILE: &str;

    fn decode(bytes: &[u8]) -> Result<Self, LoadError>;

    fn encode(&self) -> Vec<u8>;
}

/// A replay or a suspended run, of which only the header has been read.
#[derive(Clone, Debug)]
pub struct ListedRun {
    pub path: PathBuf,
    pub header: Header,
}

impl PlayerFolder {
    /// Opens the folder, which the first write creates. With `None`, everything stays in memory.
    pub fn open(folder: Option<PathBuf>) -> Self {
        Self::new(folder, false)
    }

    /// Opens the folder without ever creating, changing or renaming a file, even a damaged one.
    pub fn open_read_only(folder: Option<PathBuf>) -> Self {
        Self::new(folder, true)
    }

    fn new(folder: Option<PathBuf>, is_read_only: bool) -> Self {
        let (profile, pending, replay_files, errors, reported) = Default::default();
        let mut home =
            Self { folder, is_read_only, profile, pending, replay_files, errors, reported };
        home.refresh();
        home
    }

    pub fn take_errors(&mut self) -> Vec<StorageError> {
        let mut errors = std::mem::take(&mut self.errors);
        errors.retain(|error| {
            let subject = (error.kind, error.path.clone());
            let is_new = !self.reported.contains(&subject);
            self.reported.extend(is_new.then_some(subject));
            is_new
        });
        errors
    }

    /// Reads a file or its backup. Returns `None` if neither is valid.
    pub fn load<T: StoredFile>(&mut self) -> Option<T> {
        let (path, _lock) = (self.path(T::FILE)?, self.lock_for_reading());
        let loaded =
            disk::read_with_recovery(&path, T::decode, self.is_read_only, &mut self.errors);
        self.queue_error(loaded)?
    }

    /// Reads, changes and writes a file under the lock, since the player or another instance of the
    /// game may have written it. Returns whether the change is on the disk.
    pub fn update<T: StoredFile>(&mut self, change: impl FnOnce(Option<T>) -> T) -> bool {
        let Some(path) = self.path_to_write(T::FILE) else { return false };
        let stored = lock_beside(&path).and_then(|_lock| {
            let changed =
                change(disk::read_with_recovery(&path, T::decode, false, &mut self.errors)?);
            disk::write_with_backup(&path, &changed.encode(), T::decode, &mut self.errors)
        });
        self.record_write(&path, stored)
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn rename(&mut self, name: &str) {
        self.change(Change::Rename(name.into()));
    }

    pub fn mark_name_asked(&mut self) {
        self.change(Change::NameAsked);
    }

    /// Chooses a hero's outfit by their ids, or its own look for `None`.
    pub fn wear(&mut self, hero: &str, outfit: Option<&str>, is_modded: bool) {
        self.change(Change::Wear { hero: hero.into(), outfit: outfit.map(Into::into), is_modded });
    }

    pub fn mark_tutorial_offered(&mut self) {
        self.change(Change::TutorialOffered);
    }

    /// Buys an unlock if there is enough gold, and returns whether the player has it now.
    pub fn unlock(&mut self, what: &Unlock, content: &Content, is_modded: bool) -> bool {
        self.refresh();
        let progress = self.profile.progress(is_modded);
        if let Access::NeedsGold(price) = progress.access(what, content)
            && progress.gold >= price.into()
        {
            self.change(Change::Unlock { what: what.clone(), price, is_modded });
        }
        self.profile.progress(is_modded).has(what, content)
    }

    fn change(&mut self, change: Change) {
        self.queue(change);
        self.refresh();
    }

    /// Makes a change in memory. The next refresh writes it.
    fn queue(&mut self, change: Change) {
        self.profile.apply(&change);
        self.pending.push(change);
    }

    /// Reads the profile again, since another instance of the game may have written it, and writes
    /// the pending changes on top.
    fn refresh(&mut self) {
        let Some(path) = self.path(profile::FILE) else { return };
        if self.pending.is_empty() || self.is_read_only {
            let _lock = self.lock_for_reading();
            let read = self.read_profile(&path);
            self.queue_error(read);
            return;
        }
        let written = lock_beside(&path).and_then(|_lock| self.write_profile(&path));
        self.record_write(&path, written);
    }

    fn read_profile(&mut self, path: &Path) -> Result<(), StorageError> {
        if let Some(stored) =
            disk::read_with_recovery(path, Profile::decode, self.is_read_only, &mut self.errors)?
        {
            self.profile = stored;
            self.pending.iter().for_each(|change| self.profile.apply(change));
        }
        Ok(())
    }

    fn write_profile(&mut self, path: &Path) -> Result<(), StorageError> {
        self.read_profile(path)?;
        let surplus = self.profile.forget_old_replays();
        let bytes = self.profile.encode().map_err(|cause| StorageError::too_large(path, cause))?;
        disk::write_with_backup(path, &bytes, Profile::decode, &mut self.errors)?;
        self.pending.clear();
        self.archive_replays(&surplus);
        Ok(())
    }

    pub fn path(&self, name: &str) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(name))
    }

    fn path_to_write(&self, name: &str) -> Option<PathBuf> {
        self.path(name).filter(|_| !self.is_read_only)
    }

    /// Tries to take the lock. Reading goes ahead without it, as it must in a read-only folder.
    fn lock_for_reading(&self) -> Option<Lock> {
        self.folder.as_ref().filter(|folder| file_system::is_dir(folder) && !self.is_read_only)?;
        lock_beside(&self.path(profile::FILE)?).ok()
    }

    fn queue_error<T>(&mut self, result: Result<T, StorageError>) -> Option<T> {
        result.map_err(|error| self.errors.push(error)).ok()
    }

    /// Queues a write's error, and returns whether it succeeded. After a success, the next failure
    /// is reported again.
    fn record_write(&mut self, path: &Path, result: Result<(), StorageError>) -> bool {
        let is_written = self.queue_error(result).is_some();
        self.reported.retain(|(_, reported)| !(is_written && path.starts_with(reported)));
        is_written
    }
}

impl Drop for PlayerFolder {
    /// Retries the pending changes once more, since the disk may have room again.
    fn drop(&mut self) {
        self.flush();
    }
}

/// Takes the lock that covers all the files at the top of the player's folder.
fn lock_beside(file: &Path) -> Result<Lock, StorageError> {
    Lock::take(&file.with_file_name("lock"), LOCK_TIMEOUT)
}
