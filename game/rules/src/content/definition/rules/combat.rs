//! The rules for damage and dodges.

use crate::content::load::number;
use schemars::JsonSchema;
use serde::Deserialize;

/// How a hit is worked out.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct DamageRules {
    /// The highest chance to evade, from 0 to 1.
    #[serde(with = "number::Fraction")]
    pub(crate) evasion_cap: f32,
    /// The factor on a critical hit.
    pub(crate) critical: f32,
    /// HP that a hit takes whatever the defence.
    pub(crate) least: f32,
    /// Seconds after a hit in which the hero takes no other.
    pub(crate) grace: f32,
    /// The most that lifesteal heals in a second, as a share of maximum HP, from 0 to 1.
    #[serde(default = "default_lifesteal_cap", with = "number::Fraction")]
    pub(crate) lifesteal_cap: f32,
}

fn default_lifesteal_cap() -> f32 {
    0.02
}

/// The dodge, as far as a hero has none of its own.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DodgeRules {
    /// Metres that it covers.
    #[serde(with = "number::PositiveUpTo::<100>")]
    pub(crate) distance: f32,
    /// Seconds that it takes.
    #[serde(with = "number::Positive")]
    pub(crate) duration: f32,
    /// The first seconds, in which nothing hits.
    pub(crate) invulnerable: f32,
    /// Ticks for which a press waits until a dodge is possible.
    #[serde(with = "number::Integer::<0, 600>")]
    pub buffer_ticks: u32,
    /// Seconds in which one of the stat `dodge_charges` comes back.
    #[serde(default = "default_recharge", with = "number::PositiveUpTo::<600>")]
    pub(crate) recharge: f32,
}

fn default_recharge() -> f32 {
    8.0
}

/// What a dodge at the last instant pays.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PerfectDodgeRules {
    /// An attack must land within this many ticks of the dodge's start.
    #[serde(with = "number::Integer::<0, 600>")]
    pub(crate) window_ticks: u32,
    /// The share of the dodge's mana that comes back, from 0 to 1.
    #[serde(with = "number::Fraction")]
    pub(crate) refund: f32,
    /// The most stacks of Focus.
    #[serde(with = "number::Integer::<0, 20>")]
    pub(crate) most_focus: u32,
    /// Added to the score multiplier by each stack.
    pub(crate) focus_bonus: f32,
    /// The share of maximum HP that a perfect dodge heals while Focus is full, from 0 to 1.
    #[serde(default, with = "number::Fraction")]
    pub(crate) full_focus_heal: f32,
    /// Seconds without a perfect dodge after which a stack fades.
    #[serde(with = "number::Positive")]
    pub(crate) focus_fades: f32,
    /// Stacks that a hit removes.
    #[serde(with = "number::Integer::<0, 20>")]
    pub(crate) focus_lost: u32,
    /// The speed of slow motion, against 1.
    #[serde(with = "number::PositiveUpTo::<1>")]
    pub(crate) slow_speed: f32,
    /// Real seconds of slow motion.
    #[serde(with = "number::PositiveUpTo::<10>")]
    pub(crate) slow_duration: f32,
    /// Real seconds of slow motion for a riposte.
    #[serde(with = "number::PositiveUpTo::<10>")]
    pub(crate) riposte_duration: f32,
    /// Seconds for the riposte to charge.
    pub(crate) riposte_charge: f32,
}
