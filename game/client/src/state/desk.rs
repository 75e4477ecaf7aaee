//! All that is the player's and outlasts a run, and what waits to be said to them.

use super::mods::Mods;
use gv_rules::{
    content::{Fault, Id, Trial},
    time::Tick,
};
use gv_storage::{
    home::{Finish, Home, Listed, Trouble},
    settings::{Settings, SettingsDocument},
};
use std::{collections::VecDeque, path::PathBuf};

/// Seconds.
const TOAST: f32 = 2.0;

pub enum Notice {
    Tutorial(Id<Trial>),
    Trouble(Trouble),
    /// The folder of the report that an earlier start left.
    Crash(PathBuf),
    /// Why the rules would not do what was asked.
    Refusal(String),
    /// No run can start, so closing this one quits.
    BrokenData(Vec<Fault>),
    BrokenMods(Vec<Fault>),
    /// The game plays on with the mods.
    ModWarnings(Vec<Fault>),
    BrokenArena(Vec<Fault>),
    /// The lines of the settings file that are passed over.
    BadSettings(Vec<Fault>),
    /// Why the run goes on without the files that were just saved.
    EditNotTaken(String),
    /// The run was over at this tick, before the time that the command line asked for.
    EndedEarly(Tick),
}

pub struct Desk {
    pub home: Home,
    pub settings: Settings,
    /// As they were last read or written. Only what differs from these is written.
    stored_settings: Settings,
    pub mods: Mods,
    /// These two are listed anew when their menus open.
    pub(crate) saves: Vec<Listed>,
    pub(crate) replays: Vec<Listed>,
    /// What came of the run that has just ended.
    pub(crate) finish: Option<Finish>,
    pub notices: VecDeque<Notice>,

    /// What is wrong with the files as they were last saved.
    pub(crate) live_faults: Vec<Fault>,
    /// A message's id, and the seconds for which it still shows.
    pub(crate) toast: Option<(&'static str, f32)>,
    pub has_sandbox: bool,
    pub(crate) shows_hit_shapes: bool,
}

impl Desk {
    /// With no folder, nothing is read and nothing is kept.
    pub fn open(folder: Option<PathBuf>) -> Self {
        Self::new(Home::open(folder.clone()), folder)
    }

    /// Shows what is in the folder, and changes nothing there.
    pub fn open_read_only(folder: Option<PathBuf>) -> Self {
        Self::new(Home::open_read_only(folder.clone()), folder)
    }

    fn new(mut home: Home, folder: Option<PathBuf>) -> Self {
        let document = home.load::<SettingsDocument>();
        let (settings, faults) = document.map(|it| (it.settings, it.faults)).unwrap_or_default();
        Self {
            mods: Mods::find(folder, &settings.mods),
            saves: Vec::new(),
            replays: Vec::new(),
            finish: None,
            notices: bad_settings(faults, &home).into_iter().collect(),

            live_faults: Vec::new(),
            toast: None,
            has_sandbox: false,
            shows_hit_shapes: false,
            home,
            stored_settings: settings.clone(),
            settings,
        }
    }

    /// Stores the settings at once, so that a crash loses none.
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

    pub(crate) fn has_changed_mods(&self) -> bool {
        self.mods.chosen(&self.settings.mods) != self.mods.loaded
    }

    /// Whether the run that has just ended tops its table.
    pub(crate) fn is_record(&self) -> bool {
        self.finish.as_ref().is_some_and(|it| it.last_placing().rank == Some(0))
    }

    pub(crate) fn tell(&mut self, notice: Notice) {
        self.notices.push_back(notice);
    }

    pub(crate) fn say(&mut self, message: &'static str) {
        self.toast = Some((message, TOAST));
    }

    pub(crate) fn pass(&mut self, seconds: f32) {
        self.toast = self.toast.map(|(id, left)| (id, left - seconds)).filter(|it| it.1 > 0.0);
        self.notices.extend(self.home.take_troubles().into_iter().map(Notice::Trouble));
    }
}

fn bad_settings(mut faults: Vec<Fault>, home: &Home) -> Option<Notice> {
    let file = home.path(Settings::FILE)?.display().to_string();
    faults.iter_mut().for_each(|fault| fault.file.clone_from(&file));
    (!faults.is_empty()).then_some(Notice::BadSettings(faults))
}
