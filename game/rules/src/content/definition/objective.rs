//! The objectives of a trial's stage.

use super::Monster;
use crate::content::{
    Link,
    load::{Checker, number},
};
use schemars::JsonSchema;
use serde::Deserialize;

/// One thing that a stage asks for. Only what happens in its own stage counts.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Objective {
    /// Shown beside its progress, in English.
    pub text: String,
    /// What must be done.
    pub goal: Goal,
    /// Whether the stage can end without it. Failing a required one loses the trial.
    #[serde(default)]
    pub optional: bool,
    /// Seconds into the stage after which it has failed.
    pub(crate) time_limit: Option<f32>,
    /// For doing it, before the multiplier.
    #[serde(default)]
    pub(crate) score: f32,
}

/// What an objective asks for.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Goal {
    /// Stay alive.
    Survive {
        /// Seconds.
        #[serde(with = "number::PositiveUpTo::<86_400>")]
        seconds: f32,
    },
    /// Kill monsters. One that is removed or blows itself up is not killed.
    Kill {
        /// Of this kind; by default any.
        monster: Option<Link<Monster>>,
        /// How many.
        #[serde(default = "number::one_u32", with = "number::Integer::<1, 100_000>")]
        count: u32,
    },
    /// Kill all that some of the stage's waves bring.
    Clear {
        /// The `id` of those waves.
        wave: String,
    },
    /// Walk to a place.
    Reach {
        /// Metres from the hero's start, as `[x, z]`.
        at: [f32; 2],
        /// Metres within which the hero has arrived.
        #[serde(default = "default_radius", with = "number::PositiveUpTo::<100>")]
        radius: f32,
    },
    /// Keep the totem standing until the stage ends.
    Protect {
        /// The share of its HP that it must stay above, from 0 to 1.
        #[serde(default, with = "number::Fraction")]
        above: f32,
    },
    /// Dodge at the last instant.
    PerfectDodge {
        /// How often.
        #[serde(with = "number::Integer::<1, 100_000>")]
        count: u32,
    },
    /// Dodge, perfectly or not.
    Dodge {
        /// How often.
        #[serde(with = "number::Integer::<1, 100_000>")]
        count: u32,
    },
    /// Gather orbs.
    Collect {
        /// Their XP together.
        #[serde(with = "number::Integer::<1, 1_000_000>")]
        xp: u32,
    },
    /// Take cards.
    Choose {
        /// How many.
        #[serde(with = "number::Integer::<1, 100>")]
        count: u32,
    },
}

fn default_radius() -> f32 {
    2.0
}

impl Objective {
    /// Whether its stage waits for it. A totem is only ever protected for as long as the rest takes.
    pub(crate) fn holds_stage(&self) -> bool {
        !self.optional && !matches!(self.goal, Goal::Protect { .. })
    }

    pub(super) fn check(&mut self, check: &mut Checker) {
        const MIN_GOAL: f32 = 0.5;
        match &mut self.goal {
            Goal::Kill { monster: Some(monster), .. } => check.link("goal.kill.monster", monster),
            Goal::Reach { radius, .. } if *radius < MIN_GOAL => {
                check.error("goal.reach.radius", format!("`radius` must be at least {MIN_GOAL}"))
            }
            Goal::Protect { above } if *above >= 1.0 => {
                check.error("goal.protect.above", "no totem is `above` all of its HP");
            }
            Goal::Protect { .. } if self.time_limit.is_some() => {
                check.error("time_limit", "a totem is protected until its stage ends");
            }
            _ => {}
        }
    }
}
