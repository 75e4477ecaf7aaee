//! XP and levels.

use super::{Event, Hero, Moment, OfferKind, build::Build, offer::Dealer};
use crate::content::LevelRules;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Experience {
    pub level: u32,
    /// Toward the next level.
    pub xp: u64,
    /// What the next level takes.
    pub needed: u64,
}

impl Experience {
    pub(super) fn new(xp: u32, rules: &LevelRules) -> Self {
        Self { level: 1, xp: xp.into(), needed: rules.first.into() }
    }

    pub(super) fn retune(&mut self, rules: &LevelRules) {
        let steps = (2..=self.level).map(|level| step_to(level, rules));
        self.needed = u64::from(rules.first) + steps.sum::<u64>();
    }

    pub(super) fn gain(&mut self, xp: u64) {
        self.xp += xp;
    }

    /// Takes every level that the XP pays for. Each earns its own offer.
    pub(super) fn level_up(
        &mut self,
        hero: &mut Hero,
        build: &Build,
        dealer: &mut Dealer,
        moment: &mut Moment,
    ) {
        let rules = &moment.content.rules.levels;
        while self.xp >= self.needed {
            self.xp -= self.needed;
            self.level += 1;
            self.needed += step_to(self.level, rules);
            hero.update_stats(build, self.level, moment);
            hero.heal(hero.stats.max_hp * rules.heal);
            dealer.owe(OfferKind::Level);
            moment.events.push(Event::LevelUp { level: self.level });
        }
    }
}

/// How much more XP leads on from a level than led to it.
fn step_to(level: u32, rules: &LevelRules) -> u64 {
    let reached = rules.steps.iter().filter(|step| step.from_level <= level);
    let step = reached.max_by_key(|step| step.from_level).or(rules.steps.first());
    step.map_or(0, |step| step.more.into())
}
