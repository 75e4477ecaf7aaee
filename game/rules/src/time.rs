//! The run's clock.

/// A time on the run's clock, or a duration, in fixed steps.
pub type Tick = u32;

pub const TICKS_PER_SECOND: Tick = 60;

/// The length of one tick in seconds.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// The longest duration, so that a time plus a duration never overflows.
pub const MAX_SECONDS: f32 = 86_400.0;

/// Rounds a duration to whole ticks.
pub fn ticks(seconds: f32) -> Tick {
    (seconds.clamp(0.0, MAX_SECONDS) * TICKS_PER_SECOND as f32).round() as Tick
}

/// Like [`ticks`], but never zero, for a duration that is a period or a divisor.
pub(crate) fn at_least_one_tick(seconds: f32) -> Tick {
    ticks(seconds).max(1)
}

pub fn seconds(ticks: Tick) -> f32 {
    ticks as f32 * TICK
}

/// The time between repetitions, in thousandths of a tick. Each repetition falls on a whole tick,
/// but the remainder is carried over, so that on average the rate is exact.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Period(u64);

impl Period {
    /// The number of fractional units in one tick.
    pub(crate) const RESOLUTION: u32 = 1_000;
    const TICK: u64 = Self::RESOLUTION as u64;

    /// Keeps the fraction of a tick. The period is at least one tick.
    pub(crate) fn exact(seconds: f32) -> Self {
        let ticks = f64::from(seconds.clamp(0.0, MAX_SECONDS)) * f64::from(TICKS_PER_SECOND);
        Self(((ticks * Self::TICK as f64).round() as u64).max(Self::TICK))
    }

    pub(crate) fn rounded(seconds: f32) -> Self {
        Self(u64::from(at_least_one_tick(seconds)) * Self::TICK)
    }

    pub(crate) fn seconds(self) -> f32 {
        (self.0 as f64 / (Self::TICK * u64::from(TICKS_PER_SECOND)) as f64) as f32
    }

    /// Returns the longest wait between two repetitions.
    pub(crate) fn ticks(self) -> Tick {
        self.0.div_ceil(Self::TICK) as Tick
    }

    /// Whether a repetition falls on the tick that comes `age` ticks after the first.
    pub(crate) fn is_due(self, age: Tick) -> bool {
        u64::from(age) * Self::TICK % self.0 < Self::TICK
    }

    /// Returns the ticks until the next repetition. `late` holds the fraction of a tick by which
    /// this one is late, and is updated for the next.
    pub(crate) fn wait(self, late: &mut u32) -> Tick {
        let left = self.0 - u64::from(*late).min(Self::TICK - 1);
        let ticks = left.div_ceil(Self::TICK);
        *late = (ticks * Self::TICK - left) as u32;
        ticks as Tick
    }
}
