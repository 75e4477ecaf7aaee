//! How runs are started, and who plays them.

use super::{World, turned};
use gv_resources::{failure::Failure, files::GameFiles};
use gv_rules::{
    arena::Arena,
    bot::Bot,
    content::{Content, Hero, Id, Mode, Scenario, Trial},
    daily::Date,
    replay::Recording,
    run::{Run, Setup},
};
use gv_storage::home::{is_modded, today};
use rand::{TryRngCore, rngs::OsRng};
use std::sync::Arc;

/// What the player turns through before a run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Setting {
    Arena,
    Mode,
    Tier,
}

/// A run's description, less its seed.
pub struct Plan {
    content: Arc<Content>,
    /// The first is the one that was chosen.
    arenas: Vec<Arena>,
    /// The ids of the arenas in which a run would be a modded one.
    modded_arenas: Vec<String>,
    setup: Setup,
    bot: Option<String>,
    is_seed_fixed: bool,
}

impl Plan {
    pub fn new(world: &World, setup: Setup, bot: Option<String>) -> Self {
        let arenas = world.levels.iter().map(|level| level.arena.clone()).collect();
        Self::of(&world.files, world.content.clone(), arenas, setup, bot)
    }

    pub(crate) fn of(
        files: &GameFiles,
        content: Arc<Content>,
        arenas: Vec<Arena>,
        setup: Setup,
        bot: Option<String>,
    ) -> Self {
        // The daily run is no mode of the content.
        let setup = Setup { mode: setup.mode.filter(|_| setup.daily.is_none()), ..setup };
        let mut plan =
            Self { content, arenas, modded_arenas: Vec::new(), setup, bot, is_seed_fixed: false };
        plan.find_modded_arenas(files);
        plan
    }

    pub(crate) fn find_modded_arenas(&mut self, files: &GameFiles) {
        let ids = self.arenas.iter().map(|arena| arena.id.clone());
        self.modded_arenas = ids.filter(|id| is_modded(&self.content, id, files)).collect();
    }

    /// Whether the next run would be a modded one, and so use the modded progress.
    pub(crate) fn is_modded(&self) -> bool {
        self.is_modded_in(&self.arena().id)
    }

    pub(crate) fn is_modded_in(&self, arena: &str) -> bool {
        self.modded_arenas.iter().any(|id| id.eq_ignore_ascii_case(arena))
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    /// The seed that was asked for, or else 0.
    pub fn seed(&self) -> u64 {
        self.setup.seed
    }

    /// With none, each run in the window has a fresh one.
    pub fn fixed_seed(&self) -> Option<u64> {
        self.is_seed_fixed.then_some(self.setup.seed)
    }

    pub fn fix_seed(&mut self, seed: Option<u64>) {
        (self.setup.seed, self.is_seed_fixed) = (seed.unwrap_or(0), seed.is_some());
    }

    pub(crate) fn daily(&self) -> Option<Date> {
        self.setup.daily
    }

    /// The game may have been open since yesterday.
    pub(crate) fn renew_date(&mut self) {
        self.setup.daily = self.setup.daily.map(|_| today());
    }

    pub(crate) fn hero(&self) -> Id<Hero> {
        let asked = self.setup.hero.as_ref().and_then(|id| self.content.heroes.find(id));
        let todays = self.daily().map(|date| date.hero(&self.content));
        todays.or(asked).unwrap_or(self.content.rules.defaults.hero.id())
    }

    pub(crate) fn cast(&mut self, hero: Id<Hero>) {
        self.setup.hero = Some(self.content.heroes.name(hero).into());
    }

    pub(crate) fn mode(&self) -> Id<Mode> {
        let asked = self.setup.mode.as_ref().and_then(|id| self.content.modes.find(id));
        asked.unwrap_or(self.content.rules.defaults.mode.id())
    }

    pub(crate) fn tier(&self) -> u32 {
        self.setup.tier
    }

    /// A trial and the daily run have their own, whatever was chosen.
    pub fn arena(&self) -> &Arena {
        let trial = self.setup.trial.as_ref().and_then(|id| self.content.trials.find(id));
        let own = (trial.map(|id| &self.content.trials[id].arena))
            .or(self.daily().map(|_| &self.content.rules.defaults.arena));
        let is_own = |arena: &&Arena| own.is_some_and(|id| id.eq_ignore_ascii_case(&arena.id));
        self.arenas.iter().find(is_own).unwrap_or(&self.arenas[0])
    }

    pub(crate) fn set_trial(&mut self, trial: Option<Id<Trial>>) {
        self.setup.trial = trial.map(|id| self.content.trials.name(id).into());
        self.setup.daily = self.setup.daily.filter(|_| trial.is_none());
    }

    /// Moves a setting on to its next value, or back to its last.
    pub(crate) fn cycle(&mut self, setting: Setting, is_forward: bool, highest_tier: u32) {
        match setting {
            // The daily run follows the last mode.
            Setting::Mode => {
                let count = self.content.modes.iter().len();
                let at = if self.daily().is_some() { count } else { self.mode().index() };
                let next = self.content.modes.names().nth(turned(at, count + 1, is_forward));
                (self.setup.mode, self.setup.daily) =
                    (next.map(Into::into), next.is_none().then(today));
            }
            Setting::Tier => {
                let highest = self.content.rules.danger.tiers.len().min(highest_tier as usize);
                self.setup.tier = turned(self.setup.tier as usize, highest + 1, is_forward) as u32;
            }
            Setting::Arena => {
                let places = turned(0, self.arenas.len(), is_forward);
                self.arenas.rotate_left(places);
            }
        }
    }

    pub(crate) fn limit_tier(&mut self, highest: u32) {
        self.setup.tier = self.setup.tier.min(highest);
    }

    /// So that starting again after a continued run starts one like it.
    pub(crate) fn repeat(&mut self, run: &Run) {
        let Setup { hero, mode, tier, trial, daily, .. } = run.setup().clone();
        self.setup = Setup { hero, mode, tier, trial, daily, ..self.setup.clone() };
        let place = self.arenas.iter().position(|arena| arena.id == run.arena().id);
        self.arenas.rotate_left(place.unwrap_or(0));
        self.retune(self.content.clone());
    }

    /// Forgets whatever the content doesn't have.
    pub(crate) fn retune(&mut self, content: Arc<Content>) {
        let setup = &mut self.setup;
        setup.hero.take_if(|id| content.heroes.find(id).is_none());
        setup.mode.take_if(|id| content.modes.find(id).is_none());
        setup.trial.take_if(|id| content.trials.find(id).is_none());
        setup.tier = setup.tier.min(content.rules.danger.tiers.len() as u32);
        let scenario = setup.scenario.iter_mut().map(|scenario| &mut scenario.give);
        for grants in setup.give.iter_mut().chain(scenario) {
            grants.retain(|grant| content.artifacts.find(&grant.artifact).is_some());
        }
        self.content = content;
    }

    pub fn start(&self, seed: u64) -> Result<Recording, Failure> {
        let setup = Setup { seed, ..self.setup.clone() };
        Recording::new(self.content.clone(), self.arena().clone(), &setup).map_err(Failure::Usage)
    }

    /// Like [`Self::start`], in a small world of its own. The arena grants nothing there, since not
    /// every hero may have room for it.
    pub(crate) fn stage(&self, seed: u64, scenario: Scenario) -> Result<Recording, Failure> {
        let setup = Setup { seed, scenario: Some(scenario), give: None, ..self.setup.clone() };
        let arena = Arena { grants: Vec::new(), ..self.arena().clone() };
        Recording::new(self.content.clone(), arena, &setup).map_err(Failure::Usage)
    }

    /// The bot or the script that was asked for.
    pub fn driver(&self, seed: u64) -> Option<Bot> {
        let script = self.setup.scenario.as_ref().filter(|scenario| !scenario.inputs.is_empty());
        self.bot.as_ref().and_then(|name| Bot::named(name, seed)).or(script.map(Bot::scripted))
    }

    /// For when no person will play: a scenario's hero stands still, any other is the `usual` bot.
    pub fn bot_or(&self, usual: &str, seed: u64) -> Bot {
        (self.driver(seed))
            .or_else(|| Bot::named(usual, seed).filter(|_| self.setup.scenario.is_none()))
            .unwrap_or_else(|| Bot::scripted(&Scenario::default()))
    }
}

/// Short enough to read out to a friend.
pub fn fresh_seed() -> u64 {
    OsRng.try_next_u32().unwrap_or_default().into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use gv_resources::files::GameFiles;

    #[test]
    fn a_trial_finds_its_arena_however_the_scene_is_spelled() {
        let content = Arc::new(Content::load(&GameFiles::shipped()).unwrap());
        let (id, trial) = content.trials.iter().next().unwrap();
        let spelled = trial.arena.to_uppercase();
        let arenas =
            ["other", &spelled].map(|id| Arena { id: id.into(), ..Arena::default() }).into();
        let mut plan = Plan::of(&GameFiles::default(), content, arenas, Setup::default(), None);
        plan.set_trial(Some(id));
        assert_eq!(plan.arena().id, spelled);
    }

    #[test]
    fn the_titles_run_starts_even_where_the_arena_grants_too_much() {
        let content = Arc::new(Content::load(&GameFiles::shipped()).unwrap());
        let grants = content.artifacts.names().map(|id| id.parse().unwrap()).collect();
        let arenas = vec![Arena { radius: 30.0, grants, ..Arena::default() }];
        let plan = Plan::of(&GameFiles::default(), content, arenas, Setup::default(), None);
        assert!(plan.start(0).is_err() && plan.stage(0, Scenario::default()).is_ok());
    }
}
