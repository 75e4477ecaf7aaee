//! The definition of a site: something on the map that is worth a walk.

use super::{
    Arenas, Asset, AssetKind, Colour, DifficultyScale, Effect, Item, Look, ModelUse, Monster,
};
use crate::content::{
    Content, Link,
    load::{Checker, Definition, number},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Something that stands in an arena, a way to use it, and what comes of that.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Site {
    /// What players call it, in English.
    pub name: String,
    /// What players read as they come near, in English: what it asks and what it gives.
    #[serde(default)]
    pub description: String,
    /// What it asks of the hero.
    #[serde(rename = "use")]
    pub usage: Usage,
    /// What comes of using it, in order. Cards, a boss or a bomb wait for the interact control.
    pub outcomes: Vec<SiteOutcome>,
    /// Seconds after which it can be used again; 0 for never.
    #[serde(default, with = "number::Real::<true, 86_400>")]
    pub recharge: f32,
    /// How many are scattered over each map; 0 for one that is only placed in a scene.
    #[serde(default = "number::one_u32", with = "number::Integer::<0, 16>")]
    pub count: u32,
    /// Where it is scattered; everywhere by default.
    #[serde(default)]
    pub arenas: Arenas,
    /// Whether it stays off the minimap until the hero is right beside it.
    #[serde(default)]
    pub secret: bool,
    /// Metres of ground that it takes. It is solid.
    #[serde(default = "default_radius", with = "number::PositiveUpTo::<5>")]
    pub radius: f32,
    /// Its model.
    #[serde(default)]
    pub look: Look,
    /// Its model while it is spent.
    #[schemars(extend("x-asset" = AssetKind::Model))]
    pub used_model: Option<Asset>,
    /// The colour of its ring and its light.
    #[serde(default)]
    pub colour: Colour,
    /// Its picture on the minimap: a square `.png`.
    #[schemars(extend("x-asset" = AssetKind::Image))]
    pub icon: Option<Asset>,
    /// Played when it is used.
    #[schemars(extend("x-asset" = AssetKind::Sound))]
    pub sound: Option<Asset>,
}

fn default_radius() -> f32 {
    0.8
}

/// What a site asks of the hero.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Usage {
    /// A press of the interact control.
    Interact,
    /// Gold, with a press of the interact control.
    Pay {
        /// The price.
        #[serde(with = "number::Integer::<1, 1_000_000>")]
        gold: u32,
    },
    /// Staying inside its ring. The charge drains while the hero is outside.
    Stand {
        /// Metres from its centre to the ring.
        #[serde(with = "number::PositiveUpTo::<20>")]
        ring: f32,
        /// Seconds that it takes.
        #[serde(with = "number::PositiveUpTo::<600>")]
        seconds: f32,
        /// It charges only while so many monsters are within 12 m of it.
        #[serde(default, with = "number::Integer::<0, 1_000>")]
        monsters: u32,
    },
    /// Perfect dodges that begin inside its ring.
    PerfectDodges {
        /// Metres from its centre to the ring.
        #[serde(with = "number::PositiveUpTo::<20>")]
        ring: f32,
        /// How many.
        #[serde(with = "number::Integer::<1, 100>")]
        count: u32,
    },
    /// Killing the guards that a press of the interact control wakes. Fleeing from them starts over.
    Guards {
        /// What they are; by default, the main kind of the arena's wave.
        monster: Option<Link<Monster>>,
        /// How many.
        #[serde(with = "number::Integer::<1, 64>")]
        count: u32,
        /// How many of them are elites.
        #[serde(default, with = "number::Integer::<0, 64>")]
        elites: u32,
    },
}

/// One thing that comes of a site, a keyword or a contract.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum SiteOutcome {
    /// A choice of cards.
    Offer {
        /// Which cards.
        of: SiteOffer,
    },
    /// An item works at once, with its healing, gold, effects and attacks.
    Item {
        /// Which item.
        id: Link<Item>,
    },
    /// An effect is put on the hero.
    Effect {
        /// Which effect.
        id: Link<Effect>,
    },
    /// The hero regains HP.
    Heal {
        /// The share of maximum HP, from 0 to 1.
        #[serde(with = "number::Fraction")]
        share: f32,
    },
    /// All points are worth more for the rest of the run.
    ScoreBonus {
        /// The share that is added. Those of several sites add up.
        #[serde(with = "number::PositiveUpTo::<10>")]
        share: f32,
    },
    /// The horde is harder for the rest of the run.
    Curse {
        /// The factors on new monsters, bosses aside.
        by: DifficultyScale,
    },
    /// The next boss comes at once. The site waits while a boss is awake, or the final one is next.
    CallBoss {
        /// A factor on that boss's points and its bounty.
        #[serde(with = "number::PositiveUpTo::<100>")]
        reward: f32,
    },
    /// Sites appear on the minimap.
    Reveal {
        /// Whether these are the secret sites, or all the others.
        #[serde(default)]
        secrets: bool,
    },
}

impl SiteOutcome {
    pub(super) fn check_all(key: &str, outcomes: &mut [Self], check: &mut Checker) {
        check.each(key, outcomes, |outcome, check| match outcome {
            Self::Item { id } => check.link("item.id", id),
            Self::Effect { id } => check.link("effect.id", id),
            _ => {}
        });
    }
}

/// The cards that a site offers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum SiteOffer {
    /// Upgrades to the artifacts that are held.
    Upgrades,
    /// Mutations.
    Mutations,
    /// Blessings.
    Blessings,
}

impl Site {
    /// The most that a scene, a scenario or the scatterer places.
    pub(crate) const MAX_PLACED: usize = 64;

    /// The metres from its centre within which the interact control works.
    pub fn reach(&self) -> f32 {
        self.radius + 2.0
    }

    /// The metres from its centre to its ring, if it has one.
    pub fn ring(&self) -> Option<f32> {
        match self.usage {
            Usage::Stand { ring, .. } | Usage::PerfectDodges { ring, .. } => Some(ring),
            _ => None,
        }
    }

    /// Whether it is used only at a press of the interact control, once all that it asks is done. A
    /// menu, a boss or a bomb should come when the player chooses.
    pub(crate) fn waits_for_player(&self, content: &Content) -> bool {
        self.outcomes.iter().any(|outcome| match outcome {
            SiteOutcome::Offer { .. } | SiteOutcome::CallBoss { .. } => true,
            SiteOutcome::Item { id } => {
                let item = &content.items[id.id()];
                item.offers_mutation || item.clears_screen
            }
            _ => false,
        })
    }

    pub(crate) fn calls_boss(&self) -> bool {
        self.outcomes.iter().any(|it| matches!(it, SiteOutcome::CallBoss { .. }))
    }
}

impl Definition for Site {
    const FOLDERS: &[&str] = &["sites"];
    const NOUN: &str = "site";

    fn check(&mut self, check: &mut Checker) {
        if self.ring().is_some_and(|ring| ring < self.radius + 1.0) {
            check.error("use", "its `ring` must be at least a metre wider than its `radius`");
        }
        if let Usage::Guards { monster, count, elites } = &mut self.usage {
            check.within("use.guards", |check| {
                monster.iter_mut().for_each(|monster| check.link("monster", monster));
                check.at_most(("elites", *elites as f32), ("count", *count as f32));
            });
        }
        if self.outcomes.is_empty() {
            check.error("outcomes", "`outcomes` needs at least one entry");
        }
        SiteOutcome::check_all("outcomes", &mut self.outcomes, check);
        if self.recharge > 0.0 && self.recharge < 1.0 {
            check.error("recharge", "`recharge` must be 0, or at least a second");
        }
        let fit = self.look.check(&ModelUse::thing(), check);
        check.model("used_model", &mut self.used_model, &fit, &ModelUse::thing());
        check.asset("icon", &mut self.icon, AssetKind::Image);
        check.asset("sound", &mut self.sound, AssetKind::Sound);
    }
}
