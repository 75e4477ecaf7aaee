//! Converts scrolling into whole steps, from a notched wheel or from a trackpad's many small moves.

use fyrox::event::MouseScrollDelta;

const PIXELS_PER_STEP: f64 = 80.0;
/// The shortest time between steps of smooth scrolling, in seconds. A step turns a whole page, so
/// one swipe and its momentum must not make dozens.
const SMOOTH_STEP_GAP: f64 = 0.3;

#[derive(Default)]
pub(super) struct Wheel {
    /// The distance scrolled since the last step, in steps.
    scrolled: f64,
    cooldown_until: f64,
}

impl Wheel {
    /// If this event completes a step, returns whether the step is forward. `now` is in seconds.
    pub(super) fn scroll(&mut self, delta: MouseScrollDelta, now: f64) -> Option<bool> {
        let steps = match delta {
            MouseScrollDelta::LineDelta(_, lines) if lines.abs() >= 1.0 => {
                return Some(lines < 0.0);
            }
            MouseScrollDelta::LineDelta(_, lines) => f64::from(lines),
            MouseScrollDelta::PixelDelta(pixels) => pixels.y / PIXELS_PER_STEP,
        };
        if now < self.cooldown_until {
            return None;
        }
        let has_reversed = steps * self.scrolled < 0.0;
        self.scrolled = steps + if has_reversed { 0.0 } else { self.scrolled };
        (self.scrolled.abs() >= 1.0).then(|| {
            self.cooldown_until = now + SMOOTH_STEP_GAP;
            std::mem::take(&mut self.scrolled) < 0.0
        })
    }
}
