//! Reads and writes a mod as a zip. Nothing is ever unpacked to disk: each file is inflated in
//! memory when it is read.

use super::{
    folder::{self, MAX_FILE_BYTES},
    location::{FileLocation, Listing},
    manifest::MANIFEST_FILE,
    meta::{is_editor_file, resource_id, resource_ids},
    paths::{self, MAX_FILES, diagnostic, is_ignored_path},
};
use crate::platform::file::{self, File};
use gv_rules::content::{Diagnostic, is_backup};
use std::{
    collections::{BTreeMap, BTreeSet},
    io::{BufReader, Cursor, Read, Write},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
    time::SystemTime,
};
use zip::{CompressionMethod, ZipArchive, ZipWriter, result::ZipError, write::SimpleFileOptions};

/// The limit on the sum of the unpacked files' sizes.
const MAX_UNPACKED_BYTES: u64 = 512 << 20;
/// The comment of a zip that the game wrote, and so may replace.
const COMMENT: &str = "A mod for Project GV";

type Reader = ZipArchive<BufReader<File>>;

struct OpenZip {
    reader: Mutex<Reader>,
    modified_and_size: (Option<SystemTime>, u64),
}

#[derive(Clone)]
pub(super) struct ZipEntry {
    zip: Arc<OpenZip>,
    index: usize,
    /// The zip's path, followed by the path inside it.
    pub(super) path: PathBuf,
}

impl ZipEntry {
    /// Never inflates more than the size that the zip declares, which is what the limits were
    /// checked against.
    pub(super) fn read(&self) -> Result<Vec<u8>, String> {
        let mut reader = self.zip.reader.lock().unwrap_or_else(PoisonError::into_inner);
        let file = reader.by_index(self.index).map_err(damaged)?;
        let (size, mut bytes) = (file.size(), Vec::new());
        if size > MAX_FILE_BYTES {
            return Err(folder::too_large());
        }
        file.take(size + 1).read_to_end(&mut bytes).map_err(|error| damaged(error.into()))?;
        if bytes.len() as u64 != size {
            return Err("the zip is damaged: the file is not of the size that it claims".into());
        }
        Ok(bytes)
    }

    pub(super) fn zip_modified_and_size(&self) -> (Option<SystemTime>, u64) {
        self.zip.modified_and_size
    }
}

fn damaged(error: ZipError) -> String {
    match error {
        ZipError::Io(error) => format!("the zip is damaged: {error}"),
        error => format!("the zip is damaged: {error}"),
    }
}

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"))
}

/// Whether this is a zip that [`pack`] made.
pub fn is_packed_mod(path: &Path) -> bool {
    open(path).is_ok_and(|reader| reader.comment() == COMMENT.as_bytes())
}

fn too_large_unpacked(path: &Path) -> Diagnostic {
    diagnostic(
        path,
        format!("it unpacks to more than the limit of {} MiB", MAX_UNPACKED_BYTES >> 20),
    )
}

fn open(path: &Path) -> Result<Reader, Diagnostic> {
    let file =
        file::open(path).map_err(|it| diagnostic(path, format!("it can't be read: {it}")))?;
    ZipArchive::new(BufReader::new(file))
        .map_err(|_| diagnostic(path, "it is not a zip, or it is cut short or damaged"))
}

/// Lists a zip's files. It reads only their headers, so a zip past a limit is refused at once.
pub(super) fn list(zip: &Path) -> Result<Listing, Diagnostic> {
    let modified_and_size = folder::modified_and_size(zip).unwrap_or_default();
    // No zip within the limit is this large, and even its index could take long to read.
    if modified_and_size.1 > 2 * MAX_UNPACKED_BYTES {
        return Err(too_large_unpacked(zip));
    }
    let mut reader = open(zip)?;
    if reader.len() > MAX_FILES {
        return Err(diagnostic(zip, format!("the zip holds more than {MAX_FILES} files")));
    }
    let files = checked_files(zip, &mut reader)?;
    let root = find_data_root(zip, &files)?;
    let shared = Arc::new(OpenZip { reader: Mutex::new(reader), modified_and_size });
    let mut listing = Listing::new();
    for (path, index) in files {
        let Ok(inner) = path.strip_prefix(&root).map(paths::normalised_path) else { continue };
        if paths::is_in_section(&inner) && inner.contains(char::REPLACEMENT_CHARACTER) {
            let cause =
                "its name is not in UTF-8; rename it, or zip the mod with `project-gv pack`";
            return Err(diagnostic(&path, cause));
        }
        listing.push((inner, FileLocation::InZip(ZipEntry { zip: shared.clone(), index, path })));
    }
    Ok(listing)
}

/// Returns the index of each file that isn't ignored, by its [`ZipEntry::path`].
fn checked_files(zip: &Path, reader: &mut Reader) -> Result<BTreeMap<PathBuf, usize>, Diagnostic> {
    let (mut files, mut unpacked) = (BTreeMap::new(), 0_u64);
    for index in 0..reader.len() {
        let file = reader.by_index_raw(index).map_err(|error| diagnostic(zip, damaged(error)))?;
        unpacked = unpacked.saturating_add(file.size());
        if unpacked > MAX_UNPACKED_BYTES {
            return Err(too_large_unpacked(zip));
        }
        // macOS writes names in UTF-8 without saying so, and some Windows tools write `\`.
        let name = String::from_utf8_lossy(file.name_raw()).replace('\\', "/");
        let steps = || name.split('/').filter(|step| !matches!(*step, "" | "."));
        let refuse = |cause: &str| Err(diagnostic(zip, format!("`{name}` {cause}")));
        if file.is_dir() {
            continue;
        } else if name.starts_with('/') || steps().any(|it| it == ".." || it.get(1..2) == Some(":"))
        {
            return refuse("leads outside the zip");
        } else if steps().any(|step| is_ignored_path(Path::new(step))) {
            continue;
        } else if file.is_symlink() {
            return refuse("is a link; put a copy in its place");
        } else if file.encrypted() {
            return refuse("needs a password; zip the mod without one");
        } else if ![CompressionMethod::Stored, CompressionMethod::Deflated]
            .contains(&file.compression())
        {
            return refuse("is not compressed with Deflate; zip the mod with the usual settings");
        }
        files.insert(zip.join(PathBuf::from_iter(steps())), index);
    }
    Ok(files)
}

fn find_data_root(zip: &Path, files: &BTreeMap<PathBuf, usize>) -> Result<PathBuf, Diagnostic> {
    // Paths sort by their components, so all those inside a folder come straight after it.
    let inside = |folder: &Path| -> Vec<&Path> {
        let after = files.range(folder.to_owned()..).map(|(path, _)| path);
        after.map_while(|path| path.strip_prefix(folder).ok()).collect()
    };
    let subfolders = |folder: &Path| {
        let nested = inside(folder).into_iter().filter(|path| path.iter().nth(1).is_some());
        let names: BTreeSet<_> = nested.filter_map(|path| path.iter().next()).collect();
        names.into_iter().map(|name| folder.join(name)).collect()
    };
    let has_manifest = |folder: &Path| {
        inside(folder).iter().any(|path| path.as_os_str().eq_ignore_ascii_case(MANIFEST_FILE))
    };
    paths::find_data_root(zip, subfolders, has_manifest)
}

/// Zips a mod's files, but for backups, other archives and what only the editor needs. The same
/// files give the same bytes.
pub(super) fn pack(source: &Path, listing: &Listing) -> Result<Vec<u8>, Diagnostic> {
    let failed = |error: ZipError| diagnostic(source, format!("it can't be zipped: {error}"));
    let (mut writer, mut unpacked) = (ZipWriter::new(Cursor::new(Vec::new())), 0);
    writer.set_comment(COMMENT).map_err(failed)?;
    let is_left_out = |path: &str| {
        is_backup(&path.to_lowercase()) || super::is_archive(path) || is_editor_file(path)
    };
    let files = || listing.iter().filter(|(path, _)| !is_left_out(path));
    // A file that can't be read is reported below.
    let held: BTreeSet<_> =
        files().flat_map(|(_, file)| resource_ids(&file.read().unwrap_or_default())).collect();
    for (path, location) in files() {
        let bytes = location.read();
        let bytes =
            bytes.map_err(|cause| diagnostic(location.origin().unwrap_or(source), cause))?;
        if path.ends_with(".meta") && resource_id(&bytes).is_some_and(|id| !held.contains(&id)) {
            continue;
        }
        unpacked += bytes.len() as u64;
        if unpacked > MAX_UNPACKED_BYTES {
            return Err(too_large_unpacked(source));
        }
        writer.start_file(path, SimpleFileOptions::default()).map_err(failed)?;
        writer.write_all(&bytes).map_err(|error| failed(error.into()))?;
    }
    Ok(writer.finish().map_err(failed)?.into_inner())
}
