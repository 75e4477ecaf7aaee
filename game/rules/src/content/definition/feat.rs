//! The definition of a feat: something to achieve, and what that opens.

use super::{Asset, AssetKind, Counter, Hero, Mode, Mutation, Outfit, Threshold};
use crate::content::{
    Content, Id, Link,
    load::{Checker, Definition, number},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::fmt;
use strum_macros::{IntoStaticStr, VariantArray};

/// Something to achieve in one run or over all of them, and what it opens for later runs.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Feat {
    /// What players call it, in English.
    pub name: String,
    /// What it asks, in English.
    #[serde(default)]
    pub description: String,
    /// Its picture in menus: a square `.png`.
    #[schemars(extend("x-asset" = AssetKind::Image))]
    pub icon: Option<Asset>,
    /// Its tab on the screen of feats.
    #[serde(default)]
    pub group: FeatGroup,
    /// Roughly the run in which a player earns it. Lists are in this order.
    #[serde(default, with = "number::Integer::<0, 10_000>")]
    pub order: u32,
    /// The count to reach.
    pub goal: Threshold,
    /// Whether all runs add up to the goal. Otherwise one run must reach it.
    #[serde(default)]
    pub lifetime: bool,
    /// The runs that count, for a feat of one run.
    #[serde(default)]
    pub only: RunFilter,
    /// What it opens. That is locked until one of the feats that name it is earned.
    #[serde(default)]
    pub opens: Opens,
}

/// A tab on the screen of feats.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Serialize,
    Deserialize,
    JsonSchema,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum FeatGroup {
    /// Playing, winning and the danger tiers.
    #[default]
    Journey,
    /// Dodging.
    Nerve,
    /// Monsters and bosses.
    Hunt,
    /// Artifacts, combos and mutations.
    Builds,
    /// What one hero can do.
    Heroes,
    /// Sites, characters and contracts.
    World,
}

/// Every key that is given must hold at the moment when the goal is reached.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RunFilter {
    /// The run is played with this hero.
    pub hero: Option<Link<Hero>>,
    /// The run is played in this arena.
    #[schemars(extend("x-link" = ["scenes"]))]
    pub arena: Option<String>,
    /// The run is played in this mode.
    pub mode: Option<Link<Mode>>,
    /// The run is a daily run.
    pub daily: bool,
    /// The run has at least this danger tier.
    #[serde(with = "number::Integer::<0, 100>")]
    pub tier: u32,
    /// The run's clock shows fewer than so many seconds.
    pub before: Option<f32>,
    /// The run has no more than these counts.
    pub at_most: Vec<Threshold>,
}

/// What a feat opens.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Opens {
    /// Heroes that can then be chosen.
    heroes: Vec<Link<Hero>>,
    /// Arenas that can then be chosen.
    #[schemars(with = "super::Arenas")]
    arenas: Vec<String>,
    /// Mutations that are then offered.
    mutations: Vec<Link<Mutation>>,
    /// Outfits that can then be worn.
    outfits: Vec<Link<Outfit>>,
}

/// Something that a feat opens or that gold buys, given by its id. Profiles store it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unlock {
    Hero(String),
    Arena(String),
    Mutation(String),
    Outfit(String),
}

impl Unlock {
    /// The banked gold that it costs, once any feat has opened it.
    pub fn price(&self, content: &Content) -> u32 {
        match self {
            Self::Hero(id) => content.heroes.get(id).map_or(0, |it| it.price),
            Self::Arena(id) => content.arena_price(id),
            Self::Mutation(_) => 0,
            Self::Outfit(id) => content.outfits.get(id).map_or(0, |it| it.price),
        }
    }

    /// Returns the folder of its definition, and its id.
    pub fn kind_and_id(&self) -> (&'static str, &str) {
        match self {
            Self::Hero(id) => ("heroes", id),
            Self::Arena(id) => ("arenas", id),
            Self::Mutation(id) => ("mutations", id),
            Self::Outfit(id) => ("outfits", id),
        }
    }
}

impl fmt::Display for Unlock {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (kind, id) = self.kind_and_id();
        write!(formatter, "{kind}/{id}")
    }
}

impl Opens {
    pub fn iter(&self) -> impl Iterator<Item = Unlock> {
        (self.heroes.iter().map(|it| Unlock::Hero(it.name.clone())))
            .chain(self.arenas.iter().cloned().map(Unlock::Arena))
            .chain(self.mutations.iter().map(|it| Unlock::Mutation(it.name.clone())))
            .chain(self.outfits.iter().map(|it| Unlock::Outfit(it.name.clone())))
    }

    pub fn is_empty(&self) -> bool {
        self.iter().next().is_none()
    }

    fn contains(&self, what: &Unlock) -> bool {
        match what {
            Unlock::Hero(id) => self.heroes.iter().any(|it| it.name == *id),
            Unlock::Arena(id) => self.arenas.iter().any(|it| it.eq_ignore_ascii_case(id)),
            Unlock::Mutation(id) => self.mutations.iter().any(|it| it.name == *id),
            Unlock::Outfit(id) => self.outfits.iter().any(|it| it.name == *id),
        }
    }
}

impl Feat {
    /// The lowest danger tier at which it can be earned.
    pub fn tier(&self) -> u32 {
        self.only.tier.max(if self.goal.count == Counter::Tier { self.goal.amount } else { 0 })
    }
}

impl RunFilter {
    /// Whether every run counts.
    pub fn is_empty(&self) -> bool {
        let Self { hero, arena, mode, daily, tier, before, at_most } = self;
        let has_setup = hero.is_some() || arena.is_some() || mode.is_some() || *daily || *tier > 0;
        !has_setup && before.is_none() && at_most.is_empty()
    }
}

impl Content {
    /// Returns the feats that open something. If there are none, it needs no feat.
    pub fn feats_opening(&self, what: &Unlock) -> impl Iterator<Item = Id<Feat>> {
        self.feats.iter().filter(|(_, it)| it.opens.contains(what)).map(|(id, _)| id)
    }

    /// Returns the feats in the order in which lists show them.
    pub fn feats_in_order(&self) -> Vec<Id<Feat>> {
        let mut all = Vec::from_iter(self.feats.iter().map(|(id, _)| id));
        all.sort_by_key(|&id| self.feats[id].order);
        all
    }

    /// Returns a key that sorts things in the order in which a player is likely to get them.
    pub fn unlock_order(&self, what: &Unlock) -> (Option<u32>, u32) {
        (self.feats_opening(what).map(|id| self.feats[id].order).min(), what.price(self))
    }

    /// Returns everything that needs a feat or has a price.
    pub fn unlocks(&self) -> Vec<Unlock> {
        let mut all: Vec<_> = (self.heroes.names().map(|id| Unlock::Hero(id.into())))
            .chain(self.arena_ids.iter().cloned().map(Unlock::Arena))
            .chain(self.mutations.names().map(|id| Unlock::Mutation(id.into())))
            .chain(self.outfits.names().map(|id| Unlock::Outfit(id.into())))
            .collect();
        all.retain(|what| self.unlock_order(what) != (None, 0));
        all
    }
}

impl Definition for Feat {
    const FOLDERS: &[&str] = &["feats"];
    const NOUN: &str = "feat";

    fn check(&mut self, check: &mut Checker) {
        check.asset("icon", &mut self.icon, AssetKind::Image);
        check.within("goal", |check| self.goal.check_as_goal(check));
        let only = &mut self.only;
        check.within("only", |check| {
            only.hero.iter_mut().for_each(|hero| check.link("hero", hero));
            only.arena.iter_mut().for_each(|arena| check.arena("arena", arena));
            only.mode.iter_mut().for_each(|mode| check.link("mode", mode));
            check.each("at_most", &mut only.at_most, Threshold::check);
        });
        if self.lifetime && !only.is_empty() {
            check.error("only", "all runs count for a `lifetime` feat: limit it with `goal.of`");
        }
        let goal = &self.goal;
        let forbids_goal = |it: &Threshold| {
            it.count == goal.count && it.of.is_none() && !it.different && it.amount < goal.amount
        };
        if let Some(index) = only.at_most.iter().position(forbids_goal) {
            check.error(&format!("only.at_most.{index}"), "this limit is below the goal");
        }
        let is_once_a_run = self.goal.count.comes_with_the_result() && !self.goal.count.is_peak();
        if is_once_a_run && self.goal.amount > 1 && !self.lifetime && !check.is_invalid("goal") {
            let count = self.goal.count.key();
            check.error(
                "goal.amount",
                format!("more than one of `{count}` needs `lifetime = true`"),
            );
        }
        let opens = &mut self.opens;
        check.within("opens", |check| {
            check.links("heroes", &mut opens.heroes);
            check.each("arenas", &mut opens.arenas, |arena, check| check.arena("", arena));
            check.links("mutations", &mut opens.mutations);
            check.links("outfits", &mut opens.outfits);
        });
    }
}
