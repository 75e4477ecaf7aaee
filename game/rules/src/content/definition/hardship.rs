//! What makes a run harder than its mode's curves: elites, danger tiers and endless play.

use super::{Aftermath, Effect};
use crate::content::{Link, load::number};
use serde::Deserialize;

/// Factors on new monsters.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Hardship {
    /// On their HP.
    pub hp: f32,
    /// On their damage.
    pub damage: f32,
    /// On their speed.
    pub speed: f32,
    /// On how many come.
    pub spawn_rate: f32,
}

impl Default for Hardship {
    fn default() -> Self {
        Self { hp: 1.0, damage: 1.0, speed: 1.0, spawn_rate: 1.0 }
    }
}

impl Hardship {
    /// Both together, the `other` applied so many `times`.
    pub(crate) fn and(self, other: Self, times: f32) -> Self {
        /// Any faster, and a monster would step through a prop.
        const FASTEST: f32 = 4.0;
        let grown = |own: f32, factor| {
            (own * libm::powf(factor, times).min(number::LARGEST)).min(number::LARGEST)
        };
        Self {
            hp: grown(self.hp, other.hp),
            damage: grown(self.damage, other.damage),
            speed: grown(self.speed, other.speed).min(FASTEST),
            spawn_rate: grown(self.spawn_rate, other.spawn_rate),
        }
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DangerRules {
    /// The share of score that each tier adds.
    pub score_bonus: f32,
    /// A tier brings its own hardship and those of all below it.
    pub tiers: Vec<Hardship>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Endless {
    /// Seconds into the run.
    pub from: f32,
    /// Applied again for each minute since then.
    pub each_minute: Hardship,
    /// Seconds into the run from which the night drains HP, past any shield.
    pub night: f32,
    /// The share of maximum HP lost a second, for each minute of night so far.
    #[serde(deserialize_with = "number::share")]
    pub night_drain: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EliteRules {
    /// Seconds into the run at which the first comes by itself.
    pub from: f32,
    /// Seconds between those that follow.
    #[serde(deserialize_with = "number::positive")]
    pub every: f32,
    /// A factor on HP.
    pub hp: f32,
    /// A factor on the radius.
    #[serde(deserialize_with = "number::positive_up_to::<4, _>")]
    pub size: f32,
    /// A factor on XP and score.
    #[serde(deserialize_with = "number::whole::<0, 1_000, _>")]
    pub worth: u32,
    /// Each elite has one, at random.
    pub affixes: Vec<Affix>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Affix {
    /// Gives it its name, colour and modifiers.
    pub effect: Link<Effect>,
    /// What it leaves when it is killed.
    #[serde(default)]
    pub aftermath: Aftermath,
}
