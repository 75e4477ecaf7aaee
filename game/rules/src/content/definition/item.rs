use super::{Asset, AssetKind, Effect, Look, Range};
use crate::content::{
    Link,
    load::{Checker, Definition, number},
};
use serde::Deserialize;

/// Something found on the ground, which works at once, or bought, which waits in the bag.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    /// In English.
    pub name: String,
    /// In English.
    #[serde(default)]
    pub description: String,
    /// Gold at the merchant's; 0 if it isn't sold.
    #[serde(default, deserialize_with = "number::whole::<0, 1_000_000, _>")]
    pub price: u32,
    /// How often elites and pots drop it, against the other items.
    #[serde(default)]
    pub drop_weight: f32,
    /// When it is used from the bag without being asked.
    #[serde(default)]
    pub used: Use,
    /// The share of maximum HP that it restores, from 0 to 1.
    #[serde(default, deserialize_with = "number::share")]
    pub heal: f32,
    /// The gold that it is worth.
    pub gold: Option<Range>,
    /// Whether it draws every orb to the hero.
    #[serde(default)]
    pub draws_orbs: bool,
    /// Whether it kills every ordinary monster on screen.
    #[serde(default)]
    pub clears_screen: bool,
    /// Put on the hero.
    #[serde(default)]
    pub effects: Vec<Link<Effect>>,
    /// A square `.png`.
    pub icon: Option<Asset>,
    /// On the ground.
    #[serde(default)]
    pub look: Look,
    /// Played when it works.
    pub sound: Option<Asset>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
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
        self.look.check(check);
        if let Some(gold) = &self.gold {
            check.ordered(("gold.min", gold.min), ("gold.max", gold.max));
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PotRules {
    /// Seconds between new ones.
    #[serde(deserialize_with = "number::positive")]
    pub every: f32,
    /// Whole at one time.
    #[serde(deserialize_with = "number::whole::<0, 100, _>")]
    pub most: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TradeRules {
    /// Items that the bag holds.
    #[serde(deserialize_with = "number::whole::<0, 3, _>")]
    pub bag_slots: u32,
    /// The share of its price that selling an item returns, from 0 to 1.
    #[serde(deserialize_with = "number::share")]
    pub resale: f32,
    /// The share of maximum HP below which the hero counts as hurt, from 0 to 1.
    #[serde(deserialize_with = "number::share")]
    pub hurt_below: f32,
    /// Each merchant sells one.
    pub contract: ContractRules,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ContractRules {
    /// Gold.
    #[serde(deserialize_with = "number::whole::<0, 1_000_000, _>")]
    pub price: u32,
    /// To be made in time.
    #[serde(deserialize_with = "number::whole::<1, 1_000, _>")]
    pub perfect_dodges: u32,
    /// Seconds.
    pub duration: f32,
    /// Gold for keeping it, beside a chest of one upgrade.
    #[serde(deserialize_with = "number::whole::<0, 1_000_000, _>")]
    pub reward: u32,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ChestRules {
    /// Upgrades for killing a boss.
    #[serde(deserialize_with = "number::whole::<0, 10, _>")]
    pub upgrades: u32,
    /// Upgrades in their place for a quick kill.
    #[serde(deserialize_with = "number::whole::<0, 10, _>")]
    pub quick_upgrades: u32,
    /// Seconds from the first hit within which a kill is quick.
    pub quick: f32,
}
