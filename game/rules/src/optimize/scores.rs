//! Remembers each build's score, so that none is measured twice.

use super::Scorer;
use crate::run::PickOrder;
use std::collections::{BTreeMap, BTreeSet};

pub(super) type Scored = (PickOrder, f64);

/// All that tells one search's builds apart in a fight: each slot's artifact, level, mastery and
/// boost. The slots' order counts, since it decides who fires first and draws which random number.
pub(super) type BuildKey = Vec<(usize, u32, Option<usize>, u32)>;

pub(super) fn build_key(order: &PickOrder) -> BuildKey {
    (order.artifacts().iter())
        .map(|it| {
            (it.artifact.index(), it.level, it.mastery.map(|it| it.index()), it.boost.to_bits())
        })
        .collect()
}

/// The same for builds that differ only in the order of their slots.
pub(super) fn unordered_key(order: &PickOrder) -> BuildKey {
    let mut key = build_key(order);
    key.sort_unstable();
    key
}

/// Sorts the best first, and keeps one order of slots for each build.
pub(super) fn ranked(mut builds: Vec<Scored>) -> Vec<Scored> {
    builds.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut seen = BTreeSet::new();
    builds.retain(|(order, _)| seen.insert(unordered_key(order)));
    builds
}

pub(super) struct Scores<'a, 'b> {
    scorer: &'a mut Scorer<'b>,
    known: BTreeMap<BuildKey, f64>,
}

impl<'a, 'b> Scores<'a, 'b> {
    pub(super) fn new(scorer: &'a mut Scorer<'b>) -> Self {
        Self { scorer, known: BTreeMap::new() }
    }

    pub(super) fn tried(&self) -> usize {
        self.known.len()
    }

    pub(super) fn of(&mut self, orders: Vec<PickOrder>) -> Result<Vec<Scored>, String> {
        let is_new = |order: &&PickOrder| !self.known.contains_key(&build_key(order));
        let new: Vec<_> = orders.iter().filter(is_new).cloned().collect();
        self.known.extend(new.iter().map(build_key).zip((self.scorer)(&new)?));
        let scored = |order: PickOrder| {
            let score = self.known[&build_key(&order)];
            (order, score)
        };
        Ok(orders.into_iter().map(scored).collect())
    }
}
