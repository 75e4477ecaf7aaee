//! A copy of a mod's and the game's files in one folder, for Fyrox's editor to work in.
//!
//! Fyrox looks for resources under one root, opens only scenes inside its working folder, and puts a
//! `.meta` beside every file. So it gets a mirror. What it saves there is copied to the mod, and
//! the game's own files are out of its reach.

use crate::ContentStore;
use gv_resources::files::{GameFiles, is_editor_file, resource_id, resource_ids};
use gv_rules::content::{DataFiles, is_backup};
use std::{
    collections::{BTreeMap, BTreeSet},
    fs, io,
    path::PathBuf,
    time::SystemTime,
};

/// The parts of the data that Fyrox has no use for.
const LEFT_OUT: [&str; 4] = ["content/", "mod.toml", "shaders/", "text/"];

/// Each file's modification time and size, by its path.
type Stamps = BTreeMap<String, (Option<SystemTime>, u64)>;

pub struct Mirror {
    root: PathBuf,
    /// The layers' files when they were last copied here, and the mirror's when they were last in
    /// step with those.
    originals: Stamps,
    copies: Stamps,
    /// The files whose last save failed. Their changes are only here, even if they are opened again.
    unsaved: BTreeSet<String>,
}

impl Mirror {
    pub fn new(root: PathBuf, store: &ContentStore) -> Result<Self, String> {
        let (originals, copies, unsaved) = Default::default();
        let mut mirror = Self { root, originals, copies, unsaved };
        mirror.update(store).map(|()| mirror)
    }

    /// Copies to the mod what has been saved in the mirror, but for the `unedited` scenes: Fyrox
    /// saves a scene in order to play it. Returns the paths that now replace a file beneath.
    /// A file that can't be saved keeps no other from it, and is tried again the next time.
    pub fn save_to_mod(
        &mut self,
        store: &ContentStore,
        unedited: &BTreeSet<String>,
    ) -> Result<Vec<String>, String> {
        let listing = GameFiles::of_folder(&self.root).map_err(|faults| faults[0].to_string())?;
        let (mut replacing, mut failures) = (Vec::new(), Vec::new());
        for (path, stamp) in stamps(&listing) {
            if self.copies.get(&path) == Some(&stamp) || path.ends_with(".meta") {
                continue;
            }
            let was_unsaved = self.unsaved.remove(&path);
            let is_unedited = self.copies.contains_key(&path) && unedited.contains(&path);
            if was_unsaved || !is_unedited {
                match save(&path, &listing, store) {
                    Ok(replaces) => replacing.extend(replaces.then(|| path.clone())),
                    Err(cause) => {
                        failures.push(cause);
                        self.unsaved.insert(path);
                        continue;
                    }
                }
            }
            self.copies.insert(path, stamp);
        }
        if failures.is_empty() { Ok(replacing) } else { Err(failures.join("; ")) }
    }

    /// Brings in what has changed in the layers. A file that was deleted here comes back.
    pub fn update(&mut self, store: &ContentStore) -> Result<(), String> {
        let originals = stamps(store.files());
        for path in self.originals.keys().filter(|path| !originals.contains_key(*path)) {
            self.copies.remove(path);
            // It may be gone already, and one that stays does no harm.
            let _ = fs::remove_file(self.root.join(path));
        }
        for (path, stamp) in &originals {
            let file = self.root.join(path);
            if self.originals.get(path) == Some(stamp) && file.exists() {
                continue;
            }
            // The game reports a file that can't be read, if anything uses it.
            let Ok(bytes) = store.files().read(path) else { continue };
            let copy = || -> io::Result<fs::Metadata> {
                if !fs::read(&file).is_ok_and(|old| old == bytes) {
                    fs::create_dir_all(file.parent().unwrap_or(&self.root))?;
                    fs::write(&file, &bytes)?;
                }
                fs::metadata(&file)
            };
            let copy = copy().map_err(|it| format!("{} can't be written: {it}", file.display()))?;
            self.copies.insert(path.clone(), (copy.modified().ok(), copy.len()));
        }
        self.originals = originals;
        Ok(())
    }
}

fn stamps(files: &GameFiles) -> Stamps {
    let is_mirrored = |path: &str| {
        !LEFT_OUT.iter().any(|start| path.starts_with(start))
            && !is_editor_file(path)
            && !is_backup(path)
    };
    let stamps = files.stamps().into_iter().filter(|(path, ..)| is_mirrored(path));
    stamps.map(|(path, modified, size)| (path, (modified, size))).collect()
}

/// Copies one file to the mod, and returns whether it has begun to replace a file beneath.
fn save(path: &str, mirror: &GameFiles, store: &ContentStore) -> Result<bool, String> {
    let bytes = mirror.read(path).map_err(|cause| format!("{path}: {cause}"))?;
    if store.files().read(path).as_ref() == Ok(&bytes) {
        return Ok(false);
    }
    save_metas(&bytes, mirror, store)?;
    Ok(store.folder.replace(path, Some(&bytes))?.is_none() && store.folder.is_beneath(path))
}

/// Gives the mod the `.meta` of each file that a scene holds, unless the game has that `.meta`.
fn save_metas(scene: &[u8], mirror: &GameFiles, store: &ContentStore) -> Result<(), String> {
    let held = resource_ids(scene);
    let is_foreign =
        |path: &&str| path.ends_with(".meta") && !store.project().data.join(path).exists();
    for path in mirror.paths().into_iter().filter(is_foreign) {
        let meta = mirror.read(path).map_err(|cause| format!("{path}: {cause}"))?;
        if resource_id(&meta).is_some_and(|id| held.contains(&id)) {
            store.folder.replace(path, Some(&meta))?;
        }
    }
    Ok(())
}
