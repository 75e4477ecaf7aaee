//! Builds the listing of the data from its layers, and builds it again after a change on disk, with
//! more mods, or with none.

use super::{
    FileLocation, GameFiles, LoadOrder, Mod, archive, folder, location::Listing,
    manifest::MANIFEST_FILE, paths::diagnostic,
};
use crate::{failure::Failure, platform::file};
use gv_rules::content::patch_target;
use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
    time::SystemTime,
};

/// A file's path in the data, its modification time and its size.
type Stamp = (String, Option<SystemTime>, u64);

fn open(flag: &str, path: &Path) -> Result<(Mod, Listing), Failure> {
    let cause = match (folder::exists(path), file::is_file(path), archive::is_zip(path)) {
        (true, ..) | (_, true, true) => return Ok(Mod::with_listing(path)?),
        (_, true, false) => format!("{} is neither a folder nor a .zip", path.display()),
        (_, false, true) => format!("there is no file {}", path.display()),
        (_, false, false) => format!("there is no folder {}", path.display()),
    };
    Err(Failure::Usage(format!("{flag}: {cause}")))
}

impl GameFiles {
    /// Overlays a folder or a zip. Each file replaces the one with the same path, ignoring letter
    /// case. But a patch goes on top of the earlier ones, and a mod's Fluent file is added beside
    /// the existing one, which may have more messages.
    pub fn overlay(&mut self, flag: &str, path: &Path) -> Result<(), Failure> {
        self.add_layer(open(flag, path)?)
    }

    /// Overlays mods in this order, except that each goes after those that it needs.
    pub fn overlay_mods(&mut self, flag: &str, paths: &[PathBuf]) -> Result<(), Failure> {
        let mut opened: Vec<_> = paths.iter().map(|it| open(flag, it)).collect::<Result<_, _>>()?;
        let order = LoadOrder::of(&Vec::from_iter(opened.iter().map(|(it, _)| it))).order;
        order.into_iter().try_for_each(|index| self.add_layer(std::mem::take(&mut opened[index])))
    }

    fn add_layer(&mut self, (layer, listing): (Mod, Listing)) -> Result<(), Failure> {
        let is_mod = !(self.is_base_replaced && self.layers.is_empty());
        self.drop_patches_replaced_by(&listing);
        self.layers.push(layer);
        let mut spellings: BTreeMap<_, _> =
            self.files.keys().map(|path| (path.to_lowercase(), path.clone())).collect();
        for (path, location) in listing {
            let mut path = spellings.remove(&path.to_lowercase()).unwrap_or(path);
            if is_mod && path.starts_with("shaders/") {
                let cause = "a mod can't replace shaders, which change with the game's code";
                return Err(diagnostic(location.origin().unwrap_or(path.as_ref()), cause).into());
            } else if is_mod && path.ends_with(".ftl") && self.files.contains_key(&path) {
                path += &format!(".{}.ftl", self.layers.len());
            }
            if !is_mod {
                self.base.insert(path.clone());
            }
            self.added.push(path.clone());
            let Some(old) = self.files.insert(path.clone(), location) else { continue };
            if path == MANIFEST_FILE || patch_target(&path).is_some() {
                self.stacked.entry(path).or_default().push(old);
            } else {
                self.note_replaced(path, old);
            }
        }
        Ok(())
    }

    /// A definition that a mod replaces whole loses the patches of earlier mods, since the later mod
    /// wins.
    fn drop_patches_replaced_by(&mut self, listing: &Listing) {
        let replacing: BTreeMap<_, _> =
            listing.iter().map(|(path, _)| (path.to_lowercase(), path)).collect();
        let winner = |patch: &String| Some((patch.clone(), *replacing.get(&patch_target(patch)?)?));
        for (patch, winner) in Vec::from_iter(self.files.keys().filter_map(winner)) {
            let earlier = self.stacked.remove(&patch).unwrap_or_default();
            for lost in earlier.into_iter().chain(self.files.remove(&patch)) {
                self.note_replaced(winner.clone(), lost);
            }
        }
    }

    fn note_replaced(&mut self, winner: String, lost: FileLocation) {
        if lost.origin().is_some_and(|file| self.mod_containing(file).is_some()) {
            self.replaced.push((winner, lost));
        }
    }

    /// Returns only the built-in files.
    pub fn built_in_only(&self) -> Self {
        let (files, built_in) = (self.built_in.clone(), self.built_in.clone());
        Self { base: files.keys().cloned().collect(), files, built_in, ..Self::default() }
    }

    /// Whether any folder or zip has been overlaid on the built-in files.
    pub fn is_on_disk(&self) -> bool {
        !self.layers.is_empty()
    }

    pub fn rescanned(&self) -> Result<Self, Failure> {
        self.with_mods_below(&[])
    }

    /// Rescans the data with more mods, which go above the base data and below the existing mods.
    pub fn with_mods_below(&self, mods: &[PathBuf]) -> Result<Self, Failure> {
        let own = self.mods().iter().map(|it| it.path.clone());
        self.with_mods(&Vec::from_iter(mods.iter().cloned().chain(own)))
    }

    /// Rescans the data with these mods in place of the existing ones.
    pub fn with_mods(&self, mods: &[PathBuf]) -> Result<Self, Failure> {
        let mut files = self.built_in_only();
        if let Some(data) = self.layers.first().filter(|_| self.is_base_replaced) {
            files = files.without_base();
            files.overlay("the data", &data.path)?;
        }
        files.overlay_mods("the data", mods)?;
        for (path, file) in self.loose_files() {
            files.insert(path.clone(), file.into());
        }
        files.overrides.clone_from(&self.overrides);
        Ok(files)
    }

    /// Returns the folders, zips and single files on disk that the data comes from.
    pub fn roots(&self) -> Vec<PathBuf> {
        let layers = self.layers.iter().map(|layer| layer.path.as_path());
        layers.chain(self.loose_files().map(|(_, file)| file)).map(PathBuf::from).collect()
    }

    /// Returns a stamp for each file that isn't built in. Two results differ if a file was added,
    /// removed or changed between the calls.
    pub fn stamps(&self) -> BTreeSet<Stamp> {
        let stamp = |(path, location): (&String, &FileLocation)| {
            let (modified, size) = location.modified_and_size()?;
            Some((path.clone(), modified, size))
        };
        let stacked =
            self.stacked.iter().flat_map(|(path, all)| all.iter().map(move |it| (path, it)));
        let replaced = self.replaced.iter().map(|(path, location)| (path, location));
        // A patch that is saved and then dropped needs a reload too, for its warning.
        let dropped = replaced.filter(|(path, _)| path.starts_with("content/"));
        self.files.iter().chain(stacked).chain(dropped).filter_map(stamp).collect()
    }

    /// Returns the files that were inserted individually and are in none of the layers.
    fn loose_files(&self) -> impl Iterator<Item = (&String, &Path)> {
        let files = self.files.iter().filter_map(|(path, it)| Some((path, it.origin()?)));
        files.filter(|(_, file)| !self.layers.iter().any(|layer| file.starts_with(&layer.path)))
    }
}
