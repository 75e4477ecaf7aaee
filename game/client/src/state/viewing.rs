//! A replay as it is watched: paused, hurried, or wound to another moment.

use gv_resources::platform::clock;
use gv_rules::{
    replay::Playback,
    run::{Event, Run},
    time::Tick,
    timestep::FixedTimestep,
};
use std::time::Duration;

const SLOWEST: f32 = 0.25;
const FASTEST: f32 = 8.0;
/// Of each frame, while winding.
const WINDING_TIME: Duration = Duration::from_millis(40);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Transport {
    Toggle,
    /// Or slower.
    Faster(bool),
    Seek(Tick),
}

pub(crate) struct Viewing {
    pub(crate) playback: Playback,
    speed: f32,
    is_paused: bool,
}

impl Viewing {
    pub(crate) fn new(playback: Playback) -> Self {
        Self { playback, speed: 1.0, is_paused: false }
    }

    pub(crate) fn run(&self) -> &Run {
        self.playback.run()
    }

    /// Where it is being wound to, or else where it is.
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

    pub(crate) fn obey(&mut self, transport: Transport) {
        match transport {
            Transport::Toggle if self.playback.is_finished() => {
                self.is_paused = false;
                self.playback.seek(0);
            }
            Transport::Toggle => self.is_paused = !self.is_paused,
            Transport::Faster(true) => self.speed = (self.speed * 2.0).min(FASTEST),
            Transport::Faster(false) => self.speed = (self.speed / 2.0).max(SLOWEST),
            Transport::Seek(to) => self.playback.seek(to.min(self.length())),
        }
    }

    /// Returns whether it was wound, and so has jumped.
    pub(crate) fn pass(
        &mut self,
        seconds: f32,
        pace: &mut FixedTimestep,
        events: &mut Vec<Event>,
    ) -> bool {
        if self.playback.goal().is_some() {
            let start = clock::now();
            self.playback.catch_up(|| start.elapsed() < WINDING_TIME);
            pace.halt();
            return true;
        }
        // In several parts, since the pace takes a long one for a stall.
        for _ in 0..if self.is_running() { self.speed.ceil() as u32 } else { 0 } {
            pace.pass((seconds * self.speed.min(1.0)).into());
            while pace.take_tick() && self.is_running() {
                let new = self.playback.step();
                new.iter().for_each(|event| pace.follow(event));
                events.extend_from_slice(new);
            }
        }
        false
    }
}
