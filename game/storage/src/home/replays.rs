//! The replay folder, which holds the player's own replays and any received from others.

use super::{ListedRun, PlayerFolder, Row, StorageError, StorageErrorKind, disk};
use crate::file_system::{self, File};
use gv_resources::{files::GameFiles, platform::thread};
use gv_rules::{
    content::Content,
    daily::Date,
    replay::{Header, Label, LoadError, Playback, Recording, Replay},
};
use std::{
    cmp::Reverse,
    path::{Path, PathBuf},
    sync::Arc,
};

const EXTENSION: &str = ".gvreplay";

impl PlayerFolder {
    pub fn replay_folder(&self) -> Option<PathBuf> {
        self.path("replays")
    }

    /// Reads the score tables again, and checks which of their replays still exist.
    pub fn refresh_scores(&mut self) {
        self.refresh();
        self.replay_files = self.replay_folder().iter().flat_map(|it| files_in(it)).collect();
    }

    /// Returns the path of a row's replay. It is `None` if the row never had one, or if the file
    /// was missing at the last [`refresh_scores`](Self::refresh_scores).
    pub fn replay_of(&self, row: &Row) -> Option<PathBuf> {
        self.replay_named(row.replay.as_ref()?).filter(|path| self.replay_files.contains(path))
    }

    /// Lists the replays, newest first, whatever their files are called.
    pub fn replays(&mut self) -> Vec<ListedRun> {
        let mut replays = Vec::new();
        for path in self.replay_folder().iter().flat_map(|folder| files_in(folder)) {
            let has_extension = |extension| path.to_string_lossy().ends_with(extension);
            match read_header(&path, Replay::read_header) {
                Ok(_) if has_extension(disk::TEMP_SUFFIX) => {}
                Ok(header) => replays.push(ListedRun { path, header }),
                Err(error) => self.errors.extend(has_extension(EXTENSION).then_some(error)),
            }
        }
        replays.sort_by_key(|it| Reverse((it.header.label.began, it.path.clone())));
        replays
    }

    /// Writes a run's replay, and returns its file name. A later call for the run overwrites it.
    pub(super) fn write_replay(&mut self, run: &Recording, label: &Label) -> Option<String> {
        let name = format!("{}-{:012x}{EXTENSION}", Date::from_unix_time(label.began), label.id);
        let (folder, bytes) =
            (self.replay_folder().filter(|_| !self.is_read_only)?, Replay::write(run, label)?);
        let path = folder.join(&name);
        let written =
            bytes.map_err(|cause| StorageError::too_large(&path, cause)).and_then(|bytes| {
                file_system::create_dir_all(&folder)
                    .map_err(|error| StorageError::writing(&folder, error))?;
                disk::write_atomically(&path, &bytes)
            });
        self.record_write(&path, written);
        let exists = file_system::is_file(&path);
        self.replay_files.extend(exists.then_some(path));
        exists.then_some(name)
    }

    /// Moves replays to the archive, or the list would be slower to open with every run.
    pub(super) fn archive_replays(&self, names: &[String]) {
        for path in names.iter().filter_map(|name| self.replay_named(name)) {
            // A failure is ignored, since a leftover replay is harmless.
            let _ = disk::archive(&path);
        }
    }

    /// Returns the path of a replay. The name comes from a file, and must not lead out of the
    /// folder.
    fn replay_named(&self, name: &str) -> Option<PathBuf> {
        let bare = Path::new(name).file_name().filter(|&bare| bare == name)?;
        Some(self.replay_folder()?.join(bare))
    }
}

/// Opens a replay for playback, and never changes its file. A background thread simulates ahead, so
/// that seeking forward is quick too.
pub fn watch_replay(
    path: &Path,
    files: &GameFiles,
    current: &Arc<Content>,
) -> Result<Playback, StorageError> {
    let playback = disk::read(path, |file| Replay::open(file)?.play(files, Some(current)))?;
    // Without the thread, seeking only takes longer.
    let _ = thread::try_spawn("replay scout", playback.prefetch());
    Ok(playback)
}

/// Lists only regular files, since opening a pipe would block for ever.
pub(super) fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    file_system::list(folder).filter(|path| file_system::is_file(path))
}

pub(super) fn read_header(
    path: &Path,
    read: impl FnOnce(File) -> Result<Header, LoadError>,
) -> Result<Header, StorageError> {
    let file = file_system::open(path)
        .map_err(|it| StorageError::new(StorageErrorKind::Unreadable, path, it))?;
    read(file).map_err(|error| StorageError::refused(path, error))
}
