//! The fixture that the tests share.

use gv_forms::{ContentStore, Control, PathSegment, Row};
use gv_rules::content::Kind;
use std::{
    fs,
    path::{Path, PathBuf},
};
use tempfile::TempDir;
use walkdir::WalkDir;

/// A store over a temporary copy of the content, the scenes and the list of music. The other data
/// files exist too, but are empty.
pub(crate) struct Fixture {
    folder: TempDir,
    pub(crate) store: ContentStore,
}

impl Fixture {
    pub(crate) fn new() -> Self {
        let (data, folder) =
            (Path::new(env!("CARGO_MANIFEST_DIR")).join("../../data"), TempDir::new().unwrap());
        for entry in WalkDir::new(&data).into_iter().flatten().filter(|it| it.path().is_file()) {
            let path = entry.path().strip_prefix(&data).unwrap();
            let is_copied =
                ["content", "scenes", "sounds/music.toml"].iter().any(|it| path.starts_with(it));
            let bytes = if is_copied { fs::read(entry.path()).unwrap() } else { Vec::new() };
            fs::create_dir_all(folder.path().join(path).parent().unwrap()).unwrap();
            fs::write(folder.path().join(path), bytes).unwrap();
        }
        Self { store: ContentStore::new(folder.path().into()), folder }
    }

    /// Makes a fixture in which an artifact with this text is selected.
    pub(crate) fn with(text: impl AsRef<[u8]>) -> Self {
        Self::with_kind("artifacts", text)
    }

    pub(crate) fn with_kind(kind: &str, text: impl AsRef<[u8]>) -> Self {
        let mut fixture = Self::new();
        fs::write(fixture.folder.path().join(format!("content/{kind}/mine.toml")), text).unwrap();
        fixture.store.refresh();
        fixture.select(kind, "mine");
        fixture
    }

    pub(crate) fn select(&mut self, kind: &str, id: &str) {
        let kind = Kind::all().find(|it| it.name == kind).unwrap();
        let found = self.store.definitions().into_iter().find(|it| it.kind == kind && it.id == id);
        self.store.select(found.unwrap());
    }

    pub(crate) fn file(&self) -> PathBuf {
        self.folder.path().join(&self.store.selected().unwrap().path)
    }

    pub(crate) fn text(&self) -> String {
        fs::read_to_string(self.file()).unwrap()
    }

    /// Returns the row at a path such as `attacks.0.reach`.
    pub(crate) fn row(&self, path: &str) -> Row {
        let step =
            |step: &str| step.parse().map_or(PathSegment::Key(step.into()), PathSegment::Index);
        let steps: Vec<_> = path.split_terminator('.').map(step).collect();
        self.store.rows().into_iter().find(|row| row.path == steps).expect(path)
    }

    pub(crate) fn enter(&mut self, path: &str, typed: &str) -> Result<(), String> {
        self.store.edit(&self.row(path).enter(typed)?)
    }

    /// Presses one of a row's buttons, or picks from one of its menus.
    pub(crate) fn pick(&mut self, path: &str, label: &str) {
        let row = self.row(path);
        let menu = if let Control::Menu(_, options) = row.control { options } else { Vec::new() };
        let option =
            [row.buttons, row.additions, menu].concat().into_iter().find(|it| it.label == label);
        self.store.edit(&option.expect(label).edit).unwrap();
    }

    pub(crate) fn diagnostics(&self) -> Vec<String> {
        self.store.diagnostics().iter().map(ToString::to_string).collect()
    }
}
