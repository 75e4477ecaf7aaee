//! Puts feats into the profile as a run earns them.

use super::{PlayerFolder, RunHandle, profile::Change};
use gv_rules::{career::Progress, run::Run, statistics::Statistics};

impl PlayerFolder {
    /// Call this as the run is played. It returns the ids of the feats that it has just earned.
    ///
    /// Writing the profile would stall a frame of the fight, so they wait for [`flush`](Self::flush).
    /// Until then an autosave, which has a thread of its own, holds the counts that earned them.
    pub fn track_feats(&mut self, run_handle: &mut RunHandle, run: &Run) -> Vec<String> {
        if !self.earns_feats(run_handle, run) {
            return Vec::new();
        }
        let progress = self.profile.progress(run_handle.label.is_modded);
        let feats = run_handle.feats.update(run, progress);
        if !feats.is_empty() {
            run_handle.save_soon();
        }
        self.award(feats.clone(), run_handle.label.is_modded);
        feats
    }

    /// Returns the progress with the run's `counts` so far, for showing how near each feat is.
    pub fn progress_so_far(
        &self,
        run_handle: &RunHandle,
        run: &Run,
        counts: &Statistics,
    ) -> Progress {
        let mut progress = self.profile.progress(run_handle.label.is_modded).clone();
        if self.earns_feats(run_handle, run) {
            progress.totals.accumulate(counts);
            progress.record_attempts(&run_handle.feats);
        }
        progress
    }

    /// Writes any changes that are only in memory.
    pub fn flush(&mut self) {
        if !self.pending.is_empty() {
            self.refresh();
        }
    }

    /// Records that the player has been shown these feats, and what they open.
    pub fn mark_announced(&mut self, feats: Vec<String>, is_modded: bool) {
        if !feats.is_empty() {
            self.change(Change::Announced { feats, is_modded });
        }
    }

    pub(super) fn award(&mut self, feats: Vec<String>, is_modded: bool) {
        if !feats.is_empty() {
            self.queue(Change::Feats { feats, is_modded });
        }
    }

    /// A run that has been banked, or whose copy has, is in the totals already, and must not be
    /// counted on top of them.
    pub(super) fn earns_feats(&self, run_handle: &RunHandle, run: &Run) -> bool {
        !run.is_helped() && !run_handle.is_repeat && !self.profile.has_ended(run_handle.label.id)
    }
}
