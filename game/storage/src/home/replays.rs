//! The folder of replays: the player's own, and whatever a friend has sent.

use super::{Home, Listed, Row, Trouble, TroubleKind, disk};
use crate::file_system::{self, File};
use gv_resources::{files::GameFiles, platform::thread};
use gv_rules::{
    content::Content,
    daily::Date,
    replay::{Header, Label, Playback, Recording, Refusal, Replay},
};
use std::{
    cmp::Reverse,
    path::{Path, PathBuf},
    sync::Arc,
};

const ENDING: &str = ".gvreplay";

impl Home {
    pub fn replay_folder(&self) -> Option<PathBuf> {
        self.path("replays")
    }

    /// Reads the tables again, and sees which of their replays are still there.
    pub fn refresh_scores(&mut self) {
        self.refresh();
        self.replay_files = self.replay_folder().iter().flat_map(|it| files_in(it)).collect();
    }

    /// `None` if the row never had one, or the file was gone at the last
    /// [look](Self::refresh_scores).
    pub fn replay_of(&self, row: &Row) -> Option<PathBuf> {
        self.replay_named(row.replay.as_ref()?).filter(|path| self.replay_files.contains(path))
    }

    /// The newest first, whatever their files are called.
    pub fn replays(&mut self) -> Vec<Listed> {
        let mut replays = Vec::new();
        for path in self.replay_folder().iter().flat_map(|folder| files_in(folder)) {
            let has_ending = |ending| path.to_string_lossy().ends_with(ending);
            match read_header(&path, Replay::read_header) {
                Ok(_) if has_ending(disk::UNFINISHED) => {}
                Ok(header) => replays.push(Listed { path, header }),
                Err(trouble) => self.troubles.extend(has_ending(ENDING).then_some(trouble)),
            }
        }
        replays.sort_by_key(|it| Reverse((it.header.label.began, it.path.clone())));
        replays
    }

    /// Returns the file's name. Each call for a run writes a longer tape over the last.
    pub(super) fn keep_replay(&mut self, run: &Recording, label: &Label) -> Option<String> {
        let name = format!("{}-{:012x}{ENDING}", Date::of_unix_time(label.began), label.id);
        let (folder, bytes) =
            (self.replay_folder().filter(|_| !self.is_read_only)?, Replay::write(run, label)?);
        let path = folder.join(&name);
        let written = bytes.map_err(|cause| Trouble::too_large(&path, cause)).and_then(|bytes| {
            file_system::create_dir_all(&folder)
                .map_err(|error| Trouble::writing(&folder, error))?;
            disk::write_atomically(&path, &bytes)
        });
        self.note_write(&path, written);
        let is_there = file_system::is_file(&path);
        self.replay_files.extend(is_there.then_some(path));
        is_there.then_some(name)
    }

    /// Takes them out of the list, which would otherwise grow slower to open with every run.
    pub(super) fn archive_replays(&self, names: &[String]) {
        for path in names.iter().filter_map(|name| self.replay_named(name)) {
            // One that stays does no harm.
            let _ = disk::archive(&path);
        }
    }

    /// The name comes from a file, and must not lead out of the folder.
    fn replay_named(&self, name: &str) -> Option<PathBuf> {
        let bare = Path::new(name).file_name().filter(|&bare| bare == name)?;
        Some(self.replay_folder()?.join(bare))
    }
}

/// Only reads the file. Another thread plays ahead, so that seeking forward is quick too.
pub fn watch_replay(
    path: &Path,
    files: &GameFiles,
    current: &Arc<Content>,
) -> Result<Playback, Trouble> {
    let playback = disk::read(path, |file| Replay::open(file)?.play(files, Some(current)))?;
    // Without the thread, seeking only takes longer.
    let _ = thread::try_spawn("replay scout", playback.scout());
    Ok(playback)
}

/// Plain files only: opening a pipe would wait for ever.
pub(super) fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    file_system::list(folder).filter(|path| file_system::is_file(path))
}

pub(super) fn read_header(
    path: &Path,
    read: impl FnOnce(File) -> Result<Header, Refusal>,
) -> Result<Header, Trouble> {
    let file =
        file_system::open(path).map_err(|it| Trouble::new(TroubleKind::Unreadable, path, it))?;
    read(file).map_err(|refusal| Trouble::refused(path, refusal))
}
