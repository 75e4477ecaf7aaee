//! How runs are started, and who plays them.

use super::World;
use crate::failure::Failure;
use gv_rules::{
    arena::Arena,
    bot::Bot,
    content::Content,
    run::{Run, Setup},
    scenario::Scenario,
    time::{Tick, ticks},
};
use rand::{TryRngCore, rngs::OsRng};
use std::sync::Arc;

/// A run's description, less its seed.
pub(crate) struct Plan {
    content: Arc<Content>,
    arena: Arena,
    setup: Setup,
    bot: Option<String>,
}

impl Plan {
    pub(crate) fn new(world: &World, setup: Setup, bot: Option<String>) -> Self {
        Self { content: world.content.clone(), arena: world.level.arena.clone(), setup, bot }
    }

    /// The seed that was asked for.
    pub(crate) fn seed(&self) -> u64 {
        self.setup.seed
    }

    pub(crate) fn start(&self, seed: u64) -> Result<Run, Failure> {
        let setup = Setup { seed, ..self.setup.clone() };
        Run::new(self.content.clone(), self.arena.clone(), &setup).map_err(Failure::Usage)
    }

    /// The bot or the script that was asked for.
    pub(crate) fn driver(&self, seed: u64) -> Option<Bot> {
        let script = self.setup.scenario.as_ref().filter(|scenario| !scenario.inputs.is_empty());
        self.bot.as_ref().and_then(|name| Bot::named(name, seed)).or(script.map(Bot::scripted))
    }

    /// For when no person will play: a scenario's hero stands still, any other is the `usual` bot.
    pub(crate) fn bot_or(&self, usual: &str, seed: u64) -> Bot {
        (self.driver(seed))
            .or_else(|| Bot::named(usual, seed).filter(|_| self.setup.scenario.is_none()))
            .unwrap_or_else(|| Bot::scripted(&Scenario::default()))
    }
}

/// Short enough to read out to a friend.
pub(crate) fn fresh_seed() -> u64 {
    OsRng.try_next_u32().unwrap_or_default().into()
}

/// Plays until the tick has come and no cards are on offer, or the hero is dead.
pub(crate) fn fast_forward(run: &mut Run, bot: &mut Bot, until: Tick) {
    while !run.is_over() && (run.now() < until || run.offer().is_some()) {
        bot.play(run);
    }
}

/// Plays until the first offer at or after a tick.
pub(crate) fn fast_forward_to_offer(
    run: &mut Run,
    bot: &mut Bot,
    from: Tick,
) -> Result<(), Failure> {
    const PATIENCE: f32 = 600.0;
    while run.now() < from || run.offer().is_none() {
        if run.is_over() || run.now() > from + ticks(PATIENCE) {
            return Err(Failure::Usage("this run offers no cards after that time".into()));
        }
        bot.play(run);
    }
    Ok(())
}
