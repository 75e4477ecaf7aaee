//! What a player has earned: gold, unlocks, tiers and statistics. Ordinary and modded play each
//! have their own, so that no mod can change the ordinary game permanently.

use gv_rules::{
    content::Content,
    run::{Report, Run},
};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub gold: u64,
    /// The highest danger tier that may be chosen.
    pub highest_tier: u32,
    pub finished_trials: BTreeSet<String>,
    pub lifetime: Lifetime,
    unlocked: BTreeSet<Unlock>,
}

/// Totals over all runs except helped ones.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lifetime {
    pub runs: u64,
    pub wins: u64,
    pub ticks: u64,
    /// All the gold that was ever banked, including what has been spent.
    pub gold: u64,
    pub dodges: u64,
    pub perfect_dodges: u64,
    pub kills: BTreeMap<String, u64>,
    /// For each artifact, the number of runs that ended with it.
    pub artifacts: BTreeMap<String, u64>,
}

/// Something that gold can buy, given by its id.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unlock {
    Hero(String),
    Arena(String),
}

impl Unlock {
    pub fn price(&self, content: &Content) -> u32 {
        match self {
            Self::Hero(id) => content.heroes.find(id).map_or(0, |id| content.heroes[id].price),
            Self::Arena(id) => content.arena_price(id),
        }
    }
}

impl Progress {
    pub fn has(&self, what: &Unlock, content: &Content) -> bool {
        what.price(content) == 0 || self.unlocked.contains(what)
    }

    /// Whether the run's hero, arena and tier are all unlocked. Trials and the daily run need no
    /// unlocks.
    pub fn allows(&self, run: &Run) -> bool {
        let (setup, content) = (run.setup(), run.content());
        let hero = Unlock::Hero(content.heroes.name(run.hero().kind).into());
        let arena = Unlock::Arena(run.arena().id.clone());
        let needs_no_unlocks = setup.trial.is_some() || setup.daily.is_some();
        let is_owned = self.has(&hero, content) && self.has(&arena, content);
        needs_no_unlocks || (is_owned && setup.tier <= self.highest_tier)
    }

    /// Buys an unlock, unless there is too little gold or it is already unlocked.
    pub(super) fn buy(&mut self, what: &Unlock, price: u32) {
        if let Some(left) = self.gold.checked_sub(price.into())
            && self.unlocked.insert(what.clone())
        {
            self.gold = left;
        }
    }

    /// Adds the gold and the statistics of a run that has ended.
    pub(super) fn bank(&mut self, report: &Report, gold: u32) {
        let lifetime = &mut self.lifetime;
        add(&mut self.gold, gold);
        add(&mut lifetime.gold, gold);
        add(&mut lifetime.runs, 1_u32);
        add(&mut lifetime.ticks, report.ticks);
        add(&mut lifetime.dodges, report.dodges);
        add(&mut lifetime.perfect_dodges, report.perfect_dodges);
        for (monster, &kills) in &report.kills {
            add(lifetime.kills.entry(monster.clone()).or_default(), kills);
        }
        for artifact in report.artifacts.keys() {
            add(lifetime.artifacts.entry(artifact.clone()).or_default(), 1_u32);
        }
    }
}

pub(super) fn add(total: &mut u64, more: impl Into<u64>) {
    *total = total.saturating_add(more.into());
}
