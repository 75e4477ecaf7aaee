//! Difficulty beyond a mode's curves: elites, danger tiers and endless play.

use super::{Aftermath, Effect};
use crate::content::{Link, load::number};
use schemars::JsonSchema;
use serde::Deserialize;

/// Factors on new monsters.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct DifficultyScale {
    /// A factor on their HP.
    pub hp: f32,
    /// A factor on their damage.
    pub damage: f32,
    /// A factor on their speed.
    pub speed: f32,
    /// A factor on how many come.
    pub spawn_rate: f32,
}

impl Default for DifficultyScale {
    fn default() -> Self {
        Self { hp: 1.0, damage: 1.0, speed: 1.0, spawn_rate: 1.0 }
    }
}

impl DifficultyScale {
    /// Returns these factors multiplied by the `other` ones, so many `times` over.
    pub(crate) fn compounded(self, other: Self, times: f32) -> Self {
        /// Any faster, and a monster would step through a prop.
        const MAX_SPEED_FACTOR: f32 = 4.0;
        let grown =
            |own: f32, factor| (own * libm::powf(factor, times).min(number::MAX)).min(number::MAX);
        Self {
            hp: grown(self.hp, other.hp),
            damage: grown(self.damage, other.damage),
            speed: grown(self.speed, other.speed).min(MAX_SPEED_FACTOR),
            spawn_rate: grown(self.spawn_rate, other.spawn_rate),
        }
    }
}

/// Harder runs, which are worth more.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DangerRules {
    /// The share of score that each tier adds.
    pub score_bonus: f32,
    /// Tiers are cumulative: each applies its own factors and those of all below it.
    pub tiers: Vec<DifficultyScale>,
}

impl DangerRules {
    /// The factors of a tier, together with those of all the tiers below it.
    pub fn up_to(&self, tier: u32) -> DifficultyScale {
        let tiers = self.tiers.iter().take(tier as usize);
        tiers.fold(DifficultyScale::default(), |all, tier| all.compounded(*tier, 1.0))
    }
}

/// The late growth of monsters and the drain on HP, which make every run end.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Endless {
    /// Seconds into the run at which it begins.
    pub(crate) from: f32,
    /// Applied again for each minute since then.
    pub(crate) each_minute: DifficultyScale,
    /// Seconds into the run from which the night drains HP, past any shield.
    pub(crate) night: f32,
    /// The share of maximum HP lost a second, for each minute of night so far.
    #[serde(with = "number::Fraction")]
    pub(crate) night_drain: f32,
}

/// Larger monsters with an affix.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EliteRules {
    /// Seconds into the run at which the first timed elite spawns.
    pub(crate) from: f32,
    /// Seconds between those that follow.
    #[serde(with = "number::Positive")]
    pub(crate) every: f32,
    /// A factor on HP.
    pub(crate) hp: f32,
    /// A factor on the radius.
    #[serde(with = "number::PositiveUpTo::<4>")]
    pub(crate) size: f32,
    /// A factor on XP and score.
    #[serde(with = "number::Integer::<0, 1_000>")]
    pub(crate) worth: u32,
    /// Each elite has one, at random.
    pub affixes: Vec<Affix>,
}

/// What sets an elite apart.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Affix {
    /// Gives it its name, colour and modifiers.
    pub effect: Link<Effect>,
    /// What it leaves when it is killed.
    #[serde(default)]
    pub(crate) aftermath: Aftermath,
}
