//! What one run adds to a player's progress.

use crate::{
    content::{Counter, RunFilter, Subject},
    run::{DamageCause, Outcome, Run},
    statistics::Statistics,
    time::seconds,
};

/// The parts are apart because a win is recorded when the final boss falls, and the run may go on.
#[derive(Clone, Debug)]
pub struct RunRecord {
    /// The counts so far.
    pub(super) play: Statistics,
    /// The counts of a win, which are empty until there is one.
    pub(super) win: Statistics,
    /// The counts that ending now would add.
    pub(super) end: Statistics,
    /// A trial is given its build and its monsters, so it sets no record of a single run.
    pub(super) is_trial: bool,
    /// The highest tier that a win lets the player choose.
    pub(super) next_tier: u32,
}

impl RunRecord {
    pub fn of(run: &Run) -> Self {
        let (content, setup, arena) = (run.content(), run.setup(), run.arena().id.to_lowercase());
        let (mut win, mut end) = (Statistics::default(), Statistics::default());
        let subjects = [
            Subject::from(("heroes", content.heroes.name(run.hero().kind))),
            Subject::from(("arenas", arena.as_str())),
            Subject::from(("modes", setup.mode.as_deref().unwrap_or_default())),
        ];
        let trial = setup.trial.as_deref().and_then(|id| Some((id, content.trials.get(id)?)));
        match trial {
            Some((id, trial)) => {
                let is_won = run.outcome() == Outcome::Victory;
                win.add(Counter::Trials, &[("trials", id).into()], is_won.into());
                end.add(Counter::Runs, &[], (!trial.tutorial).into());
            }
            None => {
                if run.victory().is_some() {
                    win.add(Counter::Wins, &subjects, 1);
                    win.add(Counter::Tier, &[], setup.tier.into());
                }
                end.add(Counter::Runs, &subjects, 1);
            }
        }
        let killer = match run.hero().last_damage_cause {
            Some(DamageCause::Monster(id)) => Some(("monsters", content.monsters.name(id)).into()),
            _ => None,
        };
        end.add(Counter::Deaths, killer.as_slice(), run.hero().is_dead().into());
        let next_tier = (setup.tier + 1).min(content.rules.danger.tiers.len() as u32);
        Self { play: run.statistics(), win, end, is_trial: trial.is_some(), next_tier }
    }

    pub fn is_won(&self) -> bool {
        self.win != Statistics::default()
    }

    /// Returns the gold that the run banks.
    pub fn gold(&self) -> u32 {
        self.play.total(Counter::Gold) as u32
    }

    /// Returns all the counts, with those of the end if `has_ended`.
    pub(super) fn counts(&self, has_ended: bool) -> Statistics {
        let mut all = self.play.clone();
        all.accumulate(&self.win);
        if has_ended {
            all.accumulate(&self.end);
        }
        all
    }
}

/// Whether the run, which has these counts, passes a feat's filter now.
pub(super) fn passes(only: &RunFilter, run: &Run, counts: &Statistics) -> bool {
    let (setup, content) = (run.setup(), run.content());
    only.hero.as_ref().is_none_or(|hero| hero.id() == run.hero().kind)
        && only.arena.as_ref().is_none_or(|id| id.eq_ignore_ascii_case(&run.arena().id))
        && (only.mode.as_ref())
            .is_none_or(|it| setup.mode.as_deref() == Some(content.modes.name(it.id())))
        && (!only.daily || setup.daily.is_some())
        && setup.tier >= only.tier
        && only.before.is_none_or(|before| seconds(run.now()) < before)
        && only.at_most.iter().all(|it| counts.amount(it, content) <= it.amount.into())
}
