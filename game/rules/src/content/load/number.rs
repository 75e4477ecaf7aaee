//! Ranges for single numbers, to be named in `#[serde(with)]`.
//!
//! Each gives the schema its range, against which TOML files are validated. It also enforces the
//! range when deserialising, since saves and replays hold some of the same types. A number with no
//! such attribute is finite, at most [`MAX`] and, but for the [`SIGNED_KEYS`], not negative.

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use std::borrow::Cow;

pub(crate) const MAX: f32 = 1e9;

/// Anything smaller counts as zero, so that dividing by a positive number stays finite.
pub(crate) const MIN_POSITIVE: f32 = 0.001;

/// The only keys under which a negative number means something.
pub(crate) const SIGNED_KEYS: [&str; 5] = ["add", "at", "max", "min", "move"];

pub(crate) fn one() -> f32 {
    1.0
}

pub(crate) fn one_u32() -> u32 {
    1
}

/// A fraction from 0 to 1.
pub(crate) type Fraction = Real<true, 1>;
pub(crate) type Positive = PositiveUpTo<{ MAX as u32 }>;
pub(crate) type PositiveUpTo<const HIGH: u32> = Real<false, HIGH>;

pub(crate) struct Real<const MAY_BE_ZERO: bool, const HIGH: u32>;

impl<const MAY_BE_ZERO: bool, const HIGH: u32> Real<MAY_BE_ZERO, HIGH> {
    const LOW: f32 = if MAY_BE_ZERO { 0.0 } else { MIN_POSITIVE };

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(source: D) -> Result<f32, D::Error> {
        let value = f32::deserialize(source)?;
        if value < Self::LOW {
            Err(Error::custom(format!("must be at least {}, not {value}", Self::LOW)))
        } else if value > HIGH as f32 {
            Err(Error::custom(format!("must be at most {HIGH}, not {value}")))
        } else {
            Ok(value)
        }
    }

    pub(crate) fn serialize<S: Serializer>(value: &f32, target: S) -> Result<S::Ok, S::Error> {
        value.serialize(target)
    }
}

impl<const MAY_BE_ZERO: bool, const HIGH: u32> JsonSchema for Real<MAY_BE_ZERO, HIGH> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("Number from {} to {HIGH}", Self::LOW).into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "number", "minimum": Self::LOW, "maximum": HIGH })
    }
}

/// A count, which may be written `3` or `3.0`.
pub(crate) struct Integer<const LOW: u32, const HIGH: u32>;

impl<const LOW: u32, const HIGH: u32> Integer<LOW, HIGH> {
    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(source: D) -> Result<u32, D::Error> {
        let value = f64::deserialize(source)?;
        if value.fract() == 0.0 && (f64::from(LOW)..=f64::from(HIGH)).contains(&value) {
            Ok(value as u32)
        } else {
            Err(Error::custom(format!("must be a whole number from {LOW} to {HIGH}, not {value}")))
        }
    }

    pub(crate) fn serialize<S: Serializer>(value: &u32, target: S) -> Result<S::Ok, S::Error> {
        // It is deserialised as a float, and a save's CBOR doesn't accept an integer for one.
        if target.is_human_readable() {
            value.serialize(target)
        } else {
            f64::from(*value).serialize(target)
        }
    }
}

impl<const LOW: u32, const HIGH: u32> JsonSchema for Integer<LOW, HIGH> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("Whole number from {LOW} to {HIGH}").into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "integer", "minimum": LOW, "maximum": HIGH })
    }
}
