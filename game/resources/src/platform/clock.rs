//! The monotonic clock and the wall clock.

#[cfg(not(target_family = "wasm"))]
use std::time;
use time::{Duration, SystemTime};
#[cfg(target_family = "wasm")]
use web_time as time;

pub use time::Instant;

pub fn now() -> Instant {
    Instant::now()
}

/// The time since the start of 1970, in UTC. It is zero on a clock that is set earlier.
pub fn unix_time() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}
