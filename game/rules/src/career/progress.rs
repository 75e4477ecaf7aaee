//! What a player has earned. Everything is kept by its id as text, and nothing is ever dropped, so
//! what a mod added is still there when the mod comes back.

use super::RunRecord;
use crate::{
    content::{Content, Counter, Feat, Hero, Id, Outfit, Unlock},
    run::{Run, Setup},
    statistics::Statistics,
};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub gold: u64,
    /// The highest danger tier that may be chosen.
    pub highest_tier: u32,
    /// The counts of all runs together.
    #[serde(default)]
    pub totals: Statistics,
    /// The highest counts of a single run.
    #[serde(default)]
    pub records: Statistics,
    /// The artifacts of each run in the scores from before there were feats. Records are kept for each
    /// artifact apart, so only these show which were held together.
    #[serde(default)]
    pub old_builds: Vec<Statistics>,
    /// What gold has bought.
    unlocked: BTreeSet<Unlock>,
    #[serde(default)]
    pub(super) feats: BTreeSet<String>,
    /// The earned feats that the player has been shown.
    #[serde(default)]
    pub(super) announced: BTreeSet<String>,
    /// The nearest that a run has come to each feat of one run.
    #[serde(default)]
    pub(super) attempts: BTreeMap<String, u64>,
    /// The outfit that each hero wears.
    #[serde(default)]
    outfits: BTreeMap<String, String>,
}

/// Whether the player has something, or else what it takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Access {
    Open,
    /// Of the feats that open it, this is the nearest.
    NeedsFeat(Id<Feat>),
    NeedsGold(u32),
}

impl Progress {
    pub fn access(&self, what: &Unlock, content: &Content) -> Access {
        let openers = content.feats_opening(what).map(|id| (id, self.feat_status(id, content)));
        let nearest = openers.max_by(|a, b| {
            a.1.is_earned.cmp(&b.1.is_earned).then(a.1.share().total_cmp(&b.1.share()))
        });
        match (nearest, what.price(content)) {
            // What was bought stays, even if a feat has come to guard it since.
            _ if self.unlocked.contains(what) => Access::Open,
            (Some((id, status)), _) if !status.is_earned => Access::NeedsFeat(id),
            (_, 0) => Access::Open,
            (_, price) => Access::NeedsGold(price),
        }
    }

    pub fn has(&self, what: &Unlock, content: &Content) -> bool {
        self.access(what, content) == Access::Open
    }

    pub fn has_bought(&self, what: &Unlock) -> bool {
        self.unlocked.contains(what)
    }

    pub fn has_finished_trial(&self, id: &str) -> bool {
        self.totals.of(Counter::Trials, ("trials", id)) > 0
    }

    /// Returns the outfit that the hero wears, if it is still there and open.
    pub fn outfit(&self, hero: Id<Hero>, content: &Content) -> Option<Id<Outfit>> {
        let name = self.outfits.get(content.heroes.name(hero))?;
        let is_open = self.has(&Unlock::Outfit(name.clone()), content);
        content.outfits.find(name).filter(|&id| is_open && content.outfits[id].hero.id() == hero)
    }

    /// Chooses a hero's outfit, or its own look for `None`.
    pub fn wear(&mut self, hero: &str, outfit: Option<&str>) {
        match outfit {
            Some(outfit) => self.outfits.insert(hero.into(), outfit.into()),
            None => self.outfits.remove(hero),
        };
    }

    /// Puts what is locked and the hero's outfit into a setup, so that the run needs no profile.
    pub fn apply_to(&self, setup: &mut Setup, hero: Id<Hero>, content: &Content) {
        setup.locked_mutations = self.locked_mutations(content).collect();
        setup.outfit = self.outfit(hero, content).map(|id| content.outfits.name(id).into());
    }

    fn locked_mutations(&self, content: &Content) -> impl Iterator<Item = String> {
        let all = content.mutations.names().map(String::from);
        all.filter(|id| !self.has(&Unlock::Mutation(id.clone()), content))
    }

    /// Whether all that the run uses is open. Trials and the daily run need no unlocks.
    pub fn allows(&self, run: &Run) -> bool {
        let (setup, content) = (run.setup(), run.content());
        let hero = Unlock::Hero(content.heroes.name(run.hero().kind).into());
        let arena = Unlock::Arena(run.arena().id.clone());
        let needs_no_unlocks = setup.trial.is_some() || setup.daily.is_some();
        let is_owned = self.has(&hero, content)
            && self.has(&arena, content)
            && self.locked_mutations(content).all(|id| setup.locked_mutations.contains(&id));
        needs_no_unlocks || (is_owned && setup.tier <= self.highest_tier)
    }

    /// Buys an unlock, unless there is too little gold or it is bought already.
    pub fn buy(&mut self, what: &Unlock, price: u32) {
        if let Some(left) = self.gold.checked_sub(price.into())
            && self.unlocked.insert(what.clone())
        {
            self.gold = left;
        }
    }

    /// Records a run's win, and returns the tier that it opens, if any. A repeat, which is a copy of a
    /// run that has been counted, opens the tier but adds to no total.
    pub fn record_win(
        &mut self,
        record: &RunRecord,
        is_repeat: bool,
        content: &Content,
    ) -> Option<u32> {
        if is_repeat {
            self.totals.keep_highest(&record.win);
        } else {
            self.totals.accumulate(&record.win);
        }
        self.records.keep_highest(&record.win);
        self.award_proven(content);
        let opened =
            Some(record.next_tier).filter(|&tier| !record.is_trial && tier > self.highest_tier);
        self.highest_tier = opened.unwrap_or(self.highest_tier);
        opened
    }

    /// Adds the gold and the counts of a run that has ended.
    pub fn bank(&mut self, record: &RunRecord, content: &Content) {
        self.gold = self.gold.saturating_add(record.gold().into());
        for counts in [&record.play, &record.end] {
            self.totals.accumulate(counts);
            if !record.is_trial {
                self.records.keep_highest(counts);
            }
        }
        self.award_proven(content);
    }
}
