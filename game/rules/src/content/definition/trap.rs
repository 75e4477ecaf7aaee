//! The definition of a trap.

use super::{Asset, AssetKind, Look, ModelUse};
use crate::content::load::{Checker, Definition, number};
use schemars::JsonSchema;
use serde::Deserialize;

/// A circle that a scene places, which strikes again and again after a telegraph. It hurts the hero,
/// and all monsters on the ground but bosses.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Trap {
    /// What players call it, in English.
    pub name: String,
    /// What players read about it, in English.
    #[serde(default)]
    pub description: String,
    /// Metres from its centre to the edge of what it hits.
    #[serde(with = "number::PositiveUpTo::<20>")]
    pub radius: f32,
    /// Seconds from one strike to the next.
    #[serde(with = "number::PositiveUpTo::<600>")]
    pub period: f32,
    /// Seconds for which its telegraph shows.
    #[serde(with = "number::PositiveUpTo::<60>")]
    pub(crate) windup: f32,
    /// The share of the hero's maximum HP that it takes, from 0 to 1.
    #[serde(with = "number::Fraction")]
    pub damage: f32,
    /// The share of a monster's maximum HP that it takes, from 0 to 1. An elite loses a fifth of that.
    #[serde(default = "number::one", with = "number::Fraction")]
    pub monster_damage: f32,
    /// What lies on the ground. The model is one metre in radius.
    #[serde(default)]
    pub look: Look,
    /// What shoots up as it strikes. The model is one metre in radius.
    #[schemars(extend("x-asset" = AssetKind::Model))]
    pub strike_model: Option<Asset>,
    /// Its picture in the codex, and in the results of a run that it has ended.
    #[schemars(extend("x-asset" = AssetKind::Image))]
    pub icon: Option<Asset>,
    /// Played as the telegraph appears.
    #[schemars(extend("x-asset" = AssetKind::Sound))]
    pub windup_sound: Option<Asset>,
    /// Played as it strikes.
    #[schemars(extend("x-asset" = AssetKind::Sound))]
    pub sound: Option<Asset>,
}

impl Definition for Trap {
    const FOLDERS: &[&str] = &["traps"];
    const NOUN: &str = "trap";

    fn check(&mut self, check: &mut Checker) {
        check.at_most(("windup", self.windup), ("period", self.period));
        self.look.check(&ModelUse::thing(), check);
        check.asset("strike_model", &mut self.strike_model, AssetKind::Model);
        check.asset("icon", &mut self.icon, AssetKind::Image);
        check.asset("windup_sound", &mut self.windup_sound, AssetKind::Sound);
        check.asset("sound", &mut self.sound, AssetKind::Sound);
    }
}
