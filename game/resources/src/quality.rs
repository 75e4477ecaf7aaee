//! The graphics quality levels.

use clap::ValueEnum;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum_macros::VariantNames;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    ValueEnum,
    Serialize,
    Deserialize,
    VariantNames,
    JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Quality {
    Low,
    Medium,
    High,
}

impl Quality {
    pub fn lower(self) -> Option<Self> {
        Self::value_variants().iter().copied().rfind(|it| *it < self)
    }

    pub fn higher(self) -> Option<Self> {
        Self::value_variants().iter().copied().find(|it| *it > self)
    }
}
