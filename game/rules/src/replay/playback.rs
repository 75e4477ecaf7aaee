//! Playing a replay back, and seeking in it with keyframes.

use super::{Header, Mismatch, input_log::InputLog};
use crate::{
    run::{Event, Milestone, Outcome, Run, Snapshot},
    time::{TICKS_PER_SECOND, Tick},
};
use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

/// Keyframes are spread evenly over the replay, but no closer together than this.
const MIN_KEYFRAME_GAP: Tick = 5 * TICKS_PER_SECOND;
const MAX_KEYFRAMES: Tick = 96;
/// The limit on monsters in all keyframes together, which comes to about 200 MB.
const MAX_KEYFRAME_MONSTERS: usize = 1_000_000;

#[derive(Clone)]
pub struct Playback {
    shared: Arc<Shared>,
    run: Run,
    events: Vec<Event>,
    goal: Option<Tick>,
    mismatch: Option<Mismatch>,
}

/// The state that a playback shares with its [`prefetch`](Playback::prefetch) job.
struct Shared {
    header: Header,
    log: InputLog,
    is_sealed: bool,
    keyframes: Mutex<Keyframes>,
    /// The run's milestones, as far as either has played.
    milestones: Mutex<Vec<(Tick, Milestone)>>,
}

#[derive(Default)]
struct Keyframes {
    by_tick: BTreeMap<Tick, Snapshot>,
    monsters: usize,
}

impl Playback {
    pub(super) fn new(header: Header, run: Run, log: InputLog, is_sealed: bool) -> Self {
        let (keyframes, milestones) = Default::default();
        let shared = Arc::new(Shared { header, log, is_sealed, keyframes, milestones });
        let mut playback = Self { shared, run, events: Vec::new(), goal: None, mismatch: None };
        playback.finish_tick();
        playback
    }

    /// Returns the run. Its [`now`](Run::now) is the playback position.
    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn length(&self) -> Tick {
        self.shared.log.length()
    }

    pub fn is_finished(&self) -> bool {
        self.mismatch.is_some() || self.run.now() >= self.length()
    }

    /// Returns the milestones of the whole replay, or as many as the [`prefetch`](Self::prefetch) job
    /// has come to.
    pub fn milestones(&self) -> Vec<(Tick, Milestone)> {
        self.shared.milestones().clone()
    }

    /// Returns how the recorded run ends.
    pub fn outcome(&self) -> Outcome {
        self.shared.header.results.outcome
    }

    /// Returns why playback stopped early, or why its end differs from the recorded one.
    pub fn mismatch(&self) -> Option<&Mismatch> {
        self.mismatch.as_ref()
    }

    /// Plays one tick and the choices that followed it, and returns all their events.
    pub fn step(&mut self) -> &[Event] {
        self.events.clear();
        let now = self.run.now();
        if let Some(input) = self.shared.log.input(now).filter(|_| self.mismatch.is_none()) {
            self.events.extend_from_slice(self.run.step_quantized(input));
            if self.run.now() > now && self.shared.log.matches_checkpoint(&self.run) {
                self.finish_tick();
            } else {
                self.mismatch = Some(Mismatch::Desync(self.run.now()));
            }
        }
        &self.events
    }

    /// Jumps to the nearest keyframe before a tick, and leaves the remaining ticks to
    /// [`catch_up`](Self::catch_up).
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

    /// Returns the tick that a seek is still heading for.
    pub fn goal(&self) -> Option<Tick> {
        self.goal
    }

    /// Plays toward the seek's goal: at least one tick, and more for as long as `has_time` allows.
    pub fn catch_up(&mut self, mut has_time: impl FnMut() -> bool) {
        // The prefetch job may have added a closer keyframe since the last call.
        self.goal.inspect(|&goal| self.seek(goal));
        while let Some(goal) = self.goal {
            self.step();
            self.goal = Some(goal).filter(|_| self.run.now() < goal && !self.is_finished());
            if !has_time() {
                break;
            }
        }
    }

    /// Returns a job for another thread, which plays ahead and stores keyframes so that seeking
    /// forward is as quick as seeking back. The job ends when this playback is dropped.
    pub fn prefetch(&self) -> impl FnOnce() + Send + 'static {
        let mut ahead = self.clone();
        move || {
            while !ahead.is_finished() && Arc::strong_count(&ahead.shared) > 1 {
                ahead.step();
            }
        }
    }

    /// Makes the choices that are due, and then verifies the results or stores a keyframe.
    fn finish_tick(&mut self) {
        let (now, shared) = (self.run.now(), &self.shared);
        for choice in shared.log.choices_at(now) {
            if !self.run.allows(choice) {
                self.mismatch = Some(Mismatch::Desync(now));
                return;
            }
            self.events.extend_from_slice(self.run.choose(choice));
        }
        shared.note_milestones(&self.run);
        if now == shared.log.length() {
            self.mismatch = shared.final_mismatch(&self.run);
        } else if now.is_multiple_of((shared.log.length() / MAX_KEYFRAMES).max(MIN_KEYFRAME_GAP)) {
            let mut keyframes = shared.keyframes();
            if !keyframes.by_tick.contains_key(&now) && keyframes.monsters < MAX_KEYFRAME_MONSTERS {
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

    fn milestones(&self) -> MutexGuard<'_, Vec<(Tick, Milestone)>> {
        self.milestones.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn note_milestones(&self, run: &Run) {
        let mut known = self.milestones();
        let new = run.tally().milestones.get(known.len()..).unwrap_or_default();
        known.extend_from_slice(new);
    }

    fn final_mismatch(&self, run: &Run) -> Option<Mismatch> {
        if self.header.describes(run) {
            return (!self.is_sealed).then_some(Mismatch::Seal);
        }
        let (claimed, computed) = (self.header.results.score, run.score().points());
        Some(Mismatch::Results { claimed, computed })
    }
}
