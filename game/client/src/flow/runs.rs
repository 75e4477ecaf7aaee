//! Starting, continuing, suspending and finishing runs, and recording their results.

use super::{
    Flow,
    session::{LiveRun, SessionKind},
};
use crate::{
    state::{Notice, Plan, ReplayViewer, UserState, fast_forward, fresh_seed},
    ui::Screen,
};
use gv_resources::{failure::Failure, files::GameFiles};
use gv_rules::{
    bot::Bot,
    content::{Content, Scenario},
    replay::{Playback, Recording},
    run::{Event, OfferKind},
    time::ticks,
};
use gv_storage::home::{ContinuedRun, PlayerFolder, RunHandle, StorageError, watch_replay};
use std::{path::Path, sync::Arc};

/// The seconds by which the attract mode run, which plays behind the title, is fast-forwarded.
const ATTRACT_HEAD_START: f32 = 10.0;

const RETRY_LEAD_IN: Event = Event::SlowMotion { speed: 0.25, seconds: 2.0 };

pub(super) fn attract_session(plan: &Plan) -> Result<SessionKind, Failure> {
    let seed = fresh_seed();
    // It starts with a build and a crowd, since little happens in a run's first minute.
    let battle = Scenario { spawners: true, props: true, crowd: 40, xp: 600, ..Default::default() };
    let start = || plan.start_scenario(seed, battle.clone());
    let (mut run, mut bot) = (start()?, plan.bot_or("expert", seed));
    fast_forward(&mut run, &mut bot, ticks(ATTRACT_HEAD_START));
    if run.is_over() {
        (run, bot) = (start()?, plan.bot_or("expert", seed));
    }
    Ok(LiveRun { run, bot: Some(bot), run_handle: None }.into())
}

/// Registers a new run. The command line can ask for things that the player hasn't unlocked; such a
/// run is played, and marked as helped.
pub(super) fn live_session(
    mut run: Recording,
    bot: Option<Bot>,
    user: &mut UserState,
    files: &GameFiles,
) -> SessionKind {
    let run_handle = user.home.begin_run(&run, files);
    if !user.home.profile().progress(run_handle.label.is_modded).allows(&run) {
        if bot.is_none() && !run.is_helped() {
            user.show_toast("status-locked");
        }
        run.mark_helped();
    }
    LiveRun { run_handle: Some(run_handle), run, bot }.into()
}

pub(super) fn replay_session(playback: Playback) -> SessionKind {
    SessionKind::Replay(Box::new(ReplayViewer::new(playback)))
}

impl LiveRun {
    /// Whether leaving should save the run. A scenario, a bot's run and a run at tick 0 are not
    /// saved, unless they were themselves continued from a save.
    pub(super) fn should_save(&self) -> bool {
        let run = &self.run;
        let is_played = self.bot.is_none() && run.setup().scenario.is_none() && run.now() > 0;
        (is_played || self.run_handle.as_ref().is_some_and(|it| it.is_continued)) && !run.is_over()
    }

    /// Writes the replay up to now, because a cheat or a hot reload ends the recording.
    pub(super) fn keep_replay_before_edit(&mut self, home: &mut PlayerFolder) {
        if self.should_save()
            && let Some(run_handle) = &mut self.run_handle
        {
            home.write_replay_so_far(run_handle, &self.run);
        }
    }
}

impl Flow {
    /// Starts a run from the plan, and gives up the current run if there is one.
    pub(super) fn start(&mut self) -> Result<(), Failure> {
        self.plan.refresh_date();
        self.wear_chosen_outfit();
        let seed = self.plan.fixed_seed().unwrap_or_else(fresh_seed);
        match self.plan.start_for(seed, &self.user) {
            Ok(run) => {
                self.finish();
                let kind =
                    live_session(run, self.plan.requested_bot(seed), &mut self.user, &self.files);
                self.begin(kind)?;
                self.resume()
            }
            Err(Failure::Usage(cause)) => {
                if self.is_at_title() {
                    self.plan.set_trial(None);
                }
                self.user.push_notice(Notice::Rejected(cause));
                Ok(())
            }
            Err(failure) => Err(failure),
        }
    }

    /// Goes back to just before the last boss, as a new run that is helped.
    pub(super) fn retry(&mut self) -> Result<(), Failure> {
        let Some(run) = self.session.live_mut().and_then(|live| live.run.retried()) else {
            return Ok(());
        };
        self.finish();
        let kind = live_session(run, None, &mut self.user, &self.files);
        self.begin(kind)?;
        self.resume()?;
        // The player comes from a menu into the middle of a fight.
        self.session.timestep.handle_event(&RETRY_LEAD_IN);
        Ok(())
    }

    pub(super) fn continue_run(&mut self, path: &Path) -> Result<(), Failure> {
        let Some(save) = self.user.saves.iter().find(|it| it.path == path) else { return Ok(()) };
        match self.user.home.continue_run(save, &self.files, self.plan.content()) {
            Ok(ContinuedRun { run_handle, run, bot }) => {
                self.plan.copy_setup_from(&run);
                self.begin(LiveRun { run, bot, run_handle: Some(run_handle) }.into())?;
                self.resume()?;
                // The run may be in mid-fight, so it starts paused.
                self.open(Screen::Pause)
            }
            Err(error) => {
                self.user.saves.retain(|save| save.path != path);
                self.user.push_notice(Notice::StorageError(error));
                Ok(())
            }
        }
    }

    pub(super) fn drop_run(&mut self, save: &Path) -> Result<(), Failure> {
        if let Err(error) = self.user.home.drop_run(save) {
            self.user.push_notice(Notice::StorageError(error));
        }
        Screen::Saves.load_lists(&mut self.user);
        if self.user.saves.is_empty() { self.close() } else { Ok(()) }
    }

    pub(super) fn watch(&mut self, path: &Path) -> Result<(), Failure> {
        match watch_replay(path, &self.files, self.plan.content()) {
            Ok(playback) => {
                self.begin(replay_session(playback))?;
                self.show_only(Screen::Watch)?;
            }
            Err(error) => self.user.push_notice(Notice::StorageError(error)),
        }
        Ok(())
    }

    /// Suspends the run and goes to the title. A run that can't be saved stays open, so that the
    /// player can still finish it or give it up.
    pub(super) fn suspend_and_leave(&mut self) -> Result<(), Failure> {
        match self.suspend_or_finish() {
            Ok(()) => self.go_to_title()?,
            Err(error) => self.user.push_notice(Notice::StorageError(error)),
        }
        Ok(())
    }

    /// Suspends the run if it should be saved, and otherwise records its result.
    pub(crate) fn suspend_or_finish(&mut self) -> Result<(), StorageError> {
        let Some(live) = self.session.live_mut() else { return Ok(()) };
        if live.should_save()
            && let LiveRun { run, bot, run_handle: Some(run_handle) } = live
        {
            self.user.home.save_now(run_handle, run, bot.as_ref())?;
            (self.last_report, live.run_handle) = (Some(run.report()), None);
        }
        self.finish();
        Ok(())
    }

    pub(crate) fn go_to_title(&mut self) -> Result<(), Failure> {
        self.plan.set_trial(None);
        self.restart_attract_mode()?;
        self.show_only(Screen::Title)?;
        self.queue_missed_reveals();
        Ok(())
    }

    pub(super) fn go_to_setup(&mut self) -> Result<(), Failure> {
        self.go_to_title()?;
        self.open(Screen::Setup)
    }

    /// Applies hot-reloaded content to the current run and to all later ones.
    pub(crate) fn hot_reload(
        &mut self,
        files: GameFiles,
        content: Arc<Content>,
    ) -> Result<(), Failure> {
        // Changed text, models or sounds affect no rule, so they must not mark the run as helped.
        let before = self.plan.content();
        let have_rules_changed =
            before.sources != content.sources || before.assets != content.assets;
        self.files = files;
        self.plan.set_content(content.clone());
        self.plan.find_modded_arenas(&self.files);
        self.cancel_question()?;
        self.user.notices.retain(|notice| !matches!(notice, Notice::Tutorial(_)));
        if self.user.notices.is_empty() && self.screen() == Screen::Notice {
            self.close()?;
        }
        self.session.events.clear();
        self.session.feats.clear();
        self.session.is_new = true;
        let Some(live) = self.session.live_mut().filter(|_| have_rules_changed) else {
            return Ok(());
        };
        if live.run_handle.is_some() && live.run.is_over() {
            // The run is about to be recorded, and a hot reload would mark it as helped.
            return Ok(());
        }
        live.keep_replay_before_edit(&mut self.user.home);
        match live.run.hot_reload(content) {
            Err(_) if self.is_at_title() => self.restart_attract_mode(),
            // A run carries its own content, so it can continue without the change.
            Err(cause) if !self.screens.contains(&Screen::Results) => {
                self.user.push_notice(Notice::ReloadRejected(cause));
                let is_fighting = self.screen() == Screen::Hud || self.screen().shows_offer();
                if is_fighting { self.open(Screen::Pause) } else { Ok(()) }
            }
            _ => Ok(()),
        }
    }

    pub(super) fn restart_attract_mode(&mut self) -> Result<(), Failure> {
        self.begin(attract_session(&self.plan)?)
    }

    fn begin(&mut self, kind: SessionKind) -> Result<(), Failure> {
        (self.transition_delay, self.user.finish) = (0.0, None);
        self.session.replace(kind)
    }

    /// Returns to the fight, or to the cards or the talk if an offer is open.
    pub(super) fn resume(&mut self) -> Result<(), Failure> {
        let offer = self.session.run().offer().map(|offer| offer.kind);
        if offer == Some(OfferKind::Ending) {
            self.record();
        }
        self.show_only(match offer {
            Some(OfferKind::Talk) => Screen::Talk,
            Some(_) => Screen::Cards,
            None => Screen::Hud,
        })
    }

    fn record(&mut self) {
        if let Some(LiveRun { run, run_handle: Some(run_handle), .. }) = self.session.live_mut()
            && run.now() > 0
        {
            let mut finish = self.user.home.finish_run(run_handle, run);
            // A win is recorded when the boss dies, and again when the run ends.
            if let Some(earlier) = self.user.finish.take() {
                finish.opened_tier = finish.opened_tier.or(earlier.opened_tier);
            }
            (self.user.finish, self.last_report) = (Some(finish), Some(run.report()));
        }
    }

    /// Ends the run and records its final result. Returns the handle that the run had.
    pub(super) fn finish(&mut self) -> Option<RunHandle> {
        if let Some(LiveRun { run, run_handle: Some(_), .. }) = self.session.live_mut() {
            run.leave();
        }
        self.record();
        self.session.live_mut()?.run_handle.take()
    }

    pub(super) fn offer_tutorial(&mut self) {
        let is_new = !self.user.home.profile().was_tutorial_offered && self.is_at_title();
        let tutorial =
            self.plan.content().trials.iter().find(|(_, trial)| trial.tutorial && is_new);
        self.user.notices.extend(tutorial.map(|(id, _)| Notice::Tutorial(id)));
    }
}
