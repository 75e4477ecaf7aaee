//! What a boss has beside a monster's keys: its times, its entrance and its phases.

use super::{Asset, AssetKind, Colour, Fit, ModelUse};
use crate::content::load::{Checker, number};
use schemars::JsonSchema;
use serde::Deserialize;

/// What makes a monster a boss.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Boss {
    /// Seconds into the run at which it rises.
    #[serde(with = "number::Positive")]
    pub appears: f32,
    /// Seconds between its returns; 0 for none.
    #[serde(default)]
    pub returns: f32,
    /// A factor on its HP for each return.
    #[serde(default = "number::one", with = "number::Positive")]
    pub(crate) hp_growth: f32,
    /// A factor on its damage for each return.
    #[serde(default = "number::one")]
    pub(crate) damage_growth: f32,
    /// Whether beating it wins the run. With no altar free, it takes the oldest boss's.
    #[serde(default, rename = "final")]
    pub is_final: bool,
    /// When given, each pattern is followed by a second that lands this many seconds later.
    #[serde(default)]
    pub pairs: f32,
    /// How it arrives.
    pub entrance: Entrance,
    /// The phases after the first, which are numbered from 2.
    #[serde(default)]
    pub phases: Vec<Phase>,
    /// When given, the horde runs away as its altar wakes, and this is a factor on the spawners' rate
    /// while it lives.
    pub(crate) horde: Option<f32>,
}

/// How a boss arrives, or begins a phase.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Entrance {
    /// The model's clip.
    pub clip: String,
    /// Seconds in which it neither acts nor takes damage.
    pub(crate) duration: f32,
    /// The colour of the burst of light around it.
    #[serde(default)]
    pub colour: Colour,
    /// Played as it begins.
    #[schemars(extend("x-asset" = AssetKind::Sound))]
    pub sound: Option<Asset>,
    /// Shown across the screen, in English.
    pub banner: String,
}

/// A later part of a boss's fight. Its factors are on the boss's own values, not the last phase's.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Phase {
    /// It begins at or below this share of HP, from 0 to 1.
    #[serde(with = "number::Fraction")]
    pub hp_below: f32,
    /// A factor on its speed.
    #[serde(default = "number::one", with = "number::PositiveUpTo::<10>")]
    pub(crate) speed: f32,
    /// A factor on its damage.
    #[serde(default = "number::one", with = "number::PositiveUpTo::<100>")]
    pub(crate) damage: f32,
    /// A factor on its patterns' cooldowns.
    #[serde(default = "number::one", with = "number::Real::<true, 10>")]
    pub(crate) cooldown: f32,
    /// When given, this replaces the boss's `pairs`.
    pub pairs: Option<f32>,
    /// Its model from now on, with the same clips, and fitted as its `look` says.
    #[schemars(extend("x-asset" = AssetKind::Model))]
    pub model: Option<Asset>,
    /// The moment that marks it.
    pub entrance: Entrance,
}

impl Boss {
    /// Returns a phase by its number. The first is 1, and has no table of its own.
    pub fn phase(&self, number: u32) -> Option<&Phase> {
        self.phases.get((number as usize).checked_sub(2)?)
    }

    /// Returns the number of the phase for a share of HP.
    pub(crate) fn phase_at(&self, hp_share: f32) -> u32 {
        1 + self.phases.iter().filter(|phase| hp_share <= phase.hp_below).count() as u32
    }

    pub(super) fn check(&mut self, fit: &Fit, used_as: &ModelUse, check: &mut Checker) {
        const MIN_RETURN_SECONDS: f32 = 1.0;
        check.asset("boss.entrance.sound", &mut self.entrance.sound, AssetKind::Sound);
        if self.returns > 0.0 && self.returns < MIN_RETURN_SECONDS {
            check.error("boss.returns", "`returns` must be 0, or at least a second");
        }
        check.at_most(("boss.horde", self.horde.unwrap_or(0.0)), ("the usual rate", 1.0));
        let mut last = 1.0;
        check.each("boss.phases", &mut self.phases, |phase, check| {
            if phase.hp_below >= std::mem::replace(&mut last, phase.hp_below) || last == 0.0 {
                check
                    .error("hp_below", "each `hp_below` must be above 0, and below 1 and the last");
            }
            check.model("model", &mut phase.model, fit, used_as);
            check.asset("entrance.sound", &mut phase.entrance.sound, AssetKind::Sound);
        });
    }
}
