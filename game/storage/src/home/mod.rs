//! The player's folder: profile, suspended runs and replays. `docs/storage.md` describes the files.
//!
//! Nothing here stops the game. What can't be written is kept in memory, and the [`Trouble`] waits
//! for the window to show it.

mod credit;
mod disk;
mod label;
mod lock;
mod profile;
mod progress;
mod replays;
mod saves;
mod tables;
#[cfg(test)]
mod tests;
mod trouble;

pub use credit::Finish;
pub use disk::{check_writable, keep_copy, read, write_atomically};
pub use label::{is_modded, label_of, today};
pub(crate) use profile::Profile;
pub use progress::{Progress, Unlock};
pub use replays::watch_replay;
pub use saves::{Continued, Ticket};
pub(crate) use tables::Table;
pub use tables::{Board, League, Row, TableKey};
pub use trouble::{Trouble, TroubleKind};

use crate::file_system;
use gv_rules::{
    content::Content,
    replay::{Header, Refusal},
};
use lock::Lock;
use profile::Change;
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    time::Duration,
};

/// How long another copy of the game is waited for. It needs milliseconds.
const PATIENCE: Duration = Duration::from_secs(3);

pub struct Home {
    folder: Option<PathBuf>,
    is_read_only: bool,
    /// As last read, with the unwritten changes.
    profile: Profile,
    unwritten: Vec<Change>,
    /// The files in the folder of replays: as last seen, and those written since.
    replay_files: BTreeSet<PathBuf>,
    troubles: Vec<Trouble>,
    /// So that a trouble that lasts is told once.
    told: Vec<(TroubleKind, PathBuf)>,
}

/// A file of the player's folder that is read and written whole.
pub trait Kept: Sized {
    const FILE: &str;

    fn decode(bytes: &[u8]) -> Result<Self, Refusal>;

    fn encode(&self) -> Vec<u8>;
}

/// A replay or a suspended run, of which only the header has been read.
#[derive(Clone, Debug)]
pub struct Listed {
    pub path: PathBuf,
    pub header: Header,
}

impl Home {
    /// With no folder, all lasts until the game is closed. The folder is made by the first write.
    pub fn open(folder: Option<PathBuf>) -> Self {
        Self::new(folder, false)
    }

    /// Nothing in the folder is made, changed or renamed, whatever is wrong with it.
    pub fn open_read_only(folder: Option<PathBuf>) -> Self {
        Self::new(folder, true)
    }

    fn new(folder: Option<PathBuf>, is_read_only: bool) -> Self {
        let (profile, unwritten, replay_files, troubles, told) = Default::default();
        let mut home =
            Self { folder, is_read_only, profile, unwritten, replay_files, troubles, told };
        home.refresh();
        home
    }

    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        let mut troubles = std::mem::take(&mut self.troubles);
        troubles.retain(|trouble| {
            let subject = (trouble.kind, trouble.path.clone());
            let is_news = !self.told.contains(&subject);
            self.told.extend(is_news.then_some(subject));
            is_news
        });
        troubles
    }

    /// `None` if there is no good copy.
    pub fn load<T: Kept>(&mut self) -> Option<T> {
        let (path, _lock) = (self.path(T::FILE)?, self.lock_for_reading());
        let loaded = disk::recover(&path, T::decode, self.is_read_only, &mut self.troubles);
        self.note(loaded)?
    }

    /// Changes the file as it is at this moment, since the player or another copy of the game may
    /// have written it. Returns whether the change is on the disk.
    pub fn update<T: Kept>(&mut self, change: impl FnOnce(Option<T>) -> T) -> bool {
        let Some(path) = self.path_to_write(T::FILE) else { return false };
        let stored = lock_beside(&path).and_then(|_lock| {
            let changed = change(disk::recover(&path, T::decode, false, &mut self.troubles)?);
            disk::renew(&path, &changed.encode(), T::decode, &mut self.troubles)
        });
        self.note_write(&path, stored)
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn rename(&mut self, name: &str) {
        self.change(Change::Rename(name.into()));
    }

    pub fn note_tutorial_offered(&mut self) {
        self.change(Change::TutorialOffered);
    }

    /// Pays its price, and returns whether the player has it now.
    pub fn unlock(&mut self, what: &Unlock, content: &Content, is_modded: bool) -> bool {
        self.refresh();
        let (price, progress) = (what.price(content), self.profile.progress(is_modded));
        if !progress.has(what, content) && progress.gold >= price.into() {
            self.change(Change::Unlock { what: what.clone(), price, is_modded });
        }
        self.profile.progress(is_modded).has(what, content)
    }

    fn change(&mut self, change: Change) {
        self.profile.apply(&change);
        self.unwritten.push(change);
        self.refresh();
    }

    /// Reads the profile again, as another copy of the game may have written it, and writes this
    /// copy's changes on top.
    fn refresh(&mut self) {
        let Some(path) = self.path(profile::FILE) else { return };
        if self.unwritten.is_empty() || self.is_read_only {
            let _lock = self.lock_for_reading();
            let read = self.read_profile(&path);
            self.note(read);
            return;
        }
        let written = lock_beside(&path).and_then(|_lock| self.write_profile(&path));
        self.note_write(&path, written);
    }

    fn read_profile(&mut self, path: &Path) -> Result<(), Trouble> {
        if let Some(stored) =
            disk::recover(path, Profile::decode, self.is_read_only, &mut self.troubles)?
        {
            self.profile = stored;
            self.unwritten.iter().for_each(|change| self.profile.apply(change));
        }
        Ok(())
    }

    fn write_profile(&mut self, path: &Path) -> Result<(), Trouble> {
        self.read_profile(path)?;
        let surplus = self.profile.forget_old_replays();
        let bytes = self.profile.encode().map_err(|cause| Trouble::too_large(path, cause))?;
        disk::renew(path, &bytes, Profile::decode, &mut self.troubles)?;
        self.unwritten.clear();
        self.archive_replays(&surplus);
        Ok(())
    }

    pub fn path(&self, name: &str) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(name))
    }

    fn path_to_write(&self, name: &str) -> Option<PathBuf> {
        self.path(name).filter(|_| !self.is_read_only)
    }

    /// Reading goes on without it, as it must in a read-only folder.
    fn lock_for_reading(&self) -> Option<Lock> {
        self.folder.as_ref().filter(|folder| file_system::is_dir(folder) && !self.is_read_only)?;
        lock_beside(&self.path(profile::FILE)?).ok()
    }

    fn note<T>(&mut self, result: Result<T, Trouble>) -> Option<T> {
        result.map_err(|trouble| self.troubles.push(trouble)).ok()
    }

    /// After a write that worked, the next one that fails is news again.
    fn note_write(&mut self, path: &Path, result: Result<(), Trouble>) -> bool {
        let is_written = self.note(result).is_some();
        self.told.retain(|(_, told)| !(is_written && path.starts_with(told)));
        is_written
    }
}

impl Drop for Home {
    /// A last try, since the disk may have room again.
    fn drop(&mut self) {
        if !self.unwritten.is_empty() {
            self.refresh();
        }
    }
}

/// The lock on all the files at the top of the player's folder.
fn lock_beside(file: &Path) -> Result<Lock, Trouble> {
    Lock::take(&file.with_file_name("lock"), PATIENCE)
}
