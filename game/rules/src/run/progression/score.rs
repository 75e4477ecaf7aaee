//! The score. While a boss is alive the score drains, and new points go into a bounty.

use crate::{
    content::Content,
    run::{Hero, monsters::Horde, tick::TickContext},
    time::TICK,
};

#[derive(Clone, Debug, Default)]
pub struct Score {
    pub(crate) points: f64,
    /// The points that are paid when a boss dies.
    pub bounty: f64,
    /// The points earned from kills, before the multiplier.
    pub from_kills: f64,
    /// The points added by the Focus multiplier.
    pub from_focus: f64,
    /// The points earned from bosses, before the multiplier.
    pub from_bosses: f64,
    /// The points drained from the score or decayed from the bounty.
    pub lost: f64,
    /// The score at the moment of victory.
    pub at_victory: Option<u64>,
    /// The share that the danger tier adds to all that is earned.
    pub(crate) tier_bonus: f32,
    /// The same for the sites that have been used.
    pub site_bonus: f32,
}

impl Score {
    pub(crate) fn starting_at(points: f64, tier_bonus: f32) -> Self {
        Self { points, tier_bonus, ..Self::default() }
    }

    pub fn points(&self) -> u64 {
        self.points.round() as u64
    }

    fn multiplied(&mut self, base: f32, hero: &Hero, ctx: &TickContext) -> f64 {
        let total = f64::from(base) * f64::from(hero.focus.multiplier(ctx.content));
        self.from_focus += total - f64::from(base);
        total
    }

    fn earned(&mut self, base: f32, hero: &Hero, ctx: &TickContext) -> f64 {
        let base = self.with_bonuses(base, hero);
        self.from_kills += f64::from(base);
        self.multiplied(base, hero, ctx)
    }

    /// Awards an objective's points. They bypass the bounty, since a trial may end while a boss is
    /// alive.
    pub(crate) fn award(&mut self, base: f32, hero: &Hero, ctx: &TickContext) {
        self.points += self.earned(base, hero, ctx);
    }

    pub(crate) fn earn(&mut self, base: f32, hero: &Hero, horde: &Horde, ctx: &TickContext) {
        let earned = self.earned(base, hero, ctx);
        if horde.bosses().next().is_some() {
            self.bounty += earned;
        } else {
            self.points += earned;
        }
    }

    /// Returns what [`claim_bounty`](Self::claim_bounty) would pay.
    pub(crate) fn boss_reward(&self, base: f32, hero: &Hero, content: &Content) -> f64 {
        f64::from(self.with_bonuses(base, hero)) * f64::from(hero.focus.multiplier(content))
            + self.bounty
    }

    /// Returns the points with the bonuses of the danger tier and of sites, and the hero's stat.
    pub fn with_bonuses(&self, base: f32, hero: &Hero) -> f32 {
        base * (1.0 + self.tier_bonus) * hero.stats.score_gain * (1.0 + self.site_bonus)
    }

    /// Pays a boss's own score and the bounty, each times a `factor`, and returns their sum.
    pub(crate) fn claim_bounty(
        &mut self,
        base: f32,
        factor: f32,
        hero: &Hero,
        ctx: &TickContext,
    ) -> f64 {
        let (base, bounty) =
            (self.with_bonuses(base * factor, hero), std::mem::take(&mut self.bounty));
        let added = bounty * f64::from(factor - 1.0);
        self.from_bosses += f64::from(base) + added;
        let reward = self.multiplied(base, hero, ctx) + bounty + added;
        self.points += reward;
        reward
    }

    pub(crate) fn drain(&mut self, horde: &Horde, ctx: &TickContext) {
        let rules = &ctx.content.rules.bosses;
        let boss_states = horde.bosses().filter_map(|boss| boss.boss_state.as_deref());
        let drain_factor: f32 = boss_states
            .map(|boss_state| if boss_state.is_enraged { rules.enraged_drain } else { 1.0 })
            .sum();
        let each_second = (self.points * f64::from(rules.drain)).max(rules.least_drain.into());
        let drained = (each_second * f64::from(drain_factor * TICK)).min(self.points);
        let shrunk = self.bounty * f64::from(rules.bounty_decay * TICK);
        self.points -= drained;
        self.bounty -= shrunk;
        self.lost += drained + shrunk;
    }
}
