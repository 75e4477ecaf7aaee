//! The editor's own files, which it keeps in the player's folder so that no mod is littered.

use crate::game;
use gv_resources::failure::Failure;
use std::{
    env,
    fs::{self, File},
    io,
    path::{self, Path, PathBuf},
};
use tempfile::TempDir;
use walkdir::WalkDir;

const MAX_RECENT_MODS: usize = 8;
/// FyroxEd reads and writes this in its working folder.
const SETTINGS: &str = "settings.ron";
/// Why the editor has closed or not started, until a window has shown that.
const FAILURES: &str = "failures.txt";
/// A workspace is in use for as long as this file in it is locked.
const LOCK: &str = "lock";

#[derive(Clone)]
pub(crate) struct UserFiles {
    /// The player's folder.
    pub(crate) home: PathBuf,
}

impl UserFiles {
    pub(crate) fn find(given: Option<&Path>) -> Result<Self, Failure> {
        let platform = directories::ProjectDirs::from("", "", "project-gv");
        let home = given.or(platform.as_ref().map(|it| it.data_dir()));
        let home = home.and_then(|it| path::absolute(it).ok());
        let missing = || Failure::Usage("there is no home folder; give one with --home".into());
        Ok(Self { home: home.ok_or_else(missing)? })
    }

    pub(crate) fn mods(&self) -> PathBuf {
        self.home.join("mods")
    }

    pub(crate) fn playtest_home(&self) -> PathBuf {
        self.path("playtests")
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.join("editor").join(name)
    }

    /// Returns the mods that were opened and still exist, the latest first.
    pub(crate) fn recent_mods(&self) -> Vec<PathBuf> {
        let text = fs::read_to_string(self.path("recent.txt")).unwrap_or_default();
        text.lines().map(PathBuf::from).filter(|it| it.is_dir()).take(MAX_RECENT_MODS).collect()
    }

    pub(crate) fn remember(&self, folder: &Path) -> Result<(), Failure> {
        let others = self.recent_mods().into_iter().filter(|it| it != folder);
        let lines =
            [folder.into()].into_iter().chain(others).map(|it| format!("{}\n", it.display()));
        let file = self.path("recent.txt");
        fs::write(&file, String::from_iter(lines)).map_err(|cause| Failure::writing(&file, cause))
    }

    /// Keeps a message for the next start, after any earlier ones, and returns their file.
    pub(crate) fn keep_failure(&self, message: &str) -> io::Result<PathBuf> {
        let file = self.path(FAILURES);
        let earlier = fs::read_to_string(&file).unwrap_or_default();
        if !earlier.contains(message) {
            fs::create_dir_all(self.path(""))?;
            fs::write(&file, format!("{earlier}{message}\n"))?;
        }
        Ok(file)
    }

    /// Returns the messages that were kept, once.
    pub(crate) fn take_failures(&self) -> Option<String> {
        let file = self.path(FAILURES);
        let messages = fs::read_to_string(&file).ok()?;
        // If it stays, it is only shown again.
        let _ = fs::remove_file(file);
        Some(messages.trim_end().into())
    }
}

/// FyroxEd's working folder while a mod is open. It holds the [`Mirror`](gv_forms::Mirror) and the
/// game's unpacked data, and is removed when the editor closes.
pub(crate) struct Workspace {
    _lock: File,
    folder: TempDir,
    settings: PathBuf,
}

impl Workspace {
    pub(crate) fn create(user: &UserFiles) -> Result<Self, Failure> {
        let parent = user.path("workspaces");
        let create = || -> io::Result<Self> {
            fs::create_dir_all(&parent)?;
            remove_abandoned(&parent)?;
            let folder =
                tempfile::Builder::new().prefix("").tempdir_in(dunce::canonicalize(&parent)?)?;
            let lock = File::create(folder.path().join(LOCK))?;
            lock.lock()?;
            Ok(Self { _lock: lock, folder, settings: user.path(SETTINGS) })
        };
        create().map_err(|cause| Failure::writing(&parent, cause))
    }

    pub(crate) fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Has the game write its built-in data here, so that a package needs no second copy of it.
    pub(crate) fn unpack_game(&self) -> Result<PathBuf, Failure> {
        let folder = self.path().join("game");
        game::unpack(&folder).map_err(Failure::System)?;
        Ok(folder)
    }

    /// Makes the mod that is open behind the greeting.
    pub(crate) fn empty_mod(&self) -> Result<PathBuf, Failure> {
        let folder = self.path().join("no mod");
        fs::create_dir(&folder).map_err(|cause| Failure::writing(&folder, cause))?;
        Ok(folder)
    }

    /// Runs the editor with this as the working folder, and with the user's settings in it.
    pub(crate) fn run_in(&mut self, editor: impl FnOnce()) -> Result<(), Failure> {
        // File watchers outlive the editor. Windows may not remove a folder that they hold open, and
        // under Wine the attempt never ends.
        self.folder.disable_cleanup(cfg!(windows));
        let (own, failed) = (self.path().join(SETTINGS), |it| Failure::writing(self.path(), it));
        if self.settings.exists() {
            fs::copy(&self.settings, &own).map_err(failed)?;
        }
        let before = env::current_dir().map_err(failed)?;
        env::set_current_dir(self.path()).map_err(failed)?;
        editor();
        // Windows can't remove a working folder. Neither step is worth an error on the way out.
        let _ = env::set_current_dir(before);
        let _ = fs::copy(own, &self.settings);
        Ok(())
    }

    /// Removes the folder after [`Self::run_in`]. On Windows its subfolders are only emptied, and the
    /// next start removes them as abandoned.
    pub(crate) fn remove(self) {
        if cfg!(windows) {
            let entries = WalkDir::new(self.path()).min_depth(2).into_iter().flatten();
            for file in entries.filter(|entry| entry.file_type().is_file()) {
                // One that stays goes with the rest.
                let _ = fs::remove_file(file.path());
            }
        }
    }

    /// Keeps the folder for good, and returns its path.
    pub(crate) fn keep(self) -> PathBuf {
        let folder = self.folder.keep();
        // Without its lock file, no later start takes it for abandoned.
        let _ = fs::remove_file(folder.join(LOCK));
        folder
    }
}

/// Removes the workspaces of editors that were killed.
fn remove_abandoned(parent: &Path) -> io::Result<()> {
    for folder in fs::read_dir(parent)?.flatten().map(|entry| entry.path()) {
        if File::open(folder.join(LOCK)).is_ok_and(|lock| lock.try_lock().is_ok()) {
            // Another editor may be removing it too.
            let _ = fs::remove_dir_all(folder);
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_workspace_of_an_editor_that_was_killed_is_cleared_away() {
        let home = tempfile::tempdir().unwrap();
        let user = UserFiles::find(Some(home.path())).unwrap();
        let [running, kept, killed] = [(); 3].map(|()| Workspace::create(&user).unwrap());
        killed._lock.unlock().unwrap();
        let (kept, killed) = (kept.keep(), killed.folder.keep());
        let latest = Workspace::create(&user).unwrap().path().to_owned();
        let exist = [running.path(), &kept, &killed, &latest].map(Path::exists);
        assert_eq!(exist, [true, true, false, false]);
    }

    #[test]
    fn each_failure_is_kept_until_a_start_has_taken_it() {
        let home = tempfile::tempdir().unwrap();
        let user = UserFiles::find(Some(&home.path().join("new"))).unwrap();
        for message in ["A scene is kept in a/b", "The game is missing", "The game is missing"] {
            user.keep_failure(message).unwrap();
        }
        assert_eq!(user.take_failures().unwrap(), "A scene is kept in a/b\nThe game is missing");
        assert_eq!(user.take_failures(), None);
    }
}
