use gv_forms::{Control, Row, Step, Workshop};
use gv_rules::content::Kind;
use std::{
    fs,
    path::{Path, PathBuf},
};
use tempfile::TempDir;
use walkdir::WalkDir;

/// A workshop on its own copy of the content. The other files are there too, but empty.
pub(crate) struct Bench {
    folder: TempDir,
    pub(crate) workshop: Workshop,
}

impl Bench {
    pub(crate) fn new() -> Self {
        let (data, folder) =
            (Path::new(env!("CARGO_MANIFEST_DIR")).join("../../data"), TempDir::new().unwrap());
        for entry in WalkDir::new(&data).into_iter().flatten().filter(|it| it.path().is_file()) {
            let path = entry.path().strip_prefix(&data).unwrap();
            let bytes = if path.starts_with("content") {
                fs::read(entry.path()).unwrap()
            } else {
                Vec::new()
            };
            fs::create_dir_all(folder.path().join(path).parent().unwrap()).unwrap();
            fs::write(folder.path().join(path), bytes).unwrap();
        }
        Self { workshop: Workshop::new(folder.path().into()), folder }
    }

    /// With an artifact of this text selected.
    pub(crate) fn with(text: impl AsRef<[u8]>) -> Self {
        let mut bench = Self::new();
        fs::write(bench.folder.path().join("content/artifacts/mine.toml"), text).unwrap();
        bench.workshop.refresh();
        bench.select("artifacts", "mine");
        bench
    }

    pub(crate) fn select(&mut self, kind: &str, id: &str) {
        let kind = Kind::all().find(|it| it.name == kind).unwrap();
        let found =
            self.workshop.definitions().into_iter().find(|it| it.kind == kind && it.id == id);
        self.workshop.select(found.unwrap());
    }

    pub(crate) fn file(&self) -> PathBuf {
        self.folder.path().join(&self.workshop.selected().unwrap().path)
    }

    pub(crate) fn text(&self) -> String {
        fs::read_to_string(self.file()).unwrap()
    }

    /// The row at a path such as `attacks.0.reach`.
    pub(crate) fn row(&self, path: &str) -> Row {
        let step = |step: &str| step.parse().map_or(Step::Key(step.into()), Step::Index);
        let steps: Vec<_> = path.split_terminator('.').map(step).collect();
        self.workshop.rows().into_iter().find(|row| row.path == steps).expect(path)
    }

    pub(crate) fn enter(&mut self, path: &str, typed: &str) -> Result<(), String> {
        self.workshop.edit(&self.row(path).enter(typed)?)
    }

    /// Presses one of a row's buttons, or picks from one of its menus.
    pub(crate) fn pick(&mut self, path: &str, label: &str) {
        let row = self.row(path);
        let menu = if let Control::Menu(_, offers) = row.control { offers } else { Vec::new() };
        let offer =
            [row.buttons, row.additions, menu].concat().into_iter().find(|it| it.label == label);
        self.workshop.edit(&offer.expect(label).edit).unwrap();
    }

    pub(crate) fn faults(&self) -> Vec<String> {
        self.workshop.faults().iter().map(ToString::to_string).collect()
    }
}
