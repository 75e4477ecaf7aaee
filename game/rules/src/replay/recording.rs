//! A run that keeps a log of its inputs, so that it can be written as a replay.

use super::input_log::InputLog;
use crate::{
    arena::Arena,
    bot::Playable,
    content::Content,
    run::{Card, Cheat, Choice, Event, Input, QuantizedInput, Run, Setup},
};
use std::{ops::Deref, sync::Arc};

/// A recording derefs to its [`Run`] for reading. Every change goes through its own methods, so
/// that none can be missing from the log.
#[derive(Clone)]
pub struct Recording {
    pub(super) run: Run,
    /// This is `None` once the run can no longer be reproduced from its inputs.
    pub(super) log: Option<InputLog>,
}

impl Recording {
    /// Starts a run as [`Run::new`] does.
    pub fn new(content: Arc<Content>, arena: Arena, setup: &Setup) -> Result<Self, String> {
        Ok(Self { run: Run::new(content, arena, setup)?, log: Some(InputLog::default()) })
    }

    pub fn step(&mut self, input: Input) -> &[Event] {
        let input = QuantizedInput::of(input);
        if !self.run.is_clock_running() {
            return self.run.step_quantized(input);
        }
        self.log.take_if(|log| log.is_full());
        // The input is logged first, so that a tick that panics leaves a replay that repeats the
        // panic.
        self.log.iter_mut().for_each(|log| log.push_input(input));
        self.run.step_quantized(input);
        self.log.iter_mut().for_each(|log| log.record_checkpoint(&self.run));
        self.run.events()
    }

    pub fn choose(&mut self, choice: Choice) -> &[Event] {
        if let Some(log) = self.log.as_mut().filter(|_| self.run.allows(choice)) {
            log.push_choice(choice);
        }
        self.run.choose(choice)
    }

    /// Called when the player quits. At the ending it picks the card that finishes and wins the
    /// run. At any other time it changes nothing.
    pub fn leave(&mut self) {
        let cards = self.offer().map_or(&[][..], |offer| &offer.cards);
        if let Some(index) = cards.iter().position(|card| *card == Card::Finish) {
            self.choose(Choice::Pick(index));
        }
    }

    /// Like [`Run::cheat`]. After it the run has no replay.
    pub fn cheat(&mut self, cheat: Cheat) -> Result<&[Event], String> {
        self.run.cheat(cheat).inspect(|_| self.log = None)
    }

    /// Like [`Run::hot_reload`]. After it the run has no replay.
    pub fn hot_reload(&mut self, content: Arc<Content>) -> Result<(), String> {
        self.run.hot_reload(content).inspect(|()| self.log = None)
    }

    pub fn mark_helped(&mut self) {
        self.run.mark_helped();
    }
}

impl Deref for Recording {
    type Target = Run;

    fn deref(&self) -> &Run {
        &self.run
    }
}

impl Playable for Recording {
    fn run(&self) -> &Run {
        self
    }

    fn step(&mut self, input: Input) -> &[Event] {
        self.step(input)
    }

    fn choose(&mut self, choice: Choice) -> &[Event] {
        self.choose(choice)
    }

    fn mark_helped(&mut self) {
        self.mark_helped();
    }
}
