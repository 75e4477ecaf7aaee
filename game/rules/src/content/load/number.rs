//! Limits on single numbers, for `#[serde(deserialize_with)]`. Before these apply, every number
//! in a file is known to be finite, at most [`LARGEST`] and, unless its key has a sign, not negative.

use serde::{Deserialize, Deserializer, de::Error};

pub(crate) const LARGEST: f32 = 1e9;

/// Anything smaller counts as zero, so that dividing by a positive number stays finite.
pub(crate) const SMALLEST: f32 = 0.001;

pub(crate) fn one() -> f32 {
    1.0
}

pub(crate) fn once() -> u32 {
    1
}

fn between<'de, D: Deserializer<'de>>(source: D, low: f32, high: f32) -> Result<f32, D::Error> {
    match f32::deserialize(source)? {
        value if value < low => Err(Error::custom(format!("must be at least {low}, not {value}"))),
        value if value > high => Err(Error::custom(format!("must be at most {high}, not {value}"))),
        value => Ok(value),
    }
}

pub(crate) fn positive<'de, D: Deserializer<'de>>(source: D) -> Result<f32, D::Error> {
    between(source, SMALLEST, LARGEST)
}

/// From 0 to 1.
pub(crate) fn share<'de, D: Deserializer<'de>>(source: D) -> Result<f32, D::Error> {
    between(source, 0.0, 1.0)
}

pub(crate) fn positive_up_to<'de, const HIGH: u32, D: Deserializer<'de>>(
    source: D,
) -> Result<f32, D::Error> {
    between(source, SMALLEST, HIGH as f32)
}

/// A count, which may be written `3` or `3.0`.
pub(crate) fn whole<'de, const LOW: u32, const HIGH: u32, D: Deserializer<'de>>(
    source: D,
) -> Result<u32, D::Error> {
    let value = f64::deserialize(source)?;
    if value.fract() == 0.0 && (f64::from(LOW)..=f64::from(HIGH)).contains(&value) {
        Ok(value as u32)
    } else {
        Err(Error::custom(format!("must be a whole number from {LOW} to {HIGH}, not {value}")))
    }
}
