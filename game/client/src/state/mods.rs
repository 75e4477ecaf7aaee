//! The folders in the player's `mods/`. Scenes, layouts and shaders are loaded once, so the game
//! restarts when the set of enabled mods has changed.

use super::Warnings;
use gv_resources::files::{is_archive, is_ignored_path};
use gv_rules::content::Diagnostic;
use gv_storage::file_system;
use std::path::{MAIN_SEPARATOR, PathBuf};

/// This file holds the warnings that were last shown. Its leading dot keeps it out of the mod list.
const SHOWN_WARNINGS: &str = ".shown-warnings";

pub struct Mods {
    pub(crate) folder: Option<PathBuf>,
    /// The names of the installed mods, sorted.
    pub(crate) found: Vec<String>,
    /// The mods that were enabled when the game started.
    pub(super) loaded: Vec<String>,
    /// The warnings about the loaded data.
    pub warnings: Warnings,
    /// The warnings about files in the mods folder that are not mods.
    stray_files: Vec<Diagnostic>,
}

impl Mods {
    pub(super) fn find(home: Option<PathBuf>, enabled: &[String]) -> Self {
        let folder = home.map(|home| home.join("mods"));
        let (found, loaded, warnings, stray_files) = Default::default();
        let mut mods = Self { folder, found, loaded, warnings, stray_files };
        mods.rescan();
        mods.loaded = mods.chosen(enabled);
        mods
    }

    pub(crate) fn rescan(&mut self) {
        let entries = self.folder.iter().flat_map(|folder| file_system::list(folder));
        let mut paths: Vec<_> = entries.filter(|it| !is_ignored_path(it)).collect();
        paths.sort();
        (self.found, self.stray_files) = Default::default();
        for path in paths {
            let Some(name) = path.file_name().and_then(|name| name.to_str()) else { continue };
            let mut stray = |cause| {
                self.stray_files.push(Diagnostic::in_file(path.display().to_string(), cause))
            };
            if file_system::is_dir(&path) {
                self.found.push(name.into());
            } else if is_archive(name) {
                stray("not read: a mod is a folder; unpack it here".into());
            } else if name.to_lowercase().contains(".toml") {
                stray(format!(
                    "not read: a mod is a folder; it belongs at `<mod>/content/<kind>/{name}`"
                ));
            }
        }
    }

    /// Returns each warning's location and message, without the path of the mods folder.
    pub(crate) fn warning_lines(&self) -> Vec<(String, String)> {
        let line = |warning: &Diagnostic| {
            let Diagnostic { file, line, message } = self.shortened(warning);
            (line.map_or(file.clone(), |line| format!("{file}:{line}")), message)
        };
        self.stray_files.iter().chain(self.warnings.all()).map(line).collect()
    }

    fn shortened(&self, warning: &Diagnostic) -> Diagnostic {
        let Some(folder) = &self.folder else { return warning.clone() };
        let short = |text: &str| text.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "");
        Diagnostic {
            file: short(&warning.file),
            line: warning.line,
            message: short(&warning.message),
        }
    }

    /// Returns the warnings to show in a notice. Those of installed mods are shown once, since a
    /// player can seldom fix them, and stay on the Mods screen.
    pub fn take_new_warnings(&self, is_authoring: bool) -> Vec<Diagnostic> {
        let all = self.stray_files.iter().chain(&self.warnings.major);
        let all: Vec<_> = all.map(|warning| self.shortened(warning)).collect();
        let Some(folder) = self.folder.as_ref().filter(|_| !is_authoring) else { return all };
        let (file, text) = (folder.join(SHOWN_WARNINGS), all.iter().map(|it| format!("{it}\n")));
        let text: String = text.collect();
        if file_system::read_to_string(&file).unwrap_or_default() == text {
            return Vec::new();
        }
        // If the folder can't be written, the warnings are shown again at the next start.
        let _ = file_system::write(&file, text);
        all
    }

    /// Returns the enabled mods that are installed, so that the settings can't point outside the
    /// folder.
    pub(super) fn chosen(&self, enabled: &[String]) -> Vec<String> {
        enabled.iter().filter(|name| self.found.contains(name)).cloned().collect()
    }

    pub fn paths(&self) -> impl Iterator<Item = PathBuf> {
        self.loaded.iter().filter_map(|name| Some(self.folder.as_ref()?.join(name)))
    }
}
