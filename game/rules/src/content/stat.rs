//! The named values that modifiers change.
//!
//! A new stat is a row in the table below, and the compiler then asks for it in the save format. Its
//! cards need a `figure-` message in `data/text`, and its unit in `figure.rs`. If it changes attacks,
//! add it to [`Stat::is_of_attacks`], and to `is_affected_by` in `figure.rs`, so that cards stay true.

use super::{
    load::number::{self, MAX},
    modifier::{Adjustment, Change},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Declares [`Stat`] and [`Stats`] from one table. A row gives the meaning, how a hero's file is
/// read, the variant, the field, and the range within which modifiers leave the value.
macro_rules! stats {
    ($($(#[doc = $doc:literal])+ $([$($serde:tt)*])? $variant:ident, $field:ident, $range:expr;)*) => {
        /// One of the hero's numbers.
        #[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
        #[serde(rename_all = "snake_case")]
        pub enum Stat {
            $($(#[doc = $doc])+ $variant,)*
        }

        /// A hero's numbers.
        #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
        #[serde(deny_unknown_fields)]
        pub struct Stats {
            $($(#[doc = $doc])+ $(#[serde($($serde)*)])? pub $field: f32,)*
        }

        impl Stat {
            const COUNT: usize = [$(Self::$variant),*].len();

            /// The name that files and translations use.
            pub fn key(self) -> &'static str {
                match self {
                    $(Self::$variant => stringify!($field),)*
                }
            }
        }

        impl Stats {
            pub fn get(&self, stat: Stat) -> f32 {
                match stat {
                    $(Stat::$variant => self.$field,)*
                }
            }

            /// Applies the changes, and keeps each stat within its range.
            pub(crate) fn changed(&self, changes: impl Iterator<Item = Change>) -> Self {
                let mut all: [_; Stat::COUNT] = [$(Adjustment::of(self.$field)),*];
                changes.for_each(|change| all[change.stat as usize].apply(change));
                Self {
                    $($field: all[Stat::$variant as usize].value().clamp(*$range.start(), *$range.end()),)*
                }
            }
        }
    };
}

stats! {
    /// Hit points.
    [with = "number::Positive"] MaxHp, max_hp, 1.0..=MAX;
    /// HP regained a second.
    [default] Regeneration, regeneration, 0.0..=MAX;
    /// Mana, which dodges spend.
    MaxMana, max_mana, 0.0..=MAX;
    /// Mana regained a second.
    ManaRegeneration, mana_regeneration, 0.0..=MAX;
    /// How fast it walks, in metres a second.
    Speed, speed, 0.0..=MAX;
    /// Metres from which orbs fly to the hero.
    PickupRadius, pickup_radius, 0.0..=MAX;
    /// The chance of a critical hit, from 0 to 1.
    [default, with = "number::Fraction"] CriticalChance, critical_chance, 0.0..=1.0;
    /// The chance that a hit misses, from 0 to 1.
    [default, with = "number::Fraction"] Evasion, evasion, 0.0..=1.0;
    /// HP taken off each hit.
    [default] Defence, defence, 0.0..=MAX;
    /// A factor on all damage dealt.
    [default = "number::one"] Power, power, 0.0..=MAX;
    /// Mana for one dodge.
    DodgeCost, dodge_cost, 0.0..=MAX;
    /// Added to the count of each attack's shots; at most 16 count.
    [default] ExtraShots, extra_shots, 0.0..=16.0;
    /// A factor on the radii of attacks, held between 0.1 and 5.
    [default = "number::one"] Area, area, 0.1..=5.0;
    /// Divides the periods of artifacts' timers, held between 0.1 and 10.
    [default = "number::one"] FireRate, fire_rate, 0.1..=10.0;
    /// Volleys in one riposte; at most 8 count.
    [default = "number::one"] Ripostes, ripostes, 0.0..=8.0;
    /// A factor on the damage of a riposte's volleys.
    [default = "number::one"] RipostePower, riposte_power, 0.0..=MAX;
    /// Divides the time that a riposte takes to charge, held between 0.1 and 10.
    [default = "number::one"] RiposteRate, riposte_rate, 0.1..=10.0;
    /// Added to the factor on a critical hit; at most 100 counts.
    [default] CriticalDamage, critical_damage, 0.0..=100.0;
    /// A factor on how long shots and the effects of attacks last, held between 0.1 and 10.
    [default = "number::one"] Duration, duration, 0.1..=10.0;
    /// Added to the stacks that a monster can bear of an effect that deals damage; at most 20 count.
    [default] ExtraStacks, extra_stacks, 0.0..=20.0;
    /// The share of a hit's damage that heals, from 0 to 1, up to the rules' `lifesteal_cap`.
    [default, with = "number::Fraction"] Lifesteal, lifesteal, 0.0..=1.0;
    /// A factor on the damage of each hit that is taken, after defence; at most 100 counts.
    [default = "number::one"] DamageTaken, damage_taken, 0.0..=100.0;
    /// A factor on all HP regained; at most 100 counts.
    [default = "number::one"] Healing, healing, 0.0..=100.0;
    /// A factor on the XP of orbs; at most 100 counts.
    [default = "number::one"] XpGain, xp_gain, 0.0..=100.0;
    /// A factor on gold that is found or earned; at most 100 counts.
    [default = "number::one"] GoldGain, gold_gain, 0.0..=100.0;
    /// A factor on points earned; at most 100 counts.
    [default = "number::one"] ScoreGain, score_gain, 0.0..=100.0;
    /// A factor on the odds of rare cards and mutations, of an elite's mutation and of each attack's
    /// `chance`, held between 0.1 and 10.
    [default = "number::one"] Luck, luck, 0.1..=10.0;
    /// Added to the three cards of an offer; at most 1 counts.
    [default] ExtraCards, extra_cards, 0.0..=1.0;
    /// A factor on the distance of a dodge; at most 4 counts.
    [default = "number::one"] DodgeDistance, dodge_distance, 0.0..=4.0;
    /// A factor on the window of a perfect dodge; at most 10 counts.
    [default = "number::one"] DodgeWindow, dodge_window, 0.0..=10.0;
    /// Spare dodges, which are used when mana is short; at most 8 count.
    [default] DodgeCharges, dodge_charges, 0.0..=8.0;
    /// Added to the most stacks of Focus; at most 10 count.
    [default] ExtraFocus, extra_focus, 0.0..=10.0;
    /// Added to the stacks of Focus that a hit removes; at most 30 count.
    [default] FocusLoss, focus_loss, 0.0..=30.0;
}

impl Stat {
    /// Whether the stat affects attacks, as opposed to the hero.
    pub(crate) fn is_of_attacks(self) -> bool {
        self.is_of_hits()
            || matches!(
                self,
                Self::ExtraShots
                    | Self::Area
                    | Self::FireRate
                    | Self::Ripostes
                    | Self::RipostePower
                    | Self::Duration
            )
    }

    /// Whether the stat is read at each hit, and so can depend on the victim.
    pub(crate) fn is_of_hits(self) -> bool {
        matches!(
            self,
            Self::Power
                | Self::CriticalChance
                | Self::CriticalDamage
                | Self::Lifesteal
                | Self::ExtraStacks
        )
    }

    /// Whether the stat can differ from one attack to another.
    pub(crate) fn can_be_limited(self) -> bool {
        self.is_of_attacks() && self != Self::Ripostes
    }

    /// Whether monsters have the stat too.
    pub(crate) fn is_of_monsters(self) -> bool {
        matches!(
            self,
            Self::Speed | Self::Power | Self::Defence | Self::Evasion | Self::DamageTaken
        )
    }
}
