//! The files of a folder on disk, and none from outside it.

#![expect(clippy::disallowed_methods, reason = "a browser has only the built-in data")]

use gv_rules::content::Fault;
use std::{
    fs::{self, File},
    io::{ErrorKind, Read},
    path::{Path, PathBuf},
    time::SystemTime,
};
use walkdir::{DirEntry, WalkDir};

const LARGEST_FILE: u64 = 64 << 20;
const MOST_FILES: usize = 50_000;
/// The folders at the top of the data.
const SECTIONS: [&str; 8] =
    ["content", "icons", "models", "scenes", "shaders", "sounds", "text", "ui"];

pub(super) fn exists(folder: &Path) -> bool {
    folder.is_dir()
}

/// Reads a file that may be of any size, or endless.
pub fn read_capped(path: &Path) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("the file can't be read: {error}"))?;
    if bytes.len() as u64 > LARGEST_FILE {
        return Err(format!("the file is larger than the limit of {} MiB", LARGEST_FILE >> 20));
    }
    Ok(bytes)
}

/// When a file was last changed, and its size.
pub(super) fn modified_and_size(file: &Path) -> Option<(Option<SystemTime>, u64)> {
    let metadata = fs::metadata(file).ok()?;
    Some((metadata.modified().ok(), metadata.len()))
}

/// Each file's path in the data, and on disk.
pub(super) fn list(folder: &Path) -> Result<Vec<(String, PathBuf)>, Fault> {
    let bounds = folder.canonicalize().map_err(|error| fault(folder, error.to_string()))?;
    let top = find_top(folder)?;
    let entries = WalkDir::new(&top).follow_links(true).sort_by_file_name().into_iter();
    let entries = entries.filter_entry(|entry| entry.depth() == 0 || !is_litter(entry.path()));
    let mut files = Vec::new();
    for (count, entry) in entries.enumerate() {
        if count > MOST_FILES {
            return Err(fault(folder, format!("the folder holds more than {MOST_FILES} files")));
        }
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => {
                let cause = match error.io_error() {
                    // A link to nothing, such as an editor's lock, is no file of the data.
                    Some(cause) if cause.kind() == ErrorKind::NotFound => continue,
                    Some(cause) => format!("it can't be read: {cause}"),
                    None => "the link leads to a folder that holds it".into(),
                };
                return Err(fault(error.path().unwrap_or(folder), cause));
            }
        };
        if leads_outside(&entry, &bounds) {
            let cause = format!("the link leads outside {}; put a copy here", folder.display());
            return Err(fault(entry.path(), cause));
        }
        if let (true, Ok(path)) = (entry.file_type().is_file(), entry.path().strip_prefix(&top)) {
            files.push((path_in_data(path), entry.into_path()));
        }
    }
    Ok(files)
}

/// The folder itself, or the one inside it, as an archive is often unpacked a level too deep.
fn find_top(folder: &Path) -> Result<PathBuf, Fault> {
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
    Err(fault(folder, cause))
}

fn subfolders(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().take(MOST_FILES);
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.retain(|path| path.is_dir() && !is_litter(path));
    paths.sort();
    paths
}

fn leads_outside(entry: &DirEntry, bounds: &Path) -> bool {
    entry.path_is_symlink() && !entry.path().canonicalize().is_ok_and(|it| it.starts_with(bounds))
}

/// With the section, a language and the extension in lower case, however they were typed.
fn path_in_data(path: &Path) -> String {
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

/// What editors, version control and archives made on macOS leave behind.
pub fn is_litter(path: &Path) -> bool {
    name(path).starts_with('.') || name(path) == "__MACOSX"
}

fn name(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

fn fault(path: &Path, cause: String) -> Fault {
    Fault::in_file(path.display().to_string(), cause)
}
