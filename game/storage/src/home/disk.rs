//! Reading and writing single files, so that no crash and no full disk loses what was there.

use super::{Trouble, TroubleKind};
use crate::file_system;
use gv_rules::replay::{Refusal, envelope::LARGEST_FILE};
use std::{
    io::{self, ErrorKind, Read},
    path::{Path, PathBuf},
    process,
};

/// Added to the name of a file's previous good copy.
pub(super) const PREVIOUS: &str = ".bak";
pub(super) const UNFINISHED: &str = ".tmp";
/// The folder, inside those of the saves and the replays, for files that are no longer listed.
pub(super) const ARCHIVE: &str = "archive";

pub(super) fn suffixed(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Only reads, whatever is wrong with the file.
pub fn read<T>(
    path: &Path,
    decode: impl FnOnce(&[u8]) -> Result<T, Refusal>,
) -> Result<T, Trouble> {
    let (limit, mut bytes) = (LARGEST_FILE as u64, Vec::new());
    let size = file_system::open(path).and_then(|file| match file.metadata()?.len() {
        size if size > limit => Ok(size),
        _ => file.take(limit + 1).read_to_end(&mut bytes).map(|size| size as u64),
    });
    if size.map_err(|error| Trouble::new(TroubleKind::Unreadable, path, error))? > limit {
        let cause = format!("it is larger than the limit of {} MiB", limit >> 20);
        return Err(Trouble::new(TroubleKind::Damaged, path, cause));
    }
    decode(&bytes).map_err(|refusal| Trouble::refused(path, refusal))
}

/// Reads one of the game's own files, or else its previous copy. What is damaged is set aside,
/// unless the folder is only being read.
pub(super) fn recover<T>(
    path: &Path,
    decode: impl Fn(&[u8]) -> Result<T, Refusal>,
    is_read_only: bool,
    troubles: &mut Vec<Trouble>,
) -> Result<Option<T>, Trouble> {
    let known = troubles.len();
    for copy in [path, &suffixed(path, PREVIOUS)].into_iter().filter(|copy| is_there(copy)) {
        match read(copy, &decode) {
            Ok(value) => {
                let aside =
                    troubles[known..].iter_mut().filter(|it| it.kind == TroubleKind::SetAside);
                aside.for_each(|trouble| trouble.kind = TroubleKind::Restored);
                return Ok(Some(value));
            }
            Err(trouble) if trouble.kind == TroubleKind::Damaged => {
                let moved = if is_read_only { None } else { out_of_the_way(&trouble).ok() };
                troubles.push(moved.unwrap_or(trouble));
            }
            Err(trouble) => return Err(trouble),
        }
    }
    Ok(None)
}

/// Writes one of the game's own files, for a caller who holds its lock. What was there becomes
/// the previous copy if it passes the `check`, is set aside if damaged, and otherwise stays.
pub(super) fn renew<T>(
    path: &Path,
    bytes: &[u8],
    check: impl Fn(&[u8]) -> Result<T, Refusal>,
    troubles: &mut Vec<Trouble>,
) -> Result<(), Trouble> {
    match is_there(path).then(|| read(path, check)) {
        Some(Err(trouble)) if trouble.kind == TroubleKind::Damaged => {
            troubles.push(out_of_the_way(&trouble).map_err(|it| Trouble::writing(path, it))?);
        }
        Some(Err(trouble)) => return Err(trouble),
        Some(Ok(_)) | None => {}
    }
    let keep_previous = || {
        if !file_system::exists(path) {
            return Ok(());
        }
        let previous = suffixed(path, PREVIOUS);
        // The old one goes only now that the new file is safe on the disk.
        let _ = file_system::remove_file(&previous);
        // A link leaves no instant without the file, but not every disk has links.
        file_system::hard_link(path, &previous).or_else(|_| file_system::rename(path, &previous))
    };
    replace(path, UNFINISHED, bytes, keep_previous).map_err(|error| Trouble::writing(path, error))
}

/// After any crash the file is the old one or the new one, whole.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), Trouble> {
    // A pipe or a device is not replaced.
    let written = if file_system::exists(path) && !file_system::is_file(path) {
        file_system::write(path, bytes)
    } else {
        replace(&link_target(path), &own_draft_suffix(), bytes, || Ok(()))
    };
    written.map_err(|error| Trouble::writing(path, error))
}

/// Fails if [`write_atomically`] could not make its temporary file. It leaves nothing behind.
pub fn check_writable(path: &Path) -> Result<(), Trouble> {
    let draft = suffixed(&link_target(path), &own_draft_suffix());
    let tried = file_system::create(&draft).and_then(|_| file_system::remove_file(&draft));
    tried.map_err(|error| Trouble::writing(path, error))
}

fn link_target(path: &Path) -> PathBuf {
    file_system::canonicalize(path).unwrap_or_else(|_| path.into())
}

/// For files that have no lock, so that two processes never share a temporary file.
fn own_draft_suffix() -> String {
    format!(".{}{UNFINISHED}", process::id())
}

/// Moves a file into the archive beside it, and replaces nothing there.
pub(super) fn archive(path: &Path) -> io::Result<()> {
    let folder = path.with_file_name(ARCHIVE);
    file_system::create_dir_all(&folder)?;
    let target = folder.join(path.file_name().unwrap_or_default());
    let target = if is_there(&target) { numbered(&target)? } else { target };
    file_system::rename(path, &target)
}

/// Copies a file to a free name such as `run.old-1.gvreplay`, and returns that.
pub fn keep_copy(path: &Path) -> Result<PathBuf, Trouble> {
    let copy = numbered(path).and_then(|copy| file_system::copy(path, &copy).map(|()| copy));
    copy.map_err(|error| Trouble::writing(path, error))
}

fn numbered(path: &Path) -> io::Result<PathBuf> {
    let ending = path.extension().map(|it| format!(".{}", it.display())).unwrap_or_default();
    free_name(|nth| suffixed(&path.with_extension(""), &format!(".old-{nth}{ending}")))
}

fn free_name(name: impl Fn(u32) -> PathBuf) -> io::Result<PathBuf> {
    Ok((1..=10_000).map(name).find(|name| !is_there(name)).ok_or(ErrorKind::AlreadyExists)?)
}

/// Renames a file to a free name such as `profile.gvprofile.damaged-1`, and returns that.
pub(crate) fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let free = free_name(|nth| suffixed(path, &format!(".damaged-{nth}")))?;
    file_system::rename(path, &free).map(|()| free)
}

fn out_of_the_way(damaged: &Trouble) -> io::Result<Trouble> {
    Ok(Trouble::new(TroubleKind::SetAside, &set_aside(&damaged.path)?, &damaged.cause))
}

/// In doubt it is, so that reading it says what is wrong.
fn is_there(path: &Path) -> bool {
    let is_absent =
        |error: io::Error| matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory);
    !file_system::metadata(path).is_err_and(is_absent)
}

fn replace(
    path: &Path,
    draft_suffix: &str,
    bytes: &[u8],
    at_last_moment: impl FnOnce() -> io::Result<()>,
) -> io::Result<()> {
    let draft = suffixed(path, draft_suffix);
    let written = file_system::write_synced(&draft, bytes)
        .and_then(|()| at_last_moment())
        .and_then(|()| file_system::rename(&draft, path));
    if written.is_err() {
        let _ = file_system::remove_file(&draft);
    } else if let Some(folder) = path.parent() {
        // Makes the new name outlast a power cut, where the system allows it.
        let _ = file_system::sync_dir(folder);
    }
    written
}
