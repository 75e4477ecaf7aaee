//! The replay viewer's state: pausing, playback speed and seeking.

use gv_resources::platform::clock;
use gv_rules::{
    replay::Playback,
    run::{Event, Run},
    time::Tick,
    timestep::FixedTimestep,
};
use std::time::Duration;

const MIN_SPEED: f32 = 0.25;
const MAX_SPEED: f32 = 8.0;
/// The time that each frame may spend simulating during a seek.
const SEEK_BUDGET: Duration = Duration::from_millis(40);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PlaybackCommand {
    Toggle,
    /// Doubles the speed if `true`, and halves it if `false`.
    Faster(bool),
    Seek(Tick),
}

pub(crate) struct ReplayViewer {
    pub(crate) playback: Playback,
    speed: f32,
    is_paused: bool,
}

impl ReplayViewer {
    pub(crate) fn new(playback: Playback) -> Self {
        Self { playback, speed: 1.0, is_paused: false }
    }

    pub(crate) fn run(&self) -> &Run {
        self.playback.run()
    }

    /// Returns the seek target during a seek, and otherwise the current tick.
    pub(crate) fn position(&self) -> Tick {
        self.playback.goal().unwrap_or(self.run().now())
    }

    pub(crate) fn length(&self) -> Tick {
        self.playback.length()
    }

    pub(crate) fn speed(&self) -> f32 {
        self.speed
    }

    pub(crate) fn is_running(&self) -> bool {
        !self.is_paused && !self.playback.is_finished() && self.playback.mismatch().is_none()
    }

    pub(crate) fn apply(&mut self, command: PlaybackCommand) {
        match command {
            PlaybackCommand::Toggle if self.playback.is_finished() => {
                self.is_paused = false;
                self.playback.seek(0);
            }
            PlaybackCommand::Toggle => self.is_paused = !self.is_paused,
            PlaybackCommand::Faster(true) => self.speed = (self.speed * 2.0).min(MAX_SPEED),
            PlaybackCommand::Faster(false) => self.speed = (self.speed / 2.0).max(MIN_SPEED),
            PlaybackCommand::Seek(to) => self.playback.seek(to.min(self.length())),
        }
    }

    /// Advances by a frame's real duration. Returns whether it was seeking, and so has jumped in
    /// time.
    pub(crate) fn advance(
        &mut self,
        seconds: f32,
        timestep: &mut FixedTimestep,
        events: &mut Vec<Event>,
    ) -> bool {
        if self.playback.goal().is_some() {
            let start = clock::now();
            self.playback.catch_up(|| start.elapsed() < SEEK_BUDGET);
            timestep.reset();
            return true;
        }
        // Fast playback is fed in several parts, since the timestep clamps a long one as a stall.
        for _ in 0..if self.is_running() { self.speed.ceil() as u32 } else { 0 } {
            timestep.accumulate((seconds * self.speed.min(1.0)).into());
            while timestep.take_tick() && self.is_running() {
                let new = self.playback.step();
                new.iter().for_each(|event| timestep.handle_event(event));
                events.extend_from_slice(new);
            }
        }
        false
    }
}
