//! The data folder on disk: its listing, as the game reads it, and the editor's writes to it.

use gv_resources::files::{GameFiles, read_capped};
use gv_rules::content::Diagnostic;
use std::{
    collections::BTreeSet,
    fs::{self, File},
    io::{self, Write},
    path::PathBuf,
    time::SystemTime,
};

pub(crate) struct Folder {
    root: PathBuf,
    /// The last successful listing.
    pub(crate) files: GameFiles,
    /// Why the folder can't be listed now, such as a link that leads outside it.
    pub(crate) diagnostics: Vec<Diagnostic>,
    /// Each file's path, modification time and size at the last scan.
    stamps: BTreeSet<(String, Option<SystemTime>, u64)>,
}

impl Folder {
    pub(crate) fn new(root: PathBuf) -> Self {
        Self { root, files: GameFiles::default(), diagnostics: Vec::new(), stamps: BTreeSet::new() }
    }

    /// Lists the folder again, and returns whether any file was added, removed or changed.
    pub(crate) fn rescan(&mut self) -> bool {
        let listed = GameFiles::of_folder(&self.root).map(|files| self.files = files);
        let (diagnostics, stamps) = (listed.err().unwrap_or_default(), self.files.stamps());
        let has_changed = diagnostics != self.diagnostics || stamps != self.stamps;
        (self.diagnostics, self.stamps) = (diagnostics, stamps);
        has_changed
    }

    /// Returns the path of an existing file, or the path for a new one.
    fn path_on_disk(&self, path: &str) -> PathBuf {
        self.files.path_on_disk(path).map_or_else(|| self.root.join(path), PathBuf::from)
    }

    /// Reads a file. Returns `None` if there is no such file.
    pub(crate) fn read(&self, path: &str) -> Result<Option<Vec<u8>>, String> {
        let file = self.path_on_disk(path);
        if matches!(file.try_exists(), Ok(false)) { Ok(None) } else { read_capped(&file).map(Some) }
    }

    /// Writes a file atomically, so that a running game never reads half of it. `None` removes it.
    pub(crate) fn write(&self, path: &str, bytes: Option<&[u8]>) -> io::Result<()> {
        let file = self.path_on_disk(path);
        let Some(bytes) = bytes else { return fs::remove_file(file) };
        // Resolve a symbolic link, so that its target is replaced and not the link.
        let file = file.canonicalize().unwrap_or(file);
        let mut temporary = tempfile::Builder::new()
            .make_in(file.parent().unwrap_or(&self.root), |path| File::create_new(path))?;
        if let Ok(old) = fs::metadata(&file) {
            if old.permissions().readonly() {
                return Err(io::Error::other("it is read-only"));
            }
            temporary.as_file().set_permissions(old.permissions())?;
        }
        temporary.write_all(bytes)?;
        temporary.as_file().sync_data()?;
        temporary.persist(file).map(drop).map_err(|failure| failure.error)
    }
}
