//! Suspended runs. Each run has its own file, which is locked while the run is being played. So a
//! continued save leaves the list but comes back if the game crashes, and two instances of the game
//! never write the same file.

use super::{
    ListedRun, Lock, PlayerFolder, StorageError, StorageErrorKind,
    disk::{self, BACKUP_SUFFIX, TEMP_SUFFIX, suffixed},
    label_of,
    replays::{files_in, read_header},
};
use crate::file_system;
use gv_resources::{
    files::GameFiles,
    platform::thread::{self, Task},
};
use gv_rules::{
    bot::Bot,
    career::FeatTracker,
    content::Content,
    replay::{Label, Recording, Save},
    time::{TICKS_PER_SECOND, Tick},
};
use std::{
    cmp::Reverse,
    collections::BTreeSet,
    io,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

/// The time between autosaves, on the run's clock.
const AUTOSAVE_PERIOD: Tick = 30 * TICKS_PER_SECOND;
const FOLDER: &str = "saves";
const EXTENSION: &str = "gvsave";
const LOCK: &str = ".lock";

/// The storage state of a run that is being played: its label, save file, lock and autosave thread.
/// Dropping it releases the save, which can then be continued.
pub struct RunHandle {
    pub label: Label,
    /// The path of the save. It is `None` once the run has ended, or if there is no folder.
    path: Option<PathBuf>,
    save_lock: Option<Lock>,
    /// Whether the run came from a save, which must then be kept up to date whoever plays it.
    pub is_continued: bool,
    pub(super) has_ended: bool,
    /// Whether a copy of the run's save has already been played to its end.
    pub(super) is_repeat: bool,
    /// The id of another copy of its save, which has won and is yet to end.
    pub(super) rival: Option<u64>,
    pub(super) feats: FeatTracker,
    next_autosave: Tick,
    writer: Option<Task<Vec<StorageError>>>,
}

pub struct ContinuedRun {
    pub run_handle: RunHandle,
    pub run: Recording,
    pub bot: Option<Bot>,
}

/// A copy of a run, with the path at which it is to be saved.
pub struct PendingSave {
    save: Save,
    path: PathBuf,
}

impl PendingSave {
    /// Encodes and writes the copy, and returns all that went wrong.
    pub fn write(self) -> Vec<StorageError> {
        let mut errors = Vec::new();
        let written = write(self.save, &self.path, &mut errors);
        errors.into_iter().chain(written.err()).collect()
    }
}

impl RunHandle {
    fn new(label: Label, path: Option<PathBuf>, run: &Recording) -> Self {
        let next_autosave = run.now() + AUTOSAVE_PERIOD;
        let (save_lock, writer, is_continued, has_ended, is_repeat) = Default::default();
        Self {
            label,
            path,
            save_lock,
            is_continued,
            has_ended,
            is_repeat,
            rival: None,
            feats: FeatTracker::default(),
            next_autosave,
            writer,
        }
    }

    pub(crate) fn file_name(&self) -> Option<String> {
        Some(self.path.as_ref()?.file_name()?.to_string_lossy().into())
    }

    pub fn save_soon(&mut self) {
        self.next_autosave = 0;
    }

    /// Copies the run, which is quick. There is no copy if the run has nowhere to be saved.
    pub fn copy_to_save(
        &mut self,
        run: &Recording,
        bot: Option<&Bot>,
    ) -> Result<Option<PendingSave>, StorageError> {
        let path = self.locked_path()?;
        Ok(path.map(|path| PendingSave { save: Save::of(run, bot, &self.label), path }))
    }

    pub(super) fn wait_for_writer(&mut self) -> Vec<StorageError> {
        self.writer.take().and_then(Task::join).unwrap_or_default()
    }

    /// Locks the save if it isn't locked yet, and returns its path.
    fn locked_path(&mut self) -> Result<Option<PathBuf>, StorageError> {
        if let (Some(path), None) = (&self.path, &self.save_lock) {
            self.save_lock = Some(lock_save(path)?);
        }
        Ok(self.path.clone())
    }
}

impl Drop for RunHandle {
    fn drop(&mut self) {
        self.wait_for_writer();
    }
}

impl PlayerFolder {
    /// Makes the handle for a run that has just been started from these files.
    pub fn begin_run(&self, run: &Recording, files: &GameFiles) -> RunHandle {
        let label = label_of(run, files, &self.profile.name);
        let path = self.path_to_write(FOLDER).map(|folder| folder.join(save_name(label.id)));
        RunHandle::new(label, path, run)
    }

    /// Call this in every frame. When a save is due it copies the run, and a background thread
    /// encodes and writes the copy.
    pub fn autosave(&mut self, run_handle: &mut RunHandle, run: &Recording, bot: Option<&Bot>) {
        if run_handle.writer.as_ref().is_some_and(|writer| !writer.is_finished()) {
            return;
        }
        self.errors.extend(run_handle.wait_for_writer());
        if run.now() < run_handle.next_autosave || run.is_over() {
            return;
        }
        run_handle.next_autosave = run.now() + AUTOSAVE_PERIOD;
        let Some(Some(copy)) = self.queue_error(run_handle.copy_to_save(run, bot)) else { return };
        let path = copy.path.clone();
        let writer = thread::offload("autosave", move || copy.write());
        run_handle.writer =
            self.queue_error(writer.map_err(|error| StorageError::writing(&path, error)));
    }

    /// Saves the run, and blocks until it is on the disk. A run that is over is finished instead.
    pub fn save_now(
        &mut self,
        run_handle: &mut RunHandle,
        run: &Recording,
        bot: Option<&Bot>,
    ) -> Result<(), StorageError> {
        if run.is_over() {
            self.finish_run(run_handle, run);
        }
        self.errors.extend(run_handle.wait_for_writer());
        run_handle.next_autosave = run.now() + AUTOSAVE_PERIOD;
        let Some(path) = run_handle.locked_path()? else { return Ok(()) };
        write(Save::of(run, bot, &run_handle.label), &path, &mut self.errors)
    }

    /// Lists the runs that can be continued, most recently saved first.
    pub fn suspended(&mut self) -> Vec<ListedRun> {
        self.refresh();
        let _lock = self.lock_for_reading();
        let mut saves = Vec::new();
        for path in self.path(FOLDER).iter().flat_map(|folder| saves_in(folder)) {
            if Lock::is_held(&suffixed(&path, LOCK)) {
                continue;
            }
            let header = (read_header(&path, Save::read_header).map(Some)).or_else(|_| {
                disk::read_with_recovery(&path, Save::check, self.is_read_only, &mut self.errors)
            });
            match self.queue_error(header).flatten() {
                // Either the game crashed between entering the run's score and removing its save,
                // or the player has put the file back.
                Some(header) if self.profile.is_consumed_save(header.label.id, &path) => {
                    if self.pending.is_empty() && !self.is_read_only {
                        // If this fails, the save is still not offered.
                        let _ = archive(&path);
                    }
                }
                header => saves.extend(header.map(|header| ListedRun { path, header })),
            }
        }
        saves.sort_by_cached_key(|it| {
            Reverse(file_system::metadata(&it.path).and_then(|it| it.modified()).ok())
        });
        saves
    }

    pub fn continue_run(
        &mut self,
        ListedRun { path, .. }: &ListedRun,
        files: &GameFiles,
        current: &Arc<Content>,
    ) -> Result<ContinuedRun, StorageError> {
        let _lock = self.lock_for_reading();
        let save_lock = match lock_save(path) {
            Err(error) if error.kind == StorageErrorKind::Busy => return Err(error),
            // A run in a read-only folder can still be played.
            save_lock => save_lock.ok(),
        };
        let mut errors = Vec::new();
        let open = |file: &[u8]| Save::open(file, files, Some(current));
        let save = disk::read_with_recovery(path, open, self.is_read_only, &mut errors);
        let Ok(Some(Save { label, run, bot, .. })) = save else {
            let gone = || {
                StorageError::new(StorageErrorKind::Unreadable, path, "the run is no longer there")
            };
            return Err(errors.into_iter().chain(save.err()).next().unwrap_or_else(gone));
        };
        self.errors.extend(errors);
        let mut run_handle = RunHandle::new(label, Some(path.clone()), &run);
        (run_handle.save_lock, run_handle.is_continued) = (save_lock, true);
        Ok(ContinuedRun { run_handle, run, bot })
    }

    /// Takes a suspended run out of the list, with no score entered. Its file goes to the archive.
    pub fn drop_run(&mut self, save: &Path) -> Result<(), StorageError> {
        let (_lock, _save_lock) = (self.lock_for_reading(), lock_save(save)?);
        archive(save).map_err(|error| StorageError::writing(save, error))
    }

    /// Removes the save of a run that has ended, and releases its lock.
    pub(super) fn remove_finished_save(&mut self, run_handle: &mut RunHandle) {
        self.errors.extend(run_handle.wait_for_writer());
        // Until the score is on the disk, the save is the only record of the run, so it stays.
        run_handle.path.take().filter(|_| self.pending.is_empty()).inspect(|path| remove(path));
        (run_handle.save_lock, run_handle.has_ended) = (None, true);
    }
}

/// Returns the default file name of a run's save.
pub(super) fn save_name(run: u64) -> String {
    format!("{run:012x}.{EXTENSION}")
}

fn lock_save(save: &Path) -> Result<Lock, StorageError> {
    Lock::take(&suffixed(save, LOCK), Duration::ZERO)
}

fn write(save: Save, path: &Path, errors: &mut Vec<StorageError>) -> Result<(), StorageError> {
    let bytes = save.write().map_err(|cause| StorageError::too_large(path, cause))?;
    disk::write_with_backup(path, &bytes, Save::check, errors)
}

fn remove(save: &Path) {
    for suffix in [BACKUP_SUFFIX, TEMP_SUFFIX, "", LOCK] {
        // Most of these don't exist. A leftover save is recognised later by its receipt.
        let _ = file_system::remove_file(&suffixed(save, suffix));
    }
}

/// Archives the save, or its backup if only that is left, and removes its other files.
fn archive(save: &Path) -> io::Result<()> {
    let backup = suffixed(save, BACKUP_SUFFIX);
    if !file_system::exists(save) && file_system::exists(&backup) {
        file_system::rename(&backup, save)?;
    }
    if file_system::exists(save) {
        disk::archive(save)?;
    }
    remove(save);
    Ok(())
}

/// Lists the saves, including those of which only the backup is left.
fn saves_in(folder: &Path) -> BTreeSet<PathBuf> {
    let is_backup = |path: &Path| path.to_string_lossy().ends_with(BACKUP_SUFFIX);
    (files_in(folder).map(|path| if is_backup(&path) { path.with_extension("") } else { path }))
        .filter(|path| path.extension().is_some_and(|extension| extension == EXTENSION))
        .collect()
}
