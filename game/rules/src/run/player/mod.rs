//! The player: the hero, and all that the hero has earned in this run.

pub(crate) mod assists;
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
    talk::Talk,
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
    /// The talk that is going on, while the offer is one.
    pub(crate) talk: Option<Talk>,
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
}
