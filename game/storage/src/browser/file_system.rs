//! `file_system.rs` for a browser, over the files that the page holds. A folder exists as long as
//! a file is in it. No write fails here: the page tells the player if the browser won't keep one.

use gv_resources::platform::file;
use std::{
    cell::{Cell, RefCell},
    collections::BTreeSet,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

pub(crate) use file::{File, Metadata, is_file, open, remove as remove_file};

pub fn create(path: &Path) -> io::Result<File> {
    write(path, [])?;
    open(path)
}

pub fn read_to_string(path: &Path) -> io::Result<String> {
    io::read_to_string(open(path)?)
}

pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> io::Result<()> {
    file::write(path, bytes.as_ref());
    Ok(())
}

/// The page stores all the changes of a frame in one transaction, so their order can't be lost.
pub(crate) fn write_synced(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write(path, bytes)
}

pub(crate) fn append(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write(path, [&file::read(path)?, bytes].concat())
}

pub(crate) fn copy(from: &Path, to: &Path) -> io::Result<()> {
    write(to, file::read(from)?)
}

pub(crate) fn hard_link(original: &Path, link: &Path) -> io::Result<()> {
    copy(original, link)
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    copy(from, to).and_then(|()| remove_file(from))
}

pub(crate) fn metadata(path: &Path) -> io::Result<Metadata> {
    open(path)?.metadata()
}

pub(crate) fn exists(path: &Path) -> bool {
    is_file(path) || is_dir(path)
}

pub fn is_dir(path: &Path) -> bool {
    list(path).next().is_some()
}

pub(crate) fn canonicalize(path: &Path) -> io::Result<PathBuf> {
    Ok(exists(path).then(|| path.into()).ok_or(ErrorKind::NotFound)?)
}

pub fn list(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entry = |path: PathBuf| Some(folder.join(path.strip_prefix(folder).ok()?.iter().next()?));
    BTreeSet::from_iter(file::all_paths().filter_map(entry)).into_iter()
}

pub(crate) fn create_dir(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn create_dir_all(_: &Path) -> io::Result<()> {
    Ok(())
}

pub(crate) fn remove_dir(_: &Path) -> io::Result<()> {
    Ok(())
}

pub(crate) fn sync_dir(_: &Path) -> io::Result<()> {
    Ok(())
}

thread_local! {
    static LOCKED: RefCell<BTreeSet<PathBuf>> = RefCell::default();
}

/// A lock within this page, which keeps the run that is being played out of the list of saves. The
/// page itself keeps other tabs out.
pub(crate) struct LockFile {
    path: PathBuf,
    is_held: Cell<bool>,
}

impl LockFile {
    pub(crate) fn open(path: &Path) -> io::Result<Self> {
        Ok(Self { path: path.into(), is_held: Cell::new(false) })
    }

    pub(crate) fn open_or_create(path: &Path) -> io::Result<Self> {
        Self::open(path)
    }

    pub(crate) fn try_lock(&self) -> bool {
        let is_held =
            self.is_held.get() || LOCKED.with_borrow_mut(|it| it.insert(self.path.clone()));
        self.is_held.set(is_held);
        is_held
    }
}

impl Drop for LockFile {
    fn drop(&mut self) {
        if self.is_held.get() {
            LOCKED.with_borrow_mut(|locked| locked.remove(&self.path));
        }
    }
}
