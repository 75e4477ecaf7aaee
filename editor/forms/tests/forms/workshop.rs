//! The fixture for tests of an open mod.

use crate::fixture::Fixture;
use gv_forms::{ContentStore, Project, create_mod};
use std::{
    collections::BTreeSet,
    fs,
    ops::{Deref, DerefMut},
    path::{Path, PathBuf},
    time::SystemTime,
};
use tempfile::TempDir;
use walkdir::WalkDir;

/// A new mod, `frost`, over a copy of the data. Dropping it checks that the data was left alone.
pub(crate) struct Workshop {
    fixture: Fixture,
    pub(crate) mods: TempDir,
    stamps: BTreeSet<(PathBuf, SystemTime)>,
}

impl Workshop {
    pub(crate) fn new() -> Self {
        let (mut fixture, mods) = (Fixture::new(), TempDir::new().unwrap());
        let open_mod = Some(create_mod(mods.path(), "Frost!").unwrap());
        fixture.store = ContentStore::open(Project { open_mod, ..fixture.store.project().clone() });
        Self { stamps: stamps(&fixture.store.project().data), fixture, mods }
    }

    /// Writes a file among the mods, as a text editor would.
    pub(crate) fn write(&mut self, path: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let file = self.mods.path().join(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&file, bytes).unwrap();
        self.store.refresh();
        file
    }

    pub(crate) fn read(&self, path: &str) -> String {
        fs::read_to_string(self.mods.path().join("frost").join(path)).expect(path)
    }

    /// Returns the selected definition's patch.
    pub(crate) fn patch(&self) -> String {
        self.read(&self.store.selected().unwrap().path.replace(".toml", ".patch.toml"))
    }

    /// Returns the paths of the mod's files, but for its manifest.
    pub(crate) fn files(&self) -> Vec<String> {
        let root = self.mods.path().join("frost");
        let files = stamps(&root).into_iter().map(|(file, _)| file).filter(|it| it.is_file());
        let paths =
            files.map(|it| it.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/"));
        paths.filter(|path| path != "mod.toml").collect()
    }
}

fn stamps(folder: &Path) -> BTreeSet<(PathBuf, SystemTime)> {
    let entries = WalkDir::new(folder).into_iter().flatten();
    entries.map(|it| (it.path().into(), it.metadata().unwrap().modified().unwrap())).collect()
}

impl Drop for Workshop {
    fn drop(&mut self) {
        let is_untouched = stamps(&self.store.project().data) == self.stamps;
        assert!(is_untouched || std::thread::panicking(), "the game's data was written");
    }
}

impl Deref for Workshop {
    type Target = Fixture;

    fn deref(&self) -> &Fixture {
        &self.fixture
    }
}

impl DerefMut for Workshop {
    fn deref_mut(&mut self) -> &mut Fixture {
        &mut self.fixture
    }
}
