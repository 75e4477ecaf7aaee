//! Follows runs with a player's progress, as the profile does. The profile itself takes nothing from a
//! run that has a scenario.

use fyrox::fxhash::FxHasher64;
use gv_rules::{
    career::{FeatTracker, Progress, RunRecord},
    content::Content,
    run::Run,
};
use std::hash::{Hash, Hasher};

#[derive(Default)]
pub(super) struct Career {
    pub(super) progress: Progress,
    tracker: FeatTracker,
}

impl Career {
    /// Call this after each frame.
    pub(super) fn follow(&mut self, run: &Run) {
        let earned = self.tracker.update(run, &self.progress);
        self.award(&earned);
    }

    pub(super) fn end_run(&mut self, run: &Run) {
        let (earned, record) = (self.tracker.check(run, &self.progress, true), RunRecord::of(run));
        self.award(&earned);
        if record.is_won() {
            self.progress.record_win(&record, false, run.content());
        }
        self.progress.bank(&record, run.content());
        self.tracker = FeatTracker::default();
    }

    fn award(&mut self, earned: &[String]) {
        self.progress.award(earned);
        self.progress.record_attempts(&self.tracker);
    }

    /// Returns a hash of how far each feat is, and of what is locked. A feat's goal is left out, since
    /// a card would print it even if reaching it did nothing.
    pub(super) fn standing(&self, content: &Content) -> u64 {
        let mut hasher = FxHasher64::default();
        for (id, _) in content.feats.iter() {
            let status = self.progress.feat_status(id, content);
            (status.amount, status.is_earned).hash(&mut hasher);
            for what in content.feats[id].opens.iter() {
                if !self.progress.has(&what, content) {
                    what.kind_and_id().hash(&mut hasher);
                }
            }
        }
        hasher.finish()
    }
}
