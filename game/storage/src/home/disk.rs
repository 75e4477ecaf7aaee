//! Atomic writes, backups and recovery, so that neither a crash nor a full disk loses a file.

use super::{StorageError, StorageErrorKind};
use crate::file_system;
use gv_resources::platform;
use gv_rules::replay::{LoadError, envelope::MAX_FILE_BYTES};
use std::{
    io::{self, ErrorKind, Read},
    path::{Path, PathBuf},
};

/// The suffix of a file's backup, which is its previous valid version.
pub(crate) const BACKUP_SUFFIX: &str = ".bak";
pub(crate) const TEMP_SUFFIX: &str = ".tmp";
/// The subfolder of the saves and of the replays that holds files which are no longer listed.
pub(super) const ARCHIVE: &str = "archive";

pub(super) fn suffixed(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Reads and decodes a file, within the size limit. A damaged file is left where it is.
pub fn read<T>(
    path: &Path,
    decode: impl FnOnce(&[u8]) -> Result<T, LoadError>,
) -> Result<T, StorageError> {
    let (limit, mut bytes) = (MAX_FILE_BYTES as u64, Vec::new());
    let size = file_system::open(path).and_then(|file| match file.metadata()?.len() {
        size if size > limit => Ok(size),
        _ => file.take(limit + 1).read_to_end(&mut bytes).map(|size| size as u64),
    });
    if size.map_err(|error| StorageError::new(StorageErrorKind::Unreadable, path, error))? > limit {
        let cause = format!("it is larger than the limit of {} MiB", limit >> 20);
        return Err(StorageError::new(StorageErrorKind::Damaged, path, cause));
    }
    decode(&bytes).map_err(|error| StorageError::refused(path, error))
}

/// Reads one of the game's own files, falling back to its backup. A damaged file is set aside,
/// unless the folder is read-only.
pub(super) fn read_with_recovery<T>(
    path: &Path,
    decode: impl Fn(&[u8]) -> Result<T, LoadError>,
    is_read_only: bool,
    errors: &mut Vec<StorageError>,
) -> Result<Option<T>, StorageError> {
    let known = errors.len();
    for copy in [path, &suffixed(path, BACKUP_SUFFIX)].into_iter().filter(|copy| may_exist(copy)) {
        match read(copy, &decode) {
            Ok(value) => {
                let aside =
                    errors[known..].iter_mut().filter(|it| it.kind == StorageErrorKind::SetAside);
                aside.for_each(|error| error.kind = StorageErrorKind::Restored);
                return Ok(Some(value));
            }
            Err(error) if error.kind == StorageErrorKind::Damaged => {
                let moved = if is_read_only { None } else { set_aside_damaged(&error).ok() };
                errors.push(moved.unwrap_or(error));
            }
            Err(error) => return Err(error),
        }
    }
    Ok(None)
}

/// Writes one of the game's own files. The caller must hold its lock. The existing file becomes the
/// backup if it passes `check`, and is set aside if it is damaged. After any other error, such as a
/// newer format, it stays and nothing is written.
pub(super) fn write_with_backup<T>(
    path: &Path,
    bytes: &[u8],
    check: impl Fn(&[u8]) -> Result<T, LoadError>,
    errors: &mut Vec<StorageError>,
) -> Result<(), StorageError> {
    match may_exist(path).then(|| read(path, check)) {
        Some(Err(error)) if error.kind == StorageErrorKind::Damaged => {
            errors.push(set_aside_damaged(&error).map_err(|it| StorageError::writing(path, it))?);
        }
        Some(Err(error)) => return Err(error),
        Some(Ok(_)) | None => {}
    }
    let make_backup = || {
        if !file_system::exists(path) {
            return Ok(());
        }
        let backup = suffixed(path, BACKUP_SUFFIX);
        // The old backup is removed only now that the new file is safely on the disk.
        let _ = file_system::remove_file(&backup);
        // With a hard link the file is never absent, but not every file system has links.
        file_system::hard_link(path, &backup).or_else(|_| file_system::rename(path, &backup))
    };
    replace(path, TEMP_SUFFIX, bytes, make_backup)
        .map_err(|error| StorageError::writing(path, error))
}

/// Writes a file so that, after any crash, it is either the whole old version or the whole new one.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), StorageError> {
    // A pipe or a device is not replaced.
    let written = if file_system::exists(path) && !file_system::is_file(path) {
        file_system::write(path, bytes)
    } else {
        replace(&link_target(path), &process_temp_suffix(), bytes, || Ok(()))
    };
    written.map_err(|error| StorageError::writing(path, error))
}

/// Fails if [`write_atomically`] could not make its temporary file. It leaves nothing behind.
pub fn check_writable(path: &Path) -> Result<(), StorageError> {
    let temporary = suffixed(&link_target(path), &process_temp_suffix());
    let tried = file_system::create(&temporary).and_then(|_| file_system::remove_file(&temporary));
    tried.map_err(|error| StorageError::writing(path, error))
}

fn link_target(path: &Path) -> PathBuf {
    file_system::canonicalize(path).unwrap_or_else(|_| path.into())
}

/// Returns a suffix with the process id, so that two processes never share a temporary file for a
/// file that has no lock.
fn process_temp_suffix() -> String {
    format!(".{}{TEMP_SUFFIX}", platform::process_id())
}

/// Moves a file into the archive folder beside it, without overwriting anything there.
pub(crate) fn archive(path: &Path) -> io::Result<()> {
    let folder = path.with_file_name(ARCHIVE);
    file_system::create_dir_all(&folder)?;
    let target = folder.join(path.file_name().unwrap_or_default());
    let target = if may_exist(&target) { numbered(&target)? } else { target };
    file_system::rename(path, &target)
}

/// Copies a file to an unused name such as `run.old-1.gvreplay`, and returns that path.
pub fn keep_numbered_copy(path: &Path) -> Result<PathBuf, StorageError> {
    let copy = numbered(path).and_then(|copy| file_system::copy(path, &copy).map(|()| copy));
    copy.map_err(|error| StorageError::writing(path, error))
}

fn numbered(path: &Path) -> io::Result<PathBuf> {
    let extension = path.extension().map(|it| format!(".{}", it.display())).unwrap_or_default();
    unused_name(|nth| suffixed(&path.with_extension(""), &format!(".old-{nth}{extension}")))
}

fn unused_name(name: impl Fn(u32) -> PathBuf) -> io::Result<PathBuf> {
    Ok((1..=10_000).map(name).find(|name| !may_exist(name)).ok_or(ErrorKind::AlreadyExists)?)
}

/// Renames a file to an unused name such as `profile.gvprofile.damaged-1`, and returns that path.
pub(crate) fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let free = unused_name(|nth| suffixed(path, &format!(".damaged-{nth}")))?;
    file_system::rename(path, &free).map(|()| free)
}

fn set_aside_damaged(damaged: &StorageError) -> io::Result<StorageError> {
    Ok(StorageError::new(StorageErrorKind::SetAside, &set_aside(&damaged.path)?, &damaged.cause))
}

/// Returns false only if the file is surely absent, so that reading it reports any other error.
fn may_exist(path: &Path) -> bool {
    let is_absent =
        |error: io::Error| matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory);
    !file_system::metadata(path).is_err_and(is_absent)
}

fn replace(
    path: &Path,
    temp_suffix: &str,
    bytes: &[u8],
    before_rename: impl FnOnce() -> io::Result<()>,
) -> io::Result<()> {
    let temporary = suffixed(path, temp_suffix);
    let written = file_system::write_synced(&temporary, bytes)
        .and_then(|()| before_rename())
        .and_then(|()| file_system::rename(&temporary, path));
    if written.is_err() {
        let _ = file_system::remove_file(&temporary);
    } else if let Some(folder) = path.parent() {
        // This makes the rename survive a power cut, where the system allows it.
        let _ = file_system::sync_dir(folder);
    }
    written
}
