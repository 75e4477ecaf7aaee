//! Counts by name. The same table holds those of one run, and those of a player's lifetime.
//!
//! A key is a [`Counter`], such as `kills`, or a counter and its subject, such as
//! `kills/monsters/slime`. Keys are plain text, so a count outlives the mod that defined its subject.

use crate::content::{Content, Counter, Subject, Threshold};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, ops::Bound};
use strum::VariantArray;

/// The prefix of the keys that record what the player has come across.
const MET: &str = "met";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Statistics(BTreeMap<String, u64>);

fn key_of(prefix: &str, Subject { kind, id }: Subject) -> String {
    format!("{prefix}/{kind}/{id}")
}

impl Statistics {
    pub fn total(&self, counter: Counter) -> u64 {
        self.read(counter.key())
    }

    pub fn of<'a>(&self, counter: Counter, subject: impl Into<Subject<'a>>) -> u64 {
        self.read(&key_of(counter.key(), subject.into()))
    }

    /// Returns each id of one kind of subject with its count, in the order of the ids.
    pub fn each(&self, counter: Counter, kind: &str) -> impl Iterator<Item = (&str, u64)> {
        let prefix = key_of(counter.key(), (kind, "").into());
        let from = self.0.range::<String, _>((Bound::Included(&prefix), Bound::Unbounded));
        from.map_while(move |(key, &count)| Some((key.strip_prefix(&prefix)?, count)))
    }

    /// Returns the number of runs in which something was seen, offered or fought.
    pub fn times_met<'a>(&self, subject: impl Into<Subject<'a>>) -> u64 {
        self.read(&key_of(MET, subject.into()))
    }

    /// Returns how much there is of what a threshold counts.
    pub fn amount(&self, threshold: &Threshold, content: &Content) -> u64 {
        match threshold.subject_kind() {
            None => self.total(threshold.count),
            Some(kind) if threshold.different => {
                self.parts(threshold, kind, content).count() as u64
            }
            Some(kind) => self.parts(threshold, kind, content).fold(0, u64::saturating_add),
        }
    }

    /// Returns the least that one run must have had of what a threshold counts, if these are the
    /// records of single runs. Those of different subjects may come from different runs.
    pub(crate) fn proven_in_one_run(&self, threshold: &Threshold, content: &Content) -> u64 {
        let Some(kind) = threshold.subject_kind() else { return self.total(threshold.count) };
        let best = self.parts(threshold, kind, content).max().unwrap_or(0);
        if threshold.different { best.min(1) } else { best }
    }

    fn parts(
        &self,
        threshold: &Threshold,
        kind: &str,
        content: &Content,
    ) -> impl Iterator<Item = u64> {
        let is_part = move |&(id, count): &(&str, u64)| {
            count > 0 && threshold.covers((kind, id).into(), content)
        };
        self.each(threshold.count, kind).filter(is_part).map(|(_, count)| count)
    }

    /// Adds to a counter's total, and to its count for each of the subjects.
    pub fn add(&mut self, counter: Counter, subjects: &[Subject], amount: u64) {
        self.change(counter, subjects, amount, u64::saturating_add);
    }

    /// Like [`add`](Self::add), but each count becomes at least the amount.
    pub fn raise(&mut self, counter: Counter, subjects: &[Subject], amount: u64) {
        self.change(counter, subjects, amount, u64::max);
    }

    pub fn meet<'a>(&mut self, subject: impl Into<Subject<'a>>) {
        self.write(&key_of(MET, subject.into()), 1, u64::max);
    }

    /// Adds the counts of a run to those of a lifetime.
    pub fn accumulate(&mut self, run: &Self) {
        for (key, &count) in &run.0 {
            let is_peak = Counter::VARIANTS.iter().any(|it| it.is_peak() && it.key() == key);
            self.write(key, count, if is_peak { u64::max } else { u64::saturating_add });
        }
    }

    /// Keeps the higher of each count, as a table of the records of single runs does.
    pub fn keep_highest(&mut self, run: &Self) {
        run.0.iter().for_each(|(key, &count)| self.write(key, count, u64::max));
    }

    /// Whether a save could hold it.
    pub(crate) fn is_plausible(&self) -> bool {
        self.0.len() <= 100_000 && self.0.keys().all(|key| key.len() <= 1_000)
    }

    fn change(
        &mut self,
        counter: Counter,
        subjects: &[Subject],
        amount: u64,
        by: fn(u64, u64) -> u64,
    ) {
        self.write(counter.key(), amount, by);
        subjects.iter().for_each(|&it| self.write(&key_of(counter.key(), it), amount, by));
    }

    fn read(&self, key: &str) -> u64 {
        self.0.get(key).copied().unwrap_or(0)
    }

    fn write(&mut self, key: &str, amount: u64, by: fn(u64, u64) -> u64) {
        match self.0.get_mut(key) {
            Some(count) => *count = by(*count, amount),
            None if amount > 0 => _ = self.0.insert(key.into(), amount),
            None => {}
        }
    }
}
