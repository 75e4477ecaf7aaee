//! Suspended runs. Each run has its own file, locked for as long as it is being played. So a save
//! is used up by continuing it, yet comes back if the game dies, and two copies of the game never
//! write the same one.

use super::{
    Home, Listed, Lock, Trouble, TroubleKind,
    disk::{self, PREVIOUS, UNFINISHED, suffixed},
    label_of,
    replays::{files_in, read_header},
};
use crate::file_system;
use gv_resources::{
    files::GameFiles,
    platform::thread::{self, JoinHandle},
};
use gv_rules::{
    bot::Bot,
    content::Content,
    replay::{Label, Recording, Save},
    time::{TICKS_PER_SECOND, Tick},
};
use std::{
    cmp::Reverse,
    collections::BTreeSet,
    io,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

/// On the run's clock.
const AUTOSAVE_PERIOD: Tick = 30 * TICKS_PER_SECOND;
const FOLDER: &str = "saves";
const ENDING: &str = "gvsave";
const LOCK: &str = ".lock";

/// Goes with a run for as long as it is played. Dropping it frees the run's save to be continued.
pub struct Ticket {
    pub label: Label,
    /// `None` once the run has ended, or if there is no folder.
    path: Option<PathBuf>,
    claim: Option<Lock>,
    /// Whether the run came from a save, which must then be kept whoever plays it.
    pub is_continued: bool,
    pub(super) has_ended: bool,
    /// Whether a copy of the run's save has already been played to its end.
    pub(super) is_repeat: bool,
    next_autosave: Tick,
    writer: Option<JoinHandle<Vec<Trouble>>>,
}

pub struct Continued {
    pub ticket: Ticket,
    pub run: Recording,
    pub bot: Option<Bot>,
}

impl Ticket {
    fn new(label: Label, path: Option<PathBuf>, run: &Recording) -> Self {
        let next_autosave = run.now() + AUTOSAVE_PERIOD;
        let (claim, writer, is_continued, has_ended, is_repeat) = Default::default();
        Self { label, path, claim, is_continued, has_ended, is_repeat, next_autosave, writer }
    }

    pub(crate) fn file_name(&self) -> Option<String> {
        Some(self.path.as_ref()?.file_name()?.to_string_lossy().into())
    }

    pub fn save_soon(&mut self) {
        self.next_autosave = 0;
    }

    pub(super) fn wait_for_writer(&mut self) -> Vec<Trouble> {
        self.writer.take().and_then(|writer| writer.join().ok()).unwrap_or_default()
    }

    /// The path to save to, once it is locked.
    fn claimed_path(&mut self) -> Result<Option<PathBuf>, Trouble> {
        if let (Some(path), None) = (&self.path, &self.claim) {
            self.claim = Some(claim(path)?);
        }
        Ok(self.path.clone())
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.wait_for_writer();
    }
}

impl Home {
    /// For a run that has just been started from these files.
    pub fn begin_run(&self, run: &Recording, files: &GameFiles) -> Ticket {
        let label = label_of(run, files, &self.profile.name);
        let path = self.path_to_write(FOLDER).map(|folder| folder.join(save_name(label.id)));
        Ticket::new(label, path, run)
    }

    /// For every frame. When a save is due it copies the run, and another thread does the rest.
    pub fn autosave(&mut self, ticket: &mut Ticket, run: &Recording, bot: Option<&Bot>) {
        if ticket.writer.as_ref().is_some_and(|writer| !writer.is_finished()) {
            return;
        }
        self.troubles.extend(ticket.wait_for_writer());
        if run.now() < ticket.next_autosave || run.is_over() {
            return;
        }
        ticket.next_autosave = run.now() + AUTOSAVE_PERIOD;
        let Some(Some(path)) = self.note(ticket.claimed_path()) else { return };
        let (save, target) = (Save::of(run, bot, &ticket.label), path.clone());
        let writer = thread::try_spawn("autosave", move || {
            let mut troubles = Vec::new();
            let written = write(save, &target, &mut troubles);
            troubles.into_iter().chain(written.err()).collect()
        });
        ticket.writer = self.note(writer.map_err(|error| Trouble::writing(&path, error)));
    }

    /// Returns when it is on the disk. A run that is over is finished instead.
    pub fn save_now(
        &mut self,
        ticket: &mut Ticket,
        run: &Recording,
        bot: Option<&Bot>,
    ) -> Result<(), Trouble> {
        if run.is_over() {
            self.finish_run(ticket, run);
        }
        self.troubles.extend(ticket.wait_for_writer());
        ticket.next_autosave = run.now() + AUTOSAVE_PERIOD;
        let Some(path) = ticket.claimed_path()? else { return Ok(()) };
        write(Save::of(run, bot, &ticket.label), &path, &mut self.troubles)
    }

    /// The runs that can be continued, the latest to have been saved first.
    pub fn suspended(&mut self) -> Vec<Listed> {
        self.refresh();
        let _lock = self.lock_for_reading();
        let mut saves = Vec::new();
        for path in self.path(FOLDER).iter().flat_map(|folder| saves_in(folder)) {
            if Lock::is_held(&suffixed(&path, LOCK)) {
                continue;
            }
            let header = (read_header(&path, Save::read_header).map(Some)).or_else(|_| {
                disk::recover(&path, Save::check, self.is_read_only, &mut self.troubles)
            });
            match self.note(header).flatten() {
                // The game died between entering the run's score and removing its save, or the
                // player has put the file back.
                Some(header) if self.profile.has_used_up(header.label.id, &path) => {
                    if self.unwritten.is_empty() && !self.is_read_only {
                        // One that stays is still not offered.
                        let _ = archive(&path);
                    }
                }
                header => saves.extend(header.map(|header| Listed { path, header })),
            }
        }
        saves.sort_by_cached_key(|it| {
            Reverse(file_system::metadata(&it.path).and_then(|it| it.modified()).ok())
        });
        saves
    }

    pub fn continue_run(
        &mut self,
        Listed { path, .. }: &Listed,
        files: &GameFiles,
        current: &Arc<Content>,
    ) -> Result<Continued, Trouble> {
        let _lock = self.lock_for_reading();
        let claim = match claim(path) {
            Err(trouble) if trouble.kind == TroubleKind::Busy => return Err(trouble),
            // A run in a read-only folder can still be played.
            claim => claim.ok(),
        };
        let mut troubles = Vec::new();
        let open = |file: &[u8]| Save::open(file, files, Some(current));
        let save = disk::recover(path, open, self.is_read_only, &mut troubles);
        let Ok(Some(Save { label, run, bot, .. })) = save else {
            let gone = || Trouble::new(TroubleKind::Unreadable, path, "the run is no longer there");
            return Err(troubles.into_iter().chain(save.err()).next().unwrap_or_else(gone));
        };
        self.troubles.extend(troubles);
        let mut ticket = Ticket::new(label, Some(path.clone()), &run);
        (ticket.claim, ticket.is_continued) = (claim, true);
        Ok(Continued { ticket, run, bot })
    }

    /// Takes a suspended run out of the list, with no score entered. Its file goes to the archive.
    pub fn drop_run(&mut self, save: &Path) -> Result<(), Trouble> {
        let (_lock, _claim) = (self.lock_for_reading(), claim(save)?);
        archive(save).map_err(|error| Trouble::writing(save, error))
    }

    /// For a run that has ended.
    pub(super) fn retire(&mut self, ticket: &mut Ticket) {
        self.troubles.extend(ticket.wait_for_writer());
        // Until its score is on the disk, the save is all that a later start would have of the run.
        ticket.path.take().filter(|_| self.unwritten.is_empty()).inspect(|path| remove(path));
        (ticket.claim, ticket.has_ended) = (None, true);
    }
}

/// The name that the game gives a run's save.
pub(super) fn save_name(run: u64) -> String {
    format!("{run:012x}.{ENDING}")
}

fn claim(save: &Path) -> Result<Lock, Trouble> {
    Lock::take(&suffixed(save, LOCK), Duration::ZERO)
}

fn write(save: Save, path: &Path, troubles: &mut Vec<Trouble>) -> Result<(), Trouble> {
    let bytes = save.write().map_err(|cause| Trouble::too_large(path, cause))?;
    disk::renew(path, &bytes, Save::check, troubles)
}

fn remove(save: &Path) {
    for suffix in [PREVIOUS, UNFINISHED, "", LOCK] {
        // Most are not there, and a save that stays is known by its receipt.
        let _ = file_system::remove_file(&suffixed(save, suffix));
    }
}

/// Keeps the save, or its previous copy if only that is left, and removes the rest.
fn archive(save: &Path) -> io::Result<()> {
    let previous = suffixed(save, PREVIOUS);
    if !file_system::exists(save) && file_system::exists(&previous) {
        file_system::rename(&previous, save)?;
    }
    if file_system::exists(save) {
        disk::archive(save)?;
    }
    remove(save);
    Ok(())
}

/// Also those of which only the previous copy is left.
fn saves_in(folder: &Path) -> BTreeSet<PathBuf> {
    let is_previous = |path: &Path| path.to_string_lossy().ends_with(PREVIOUS);
    (files_in(folder).map(|path| if is_previous(&path) { path.with_extension("") } else { path }))
        .filter(|path| path.extension().is_some_and(|ending| ending == ENDING))
        .collect()
}
