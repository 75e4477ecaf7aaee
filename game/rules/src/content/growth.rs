//! Numbers that change with an artifact's level.

use super::load::number;
use schemars::{JsonSchema, Schema, json_schema};
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, MapAccess, Visitor, value::MapAccessDeserializer},
};
use std::fmt;

/// A plain number, or a table such as `{ base = 12, add = 4 }` that grows with the level.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(remote = "Self", deny_unknown_fields)]
#[schemars(transform = or_a_number)]
pub struct Growth {
    /// The value at level 1.
    base: f32,
    /// Added for each further level.
    #[serde(default)]
    add: f32,
    /// Multiplies the value for each further level, after the additions.
    #[serde(default = "number::one")]
    multiply: f32,
    /// Values that replace the computed one, each at its own level only.
    #[serde(default)]
    levels: Vec<LevelValue>,
}

/// The value at one level.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct LevelValue {
    /// The level that it is for.
    #[serde(with = "number::Integer::<1, 100>")]
    level: u32,
    /// Replaces the computed value.
    value: f32,
}

impl Growth {
    pub(super) fn fixed(base: f32) -> Self {
        Self { base, add: 0.0, multiply: 1.0, levels: Vec::new() }
    }

    pub(super) fn one() -> Self {
        Self::fixed(1.0)
    }

    pub fn at(&self, level: u32) -> f32 {
        if let Some(written) = self.levels.iter().find(|written| written.level == level) {
            return written.value;
        }
        let steps = level.saturating_sub(1);
        (0..steps).fold(self.base + self.add * steps as f32, |value, _| value * self.multiply)
    }

    /// The value rounded down, for things that are counted.
    pub(crate) fn count(&self, level: u32) -> u32 {
        // The margin keeps 3 × 0.333 + … from falling just short of a whole number.
        (self.at(level) + 0.01) as u32
    }
}

impl Default for Growth {
    fn default() -> Self {
        Self::fixed(0.0)
    }
}

/// Only the schemas' defaults are ever serialised, and those don't grow with the level.
impl Serialize for Growth {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.base.serialize(serializer)
    }
}

fn or_a_number(table: &mut Schema) {
    let description = table.remove("description");
    let forms = [json_schema!({ "type": "number", "minimum": 0 }), table.clone()];
    *table = json_schema!({ "description": description, "anyOf": forms });
}

impl<'de> Deserialize<'de> for Growth {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NumberOrTable)
    }
}

struct NumberOrTable;

impl<'de> Visitor<'de> for NumberOrTable {
    type Value = Growth;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a number, or a table such as { base = 12, add = 4 }")
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Growth, E> {
        Ok(Growth::fixed(value as f32))
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Growth, E> {
        Ok(Growth::fixed(value as f32))
    }

    fn visit_map<A: MapAccess<'de>>(self, table: A) -> Result<Growth, A::Error> {
        Growth::deserialize(MapAccessDeserializer::new(table))
    }
}
