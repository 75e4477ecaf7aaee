//! The data folder on disk.

use gv_rules::content::DataFiles;
use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{self, ErrorKind, Read, Write},
    path::PathBuf,
    time::SystemTime,
};
use walkdir::WalkDir;

/// Past the limit on text files, so that the loader refuses a larger one in its own words.
const MOST_BYTES: u64 = 2 << 20;

pub(crate) struct Folder {
    root: PathBuf,
    /// Each file's length and time when it was last looked at.
    stamps: BTreeMap<String, (u64, Option<SystemTime>)>,
}

impl Folder {
    pub(crate) fn new(root: PathBuf) -> Self {
        Self { root, stamps: BTreeMap::new() }
    }

    /// Whether any file has come, gone or changed.
    pub(crate) fn rescan(&mut self) -> bool {
        let entries = WalkDir::new(&self.root).follow_links(true).min_depth(1).into_iter();
        let visible = entries.filter_entry(|it| !it.file_name().to_string_lossy().starts_with('.'));
        let stamps = visible.flatten().filter_map(|entry| {
            let file = entry.metadata().ok().filter(|it| it.is_file())?;
            let path = entry.path().strip_prefix(&self.root).ok()?.to_string_lossy();
            Some((path.replace('\\', "/"), (file.len(), file.modified().ok())))
        });
        let stamps = stamps.collect();
        std::mem::replace(&mut self.stamps, stamps) != self.stamps
    }

    /// `None` where there is no such file.
    pub(crate) fn bytes(&self, path: &str) -> Result<Option<Vec<u8>>, String> {
        let mut bytes = Vec::new();
        let file = File::open(self.root.join(path));
        match file.and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes)) {
            Ok(length) if length as u64 == MOST_BYTES => Err("the file is far too large".into()),
            Ok(_) => Ok(Some(bytes)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(format!("the file can't be read: {error}")),
        }
    }

    /// Writes the file in one step, so that a running game never reads half of it, or removes it.
    pub(crate) fn put(&self, path: &str, bytes: Option<&[u8]>) -> io::Result<()> {
        let file = self.root.join(path);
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

impl DataFiles for Folder {
    fn paths(&self) -> Vec<&str> {
        self.stamps.keys().map(String::as_str).collect()
    }

    fn read(&self, path: &str) -> Result<Vec<u8>, String> {
        self.bytes(path)?.ok_or_else(|| "the file is missing".into())
    }
}
