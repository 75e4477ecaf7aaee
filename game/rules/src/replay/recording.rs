//! A run that keeps a log of its inputs, so that it can be written as a replay, or retried.

use super::input_log::InputLog;
use crate::{
    arena::Arena,
    bot::Playable,
    content::Content,
    run::{Card, Cheat, Choice, Event, Input, QuantizedInput, Run, Setup, Snapshot},
    time::Tick,
};
use std::{ops::Deref, sync::Arc};

/// A recording derefs to its [`Run`] for reading. Every change goes through its own methods, so
/// that none can be missing from the log.
#[derive(Clone)]
pub struct Recording {
    pub(super) run: Run,
    /// This is `None` once the run can no longer be reproduced from its inputs.
    pub(super) log: Option<InputLog>,
    /// The state when an altar began to wake, until its boss rises.
    pub(super) waking: Option<Arc<Snapshot>>,
    /// The state when the altar of the last boss that rose began to wake.
    pub(super) retry: Option<Arc<Snapshot>>,
}

impl Recording {
    /// Starts a run as [`Run::new`] does.
    pub fn new(content: Arc<Content>, arena: Arena, setup: &Setup) -> Result<Self, String> {
        let run = Run::new(content, arena, setup)?;
        Ok(Self { run, log: Some(InputLog::default()), waking: None, retry: None })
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
        self.keep_retry_state();
        self.run.events()
    }

    fn keep_retry_state(&mut self) {
        let is_waking = self.run.waking_altars().next().is_some();
        if !is_waking && self.waking.is_some() {
            self.retry = self.waking.take();
        } else if is_waking && self.waking.is_none() && !self.run.is_over() {
            self.waking = Some(Arc::new(self.run.snapshot()));
        }
    }

    /// Returns the clock to which [`retried`](Self::retried) would go back.
    pub fn retry_time(&self) -> Option<Tick> {
        self.retry.as_ref().filter(|_| self.hero().is_dead()).map(|it| it.now())
    }

    /// After a death, returns the run as it was just before the last boss rose, marked as helped. Its
    /// log ends there too, so its replay shows one unbroken run.
    pub fn retried(&self) -> Option<Self> {
        let (time, mut again) = (self.retry_time()?, self.clone());
        again.run.restore(Snapshot::clone(self.retry.as_ref()?));
        again.log.iter_mut().for_each(|log| log.truncate(time));
        again.waking.clone_from(&self.retry);
        again.mark_helped();
        Some(again)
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
        // The kept states hold ids of the old content.
        self.run
            .hot_reload(content)
            .inspect(|()| (self.log, self.waking, self.retry) = (None, None, None))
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
