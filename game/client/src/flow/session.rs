//! Advances a live run or a replay in real time, with a fixed timestep.

use super::event_log::EventLog;
use crate::state::ReplayViewer;
use gv_resources::failure::Failure;
use gv_rules::{
    bot::Bot,
    content::{Feat, Id},
    replay::Recording,
    run::{Event, Input, Run},
    time::Tick,
    timestep::FixedTimestep,
};
use gv_storage::{crash, home::RunHandle};

pub(crate) struct LiveRun {
    pub(crate) run: Recording,
    pub(crate) bot: Option<Bot>,
    /// Identifies the run in the player's storage. The attract mode run has none and is never
    /// stored.
    pub(super) run_handle: Option<RunHandle>,
}

pub(crate) enum SessionKind {
    Live(Box<LiveRun>),
    Replay(Box<ReplayViewer>),
}

pub(crate) struct Session {
    pub(crate) kind: SessionKind,
    pub(crate) timestep: FixedTimestep,
    /// The events since the last frame.
    pub(crate) events: Vec<Event>,
    /// The feats that were earned since the last frame.
    pub(crate) feats: Vec<Id<Feat>>,
    /// Whether the run has started or jumped in time since the last frame.
    pub(crate) is_new: bool,
    pub(crate) log: Option<EventLog>,
}

impl From<LiveRun> for SessionKind {
    fn from(live: LiveRun) -> Self {
        Self::Live(Box::new(live))
    }
}

impl Drop for Session {
    /// A panic on this thread drops the session while unwinding, which adds the run to the crash
    /// report. The run is not saved, since it may be in the middle of a tick.
    fn drop(&mut self) {
        self.report_run_if_panicking();
    }
}

impl Session {
    pub(super) fn new(kind: SessionKind, log: Option<EventLog>) -> Result<Self, Failure> {
        let mut session = Self {
            kind,
            timestep: FixedTimestep::default(),
            events: Vec::new(),
            feats: Vec::new(),
            is_new: true,
            log,
        };
        session.with_recording(|_| ())?;
        Ok(session)
    }

    pub(super) fn replace(&mut self, kind: SessionKind) -> Result<(), Failure> {
        *self = Self::new(kind, self.log.take())?;
        Ok(())
    }

    pub(crate) fn run(&self) -> &Run {
        match &self.kind {
            SessionKind::Live(live) => &live.run,
            SessionKind::Replay(viewer) => viewer.run(),
        }
    }

    pub(crate) fn live_mut(&mut self) -> Option<&mut LiveRun> {
        if let SessionKind::Live(live) = &mut self.kind { Some(live) } else { None }
    }

    pub(crate) fn viewer(&self) -> Option<&ReplayViewer> {
        if let SessionKind::Replay(viewer) = &self.kind { Some(viewer) } else { None }
    }

    /// Returns the clock to which a retry would go back, if there can be one.
    pub(crate) fn retry_time(&self) -> Option<Tick> {
        if let SessionKind::Live(live) = &self.kind { live.run.retry_time() } else { None }
    }

    pub(super) fn has_bot(&self) -> bool {
        matches!(&self.kind, SessionKind::Live(live) if live.bot.is_some())
    }

    fn report_run_if_panicking(&self) {
        let live = if let SessionKind::Live(live) = &self.kind { Some(live) } else { None };
        let label =
            live.and_then(|live| live.run_handle.as_ref()).map(|run_handle| &run_handle.label);
        crash::attach_replay(self.run(), live.map(|live| &live.run), label);
    }

    /// Returns the simulated seconds per real second.
    pub(crate) fn speed(&self) -> f32 {
        let replay_speed = |it: &ReplayViewer| {
            if it.is_running() || it.run().is_over() { it.speed() } else { 0.0 }
        };
        self.timestep.speed()
            * self.viewer().map_or(self.run().hero().assists.speed_factor(), replay_speed)
    }

    /// Plays the ticks that are due after `seconds` of real time. `input` is called once per tick.
    pub(crate) fn advance(
        &mut self,
        seconds: f32,
        mut input: impl FnMut(&Run) -> Input,
    ) -> Result<(), Failure> {
        self.report_run_if_panicking();
        if let SessionKind::Replay(viewer) = &mut self.kind {
            self.is_new |= viewer.advance(seconds, &mut self.timestep, &mut self.events);
            return Ok(());
        }
        self.timestep.accumulate((seconds * self.run().hero().assists.speed_factor()).into());
        while self.run().offer().is_none() && self.timestep.take_tick() {
            if self.has_bot() {
                self.bot_step()?;
            } else {
                self.with_recording(|run| _ = run.step(input(run)))?;
            }
        }
        Ok(())
    }

    /// Lets the bot play one tick, or make one choice if cards are on offer.
    pub(super) fn bot_step(&mut self) -> Result<(), Failure> {
        let Some(LiveRun { run, bot: Some(bot), .. }) = self.live_mut() else { return Ok(()) };
        bot.play(run);
        self.with_recording(|_| ())
    }

    /// Lets the bot play one tick regardless of real time, and make any choices that follow from
    /// it.
    pub(crate) fn bot_play_tick(&mut self) -> Result<(), Failure> {
        self.bot_step()?;
        self.bot_resolve_offers()
    }

    pub(crate) fn bot_resolve_offers(&mut self) -> Result<(), Failure> {
        while self.has_bot() && self.run().offer().is_some() {
            self.bot_step()?;
        }
        Ok(())
    }

    /// Calls `action` on the live run, and then forwards the run's events to the timestep, the
    /// frame's event list and the log.
    pub(super) fn with_recording(
        &mut self,
        action: impl FnOnce(&mut Recording),
    ) -> Result<(), Failure> {
        let SessionKind::Live(live) = &mut self.kind else { return Ok(()) };
        action(&mut live.run);
        live.run.events().iter().for_each(|event| self.timestep.handle_event(event));
        self.events.extend_from_slice(live.run.events());
        let log = self.log.as_mut().filter(|_| live.run_handle.is_some());
        log.map_or(Ok(()), |log| log.record(&live.run).and_then(|()| log.flush()))
    }
}
