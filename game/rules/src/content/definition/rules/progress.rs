//! The rules for levels and cards.

use crate::content::{
    Artifact, Grade, Modifier, Slot,
    load::{Checker, number},
};
use schemars::JsonSchema;
use serde::Deserialize;

/// XP, and what a level gives.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct LevelRules {
    /// XP from level 1 to level 2.
    #[serde(with = "number::Integer::<1, 1_000_000>")]
    pub(crate) first: u32,
    /// How much more each further level takes.
    pub(crate) steps: Vec<XpStep>,
    /// Maximum HP gained with each level.
    pub(crate) max_hp: f32,
    /// The share of damage gained with each level.
    pub(crate) power: f32,
    /// The share of maximum HP healed by each level, from 0 to 1.
    #[serde(with = "number::Fraction")]
    pub(crate) heal: f32,
    /// With more orbs than this on the ground, neighbours merge.
    #[serde(with = "number::Integer::<8, 100_000>")]
    pub(crate) most_orbs: u32,
}

/// A stretch of levels that grow alike.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct XpStep {
    /// The first level that it applies to.
    #[serde(with = "number::Integer::<1, 10_000>")]
    pub(crate) from_level: u32,
    /// XP more than the level before took.
    #[serde(with = "number::Integer::<1, 1_000_000>")]
    pub(crate) more: u32,
}

/// Slots, levels and offers.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CardRules {
    /// Attack artifacts that a hero can hold.
    #[serde(with = "number::Integer::<1, 8>")]
    pub(crate) attack_slots: u32,
    /// Passives that a hero can hold.
    #[serde(with = "number::Integer::<0, 8>")]
    pub(crate) passive_slots: u32,
    /// An artifact's highest level.
    #[serde(with = "number::Integer::<1, 100>")]
    pub levels: u32,
    /// A combo's highest level.
    #[serde(with = "number::Integer::<1, 100>")]
    pub(crate) combo_levels: u32,
    /// How likely a rare card is, against a normal one.
    #[serde(with = "number::Positive")]
    pub(crate) rare_weight: f32,
    /// A factor on the chance of an owned artifact.
    #[serde(with = "number::Positive")]
    pub(crate) owned_weight: f32,
    /// A factor on the chance of an artifact that shares a recipe with an owned one.
    #[serde(with = "number::Positive")]
    pub(crate) partner_weight: f32,
    /// Offers that can be drawn anew in one run.
    #[serde(with = "number::Integer::<0, 1_000>")]
    pub(crate) rerolls: u32,
    /// Cards that can be struck out in one run.
    #[serde(with = "number::Integer::<0, 1_000>")]
    pub(crate) banishes: u32,
    /// The share of damage that a combo gains for each ingredient level beyond its recipe.
    pub(crate) surplus_bonus: f32,
    /// The share of maximum HP that the heal card restores, from 0 to 1.
    #[serde(with = "number::Fraction")]
    pub heal: f32,
    /// What the gold card gives.
    #[serde(with = "number::Integer::<0, 1_000_000>")]
    pub gold: u32,
    /// What the score card gives, before the multiplier.
    pub score: f32,
    /// The chance that a level offers the masteries of an artifact at its top level, from 0 to 1. A
    /// chest always does, and so does a level with few other cards.
    #[serde(default = "default_mastery_chance", with = "number::Fraction")]
    pub(crate) mastery_chance: f32,
    /// Small gains for one held artifact each, which can be taken up to `most` times. They fill an
    /// offer that has too few cards. Without any, the heal, gold and score cards do.
    #[serde(default)]
    pub gains: Vec<Modifier>,
}

fn default_mastery_chance() -> f32 {
    0.5
}

impl CardRules {
    pub(super) fn check(&mut self, check: &mut Checker) {
        check.each("cards.gains", &mut self.gains, |gain, check| {
            gain.check(check);
            if !gain.is_plain() {
                check.error("", "a gain has no `if` and no `per`");
            } else if !gain.stat.can_be_limited() {
                check.error("stat", format!("`{}` is the same for all artifacts", gain.stat.key()));
            }
        });
    }

    pub fn top_level(&self, artifact: &Artifact) -> u32 {
        if artifact.grade == Grade::Combo { self.combo_levels } else { self.levels }
    }

    pub fn slots(&self, slot: Slot) -> usize {
        match slot {
            Slot::Attack => self.attack_slots as usize,
            Slot::Passive => self.passive_slots as usize,
        }
    }
}
