//! How far each feat is, in the profile and in the run that is being played.

use super::{Progress, RunRecord, record::passes};
use crate::{
    content::{Content, Counter, Feasibility, Feat, Id, Threshold},
    run::{Event, Run},
    time::{TICKS_PER_SECOND, Tick},
};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FeatStatus {
    /// The lifetime's count, or the best of one run. It is never above the goal.
    pub amount: u64,
    pub goal: u64,
    pub is_earned: bool,
}

impl FeatStatus {
    pub fn share(self) -> f32 {
        self.amount as f32 / self.goal.max(1) as f32
    }
}

impl Progress {
    /// A feat is earned if it was awarded, or if the stored counts prove it. So a profile from before
    /// a feat existed has it at once.
    pub fn feat_status(&self, id: Id<Feat>, content: &Content) -> FeatStatus {
        let (feat, name) = (&content.feats[id], content.feats.name(id));
        let goal = u64::from(feat.goal.amount);
        let proven = match feat.lifetime {
            _ if self.feats.contains(name) => goal,
            true => self.totals.amount(&feat.goal, content),
            false if feat.only.is_empty() => self.best_run(&feat.goal, content),
            false => 0,
        };
        // An attempt was measured against the feat as it was then, so it proves nothing.
        let tried = self.attempts.get(name).map_or(0, |&it| it.min(goal.saturating_sub(1)));
        FeatStatus { amount: proven.max(tried).min(goal), goal, is_earned: proven >= goal }
    }

    /// Returns the most that the stored counts prove of a single run.
    fn best_run(&self, goal: &Threshold, content: &Content) -> u64 {
        let builds = self.old_builds.iter().filter(|_| goal.count == Counter::Artifacts);
        builds
            .map(|it| it.amount(goal, content))
            .fold(self.records.proven_in_one_run(goal, content), u64::max)
    }

    pub fn has_feat(&self, id: Id<Feat>, content: &Content) -> bool {
        self.feat_status(id, content).is_earned
    }

    /// Returns the feats that what is open allows and that are yet to be earned, the nearest first.
    pub fn nearest_feats(&self, content: &Content) -> Vec<Id<Feat>> {
        let feasibility = Feasibility::new(content);
        let mut locked = content.unlocks();
        locked.retain(|what| !self.has(what, content));
        let mut open = content.feats_in_order();
        open.retain(|&id| {
            let feat = &content.feats[id];
            !self.has_feat(id, content)
                && feat.tier() <= self.highest_tier
                && feasibility.allows(feat, &|what| !locked.contains(what))
        });
        open.sort_by_cached_key(|&id| {
            std::cmp::Reverse((self.feat_status(id, content).share() * 1e3) as u32)
        });
        open
    }

    /// Returns the earned feats that the player has yet to be shown, in their order.
    pub fn unannounced_feats(&self, content: &Content) -> Vec<Id<Feat>> {
        let mut all = content.feats_in_order();
        all.retain(|&id| {
            !self.announced.contains(content.feats.name(id)) && self.has_feat(id, content)
        });
        all
    }

    /// Stores feats as earned, by their ids.
    pub fn award(&mut self, feats: &[String]) {
        self.feats.extend(feats.iter().cloned());
        self.attempts.retain(|id, _| !feats.contains(id));
    }

    pub fn mark_announced(&mut self, feats: &[String]) {
        self.award(feats);
        self.announced.extend(feats.iter().cloned());
    }

    /// Stores how near a run came to each feat.
    pub fn record_attempts(&mut self, tracker: &FeatTracker) {
        for (id, &amount) in tracker.best.iter().filter(|(id, _)| !self.feats.contains(*id)) {
            let best = self.attempts.entry(id.clone()).or_default();
            *best = amount.max(*best);
        }
    }

    /// Stores each feat that the counts prove, so that it stays earned if its goal is ever raised.
    pub(super) fn award_proven(&mut self, content: &Content) {
        let earned = content.feats.iter().filter(|(id, _)| self.has_feat(*id, content));
        self.award(&Vec::from_iter(earned.map(|(id, _)| content.feats.name(id).into())));
    }
}

/// Watches one run for feats. A feat with a limit, such as a time, can be met in mid-run and no
/// longer at the end, so the run is checked as it goes.
#[derive(Clone, Debug, Default)]
pub struct FeatTracker {
    /// The most that the run has had of each feat's count while it passed the feat's filter.
    best: BTreeMap<String, u64>,
    next_check: Tick,
}

impl FeatTracker {
    /// Call this after each tick or frame. It checks once a second, and at once when a boss falls. It
    /// returns the ids of the feats that the progress lacks and the run has earned.
    pub fn update(&mut self, run: &Run, progress: &Progress) -> Vec<String> {
        let is_notable = |event: &Event| matches!(event, Event::BossDefeat { .. });
        if run.now() < self.next_check && !run.events().iter().any(is_notable) {
            return Vec::new();
        }
        self.next_check = (run.now() + 1).next_multiple_of(TICKS_PER_SECOND);
        self.check(run, progress, false)
    }

    /// Like [`update`](Self::update), but it always checks. Call it before the run is banked.
    pub fn check(&mut self, run: &Run, progress: &Progress, has_ended: bool) -> Vec<String> {
        let (content, record) = (run.content(), RunRecord::of(run));
        let counts = record.counts(has_ended);
        // The totals get a win and an end when those happen, so only the play is added here.
        let mut totals = progress.totals.clone();
        totals.accumulate(&record.play);
        let mut earned = Vec::new();
        for (id, feat) in content.feats.iter().filter(|(id, _)| !progress.has_feat(*id, content)) {
            let name = content.feats.name(id);
            let counts_here = !record.is_trial || feat.goal.count == Counter::Trials;
            let amount = if feat.lifetime {
                totals.amount(&feat.goal, content)
            } else if counts_here && passes(&feat.only, run, &counts) {
                let amount = counts.amount(&feat.goal, content);
                if amount > self.best.get(name).copied().unwrap_or(0) {
                    self.best.insert(name.into(), amount);
                }
                amount
            } else {
                0
            };
            earned.extend((amount >= feat.goal.amount.into()).then(|| name.into()));
        }
        earned
    }
}
