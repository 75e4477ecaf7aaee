//! The run's clock.

/// A moment on the run's clock, or a number of steps of it.
pub type Tick = u32;

pub const TICKS_PER_SECOND: Tick = 60;

/// The length of one tick in seconds.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// The longest duration, so that a moment plus a duration never overflows.
pub const LONGEST_SECONDS: f32 = 86_400.0;

/// Rounds a duration to whole ticks.
pub fn ticks(seconds: f32) -> Tick {
    (seconds.clamp(0.0, LONGEST_SECONDS) * TICKS_PER_SECOND as f32).round() as Tick
}

/// Like [`ticks`], for durations that something repeats on or divides by.
pub(crate) fn at_least_one_tick(seconds: f32) -> Tick {
    ticks(seconds).max(1)
}

pub fn seconds(ticks: Tick) -> f32 {
    ticks as f32 * TICK
}
