//! How much the picture may cost.

use clap::ValueEnum;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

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
    JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Quality {
    Low,
    Medium,
    High,
}

impl Quality {
    pub(crate) fn lower(self) -> Option<Self> {
        Self::value_variants().iter().copied().rfind(|it| *it < self)
    }

    pub(super) fn higher(self) -> Option<Self> {
        Self::value_variants().iter().copied().find(|it| *it > self)
    }
}
