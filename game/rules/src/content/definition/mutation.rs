//! The definition of a mutation, and the rules by which mutations are offered.

use super::{Asset, AssetKind, Attack, Colour, Item};
use crate::content::{
    Link, Modifier, TagList,
    load::{Checker, Definition, number},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// An animal's trait that the hero takes on for the run. It uses no slot, and has no levels.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Mutation {
    /// What players call it, in English.
    pub name: String,
    /// The text of its card, in English. `{damage}` and the like quote live values.
    #[serde(default)]
    pub description: String,
    /// How often it is offered, and what a merchant asks for it.
    #[serde(default)]
    pub rarity: Rarity,
    /// Its picture in menus: a square `.png`.
    #[schemars(extend("x-asset" = AssetKind::Image))]
    pub icon: Option<Asset>,
    /// The colour in which its modifiers show when they act.
    #[serde(default)]
    pub colour: Colour,
    /// What it is about, such as `burn`. Conditions, offers and bots go by these.
    #[serde(default)]
    pub tags: TagList,
    /// It is offered only once the hero holds something with one of these tags.
    #[serde(default)]
    pub needs: TagList,
    /// What it does by itself.
    #[serde(default)]
    pub attacks: Vec<Attack>,
    /// What it changes about the hero.
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
}

/// How often a mutation is offered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Rarity {
    /// By the rules' `mutations.common`.
    #[default]
    Common,
    /// By the rules' `mutations.rare`, and more often with luck.
    Rare,
    /// By the rules' `mutations.epic`, and more often with luck.
    Epic,
}

impl Definition for Mutation {
    const FOLDERS: &[&str] = &["mutations"];
    const NOUN: &str = "mutation";

    fn check(&mut self, check: &mut Checker) {
        check.limit_to_one_level();
        check.asset("icon", &mut self.icon, AssetKind::Image);
        check.tags("tags", &mut self.tags);
        check.tags("needs", &mut self.needs);
        check.modifiers(&mut self.modifiers);
        Attack::check_all(&mut self.attacks, Self::NOUN, 0, check);
    }
}

/// Where mutations come from.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct MutationRules {
    /// Offers of mutations in a boss's chest.
    #[serde(with = "number::Integer::<0, 10>")]
    pub(crate) chest: u32,
    /// What some elites drop: an item with `offers_mutation`.
    pub(crate) elite_drop: Link<Item>,
    /// The share of elites that drop it, from 0 to 1. They are spread evenly, the first one first.
    #[serde(with = "number::Fraction")]
    pub(crate) elite_share: f32,
    /// A factor on the chance of a mutation that shares a tag with something held.
    #[serde(with = "number::Positive")]
    pub(crate) partner_weight: f32,
    /// For the rarity `common`.
    common: RarityRules,
    /// For the rarity `rare`.
    rare: RarityRules,
    /// For the rarity `epic`.
    epic: RarityRules,
}

/// What a rarity means.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct RarityRules {
    /// How likely each of its mutations is, against the others.
    #[serde(with = "number::Positive")]
    pub(crate) weight: f32,
    /// Gold at the merchant's, who sells one mutation.
    #[serde(with = "number::Integer::<0, 1_000_000>")]
    pub(crate) price: u32,
}

impl MutationRules {
    pub(crate) fn of(&self, rarity: Rarity) -> &RarityRules {
        match rarity {
            Rarity::Common => &self.common,
            Rarity::Rare => &self.rare,
            Rarity::Epic => &self.epic,
        }
    }
}
