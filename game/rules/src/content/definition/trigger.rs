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

/// When an attack fires. `by` is the id of another attack in the same file: its leader.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Trigger {
    /// Every `period` seconds. One that needs a target and has none stays ready.
    Timer {
        /// Seconds between firings.
        period: Growth,
    },
    /// Wherever its leader hits.
    Hit {
        /// The `id` of its leader, another attack in this file.
        by: String,
    },
    /// Wherever its leader kills.
    Kill {
        /// The `id` of its leader, another attack in this file.
        by: String,
    },
    /// Every `period` seconds from each of its leader's shots, wherever that is.
    During {
        /// The `id` of its leader, another attack in this file.
        by: String,
        /// Seconds between firings.
        period: Growth,
    },
    /// Wherever one of its leader's shots lands, is spent or runs out.
    End {
        /// The `id` of its leader, another attack in this file.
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
    /// Once: when it is gained, when an item is used or when a monster appears.
    Start,
    /// Whenever none of its shots is left, or a companion is missing. They go when `if` fails.
    Always,
    /// As a dodge ends.
    DodgeEnd,
    /// On a perfect dodge that is a riposte.
    Riposte,
    /// For each blow that a perfect dodge avoids. It names the attacker.
    DodgedBlow,
    /// For each missile that a perfect dodge avoids. It names the attacker.
    DodgedShot,
    /// At the monster that a dodge of the style `grab` seizes.
    Grab,
    /// When the bearer is hit. For the hero, it names the attacker.
    Hurt,
    /// When a hit misses the hero by evasion.
    Evade,
    /// When the bearer's shield is used up.
    ShieldBreak,
    /// When the bearer's HP are gone. Once one of these has revived it, the others wait.
    AboutToDie,
    /// At each monster that an attack from another file hits.
    AnyHit,
    /// At each monster that an attack from another file hits critically.
    CriticalHit,
    /// At each monster that one of the hero's attacks or effects kills.
    AnyKill,
    /// When the hero gains a level.
    LevelUp,
    /// When the hero picks up an item.
    Pickup,
    /// When orbs reach the hero.
    Orb,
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

    /// Whether the trigger is a state that is looked at in each tick, and not an event.
    pub(crate) fn is_polled(&self) -> bool {
        matches!(
            self,
            Self::Timer { .. }
                | Self::Dodge
                | Self::Dodging { .. }
                | Self::PerfectDodge
                | Self::Riposte
                | Self::FullGauge
                | Self::Start
        )
    }

    /// Whether it answers the hits of the hero's attacks, whichever those are.
    pub(crate) fn is_any_hit(&self) -> bool {
        matches!(self, Self::AnyHit | Self::CriticalHit | Self::AnyKill)
    }

    pub fn starts_at_hero(&self) -> bool {
        self.leader().is_none() && !self.is_any_hit() && !matches!(self, Self::Grab)
    }

    pub(crate) fn names_a_monster(&self) -> bool {
        self.is_any_hit()
            || matches!(
                self,
                Self::Hit { .. }
                    | Self::Kill { .. }
                    | Self::Grab
                    | Self::Hurt
                    | Self::DodgedBlow
                    | Self::DodgedShot
            )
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
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Spend {
    /// Charges taken from the gauge.
    #[serde(with = "number::Integer::<1, 100>")]
    pub(crate) charges: u32,
    /// The share added to its damage: 0.55 is +55%.
    #[serde(default)]
    pub(crate) bonus: f32,
}
