//! How runs are started, and who plays them.

use super::World;
use crate::failure::Failure;
use gv_rules::{
    arena::Arena,
    bot::Bot,
    content::{Catalog, Content, Id, Mode},
    run::{Run, Setup},
    scenario::Scenario,
    time::{Tick, ticks},
};
use rand::{TryRngCore, rngs::OsRng};
use std::sync::Arc;

/// What the title lets the player choose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Setting {
    Hero,
    Arena,
    Mode,
    Tier,
}

/// A run's description, less its seed.
pub(crate) struct Plan {
    content: Arc<Content>,
    /// Runs are played in the first.
    arenas: Vec<Arena>,
    setup: Setup,
    bot: Option<String>,
}

impl Plan {
    pub(crate) fn new(world: &World, setup: Setup, bot: Option<String>) -> Self {
        Self {
            content: world.content.clone(),
            arenas: world.levels.iter().map(|level| level.arena.clone()).collect(),
            setup,
            bot,
        }
    }

    /// The seed that was asked for.
    pub(crate) fn seed(&self) -> u64 {
        self.setup.seed
    }

    pub(crate) fn mode(&self) -> Id<Mode> {
        let asked = self.setup.mode.as_ref().and_then(|id| self.content.modes.find(id));
        asked.unwrap_or(self.content.rules.defaults.mode.id())
    }

    pub(crate) fn tier(&self) -> u32 {
        self.setup.tier
    }

    /// Moves a setting on to its next value, or back to its last.
    pub(crate) fn cycle(&mut self, setting: Setting, is_forward: bool) {
        let next = |at: usize, count: usize| (at + if is_forward { 1 } else { count - 1 }) % count;
        fn name_at<T>(catalog: &Catalog<T>, place: impl Fn(usize) -> usize) -> Option<String> {
            catalog.names().nth(place(catalog.iter().len())).map(Into::into)
        }
        let content = &self.content;
        match setting {
            Setting::Hero => {
                let asked = self.setup.hero.as_ref().and_then(|id| content.heroes.find(id));
                let at = asked.unwrap_or(content.rules.defaults.hero.id()).index();
                self.setup.hero = name_at(&content.heroes, |count| next(at, count));
            }
            Setting::Mode => {
                self.setup.mode = name_at(&content.modes, |count| next(self.mode().index(), count))
            }
            Setting::Tier => {
                self.setup.tier =
                    next(self.setup.tier as usize, content.rules.danger.tiers.len() + 1) as u32
            }
            Setting::Arena => {
                let places = next(0, self.arenas.len());
                self.arenas.rotate_left(places);
            }
        }
    }

    pub(crate) fn start(&self, seed: u64) -> Result<Run, Failure> {
        let setup = Setup { seed, ..self.setup.clone() };
        Run::new(self.content.clone(), self.arenas[0].clone(), &setup).map_err(Failure::Usage)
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
