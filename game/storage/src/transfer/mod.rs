//! Moves a player's files into and out of a browser, where no file manager can. They travel as a zip
//! that is laid out like the player's folder, so the desktop game needs only to have it unpacked.

#[cfg(test)]
mod tests;

use crate::{
    file_system,
    home::{Profile, StorageError, StoredFile, disk, profile},
    settings::{Settings, SettingsDocument},
};
use gv_resources::files::{Mod, is_ignored_path, is_zip};
use gv_rules::replay::{Replay, Save, envelope::MAX_FILE_BYTES};
use std::{
    collections::BTreeMap,
    error::Error,
    io::{self, Cursor, Read, Write},
    path::{Path, PathBuf},
};
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

/// The limit on a file that is imported, and on all that a zip unpacks to. A browser holds the
/// player's files in memory.
pub const MAX_IMPORT_BYTES: u64 = 256 << 20;
/// The comment of an exported zip, by which it is known even if it has no profile.
const COMMENT: &str = "A player's files from Project GV";

type Outcome<T> = Result<T, Box<dyn Error>>;
type Files = BTreeMap<PathBuf, Vec<u8>>;

#[derive(Debug, PartialEq)]
pub enum Imported {
    Replay(PathBuf),
    /// A mod that wasn't installed before.
    Mod,
    /// Anything that the game reads as it starts. `skipped` says what was wrong with each file of a
    /// zip that was left out.
    Files {
        skipped: Vec<String>,
    },
}

/// Returns the player's folder as a zip, without its locks, backups and temporary files.
pub fn export(folder: &Path) -> Result<Vec<u8>, String> {
    let pack = || {
        let mut files = Files::new();
        for path in files_under(folder).into_iter().filter(|path| !is_transient(path)) {
            files.insert(path.strip_prefix(folder)?.into(), read_whole(&path)?);
        }
        zipped(&files, COMMENT)
    };
    pack().map_err(|cause| format!("the files can't be exported: {cause}"))
}

/// Adds a file that the player has picked: a profile, settings, a save, a replay, a mod, or a zip of
/// a player's folder. A file that the game couldn't open is refused, and changes nothing.
pub fn import(folder: &Path, name: &str, bytes: &[u8]) -> Result<Imported, String> {
    let file = Path::new(Path::new(name).file_name().unwrap_or_default());
    let add = || {
        if bytes.len() as u64 > MAX_IMPORT_BYTES {
            return Err(too_large());
        }
        match is_zip(file).then(|| player_folder_in(bytes)).transpose()?.flatten() {
            Some(files) => Ok(add_folder(folder, files)),
            None => add_file(folder, file, bytes),
        }
    };
    add().map_err(|cause| format!("{name} can't be imported: {cause}"))
}

fn too_large() -> Box<dyn Error> {
    format!("it holds more than the limit of {} MiB", MAX_IMPORT_BYTES >> 20).into()
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let within =
        |path: PathBuf| if file_system::is_dir(&path) { files_under(&path) } else { vec![path] };
    file_system::list(folder).flat_map(within).collect()
}

fn is_transient(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let suffixes = [disk::BACKUP_SUFFIX, disk::TEMP_SUFFIX, ".lock"];
    name == "lock" || name.starts_with('.') || suffixes.iter().any(|it| name.ends_with(it))
}

fn read_whole(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file_system::open(path)?.read_to_end(&mut bytes).map(|_| bytes)
}

fn zipped(files: &Files, comment: &str) -> Outcome<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.set_comment(comment)?;
    for (path, bytes) in files {
        zip.start_file_from_path(path, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Unpacks a zip of a player's folder, which may lie some folders deep in it. Returns `None` for
/// any other zip.
fn player_folder_in(bytes: &[u8]) -> Outcome<Option<Files>> {
    let mut zip = ZipArchive::new(Cursor::new(bytes))
        .map_err(|_| "it is not a zip, or it is cut short or damaged")?;
    // Some Windows tools write `\`.
    let path_of = |name: &str| PathBuf::from(name.replace('\\', "/"));
    let is_landmark =
        |path: &PathBuf| path.ends_with(profile::FILE) || path.ends_with(Settings::FILE);
    let landmarks = zip.file_names().map(path_of).filter(is_landmark);
    let root = match landmarks.min_by_key(|path| path.iter().count()) {
        Some(landmark) => landmark.with_file_name(""),
        None if zip.comment() == COMMENT.as_bytes() => PathBuf::new(),
        None => return Ok(None),
    };
    let (mut files, mut room) = (Files::new(), MAX_IMPORT_BYTES);
    for index in 0..zip.len() {
        let entry = zip.by_index(index)?;
        let path = path_of(entry.name());
        let Ok(inner) = path.strip_prefix(&root) else { continue };
        let is_ignored = inner.iter().any(|step| step == ".." || is_ignored_path(Path::new(step)));
        if entry.is_dir() || is_ignored || is_transient(inner) {
            continue;
        }
        let (size, mut bytes) = (entry.size(), Vec::new());
        room = room.checked_sub(size).ok_or_else(too_large)?;
        entry.take(size).read_to_end(&mut bytes)?;
        files.insert(inner.into(), bytes);
    }
    Ok(Some(files))
}

/// Adds what the game reads of a player's folder. Archives, logs and the editor's files stay behind.
fn add_folder(folder: &Path, files: Files) -> Imported {
    let (mut results, mut mod_folders) = (Vec::new(), BTreeMap::<String, Files>::new());
    for (path, bytes) in files {
        match &Vec::from_iter(path.iter().filter_map(|step| step.to_str()))[..] {
            [name @ (profile::FILE | Settings::FILE)] | ["saves" | "replays" | "mods", name] => {
                results.push((path.clone(), add_file(folder, Path::new(name), &bytes)));
            }
            ["mods", name, inner @ ..] => {
                let files = mod_folders.entry(format!("{name}.zip")).or_default();
                files.insert(inner.iter().collect(), bytes);
            }
            _ => {}
        }
    }
    // A browser reads a mod only as a zip.
    for (name, files) in mod_folders {
        let added = zipped(&files, "").and_then(|zip| add_file(folder, Path::new(&name), &zip));
        results.push((Path::new("mods").join(name), added));
    }
    let skipped = results
        .into_iter()
        .filter_map(|(path, result)| Some(format!("{}: {}", path.display(), result.err()?)));
    Imported::Files { skipped: skipped.collect() }
}

fn add_file(folder: &Path, name: &Path, bytes: &[u8]) -> Outcome<Imported> {
    if is_zip(name) {
        return add_mod(&folder.join("mods").join(name), bytes);
    } else if bytes.len() > MAX_FILE_BYTES {
        return Err(format!("it is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20).into());
    }
    let keep_copy = |path: &Path| disk::keep_numbered_copy(path).map(drop).map_err(cause_of);
    let extension = name.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    match &*extension {
        "gvprofile" => {
            Profile::decode(bytes).map_err(|it| it.to_string())?;
            store(&folder.join(profile::FILE), bytes, keep_copy)?;
        }
        "toml" if name.to_string_lossy().starts_with("settings") => {
            SettingsDocument::decode(bytes).map_err(|it| it.to_string())?;
            store(&folder.join(Settings::FILE), bytes, keep_copy)?;
        }
        "gvsave" => {
            Save::check(bytes).map_err(|it| it.to_string())?;
            let path = folder.join("saves").join(name).with_extension(extension);
            store(&path, bytes, |old| Ok(disk::archive(old)?))?;
        }
        _ => {
            // A replay is listed under any name.
            Replay::open(bytes).map_err(|cause| match &*extension {
                "gvreplay" => cause.to_string(),
                _ => "it is not a replay, a save, a profile, `settings.toml` or a zip".into(),
            })?;
            let path = folder.join("replays").join(name);
            store(&path, bytes, keep_copy)?;
            return Ok(Imported::Replay(path));
        }
    }
    Ok(Imported::Files { skipped: Vec::new() })
}

/// Installs a mod, in place of any with the same name. It is tried under a hidden name first.
fn add_mod(path: &Path, bytes: &[u8]) -> Outcome<Imported> {
    let trial = path.with_file_name(".importing.zip");
    store(&trial, bytes, |_| Ok(()))?;
    if let Err(faults) = Mod::open(&trial) {
        file_system::remove_file(&trial)?;
        let (trial, name) = (trial.display().to_string(), path.file_name().unwrap_or_default());
        let faults =
            faults.iter().map(|it| it.to_string().replace(&trial, &name.to_string_lossy()));
        return Err(Vec::from_iter(faults).join("; ").into());
    }
    let is_update = file_system::exists(path);
    file_system::rename(&trial, path)?;
    Ok(if is_update { Imported::Files { skipped: Vec::new() } } else { Imported::Mod })
}

/// Writes a file. If another is in its place, `keep` is called on that first.
fn store(path: &Path, bytes: &[u8], keep: impl FnOnce(&Path) -> Outcome<()>) -> Outcome<()> {
    if file_system::exists(path) && read_whole(path)? != bytes {
        keep(path)?;
    }
    file_system::create_dir_all(path.parent().unwrap_or(path))?;
    disk::write_atomically(path, bytes).map_err(cause_of)
}

fn cause_of(error: StorageError) -> Box<dyn Error> {
    error.to_string().into()
}
