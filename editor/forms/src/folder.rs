//! The data folder on disk: the game's own listing of it, and the editor's writes to it.

use gv_resources::files::{GameFiles, read_capped};
use gv_rules::content::Fault;
use std::{
    collections::BTreeSet,
    fs::{self, File},
    io::{self, Write},
    path::PathBuf,
    time::SystemTime,
};

pub(crate) struct Folder {
    root: PathBuf,
    /// The last listing that worked.
    pub(crate) files: GameFiles,
    /// Why the folder can't be listed now, such as a link that leads outside it.
    pub(crate) faults: Vec<Fault>,
    /// Each file's path, time and size at the last scan.
    stamps: BTreeSet<(String, Option<SystemTime>, u64)>,
}

impl Folder {
    pub(crate) fn new(root: PathBuf) -> Self {
        Self { root, files: GameFiles::default(), faults: Vec::new(), stamps: BTreeSet::new() }
    }

    /// Whether any file has come, gone or changed.
    pub(crate) fn rescan(&mut self) -> bool {
        let listed = GameFiles::of_folder(&self.root).map(|files| self.files = files);
        let (faults, stamps) = (listed.err().unwrap_or_default(), self.files.stamps());
        let has_changed = faults != self.faults || stamps != self.stamps;
        (self.faults, self.stamps) = (faults, stamps);
        has_changed
    }

    /// Where a file is, or where a new one goes.
    fn path_on_disk(&self, path: &str) -> PathBuf {
        self.files.path_on_disk(path).map_or_else(|| self.root.join(path), PathBuf::from)
    }

    /// `None` where there is no such file.
    pub(crate) fn bytes(&self, path: &str) -> Result<Option<Vec<u8>>, String> {
        let file = self.path_on_disk(path);
        if matches!(file.try_exists(), Ok(false)) { Ok(None) } else { read_capped(&file).map(Some) }
    }

    /// Writes the file in one step, so that a running game never reads half of it, or removes it.
    pub(crate) fn put(&self, path: &str, bytes: Option<&[u8]>) -> io::Result<()> {
        let file = self.path_on_disk(path);
        let Some(bytes) = bytes else { return fs::remove_file(file) };
        // Through a link, and not over it.
        let file = file.canonicalize().unwrap_or(file);
        let mut draft = tempfile::Builder::new()
            .make_in(file.parent().unwrap_or(&self.root), |path| File::create_new(path))?;
        if let Ok(old) = fs::metadata(&file) {
            if old.permissions().readonly() {
                return Err(io::Error::other("it is read-only"));
            }
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.write_all(bytes)?;
        draft.as_file().sync_data()?;
        draft.persist(file).map(drop).map_err(|failure| failure.error)
    }
}
