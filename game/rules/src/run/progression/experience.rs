//! XP and levels.

use super::offer::Offers;
use crate::{
    content::LevelRules,
    run::{Event, Hero, OfferKind, player::build::Build, tick::TickContext},
};

#[derive(Clone, Debug)]
pub struct Experience {
    pub level: u32,
    /// The XP earned toward the next level.
    pub xp: u64,
    /// The XP that the next level costs.
    pub needed: u64,
    /// The part of one XP that the gain stat has left over.
    pub(crate) fraction: f32,
}

impl Experience {
    pub(crate) fn new(xp: u32, rules: &LevelRules) -> Self {
        Self { level: 1, xp: xp.into(), needed: rules.first.into(), fraction: 0.0 }
    }

    pub(crate) fn hot_reload(&mut self, rules: &LevelRules) {
        let steps = (2..=self.level).map(|level| step_to(level, rules));
        self.needed = u64::from(rules.first) + steps.sum::<u64>();
    }

    pub(crate) fn gain(&mut self, xp: u64, factor: f32) {
        let gained = xp as f64 * f64::from(factor) + f64::from(self.fraction);
        (self.xp, self.fraction) = (self.xp + gained as u64, gained.fract() as f32);
    }

    /// Takes every level that the XP pays for. Each earns its own offer.
    pub(crate) fn level_up(
        &mut self,
        hero: &mut Hero,
        build: &Build,
        offers: &mut Offers,
        ctx: &mut TickContext,
    ) {
        let rules = &ctx.content.rules.levels;
        while self.xp >= self.needed {
            self.xp -= self.needed;
            self.level += 1;
            self.needed += step_to(self.level, rules);
            hero.update_stats(build, self.level, ctx);
            hero.heal(hero.stats.max_hp * rules.heal);
            offers.enqueue(OfferKind::Level);
            ctx.events.push(Event::LevelUp { level: self.level });
        }
    }
}

/// Returns how much more XP it costs to leave a level than it cost to reach it.
fn step_to(level: u32, rules: &LevelRules) -> u64 {
    let reached = rules.steps.iter().filter(|step| step.from_level <= level);
    let step = reached.max_by_key(|step| step.from_level).or(rules.steps.first());
    step.map_or(0, |step| step.more.into())
}
