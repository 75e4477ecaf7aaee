//! Lists and reads a data folder on disk, refusing links that lead outside it.

#![expect(clippy::disallowed_methods, reason = "a browser has no folders of data")]

use super::{
    location::{FileLocation, Listing},
    manifest::MANIFEST_FILE,
    paths::{MAX_FILES, diagnostic, find_data_root, is_ignored_path, name, normalised_path},
};
use gv_rules::content::Diagnostic;
use std::{
    fs::{self, File},
    io::{ErrorKind, Read},
    path::{Path, PathBuf},
    time::SystemTime,
};
use walkdir::{DirEntry, WalkDir};

pub(super) const MAX_FILE_BYTES: u64 = 64 << 20;

pub(super) fn exists(folder: &Path) -> bool {
    folder.is_dir()
}

/// Reads a file up to a size limit, since the file may be huge or endless.
pub fn read_capped(path: &Path) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("the file can't be read: {error}"))?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(too_large());
    }
    Ok(bytes)
}

pub(super) fn too_large() -> String {
    format!("the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20)
}

/// Returns a file's modification time and size.
pub(super) fn modified_and_size(file: &Path) -> Option<(Option<SystemTime>, u64)> {
    let metadata = fs::metadata(file).ok()?;
    Some((metadata.modified().ok(), metadata.len()))
}

pub(super) fn list(folder: &Path) -> Result<Listing, Diagnostic> {
    let canonical_root =
        folder.canonicalize().map_err(|error| diagnostic(folder, error.to_string()))?;
    let top = data_root(folder)?;
    let entries = WalkDir::new(&top).follow_links(true).sort_by_file_name().into_iter();
    let entries =
        entries.filter_entry(|entry| entry.depth() == 0 || !is_ignored_path(entry.path()));
    let mut files = Vec::new();
    for (count, entry) in entries.enumerate() {
        if count > MAX_FILES {
            return Err(diagnostic(
                folder,
                format!("the folder holds more than {MAX_FILES} files"),
            ));
        }
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => {
                let cause = match error.io_error() {
                    // A dangling link, such as an editor's lock file, is not part of the data.
                    Some(cause) if cause.kind() == ErrorKind::NotFound => continue,
                    Some(cause) => format!("it can't be read: {cause}"),
                    None => "the link leads to a folder that holds it".into(),
                };
                return Err(diagnostic(error.path().unwrap_or(folder), cause));
            }
        };
        if leads_outside(&entry, &canonical_root) {
            let cause = format!("the link leads outside {}; put a copy here", folder.display());
            return Err(diagnostic(entry.path(), cause));
        }
        if let (true, Ok(path)) = (entry.file_type().is_file(), entry.path().strip_prefix(&top)) {
            files.push((normalised_path(path), FileLocation::OnDisk(entry.into_path())));
        }
    }
    Ok(files)
}

pub(super) fn data_root(folder: &Path) -> Result<PathBuf, Diagnostic> {
    find_data_root(folder, subfolders, has_manifest)
}

fn has_manifest(folder: &Path) -> bool {
    children(folder).any(|path| name(&path).eq_ignore_ascii_case(MANIFEST_FILE))
}

fn children(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().take(MAX_FILES).map(|entry| entry.path())
}

fn subfolders(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = children(folder).collect();
    paths.retain(|path| path.is_dir() && !is_ignored_path(path));
    paths.sort();
    paths
}

fn leads_outside(entry: &DirEntry, canonical_root: &Path) -> bool {
    entry.path_is_symlink()
        && !entry.path().canonicalize().is_ok_and(|it| it.starts_with(canonical_root))
}
