//! The player: the hero, and all that the hero has earned in this run.

pub(crate) mod build;
pub(crate) mod defence;
pub(crate) mod dodge;
pub(crate) mod focus;
pub(crate) mod hero;
pub(crate) mod stats;

use super::{
    Experience, Hero, Score,
    combat::weapons::{Weapons, trigger_state::TriggerState},
    progression::{offer::Offers, trade::Trade},
    tick::TickContext,
};
use build::Build;

#[derive(Clone)]
pub(crate) struct Player {
    pub(crate) hero: Hero,
    pub(crate) experience: Experience,
    pub(crate) build: Build,
    pub(crate) offers: Offers,
    pub(crate) weapons: Weapons,
    pub(crate) triggers: TriggerState,
    pub(crate) trade: Trade,
    pub(crate) score: Score,
}

impl Player {
    /// Recomputes the hero's stats from the level, the build and the status effects.
    pub(crate) fn update_stats(&mut self, ctx: &mut TickContext) {
        self.hero.update_stats(&self.build, self.experience.level, ctx);
    }

    /// Opens the next offer that is owed, unless one is open.
    pub(crate) fn deal(&mut self, ctx: &mut TickContext) {
        self.offers.deal(&self.build, &self.hero.stats, ctx);
    }

    /// Takes the levels that the XP pays for, settles the contract, and opens the next offer that
    /// is owed.
    pub(crate) fn open_offers(&mut self, ctx: &mut TickContext) {
        let Self { hero, experience, build, offers, trade, .. } = self;
        experience.level_up(hero, build, offers, ctx);
        trade.advance(hero, offers, ctx);
        offers.deal(build, &hero.stats, ctx);
        if ctx.content.rules.compatibility.shop_opens_on_approach {
            trade.open_shop_on_approach(hero, build, offers, ctx);
        }
    }
}
