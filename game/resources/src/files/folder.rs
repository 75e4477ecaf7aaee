//! Lists and reads a data folder on disk, refusing links that lead outside it.

#![expect(clippy::disallowed_methods, reason = "a browser has only the built-in data")]

use gv_rules::content::Diagnostic;
use std::{
    fs::{self, File},
    io::{ErrorKind, Read},
    path::{Path, PathBuf},
    time::SystemTime,
};
use walkdir::{DirEntry, WalkDir};

const MAX_FILE_BYTES: u64 = 64 << 20;
const MAX_FILES: usize = 50_000;
/// The folders at the top of the data.
const SECTIONS: [&str; 8] =
    ["content", "icons", "models", "scenes", "shaders", "sounds", "text", "ui"];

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
        return Err(format!("the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20));
    }
    Ok(bytes)
}

/// Returns a file's modification time and size.
pub(super) fn modified_and_size(file: &Path) -> Option<(Option<SystemTime>, u64)> {
    let metadata = fs::metadata(file).ok()?;
    Some((metadata.modified().ok(), metadata.len()))
}

/// Lists a folder's files, each as its path in the data and its path on disk.
pub(super) fn list(folder: &Path) -> Result<Vec<(String, PathBuf)>, Diagnostic> {
    let canonical_root =
        folder.canonicalize().map_err(|error| diagnostic(folder, error.to_string()))?;
    let top = find_data_root(folder)?;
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
            files.push((normalised_path(path), entry.into_path()));
        }
    }
    Ok(files)
}

/// Returns the folder that holds the sections. It may be a subfolder, because archives are often
/// unpacked one level too deep.
fn find_data_root(folder: &Path) -> Result<PathBuf, Diagnostic> {
    let has_section = |folder: &Path| subfolders(folder).iter().any(|it| is_section(name(it)));
    let mut inner = subfolders(folder);
    if inner.is_empty() || has_section(folder) {
        return Ok(folder.into());
    }
    inner.retain(|it| has_section(it));
    let cause = match &inner[..] {
        [only] => return Ok(only.clone()),
        [] => format!("the game reads nothing here: files go in {}", SECTIONS.join("/, ") + "/"),
        [a, b, ..] => format!(
            "the folder holds several mods, such as `{}` and `{}`; each needs to be given by itself",
            name(a),
            name(b)
        ),
    };
    Err(diagnostic(folder, cause))
}

fn subfolders(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().take(MAX_FILES);
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.retain(|path| path.is_dir() && !is_ignored_path(path));
    paths.sort();
    paths
}

fn leads_outside(entry: &DirEntry, canonical_root: &Path) -> bool {
    entry.path_is_symlink()
        && !entry.path().canonicalize().is_ok_and(|it| it.starts_with(canonical_root))
}

/// Normalises a path: the section, the language folder and the extension become lower case.
fn normalised_path(path: &Path) -> String {
    let mut path = path.to_string_lossy().replace('\\', "/");
    let section = path.find('/').filter(|&end| is_section(&path[..end])).unwrap_or(0);
    let is_text = path[..section].eq_ignore_ascii_case("text");
    let section = path.rfind('/').filter(|_| is_text).unwrap_or(section);
    let extension = path.rfind('.').unwrap_or(path.len());
    path[..section].make_ascii_lowercase();
    path[extension..].make_ascii_lowercase();
    path
}

pub(super) fn is_in_section(path: &str) -> bool {
    path.split_once('/').is_some_and(|(top, _)| is_section(top))
}

fn is_section(name: &str) -> bool {
    SECTIONS.iter().any(|section| section.eq_ignore_ascii_case(name))
}

/// Whether a file is hidden or is macOS archive metadata, which tools leave behind in a folder.
pub fn is_ignored_path(path: &Path) -> bool {
    name(path).starts_with('.') || name(path) == "__MACOSX"
}

fn name(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

fn diagnostic(path: &Path, cause: String) -> Diagnostic {
    Diagnostic::in_file(path.display().to_string(), cause)
}
