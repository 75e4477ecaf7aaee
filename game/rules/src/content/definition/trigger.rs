//! What makes an attack fire.

use crate::{
    content::{
        Growth,
        load::{Checker, number},
    },
    time::MAX_SECONDS,
};
use schemars::JsonSchema;
use serde::Deserialize;

/// When an attack fires. `by` is the id of another attack of the same artifact: its leader.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Trigger {
    /// Every `period` seconds. One that needs a target and has none stays ready.
    Timer {
        /// Seconds between firings.
        period: Growth,
    },
    /// Wherever its leader hits.
    Hit {
        /// The `id` of its leader, another attack of this artifact.
        by: String,
    },
    /// Wherever its leader kills.
    Kill {
        /// The `id` of its leader, another attack of this artifact.
        by: String,
    },
    /// Every `period` seconds from each of its leader's shots, wherever that is.
    During {
        /// The `id` of its leader, another attack of this artifact.
        by: String,
        /// Seconds between firings.
        period: Growth,
    },
    /// Wherever one of its leader's shots lands, is spent or runs out.
    End {
        /// The `id` of its leader, another attack of this artifact.
        by: String,
    },
    /// As a dodge begins.
    Dodge,
    /// Every `period` seconds of a dodge.
    Dodging {
        /// Seconds between firings.
        period: Growth,
    },
    /// On a perfect dodge.
    PerfectDodge,
    /// When the artifact's gauge is full, which it then empties.
    FullGauge,
}

impl Trigger {
    pub(crate) fn leader(&self) -> Option<&str> {
        match self {
            Self::Hit { by } | Self::Kill { by } | Self::During { by, .. } | Self::End { by } => {
                Some(by)
            }
            _ => None,
        }
    }

    pub(super) fn check(&self, check: &mut Checker) {
        const MIN_PERIOD: f32 = 0.05;
        let (key, period) = match self {
            Self::Timer { period } => ("trigger.timer", period),
            Self::During { period, .. } => ("trigger.during", period),
            Self::Dodging { period } => ("trigger.dodging", period),
            _ => return,
        };
        check.within(key, |it| it.growth("period", period, MIN_PERIOD..=MAX_SECONDS));
    }
}

/// One price that an attack may pay from its artifact's gauge.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Spend {
    /// Charges taken from the gauge.
    #[serde(with = "number::Integer::<1, 100>")]
    pub(crate) charges: u32,
    /// The share added to its damage: 0.55 is +55%.
    #[serde(default)]
    pub(crate) bonus: f32,
}
