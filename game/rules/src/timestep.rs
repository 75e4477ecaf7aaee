//! Turns real time into ticks. Frame rate and slow motion change how fast ticks are played, never
//! what a tick does.

use crate::{run::Event, time::TICKS_PER_SECOND};

/// A longer frame counts as this long, so the game doesn't race to catch up after a stall.
const LONGEST_FRAME: f64 = 0.125;

#[derive(Debug, Default)]
pub struct FixedTimestep {
    /// Ticks that are due and not yet played.
    owed: f64,
    slow_speed: f64,
    /// Real seconds of slow motion left.
    slow_left: f64,
}

impl FixedTimestep {
    /// Lets a frame's real time pass.
    pub fn pass(&mut self, seconds: f64) {
        // One NaN would stay in `owed`, and stop the clock for good.
        let seconds = if seconds > 0.0 { seconds.min(LONGEST_FRAME) } else { 0.0 };
        let slow = seconds.min(self.slow_left);
        self.slow_left -= slow;
        self.owed += (seconds - slow + slow * self.slow_speed) * f64::from(TICKS_PER_SECOND);
    }

    /// Whether a tick is due. The caller must then play one.
    pub fn take_tick(&mut self) -> bool {
        let due = self.owed >= 1.0;
        if due {
            self.owed -= 1.0;
        }
        due
    }

    /// Starts or ends slow motion as an event asks.
    pub fn follow(&mut self, event: &Event) {
        match *event {
            Event::SlowMotion { speed, seconds } => {
                self.slow_speed = speed.into();
                self.slow_left = self.slow_left.max(seconds.into());
            }
            Event::Offer { .. } | Event::Shop | Event::Victory | Event::HeroDeath => self.halt(),
            _ => {}
        }
    }

    /// The clock has stopped for a menu: no slow motion and no owed tick outlasts it.
    pub fn halt(&mut self) {
        self.owed = self.owed.fract();
        self.slow_left = 0.0;
    }

    /// Run seconds for each real second.
    pub fn speed(&self) -> f32 {
        if self.slow_left > 0.0 { self.slow_speed as f32 } else { 1.0 }
    }

    /// How far the frame lies between the last two ticks, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.owed.min(1.0) as f32
    }
}
