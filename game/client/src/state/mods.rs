//! The folders in the player's `mods/`. Scenes, layouts and shaders are loaded once, so the game
//! starts itself again when the choice has changed.

use super::Warnings;
use gv_resources::files::{is_archive, is_litter};
use gv_rules::content::Fault;
use gv_storage::file_system;
use std::path::{MAIN_SEPARATOR, PathBuf};

/// Holds the warnings that the player was last told of. Its dot keeps it out of the list of mods.
const SHOWN_WARNINGS: &str = ".shown-warnings";

pub struct Mods {
    pub(crate) folder: Option<PathBuf>,
    /// In the order of their names.
    pub(crate) found: Vec<String>,
    /// Those that were switched on when the game started.
    pub(super) loaded: Vec<String>,
    /// About the data that is being played.
    pub warnings: Warnings,
    /// About the files that lie in the folder and are no mods.
    strays: Vec<Fault>,
}

impl Mods {
    pub(super) fn find(home: Option<PathBuf>, switched_on: &[String]) -> Self {
        let folder = home.map(|home| home.join("mods"));
        let (found, loaded, warnings, strays) = Default::default();
        let mut mods = Self { folder, found, loaded, warnings, strays };
        mods.look_again();
        mods.loaded = mods.chosen(switched_on);
        mods
    }

    pub(crate) fn look_again(&mut self) {
        let entries = self.folder.iter().flat_map(|folder| file_system::list(folder));
        let mut paths: Vec<_> = entries.filter(|it| !is_litter(it)).collect();
        paths.sort();
        (self.found, self.strays) = Default::default();
        for path in paths {
            let Some(name) = path.file_name().and_then(|name| name.to_str()) else { continue };
            let mut stray =
                |cause| self.strays.push(Fault::in_file(path.display().to_string(), cause));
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

    /// Each warning's place and cause, less the path of the folder of mods.
    pub(crate) fn warning_lines(&self) -> Vec<(String, String)> {
        let line = |warning: &Fault| {
            let Fault { file, line, message } = self.shortened(warning);
            (line.map_or(file.clone(), |line| format!("{file}:{line}")), message)
        };
        self.strays.iter().chain(self.warnings.all()).map(line).collect()
    }

    fn shortened(&self, warning: &Fault) -> Fault {
        let Some(folder) = &self.folder else { return warning.clone() };
        let short = |text: &str| text.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "");
        Fault { file: short(&warning.file), line: warning.line, message: short(&warning.message) }
    }

    /// The warnings to interrupt the player with. Those of installed mods are told once, since a
    /// player can seldom mend them, and stay on the Mods screen.
    pub fn take_news(&self, is_authoring: bool) -> Vec<Fault> {
        let all = self.strays.iter().chain(&self.warnings.losses);
        let all: Vec<_> = all.map(|warning| self.shortened(warning)).collect();
        let Some(folder) = self.folder.as_ref().filter(|_| !is_authoring) else { return all };
        let (file, text) = (folder.join(SHOWN_WARNINGS), all.iter().map(|it| format!("{it}\n")));
        let text: String = text.collect();
        if file_system::read_to_string(&file).unwrap_or_default() == text {
            return Vec::new();
        }
        // In a folder that can't be written, they are simply told again at the next start.
        let _ = file_system::write(&file, text);
        all
    }

    /// Only names that were found count, so the settings can't point outside the folder.
    pub(super) fn chosen(&self, switched_on: &[String]) -> Vec<String> {
        switched_on.iter().filter(|name| self.found.contains(name)).cloned().collect()
    }

    pub fn paths(&self) -> impl Iterator<Item = PathBuf> {
        self.loaded.iter().filter_map(|name| Some(self.folder.as_ref()?.join(name)))
    }
}
