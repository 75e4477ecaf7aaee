//! Times the sound that tells the player to dodge. Wind-ups differ in length, and shots and charges
//! take time to arrive, but this always comes the same time before the hit.

use gv_rules::{
    bot::seconds_to_hit,
    run::Run,
    time::{self, Tick},
};

/// The seconds from the cue to the hit. A player reacts to a sound in about 0.2 s, and so dodges in
/// the middle of the window for a perfect dodge.
const LEAD: f32 = 0.3;
/// Hits that land within so many seconds of each other share a cue, since one dodge answers them.
const SAME_HIT: f32 = 0.2;

#[derive(Default)]
pub(super) struct DodgeCue {
    /// The tick at which the hit that was last announced would land.
    announced: Option<Tick>,
}

impl DodgeCue {
    /// Returns whether the cue is due.
    pub(super) fn update(&mut self, run: &Run) -> bool {
        let Some(seconds) = seconds_to_hit(run).filter(|&seconds| seconds <= LEAD) else {
            return false;
        };
        let lands = run.now() + time::ticks(seconds.max(0.0));
        let is_new = self.announced.is_none_or(|it| time::seconds(it.abs_diff(lands)) > SAME_HIT);
        if is_new {
            self.announced = Some(lands);
        }
        is_new
    }
}
