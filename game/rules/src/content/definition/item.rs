//! The definition of an item, and the rules for pots, merchants and chests.

use super::{Asset, AssetKind, Attack, ContractRules, Effect, Look, ModelUse, Range, Trigger};
use crate::content::{
    Link,
    load::{Checker, Definition, number},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Something found on the ground, which works at once, or bought, which waits in the bag.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Item {
    /// What players call it, in English.
    pub name: String,
    /// What players read about it, in English.
    #[serde(default)]
    pub description: String,
    /// Gold at the merchant's; 0 if it isn't sold.
    #[serde(default, with = "number::Integer::<0, 1_000_000>")]
    pub price: u32,
    /// Whether a merchant has it whenever there is room, while the other wares come and go.
    #[serde(default)]
    pub(crate) staple: bool,
    /// How often elites and pots drop it, against the other items.
    #[serde(default)]
    pub drop_weight: f32,
    /// When it is used from the bag without being asked.
    #[serde(default)]
    pub used: Use,
    /// The share of maximum HP that it restores, from 0 to 1.
    #[serde(default, with = "number::Fraction")]
    pub(crate) heal: f32,
    /// The gold that it is worth.
    pub(crate) gold: Option<Range>,
    /// Whether it draws every orb to the hero.
    #[serde(default)]
    pub(crate) draws_orbs: bool,
    /// Whether it kills every ordinary monster on screen.
    #[serde(default)]
    pub clears_screen: bool,
    /// Put on the hero.
    #[serde(default)]
    pub effects: Vec<Link<Effect>>,
    /// Whether it opens a choice of mutations.
    #[serde(default)]
    pub offers_mutation: bool,
    /// Fired when it is used. Each has the trigger `start`, or follows another.
    #[serde(default)]
    pub attacks: Vec<Attack>,
    /// Its picture in menus: a square `.png`.
    #[schemars(extend("x-asset" = AssetKind::Image))]
    pub icon: Option<Asset>,
    /// How it looks on the ground.
    #[serde(default)]
    pub look: Look,
    /// Played when it works.
    #[schemars(extend("x-asset" = AssetKind::Sound))]
    pub sound: Option<Asset>,
}

/// When an item in the bag is used without being asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Use {
    /// Never.
    #[default]
    ByHand,
    /// When the hero's HP are low.
    WhenHurt,
    /// When a hit would land, which it cancels. It can't be used by hand.
    WhenHit,
}

impl Definition for Item {
    const FOLDERS: &[&str] = &["items"];
    const NOUN: &str = "item";

    fn check(&mut self, check: &mut Checker) {
        check.links("effects", &mut self.effects);
        check.asset("icon", &mut self.icon, AssetKind::Image);
        check.asset("sound", &mut self.sound, AssetKind::Sound);
        self.look.check(&ModelUse::thing(), check);
        check.limit_to_one_level();
        Attack::check_all(&mut self.attacks, Self::NOUN, 0, check);
        for (index, Attack { trigger, .. }) in self.attacks.iter().enumerate() {
            if !matches!(trigger, Trigger::Start) && trigger.leader().is_none() {
                let cause = "an item's attack has the trigger `start`, or follows another";
                check.error(&format!("attacks.{index}.trigger"), cause);
            }
        }
        if let Some(gold) = &self.gold {
            check.at_most(("gold.min", gold.min), ("gold.max", gold.max));
        }
    }
}

/// Pots, which hold items.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct PotRules {
    /// Seconds between new ones.
    #[serde(with = "number::Positive")]
    pub(crate) every: f32,
    /// The most that stand at one time.
    #[serde(with = "number::Integer::<0, 100>")]
    pub(crate) most: u32,
}

/// Merchants and the bag.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TradeRules {
    /// Items that the bag holds.
    #[serde(with = "number::Integer::<0, 3>")]
    pub(crate) bag_slots: u32,
    /// The share of its price that selling an item returns, from 0 to 1.
    #[serde(with = "number::Fraction")]
    pub(crate) resale: f32,
    /// The share of maximum HP below which the hero counts as hurt, from 0 to 1.
    #[serde(with = "number::Fraction")]
    pub(crate) hurt_below: f32,
    /// Seconds after which a waiting merchant has other wares; 0 for never.
    #[serde(default, with = "number::Real::<true, 3_600>")]
    pub restock: f32,
    /// A wager that each merchant sells among the wares, beside any contracts of the characters.
    pub contract: Option<ContractRules>,
}

/// What a boss leaves.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ChestRules {
    /// Upgrades for killing a boss.
    #[serde(with = "number::Integer::<0, 10>")]
    pub(crate) upgrades: u32,
    /// Upgrades in their place for a quick kill.
    #[serde(with = "number::Integer::<0, 10>")]
    pub(crate) quick_upgrades: u32,
    /// Seconds from the first hit within which a kill is quick.
    pub(crate) quick: f32,
}
