//! A run as it is played in real time.

use super::EventLog;
use crate::failure::Failure;
use gv_rules::{
    bot::Bot,
    pace::Pace,
    run::{Choice, Event, Input, Run},
};

pub(super) struct Session {
    pub(super) run: Run,
    pub(super) pace: Pace,
    pub(super) bot: Option<Bot>,
    /// What has happened since the last frame.
    pub(super) events: Vec<Event>,
    pub(super) log: Option<EventLog>,
}

impl Session {
    pub(super) fn new(run: Run, bot: Option<Bot>, log: Option<EventLog>) -> Self {
        Self { run, pace: Pace::default(), bot, events: Vec::new(), log }
    }

    /// Plays the ticks that a frame's time pays for. `input` is asked once for each.
    pub(super) fn pass(
        &mut self,
        seconds: f32,
        mut input: impl FnMut(&Run) -> Input,
    ) -> Result<(), Failure> {
        self.pace.pass(seconds.into());
        while self.run.offer().is_none() && self.pace.take_tick() {
            if self.bot.is_some() {
                self.let_bot_move()?;
            } else {
                self.run.step(input(&self.run));
                self.take_note()?;
            }
        }
        Ok(())
    }

    /// One tick, or one choice if cards are on offer.
    pub(super) fn let_bot_move(&mut self) -> Result<(), Failure> {
        let Some(bot) = &mut self.bot else { return Ok(()) };
        bot.play(&mut self.run);
        self.take_note()
    }

    /// One tick with no regard for real time, and any choices that it leads to.
    pub(super) fn let_bot_play_tick(&mut self) -> Result<(), Failure> {
        self.let_bot_move()?;
        self.let_bot_choose()
    }

    pub(super) fn let_bot_choose(&mut self) -> Result<(), Failure> {
        while self.bot.is_some() && self.run.offer().is_some() {
            self.let_bot_move()?;
        }
        Ok(())
    }

    pub(super) fn choose(&mut self, choice: Choice) -> Result<(), Failure> {
        self.run.choose(choice);
        self.take_note()
    }

    /// Passes on the events of the run's latest step or choice, or of its start.
    pub(super) fn take_note(&mut self) -> Result<(), Failure> {
        self.run.events().iter().for_each(|event| self.pace.follow(event));
        self.events.extend_from_slice(self.run.events());
        self.log.as_mut().map_or(Ok(()), |log| log.record(&self.run).and_then(|()| log.flush()))
    }
}
