//! The folders in the player's `mods/`. Scenes, layouts and shaders are loaded once, so the game
//! starts itself again when the choice has changed.

use crate::files::is_litter;
use std::{fs, path::PathBuf};

pub(crate) struct Mods {
    pub(crate) folder: Option<PathBuf>,
    /// In the order of their names.
    pub(crate) found: Vec<String>,
    /// Those that were switched on when the game started.
    pub(super) loaded: Vec<String>,
}

impl Mods {
    pub(super) fn find(home: Option<PathBuf>, switched_on: &[String]) -> Self {
        let folder = home.map(|home| home.join("mods"));
        let mut mods = Self { folder, found: Vec::new(), loaded: Vec::new() };
        mods.look_again();
        mods.loaded = mods.chosen(switched_on);
        mods
    }

    pub(super) fn look_again(&mut self) {
        let entries = self.folder.iter().flat_map(fs::read_dir).flatten().flatten();
        let folders = entries.filter(|entry| entry.path().is_dir() && !is_litter(&entry.path()));
        self.found = folders.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        self.found.sort();
    }

    /// Only names that were found count, so the settings can't point outside the folder.
    pub(super) fn chosen(&self, switched_on: &[String]) -> Vec<String> {
        switched_on.iter().filter(|name| self.found.contains(name)).cloned().collect()
    }

    pub(crate) fn paths(&self) -> impl Iterator<Item = PathBuf> {
        self.loaded.iter().filter_map(|name| Some(self.folder.as_ref()?.join(name)))
    }
}
