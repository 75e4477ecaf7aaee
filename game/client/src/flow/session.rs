//! A run as it goes on in real time: played, or watched.

use super::event_log::EventLog;
use crate::state::Viewing;
use gv_resources::failure::Failure;
use gv_rules::{
    bot::Bot,
    replay::Recording,
    run::{Event, Input, Run},
    timestep::FixedTimestep,
};
use gv_storage::{crash, home::Ticket};

pub(crate) struct Play {
    pub(crate) run: Recording,
    pub(crate) bot: Option<Bot>,
    /// The run behind the title has none, since it is only a picture.
    pub(super) ticket: Option<Ticket>,
}

pub(crate) enum Kind {
    Play(Box<Play>),
    Viewing(Box<Viewing>),
}

pub(crate) struct Session {
    pub(crate) kind: Kind,
    pub(crate) pace: FixedTimestep,
    /// What has happened since the last frame.
    pub(crate) events: Vec<Event>,
    /// Whether the run has begun or jumped since the last frame.
    pub(crate) is_new: bool,
    pub(crate) log: Option<EventLog>,
}

impl From<Play> for Kind {
    fn from(play: Play) -> Self {
        Self::Play(Box::new(play))
    }
}

impl Drop for Session {
    /// A panic on this thread drops the session as it unwinds. The run is not saved, since it may
    /// be half stepped.
    fn drop(&mut self) {
        self.answer_for_panic();
    }
}

impl Session {
    pub(super) fn new(kind: Kind, log: Option<EventLog>) -> Result<Self, Failure> {
        let mut session =
            Self { kind, pace: FixedTimestep::default(), events: Vec::new(), is_new: true, log };
        session.act(|_| ())?;
        Ok(session)
    }

    pub(super) fn replace(&mut self, kind: Kind) -> Result<(), Failure> {
        *self = Self::new(kind, self.log.take())?;
        Ok(())
    }

    pub(crate) fn run(&self) -> &Run {
        match &self.kind {
            Kind::Play(play) => &play.run,
            Kind::Viewing(viewing) => viewing.run(),
        }
    }

    pub(crate) fn play(&mut self) -> Option<&mut Play> {
        if let Kind::Play(play) = &mut self.kind { Some(play) } else { None }
    }

    pub(crate) fn viewing(&self) -> Option<&Viewing> {
        if let Kind::Viewing(viewing) = &self.kind { Some(viewing) } else { None }
    }

    pub(super) fn has_bot(&self) -> bool {
        matches!(&self.kind, Kind::Play(play) if play.bot.is_some())
    }

    fn answer_for_panic(&self) {
        let play = if let Kind::Play(play) = &self.kind { Some(play) } else { None };
        let label = play.and_then(|play| play.ticket.as_ref()).map(|ticket| &ticket.label);
        crash::hand_in(self.run(), play.map(|play| &play.run), label);
    }

    /// Run seconds for each real second.
    pub(crate) fn speed(&self) -> f32 {
        let watched =
            |it: &Viewing| if it.is_running() || it.run().is_over() { it.speed() } else { 0.0 };
        self.pace.speed() * self.viewing().map_or(1.0, watched)
    }

    /// Plays the ticks that a frame's time pays for. `input` is asked once for each.
    pub(crate) fn pass(
        &mut self,
        seconds: f32,
        mut input: impl FnMut(&Run) -> Input,
    ) -> Result<(), Failure> {
        self.answer_for_panic();
        if let Kind::Viewing(viewing) = &mut self.kind {
            self.is_new |= viewing.pass(seconds, &mut self.pace, &mut self.events);
            return Ok(());
        }
        self.pace.pass(seconds.into());
        while self.run().offer().is_none() && self.pace.take_tick() {
            if self.has_bot() {
                self.let_bot_move()?;
            } else {
                self.act(|run| _ = run.step(input(run)))?;
            }
        }
        Ok(())
    }

    /// One tick, or one choice if cards are on offer.
    pub(super) fn let_bot_move(&mut self) -> Result<(), Failure> {
        let Some(Play { run, bot: Some(bot), .. }) = self.play() else { return Ok(()) };
        bot.play(run);
        self.act(|_| ())
    }

    /// One tick with no regard for real time, and any choices that it leads to.
    pub(crate) fn let_bot_play_tick(&mut self) -> Result<(), Failure> {
        self.let_bot_move()?;
        self.let_bot_choose()
    }

    pub(crate) fn let_bot_choose(&mut self) -> Result<(), Failure> {
        while self.has_bot() && self.run().offer().is_some() {
            self.let_bot_move()?;
        }
        Ok(())
    }

    /// Does one thing to a run that is being played, and passes on the events that it then holds.
    pub(super) fn act(&mut self, deed: impl FnOnce(&mut Recording)) -> Result<(), Failure> {
        let Kind::Play(play) = &mut self.kind else { return Ok(()) };
        deed(&mut play.run);
        play.run.events().iter().for_each(|event| self.pace.follow(event));
        self.events.extend_from_slice(play.run.events());
        let log = self.log.as_mut().filter(|_| play.ticket.is_some());
        log.map_or(Ok(()), |log| log.record(&play.run).and_then(|()| log.flush()))
    }
}
