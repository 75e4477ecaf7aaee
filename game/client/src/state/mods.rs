//! The folders and zips in the player's `mods/`. Scenes, layouts and shaders are loaded once, so the
//! game restarts when the enabled mods or their order have changed.

use super::Warnings;
use gv_resources::files::{LoadOrder, Mod, is_archive, is_ignored_path, is_zip};
use gv_rules::content::Diagnostic;
use gv_storage::file_system;
use std::path::{MAIN_SEPARATOR, PathBuf};

/// This file holds the warnings that were last shown. Its leading dot keeps it out of the mod list.
const SHOWN_WARNINGS: &str = ".shown-warnings";

pub struct Mods {
    pub(crate) folder: Option<PathBuf>,
    /// The installed mods, sorted by their files' names, which the settings know them by.
    pub(crate) found: Vec<Mod>,
    /// Why each of those that can't be opened can't, by its file's name.
    faults: Vec<(String, Diagnostic)>,
    /// The mods that were enabled when the game started, in their order.
    pub(super) loaded: Vec<String>,
    /// The warnings about the loaded data.
    pub warnings: Warnings,
    /// The warnings about files in the mods folder that are not mods.
    stray_files: Vec<Diagnostic>,
}

/// What would keep an installed mod from loading.
#[derive(Debug, PartialEq)]
pub(crate) enum ModProblem {
    Unreadable(Diagnostic),
    /// These hold the name of the mod that it needs.
    NeedNotInstalled(String),
    NeedSwitchedOff(String),
    NeedCircular(String),
}

impl Mods {
    pub(super) fn find(home: Option<PathBuf>, enabled: &[String]) -> Self {
        let folder = home.map(|home| home.join("mods"));
        let (found, faults, loaded, warnings, stray_files) = Default::default();
        let mut mods = Self { folder, found, faults, loaded, warnings, stray_files };
        mods.rescan();
        mods.loaded = mods.chosen(enabled);
        mods
    }

    pub(crate) fn rescan(&mut self) {
        let entries = self.folder.iter().flat_map(|folder| file_system::list(folder));
        let mut paths: Vec<_> = entries.filter(|it| !is_ignored_path(it)).collect();
        paths.sort();
        (self.found, self.faults, self.stray_files) = Default::default();
        for path in paths {
            let Some(name) = path.file_name().and_then(|name| name.to_str()) else { continue };
            let mut stray = |cause: &str| {
                let cause = format!("not read: a mod is a folder or a .zip; {cause}");
                self.stray_files.push(Diagnostic::in_file(path.display().to_string(), cause))
            };
            if file_system::is_dir(&path) || is_zip(&path) {
                self.found.push(Mod::open(&path).unwrap_or_else(|faults| {
                    self.faults.extend(faults.into_iter().map(|fault| (name.into(), fault)));
                    Mod::unopened(&path)
                }));
            } else if is_archive(name) {
                stray("unpack it here");
            } else if name.to_lowercase().contains(".toml") {
                stray(&format!("it belongs at `<mod>/content/<kind>/{name}`"));
            }
        }
    }

    /// Returns each warning's location and message, without the path of the mods folder.
    pub(crate) fn warning_lines(&self) -> Vec<(String, String)> {
        let line = |warning: &Diagnostic| {
            let short = self.shortened(warning);
            (short.location(), short.message)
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
    pub(super) fn take_new_warnings(&self, is_authoring: bool) -> Vec<Diagnostic> {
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
    fn installed(&self, enabled: &[String]) -> Vec<&Mod> {
        let first_mentions =
            enabled.iter().enumerate().filter(|(at, it)| !enabled[..*at].contains(it));
        let find = |(_, name): (_, &String)| self.found.iter().find(|it| it.file_name() == name);
        first_mentions.filter_map(find).collect()
    }

    /// Returns the enabled mods in the order in which they load.
    pub(crate) fn in_load_order(&self, enabled: &[String]) -> Vec<&Mod> {
        let mods = self.installed(enabled);
        LoadOrder::of(&mods).order.into_iter().map(|index| mods[index]).collect()
    }

    /// Like [`in_load_order`](Self::in_load_order), but returns their files' names.
    pub(crate) fn chosen(&self, enabled: &[String]) -> Vec<String> {
        self.in_load_order(enabled).iter().map(|it| it.file_name().into()).collect()
    }

    /// Returns the enabled mods after one is switched. Switching a mod on also switches on those
    /// that it needs.
    pub(crate) fn toggled(&self, enabled: &[String], file_name: &str) -> Vec<String> {
        let mut enabled = enabled.to_vec();
        if enabled.extract_if(.., |name| name == file_name).count() > 0 {
            return enabled;
        }
        let mut waiting = Vec::from_iter(self.found.iter().find(|it| it.file_name() == file_name));
        while let Some(added) = waiting.pop() {
            let is_met =
                |need: &&String| self.installed(&enabled).iter().any(|it| it.is_called(need));
            for need in added.manifest.needs.iter().filter(|need| !is_met(need)) {
                let is_it = |it: &&Mod| it.is_called(need) && it.path != added.path;
                waiting.extend(self.found.iter().find(is_it));
            }
            if !enabled.iter().any(|name| name == added.file_name()) {
                enabled.push(added.file_name().into());
            }
        }
        enabled
    }

    /// Returns the enabled mods after the one at this place in the load order has changed places
    /// with its neighbour. It stays after its needs, and the settings keep a mod that is gone.
    pub(crate) fn moved(&self, enabled: &[String], place: usize, is_later: bool) -> Vec<String> {
        let mut order = self.chosen(enabled);
        let other = if is_later { place + 1 } else { place.saturating_sub(1) };
        if place.max(other) < order.len() {
            order.swap(place, other);
        }
        let gone = enabled.iter().filter(|name| !order.contains(name)).cloned();
        self.chosen(&order).into_iter().chain(gone).collect()
    }

    pub(crate) fn problem(&self, enabled: &[String], subject: &Mod) -> Option<ModProblem> {
        if let Some((_, fault)) = self.faults.iter().find(|(name, _)| name == subject.file_name()) {
            return Some(ModProblem::Unreadable(self.shortened(fault)));
        }
        let needs = &subject.manifest.needs;
        let is_installed = |need: &&String| self.found.iter().any(|it| it.is_called(need));
        if let Some(need) = needs.iter().find(|need| !is_installed(need)) {
            return Some(ModProblem::NeedNotInstalled(need.clone()));
        }
        let mods = self.installed(enabled);
        let unmet =
            LoadOrder::of(&mods).unmet.into_iter().find(|it| mods[it.of].path == subject.path)?;
        let problem =
            if unmet.is_circular { ModProblem::NeedCircular } else { ModProblem::NeedSwitchedOff };
        Some(problem(needs[unmet.need].clone()))
    }

    pub fn paths(&self) -> impl Iterator<Item = PathBuf> {
        self.loaded.iter().filter_map(|name| Some(self.folder.as_ref()?.join(name)))
    }
}
