//! The game's state machine: the stack of open screens, and the transitions between them.

mod career;
#[cfg(test)]
mod career_tests;
mod commands;
#[cfg(test)]
mod crash_tests;
mod event_log;
mod questions;
mod runs;
mod session;
#[cfg(test)]
mod tests;

pub use event_log::EventLog;

use crate::{
    audio::Cue,
    state::{Notice, Plan, UserState},
    ui::{Command, Question, Screen},
};
use gv_resources::{failure::Failure, files::GameFiles};
use gv_rules::{
    bot::Bot,
    replay::{Playback, Recording},
    run::{Choice, Event, Input, Report, Run},
};
use gv_storage::home::RunHandle;
use session::{LiveRun, Session, SessionKind};

/// The seconds between losing a run and the results screen.
const RESULTS_DELAY: f32 = 1.8;
/// The seconds between a boss's defeat and its reward cards, so that the player sees it fall.
const BOSS_REWARD_DELAY: f32 = 1.6;
/// The seconds for which a bot leaves its cards on screen, so that a viewer can read them.
const BOT_CHOICE_DELAY: f32 = 1.0;

/// The state in which the window starts.
pub enum StartState {
    Title,
    /// A run that has already been created. If there is a bot, it plays instead of the player.
    Run(Box<Recording>, Option<Bot>),
    Replay(Box<Playback>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Exit {
    Quit,
    /// The game starts again, to load different files.
    Restart,
}

pub(crate) struct Flow {
    pub(crate) session: Session,
    pub(crate) plan: Plan,
    pub(crate) user: UserState,
    pub(crate) files: GameFiles,
    /// The screen stack, bottom first. The bottom screen gives the mode: title, fight or replay.
    pub(crate) screens: Vec<Screen>,
    /// The real seconds since the top screen opened, or since the cards on it changed.
    pub(crate) screen_age: f32,
    /// The open question, and the command that runs if the player confirms.
    pub(crate) question: Option<(Question, Command)>,
    pub(crate) exit: Option<Exit>,
    /// The report of the last run that was played and left.
    pub(crate) last_report: Option<Report>,
    /// The sound of a screen that has just opened, until it is played.
    pub(crate) cue: Option<Cue>,
    /// The run that has just ended, while its player is asked for a name.
    nameless_run: Option<RunHandle>,
    /// The real seconds left before cards or results may cover the fight.
    transition_delay: f32,
}

impl Flow {
    pub(crate) fn new(
        start_state: StartState,
        plan: Plan,
        mut user: UserState,
        files: GameFiles,
        log: Option<EventLog>,
    ) -> Result<Self, Failure> {
        let (kind, screen) = match start_state {
            StartState::Title => (runs::attract_session(&plan)?, Screen::Title),
            StartState::Run(run, bot) => {
                (runs::live_session(*run, bot, &mut user, &files), Screen::Hud)
            }
            StartState::Replay(playback) => (runs::replay_session(*playback), Screen::Watch),
        };
        let (screens, screen_age, question, exit, last_report, transition_delay) =
            Default::default();
        let session = Session::new(kind, log)?;
        let mut flow = Self {
            session,
            plan,
            user,
            files,
            screens,
            screen_age,
            question,
            exit,
            last_report,
            cue: None,
            nameless_run: None,
            transition_delay,
        };
        flow.show_only(screen)?;
        flow.offer_tutorial();
        flow.queue_missed_reveals();
        Ok(flow)
    }

    pub(crate) fn screen(&self) -> Screen {
        self.screens.last().copied().unwrap_or(Screen::Hud)
    }

    pub(crate) fn is_at_title(&self) -> bool {
        self.screens.first() == Some(&Screen::Title)
    }

    /// Whether the simulation advances while the top screen is open.
    pub(crate) fn is_running(&self) -> bool {
        self.is_at_title() || matches!(self.screen(), Screen::Hud | Screen::Watch | Screen::Sandbox)
    }

    fn show_only(&mut self, screen: Screen) -> Result<(), Failure> {
        self.screens.clear();
        self.open(screen)
    }

    fn open(&mut self, screen: Screen) -> Result<(), Failure> {
        self.plan.refresh_date();
        screen.load_lists(&mut self.user);
        self.prepare(screen);
        // Pausing saves, since a paused game may be left until the system shuts down without
        // notice.
        if screen == Screen::Pause {
            self.save_soon();
        }
        self.screens.push(screen);
        self.on_screen_changed()
    }

    fn close(&mut self) -> Result<(), Failure> {
        self.screens.truncate(self.screens.len().saturating_sub(1).max(1));
        self.on_screen_changed()
    }

    fn on_screen_changed(&mut self) -> Result<(), Failure> {
        self.screen_age = 0.0;
        if self.screen() != Screen::Hud {
            self.user.home.flush();
        }
        self.session.timestep.reset();
        let (screen, tick) = (self.screen(), self.session.run().now());
        self.cue = match screen {
            Screen::Reveal => Some(Cue::Reveal),
            Screen::Results if self.user.is_record() && self.session.run().is_over() => {
                Some(Cue::Record)
            }
            _ => None,
        };
        self.session.log.as_mut().map_or(Ok(()), |log| log.record_screen(screen, tick))
    }

    /// Advances by a frame's real duration: plays the ticks that are due, then changes screens if
    /// needed.
    pub(crate) fn update(
        &mut self,
        seconds: f32,
        input: impl FnMut(&Run) -> Input,
    ) -> Result<(), Failure> {
        self.screen_age += seconds;
        self.user.update(seconds);
        self.session.feats.clear();
        if self.is_running() {
            self.sync_settings()?;
            self.session.advance(seconds, input)?;
            self.track_feats();
        }
        self.autosave();
        self.transition_delay -= seconds;
        for event in &self.session.events {
            match event {
                Event::HeroDeath | Event::TrialLost { .. } => self.transition_delay = RESULTS_DELAY,
                Event::BossDefeat { .. } => self.transition_delay = BOSS_REWARD_DELAY,
                _ => {}
            }
        }
        self.apply_transitions()
    }

    /// Opens or closes screens as the run's state or a pending notice requires.
    fn apply_transitions(&mut self) -> Result<(), Failure> {
        let (run, screen) = (self.session.run(), self.screen());
        let is_fighting = matches!(screen, Screen::Hud | Screen::Sandbox);
        let is_due = self.transition_delay <= 0.0;
        let has_offer_changed =
            if run.offer().is_some() { is_fighting && is_due } else { screen.shows_offer() };
        let holds_notices = matches!(screen, Screen::Hud | Screen::Notice) || screen.shows_offer();
        if !self.user.notices.is_empty() && !holds_notices {
            self.open(Screen::Notice)
        } else if screen == Screen::Title && self.user.reveals.is_some() {
            self.open(Screen::Reveal)
        } else if self.is_at_title() {
            if run.is_over() && is_due {
                self.restart_attract_mode()
            } else {
                self.session.bot_resolve_offers()
            }
        } else if is_fighting && run.is_over() && is_due {
            self.show_results()
        } else if has_offer_changed {
            self.resume()
        } else if screen.shows_offer()
            && self.session.has_bot()
            && self.screen_age > BOT_CHOICE_DELAY
        {
            self.session.bot_step()?;
            self.resume()
        } else {
            self.report_mismatch()
        }
    }

    fn report_mismatch(&mut self) -> Result<(), Failure> {
        let Some(mismatch) = self.session.viewer().and_then(|it| it.playback.mismatch()) else {
            return Ok(());
        };
        self.user.push_notice(Notice::Rejected(mismatch.to_string()));
        self.go_to_title()
    }

    /// These settings affect the simulation, so they enter the run as choices, which replays record.
    fn sync_settings(&mut self) -> Result<(), Failure> {
        let (settings, run) = (&self.user.settings, self.session.run());
        let (threshold, assists) = (settings.potion_threshold as u8, settings.assists());
        let changes = [
            (run.drink_below() != threshold).then_some(Choice::DrinkBelow(threshold)),
            (run.hero().assists != assists).then_some(Choice::Assist(assists)),
        ];
        let is_played = !self.session.has_bot();
        for choice in changes.into_iter().flatten().filter(|_| is_played) {
            self.session.with_recording(|run| _ = run.choose(choice))?;
        }
        Ok(())
    }

    fn track_feats(&mut self) {
        if let Some(LiveRun { run, run_handle: Some(run_handle), .. }) = self.session.live_mut() {
            let earned = self.user.home.track_feats(run_handle, run);
            self.session.feats =
                earned.iter().filter_map(|id| run.content().feats.find(id)).collect();
        }
    }

    /// Makes the autosave at once, and not when it is due.
    #[cfg(target_family = "wasm")]
    pub(crate) fn save_now(&mut self) {
        self.save_soon();
        self.autosave();
        self.user.home.flush();
    }

    /// Returns a copy of the run, if leaving now would save it.
    #[cfg(target_family = "wasm")]
    pub(crate) fn copy_to_save(&mut self) -> Option<gv_storage::home::PendingSave> {
        let LiveRun { run, bot, run_handle } =
            self.session.live_mut().filter(|live| live.should_save())?;
        // The autosave meets the same error, and reports it.
        run_handle.as_mut()?.copy_to_save(run, bot.as_ref()).ok()?
    }

    fn save_soon(&mut self) {
        if let Some(LiveRun { run_handle: Some(run_handle), .. }) = self.session.live_mut() {
            run_handle.save_soon();
        }
    }

    fn autosave(&mut self) {
        if let SessionKind::Live(live) = &mut self.session.kind
            && live.should_save()
            && let LiveRun { run, bot, run_handle: Some(run_handle) } = &mut **live
        {
            self.user.home.autosave(run_handle, run, bot.as_ref());
        }
    }
}
