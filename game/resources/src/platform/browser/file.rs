//! The player's files in a browser. The page's `store.js` holds them all in memory, so that no call
//! has to wait, and copies each change to the browser's storage. It knows files only, by their paths.

use std::{
    io::{self, Cursor, ErrorKind, Read, Seek, SeekFrom},
    path::{Path, PathBuf},
    time::Duration,
};

mod store {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(raw_module = "./store.js")]
    extern "C" {
        pub(super) fn paths() -> Vec<String>;
        pub(super) fn read(path: &str) -> Option<Vec<u8>>;
        /// In milliseconds since 1970.
        pub(super) fn modified(path: &str) -> Option<f64>;
        pub(super) fn write(path: &str, bytes: &[u8]);
        pub(super) fn remove(path: &str) -> bool;
    }
}

/// A copy of a file, as it was when it was opened.
pub struct File {
    bytes: Cursor<Vec<u8>>,
    modified: Duration,
}

pub struct Metadata {
    length: u64,
    modified: Duration,
}

impl File {
    pub fn metadata(&self) -> io::Result<Metadata> {
        Ok(Metadata { length: self.bytes.get_ref().len() as u64, modified: self.modified })
    }
}

impl Read for File {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.bytes.read(buffer)
    }
}

impl Seek for File {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.bytes.seek(to)
    }
}

impl Metadata {
    #[expect(clippy::len_without_is_empty, reason = "it stands in for the standard library's")]
    pub fn len(&self) -> u64 {
        self.length
    }

    /// The time since the start of 1970.
    pub fn modified(&self) -> io::Result<Duration> {
        Ok(self.modified)
    }
}

pub fn open(path: &Path) -> io::Result<File> {
    let milliseconds = store::modified(&path.to_string_lossy()).ok_or(ErrorKind::NotFound)?;
    let modified = Duration::from_millis(milliseconds as u64);
    Ok(File { bytes: Cursor::new(read(path)?), modified })
}

pub fn is_file(path: &Path) -> bool {
    store::modified(&path.to_string_lossy()).is_some()
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    Ok(store::read(&path.to_string_lossy()).ok_or(ErrorKind::NotFound)?)
}

pub fn write(path: &Path, bytes: &[u8]) {
    store::write(&path.to_string_lossy(), bytes);
}

pub fn remove(path: &Path) -> io::Result<()> {
    Ok(store::remove(&path.to_string_lossy()).then_some(()).ok_or(ErrorKind::NotFound)?)
}

pub fn all_paths() -> impl Iterator<Item = PathBuf> {
    store::paths().into_iter().map(PathBuf::from)
}
