//! A fixed timestep with an accumulator. Frame rate and slow motion change how fast ticks are
//! played, but never what a tick does.

use crate::{run::Event, time::TICKS_PER_SECOND};

/// Frame time is clamped to this many seconds, so that the game doesn't race to catch up after a
/// stall.
const MAX_FRAME_SECONDS: f64 = 0.125;

#[derive(Debug, Default)]
pub struct FixedTimestep {
    /// The ticks that are due and not yet played.
    accumulator: f64,
    slow_speed: f64,
    /// The slow motion that is left, in seconds of real time.
    slow_left: f64,
}

impl FixedTimestep {
    /// Adds a frame's real time to the accumulator.
    pub fn accumulate(&mut self, seconds: f64) {
        // A NaN would stay in the accumulator, and stop the clock forever.
        let seconds = if seconds > 0.0 { seconds.min(MAX_FRAME_SECONDS) } else { 0.0 };
        let slow = seconds.min(self.slow_left);
        self.slow_left -= slow;
        self.accumulator += (seconds - slow + slow * self.slow_speed) * f64::from(TICKS_PER_SECOND);
    }

    /// Takes one tick from the accumulator if one is due. The caller must then play it.
    pub fn take_tick(&mut self) -> bool {
        let due = self.accumulator >= 1.0;
        if due {
            self.accumulator -= 1.0;
        }
        due
    }

    /// Starts or ends slow motion as an event asks.
    pub fn handle_event(&mut self, event: &Event) {
        match *event {
            Event::SlowMotion { speed, seconds } => {
                self.slow_speed = speed.into();
                self.slow_left = self.slow_left.max(seconds.into());
            }
            Event::Offer { .. }
            | Event::Shop
            | Event::Talk { .. }
            | Event::Victory
            | Event::HeroDeath => self.reset(),
            _ => {}
        }
    }

    /// Drops the slow motion and the whole ticks that are due, for when a menu stops the clock.
    pub fn reset(&mut self) {
        self.accumulator = self.accumulator.fract();
        self.slow_left = 0.0;
    }

    /// Returns the time scale: the seconds of the run for each real second.
    pub fn speed(&self) -> f32 {
        if self.slow_left > 0.0 { self.slow_speed as f32 } else { 1.0 }
    }

    /// Returns how far the frame lies between the last two ticks, from 0 to 1.
    pub fn alpha(&self) -> f32 {
        self.accumulator.min(1.0) as f32
    }
}
