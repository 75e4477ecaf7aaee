//! What follows from a player's progress: the moments of unlocks, the name and the outfits.

use super::{
    Flow,
    session::{LiveRun, SessionKind},
};
use crate::{
    state::{Earnings, Reveals, RunSoFar},
    ui::Screen,
};
use gv_resources::failure::Failure;
use gv_rules::content::{Content, Feat, Id, Unlock};
use gv_storage::home::League;

/// Of the feats that only ask for more of the same lifetime total, this keeps the first.
fn without_later_steps(feats: Vec<Id<Feat>>, content: &Content) -> Vec<String> {
    let mut totals = Vec::new();
    let is_first = |&id: &Id<Feat>| {
        let Feat { goal, lifetime, .. } = &content.feats[id];
        let total = (*lifetime && goal.subject_kind().is_none()).then_some(goal.count);
        let is_first = total.is_none_or(|it| !totals.contains(&it));
        totals.extend(total);
        is_first
    };
    feats.into_iter().filter(is_first).map(|id| content.feats.name(id).into()).collect()
}

impl Flow {
    /// Whether the run that is shown, or else the next one, has the modded progress.
    pub(crate) fn is_modded(&self) -> bool {
        let of_run = match &self.session.kind {
            SessionKind::Live(live) => live.run_handle.as_ref().map(|it| it.label.is_modded),
            SessionKind::Replay(_) => None,
        };
        let of_results = || self.earned_in().map(|league| league == League::Modded);
        of_run.or_else(of_results).unwrap_or_else(|| self.plan.is_modded())
    }

    /// Returns the league whose progress the run that has just ended went to, if any.
    fn earned_in(&self) -> Option<League> {
        Some(self.user.finish.as_ref()?.earned_in).filter(|&league| league != League::Helped)
    }

    /// Works out what a screen shows of the progress, where that is too slow for every frame.
    pub(crate) fn prepare(&mut self, screen: Screen) {
        let (is_modded, run) = (self.is_modded(), self.session.run());
        match (screen, &self.session.kind) {
            (Screen::Results, _) => {
                let content = run.content();
                let nearest = self.user.home.profile().progress(is_modded).nearest_feats(content);
                self.user.nearest_feats = without_later_steps(nearest, content);
            }
            (Screen::Codex | Screen::Feats, SessionKind::Live(live)) => {
                self.user.run_so_far = live.run_handle.as_ref().map(|run_handle| {
                    let counts = run.statistics();
                    let progress = self.user.home.progress_so_far(run_handle, run, &counts);
                    RunSoFar { counts, progress }
                });
            }
            _ => {}
        }
    }

    /// Ends the run. What it has opened is shown first, then a new player is asked for a name, and
    /// then come the results.
    pub(super) fn show_results(&mut self) -> Result<(), Failure> {
        let run_handle = self.finish();
        let earned_in = self.earned_in();
        self.user.reveals = None;
        self.user.earnings =
            earned_in.map(|it| self.queue_reveals(it == League::Modded)).unwrap_or_default();
        self.prepare(Screen::Results);
        self.screens = vec![Screen::Results];
        if earned_in.is_some() && !self.user.home.profile().was_name_asked {
            self.nameless_run = run_handle;
            self.screens.push(Screen::Name);
        }
        self.screens.extend(self.user.reveals.is_some().then_some(Screen::Reveal));
        self.on_screen_changed()
    }

    /// Queues what was never shown, as after a crash, for when nothing else covers the title.
    pub(super) fn queue_missed_reveals(&mut self) {
        let is_modded = self.plan.is_modded();
        self.user.reveals = None;
        if self.is_at_title() && self.user.has_progress(is_modded) {
            self.queue_reveals(is_modded);
        }
    }

    fn queue_reveals(&mut self, is_modded: bool) -> Earnings {
        let progress = self.user.home.profile().progress(is_modded);
        let earnings = Earnings::unannounced(progress, self.session.run().content());
        if earnings.opened.is_empty() {
            self.user.home.mark_announced(earnings.feats.clone(), is_modded);
        } else {
            self.user.reveals = Some(Reveals::new(earnings.clone(), is_modded));
        }
        earnings
    }

    pub(super) fn next_reveal(&mut self) -> Result<(), Failure> {
        let Some(reveals) = &mut self.user.reveals else { return Ok(()) };
        reveals.at += 1;
        if reveals.current().is_some() {
            return self.on_screen_changed();
        }
        self.end_reveals();
        self.close()
    }

    /// Only now do the feats count as announced, so a game that is killed sooner shows them again.
    pub(super) fn end_reveals(&mut self) {
        if let Some(Reveals { earnings, is_modded, .. }) = self.user.reveals.take() {
            self.user.home.mark_announced(earnings.feats, is_modded);
        }
    }

    pub(super) fn buy(&mut self, what: Unlock) -> Result<(), Failure> {
        let is_modded = self.plan.is_modded();
        if !self.user.home.unlock(&what, self.plan.content(), is_modded) {
            return Ok(());
        }
        self.wear_chosen_outfit();
        self.user.reveals = Some(Reveals::new(Earnings::of_purchase(what), is_modded));
        self.open(Screen::Reveal)
    }

    /// Stores the outfit that is being tried on, if the player has it.
    pub(super) fn wear_chosen_outfit(&mut self) {
        let (content, hero, is_modded) =
            (self.plan.content(), self.plan.hero(), self.plan.is_modded());
        let progress = self.user.home.profile().progress(is_modded);
        let chosen = self.plan.outfit(progress);
        let outfit = chosen.map(|id| content.outfits.name(id));
        let is_open = outfit.is_none_or(|id| progress.has(&Unlock::Outfit(id.into()), content));
        if is_open && chosen != progress.outfit(hero, content) {
            self.user.home.wear(content.heroes.name(hero), outfit, is_modded);
        }
    }

    /// The run after which the name was asked for gets it too, in its replay as in its scores.
    pub(super) fn rename(&mut self, name: &str) {
        self.user.home.rename(name);
        if let (Some(mut run_handle), Some(LiveRun { run, .. })) =
            (self.nameless_run.take(), self.session.live_mut())
        {
            run_handle.label.player.clone_from(&self.user.home.profile().name);
            self.user.home.write_replay_so_far(&mut run_handle, run);
        }
    }

    /// Starts the run that is planned, or shows its setup if a part of that is locked.
    pub(super) fn start_real_run(&mut self) -> Result<(), Failure> {
        self.plan.set_trial(None);
        let progress = self.user.home.profile().progress(self.plan.is_modded());
        if self.plan.first_locked(progress).is_some() { self.go_to_setup() } else { self.start() }
    }
}
