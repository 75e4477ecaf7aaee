//! The player's state that outlasts a run (files, settings and mods), and pending notices.

use super::{Earnings, Reveals, mods::Mods};
use gv_rules::{
    career::Progress,
    content::{Diagnostic, Id, Trial},
    statistics::Statistics,
    time::Tick,
};
use gv_storage::{
    home::{FinishedRun, ListedRun, PlayerFolder, StorageError},
    settings::{Settings, SettingsDocument},
};
use std::{collections::VecDeque, path::PathBuf};

/// The seconds for which a toast is shown.
const TOAST_SECONDS: f32 = 2.0;

pub enum Notice {
    Tutorial(Id<Trial>),
    StorageError(StorageError),
    /// The game crashed earlier, and left its report in this folder.
    Crash(PathBuf),
    /// A request was rejected, for this reason.
    Rejected(String),
    /// No run can start, so closing this notice quits the game.
    BrokenData(Vec<Diagnostic>),
    BrokenMods(Vec<Diagnostic>),
    /// The mods have warnings, but are still loaded.
    ModWarnings(Vec<Diagnostic>),
    BrokenArena(Vec<Diagnostic>),
    /// These lines of the settings file are ignored.
    BadSettings(Vec<Diagnostic>),
    /// The run couldn't take a hot reload, for this reason, and continues without it.
    ReloadRejected(String),
    /// The run ended at this tick, before the time that the command line asked for.
    EndedEarly(Tick),
}

/// What a paused run adds to the codex and to the feats.
pub(crate) struct RunSoFar {
    pub(crate) counts: Statistics,
    /// The player's progress, with what the run has earned toward each feat.
    pub(crate) progress: Progress,
}

pub struct UserState {
    pub home: PlayerFolder,
    pub settings: Settings,
    /// The settings as they were last read or written. Only differences from these are written.
    stored_settings: Settings,
    pub mods: Mods,
    /// The saves and the replays are listed again when their menus open.
    pub(crate) saves: Vec<ListedRun>,
    pub(crate) replays: Vec<ListedRun>,
    /// The recorded result of the run that has just ended.
    pub(crate) finish: Option<FinishedRun>,
    /// The feats of that run, and the ids of those that are nearest after it.
    pub(crate) earnings: Earnings,
    pub(crate) nearest_feats: Vec<String>,
    /// The moments that are being shown, or that wait for the title screen.
    pub(crate) reveals: Option<Reveals>,
    /// It is counted when the codex or the feats open, so that no frame has to.
    pub(crate) run_so_far: Option<RunSoFar>,
    pub notices: VecDeque<Notice>,

    /// The diagnostics of the last hot reload, if it failed.
    pub(crate) reload_faults: Vec<Diagnostic>,
    /// The toast's message id, and its remaining seconds.
    pub(crate) toast: Option<(&'static str, f32)>,
    pub has_sandbox: bool,
    /// Whether the window stays in front, and the run goes on, when another takes the focus.
    pub keeps_running: bool,
    pub(crate) shows_hit_shapes: bool,
}

impl UserState {
    /// Opens the player's folder. Without a folder, nothing is read or stored.
    pub fn open(folder: Option<PathBuf>) -> Self {
        Self::new(PlayerFolder::open(folder.clone()), folder)
    }

    /// Opens the player's folder without ever writing to it.
    pub fn open_read_only(folder: Option<PathBuf>) -> Self {
        Self::new(PlayerFolder::open_read_only(folder.clone()), folder)
    }

    fn new(mut home: PlayerFolder, folder: Option<PathBuf>) -> Self {
        let document = home.load::<SettingsDocument>();
        let (settings, faults) = document.map(|it| (it.settings, it.faults)).unwrap_or_default();
        Self {
            mods: Mods::find(folder, &settings.mods),
            saves: Vec::new(),
            replays: Vec::new(),
            finish: None,
            earnings: Earnings::default(),
            nearest_feats: Vec::new(),
            reveals: None,
            run_so_far: None,
            notices: bad_settings(faults, &home).into_iter().collect(),

            reload_faults: Vec::new(),
            toast: None,
            has_sandbox: false,
            keeps_running: false,
            shows_hit_shapes: false,
            home,
            stored_settings: settings.clone(),
            settings,
        }
    }

    /// Changes the settings and stores them at once, so that a crash loses no change.
    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        let (before, after) = (&self.stored_settings, &self.settings);
        let is_stored = self.home.update(|file: Option<SettingsDocument>| match file {
            Some(file) => file.with_changes(before, after),
            None => SettingsDocument::of(after),
        });
        if is_stored {
            self.stored_settings = self.settings.clone();
        }
    }

    /// Queues a notice of the mods' warnings, unless the player has seen them before.
    pub fn announce_mod_warnings(&mut self, is_authoring: bool) {
        let warnings = self.mods.take_new_warnings(is_authoring);
        self.notices.extend((!warnings.is_empty()).then_some(Notice::ModWarnings(warnings)));
    }

    pub(crate) fn has_changed_mods(&self) -> bool {
        self.mods.chosen(&self.settings.mods) != self.mods.loaded
    }

    /// Whether the run that has just ended tops its table.
    pub(crate) fn is_record(&self) -> bool {
        self.finish.as_ref().is_some_and(|it| it.last_placing().rank == Some(0))
    }

    /// Whether a change to this progress can be stored without starting the modded progress.
    pub(crate) fn has_progress(&self, is_modded: bool) -> bool {
        !is_modded || self.home.profile().modded.is_some()
    }

    pub(crate) fn push_notice(&mut self, notice: Notice) {
        self.notices.push_back(notice);
    }

    pub(crate) fn show_toast(&mut self, message: &'static str) {
        self.toast = Some((message, TOAST_SECONDS));
    }

    pub(crate) fn update(&mut self, seconds: f32) {
        self.toast = self.toast.map(|(id, left)| (id, left - seconds)).filter(|it| it.1 > 0.0);
        self.notices.extend(self.home.take_errors().into_iter().map(Notice::StorageError));
    }
}

fn bad_settings(mut faults: Vec<Diagnostic>, home: &PlayerFolder) -> Option<Notice> {
    let file = home.path(Settings::FILE)?.display().to_string();
    faults.iter_mut().for_each(|fault| fault.file.clone_from(&file));
    (!faults.is_empty()).then_some(Notice::BadSettings(faults))
}
