//! Playing a tape again, and seeking in it.

use super::{Header, Mismatch, input_log::InputLog};
use crate::{
    run::{Event, Run, Snapshot},
    time::{TICKS_PER_SECOND, Tick},
};
use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

/// Keyframes are spread evenly over the tape, but no closer than this.
const CLOSEST_KEYFRAMES: Tick = 5 * TICKS_PER_SECOND;
const MOST_KEYFRAMES: Tick = 96;
/// In all keyframes together: about 200 MB.
const MOST_MONSTERS_KEPT: usize = 1_000_000;

#[derive(Clone)]
pub struct Playback {
    shared: Arc<Shared>,
    run: Run,
    events: Vec<Event>,
    goal: Option<Tick>,
    mismatch: Option<Mismatch>,
}

/// What a playback shares with its scout.
struct Shared {
    header: Header,
    log: InputLog,
    is_sealed: bool,
    keyframes: Mutex<Keyframes>,
}

#[derive(Default)]
struct Keyframes {
    by_tick: BTreeMap<Tick, Snapshot>,
    monsters: usize,
}

impl Playback {
    pub(super) fn new(header: Header, run: Run, log: InputLog, is_sealed: bool) -> Self {
        let shared = Arc::new(Shared { header, log, is_sealed, keyframes: Mutex::default() });
        let mut playback = Self { shared, run, events: Vec::new(), goal: None, mismatch: None };
        playback.settle();
        playback
    }

    /// Its position is the run's [`now`](Run::now).
    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn length(&self) -> Tick {
        self.shared.log.length()
    }

    pub fn is_finished(&self) -> bool {
        self.mismatch.is_some() || self.run.now() >= self.length()
    }

    /// Why it has stopped short, or why its end is not the recorded one.
    pub fn mismatch(&self) -> Option<&Mismatch> {
        self.mismatch.as_ref()
    }

    /// Plays one tick and the choices that followed it, and returns what came of them all.
    pub fn step(&mut self) -> &[Event] {
        self.events.clear();
        let now = self.run.now();
        if let Some(input) = self.shared.log.input(now).filter(|_| self.mismatch.is_none()) {
            self.events.extend_from_slice(self.run.step_quantized(input));
            if self.run.now() > now && self.shared.log.agrees_with(&self.run) {
                self.settle();
            } else {
                self.mismatch = Some(Mismatch::Course(self.run.now()));
            }
        }
        &self.events
    }

    /// Jumps as near to a tick as it can at once, and leaves the rest to [`catch_up`](Self::catch_up).
    pub fn seek(&mut self, to: Tick) {
        let (to, now, shared) = (to.min(self.length()), self.run.now(), self.shared.clone());
        if let Some((&tick, snapshot)) = shared.keyframes().by_tick.range(..=to).next_back()
            && (to < now || tick > now)
        {
            self.run.restore(snapshot.clone());
            self.mismatch = None;
        }
        self.goal = Some(to).filter(|&to| self.run.now() < to && self.mismatch.is_none());
    }

    /// The tick that is being sought.
    pub fn goal(&self) -> Option<Tick> {
        self.goal
    }

    /// Plays toward the goal: one tick, and more for as long as there is time.
    pub fn catch_up(&mut self, mut has_time: impl FnMut() -> bool) {
        // The scout may have come nearer since.
        self.goal.inspect(|&goal| self.seek(goal));
        while let Some(goal) = self.goal {
            self.step();
            self.goal = Some(goal).filter(|_| self.run.now() < goal && !self.is_finished());
            if !has_time() {
                break;
            }
        }
    }

    /// Work for another thread: it plays ahead and leaves keyframes, so that seeking forward is as
    /// quick as seeking back. It gives up when this playback is dropped.
    pub fn scout(&self) -> impl FnOnce() + Send + 'static {
        let mut scout = self.clone();
        move || {
            while !scout.is_finished() && Arc::strong_count(&scout.shared) > 1 {
                scout.step();
            }
        }
    }

    /// Makes the choices that are due, then checks the end or leaves a keyframe.
    fn settle(&mut self) {
        let (now, shared) = (self.run.now(), &self.shared);
        for choice in shared.log.choices_at(now) {
            if !self.run.allows(choice) {
                self.mismatch = Some(Mismatch::Course(now));
                return;
            }
            self.events.extend_from_slice(self.run.choose(choice));
        }
        if now == shared.log.length() {
            self.mismatch = shared.final_mismatch(&self.run);
        } else if now.is_multiple_of((shared.log.length() / MOST_KEYFRAMES).max(CLOSEST_KEYFRAMES))
        {
            let mut keyframes = shared.keyframes();
            if !keyframes.by_tick.contains_key(&now) && keyframes.monsters < MOST_MONSTERS_KEPT {
                keyframes.monsters += self.run.monsters().len();
                keyframes.by_tick.insert(now, self.run.snapshot());
            }
        }
    }
}

impl Shared {
    fn keyframes(&self) -> MutexGuard<'_, Keyframes> {
        self.keyframes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn final_mismatch(&self, run: &Run) -> Option<Mismatch> {
        if self.header.describes(run) {
            return (!self.is_sealed).then_some(Mismatch::Seal);
        }
        let (claimed, computed) = (self.header.results.score, run.score().points());
        Some(Mismatch::Results { claimed, computed })
    }
}
