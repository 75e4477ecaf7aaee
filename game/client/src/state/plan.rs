//! The setup of the next run, and the bot that plays it, if any.

use super::{GameData, UserState, cycle_index};
use gv_resources::{failure::Failure, files::GameFiles};
use gv_rules::{
    arena::Arena,
    bot::Bot,
    career::Progress,
    content::{Content, Hero, Id, Mode, Outfit, Scenario, Trial, Unlock},
    daily::Date,
    replay::Recording,
    run::{Run, Setup},
};
use gv_storage::home::{is_modded, today};
use rand::{TryRngCore, rngs::OsRng};
use std::sync::Arc;

/// An option that the player cycles through on the setup screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SetupOption {
    Arena,
    Mode,
    Tier,
}

/// Everything needed to start a run, apart from a random seed.
pub struct Plan {
    content: Arc<Content>,
    /// The first arena is the selected one.
    arenas: Vec<Arena>,
    /// The ids of the arenas in which a run would count as modded.
    modded_arenas: Vec<String>,
    setup: Setup,
    bot: Option<String>,
    is_seed_fixed: bool,
    /// The ids of a hero and of the outfit that is being tried on, which may still be locked.
    tried_outfit: Option<(String, Option<String>)>,
}

impl Plan {
    pub fn new(game_data: &GameData, setup: Setup, bot: Option<String>) -> Self {
        let arenas = game_data.levels.iter().map(|level| level.arena.clone()).collect();
        Self::from_parts(&game_data.files, game_data.content.clone(), arenas, setup, bot)
    }

    pub(crate) fn from_parts(
        files: &GameFiles,
        content: Arc<Content>,
        arenas: Vec<Arena>,
        setup: Setup,
        bot: Option<String>,
    ) -> Self {
        // The daily run is not one of the content's modes.
        let setup = Setup { mode: setup.mode.filter(|_| setup.daily.is_none()), ..setup };
        let (modded_arenas, is_seed_fixed, tried_outfit) = Default::default();
        let mut plan =
            Self { content, arenas, modded_arenas, setup, bot, is_seed_fixed, tried_outfit };
        plan.find_modded_arenas(files);
        plan
    }

    pub(crate) fn find_modded_arenas(&mut self, files: &GameFiles) {
        let ids = self.arenas.iter().map(|arena| arena.id.clone());
        self.modded_arenas = ids.filter(|id| is_modded(&self.content, id, files)).collect();
    }

    /// Whether the next run would count as modded, and so use the modded progress.
    pub(crate) fn is_modded(&self) -> bool {
        self.is_modded_in(&self.arena().id)
    }

    pub(crate) fn is_modded_in(&self, arena: &str) -> bool {
        self.modded_arenas.iter().any(|id| id.eq_ignore_ascii_case(arena))
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    /// Returns the seed that was asked for, or else 0.
    pub fn seed(&self) -> u64 {
        self.setup.seed
    }

    /// Without a fixed seed, each run in the window gets a random one.
    pub fn fixed_seed(&self) -> Option<u64> {
        self.is_seed_fixed.then_some(self.setup.seed)
    }

    pub fn fix_seed(&mut self, seed: Option<u64>) {
        (self.setup.seed, self.is_seed_fixed) = (seed.unwrap_or(0), seed.is_some());
    }

    pub(crate) fn daily(&self) -> Option<Date> {
        self.setup.daily
    }

    /// Updates the daily run's date, since the game may have been open since yesterday.
    pub(crate) fn refresh_date(&mut self) {
        self.setup.daily = self.setup.daily.map(|_| today());
    }

    pub(crate) fn hero(&self) -> Id<Hero> {
        let asked = self.setup.hero.as_ref().and_then(|id| self.content.heroes.find(id));
        let todays = self.daily().map(|date| date.hero(&self.content));
        todays.or(asked).unwrap_or(self.content.rules.defaults.hero.id())
    }

    pub(crate) fn select_hero(&mut self, hero: Id<Hero>) {
        self.setup.hero = Some(self.content.heroes.name(hero).into());
    }

    /// Returns the outfit that the hero is trying on, or else the one that it wears.
    pub(crate) fn outfit(&self, progress: &Progress) -> Option<Id<Outfit>> {
        let hero = self.hero();
        match self.tried_outfit.as_ref().filter(|(id, _)| id == self.content.heroes.name(hero)) {
            Some((_, outfit)) => self.content.outfits.find(outfit.as_ref()?),
            None => progress.outfit(hero, &self.content),
        }
    }

    pub(crate) fn try_outfit(&mut self, outfit: Option<Id<Outfit>>) {
        let hero = self.content.heroes.name(self.hero()).into();
        self.tried_outfit = Some((hero, outfit.map(|id| self.content.outfits.name(id).into())));
    }

    /// Returns the first of the chosen hero, arena and outfit that the player doesn't have. The daily
    /// run supplies its hero and its arena.
    pub(crate) fn first_locked(&self, progress: &Progress) -> Option<Unlock> {
        let content = &self.content;
        let hero = Unlock::Hero(content.heroes.name(self.hero()).into());
        let chosen = [hero, Unlock::Arena(self.arena().id.clone())];
        let outfit =
            self.outfit(progress).map(|id| Unlock::Outfit(content.outfits.name(id).into()));
        let mut needed = chosen.into_iter().filter(|_| self.daily().is_none()).chain(outfit);
        needed.find(|what| !progress.has(what, content))
    }

    pub(crate) fn mode(&self) -> Id<Mode> {
        let asked = self.setup.mode.as_ref().and_then(|id| self.content.modes.find(id));
        asked.unwrap_or(self.content.rules.defaults.mode.id())
    }

    pub(crate) fn tier(&self) -> u32 {
        self.setup.tier
    }

    /// Returns the next run's arena. A trial and the daily run override the selected one.
    pub fn arena(&self) -> &Arena {
        let trial = self.setup.trial.as_ref().and_then(|id| self.content.trials.find(id));
        let own = (trial.map(|id| &self.content.trials[id].arena))
            .or(self.daily().map(|_| &self.content.rules.defaults.arena));
        let is_own = |arena: &&Arena| own.is_some_and(|id| id.eq_ignore_ascii_case(&arena.id));
        self.arenas.iter().find(is_own).unwrap_or(&self.arenas[0])
    }

    /// Returns every arena that can be chosen, in the order in which they open.
    pub(crate) fn arenas(&self) -> Vec<&Arena> {
        let mut all = Vec::from_iter(&self.arenas);
        all.sort_by_key(|&it| (self.content.unlock_order(&Unlock::Arena(it.id.clone())), &it.id));
        all
    }

    pub(crate) fn set_trial(&mut self, trial: Option<Id<Trial>>) {
        self.setup.trial = trial.map(|id| self.content.trials.name(id).into());
        self.setup.daily = self.setup.daily.filter(|_| trial.is_none());
    }

    /// Moves an option to its next or previous value.
    pub(crate) fn cycle(&mut self, option: SetupOption, is_forward: bool, highest_tier: u32) {
        match option {
            // The daily run comes after the last mode.
            SetupOption::Mode => {
                let count = self.content.modes.iter().len();
                let at = if self.daily().is_some() { count } else { self.mode().index() };
                let next = self.content.modes.names().nth(cycle_index(at, count + 1, is_forward));
                (self.setup.mode, self.setup.daily) =
                    (next.map(Into::into), next.is_none().then(today));
            }
            SetupOption::Tier => {
                let highest = self.content.rules.danger.tiers.len().min(highest_tier as usize);
                self.setup.tier =
                    cycle_index(self.setup.tier as usize, highest + 1, is_forward) as u32;
            }
            // The selected arena is the first, and the choice goes through them as they open.
            SetupOption::Arena => {
                let in_order = self.arenas();
                let at = in_order.iter().position(|it| it.id == self.arenas[0].id).unwrap_or(0);
                let next = &in_order[cycle_index(at, in_order.len(), is_forward)].id;
                let steps = self.arenas.iter().position(|it| it.id == *next).unwrap_or(0);
                self.arenas.rotate_left(steps);
            }
        }
    }

    pub(crate) fn limit_tier(&mut self, highest: u32) {
        self.setup.tier = self.setup.tier.min(highest);
    }

    /// Copies a continued run's setup, so that restarting starts a similar run.
    pub(crate) fn copy_setup_from(&mut self, run: &Run) {
        let Setup { hero, mode, tier, trial, daily, .. } = run.setup().clone();
        self.setup = Setup { hero, mode, tier, trial, daily, ..self.setup.clone() };
        let index = self.arenas.iter().position(|arena| arena.id == run.arena().id);
        self.arenas.rotate_left(index.unwrap_or(0));
        self.set_content(self.content.clone());
    }

    /// Replaces the content, and drops any selection that the new content lacks.
    pub(crate) fn set_content(&mut self, content: Arc<Content>) {
        let setup = &mut self.setup;
        setup.hero.take_if(|id| content.heroes.find(id).is_none());
        setup.mode.take_if(|id| content.modes.find(id).is_none());
        setup.trial.take_if(|id| content.trials.find(id).is_none());
        setup.tier = setup.tier.min(content.rules.danger.tiers.len() as u32);
        let scenario = setup.scenario.iter_mut().map(|scenario| &mut scenario.give);
        for grants in setup.give.iter_mut().chain(scenario) {
            grants.retain(|grant| grant.find(&content).is_ok());
        }
        self.content = content;
    }

    pub fn start(&self, seed: u64) -> Result<Recording, Failure> {
        let setup = Setup { seed, ..self.setup.clone() };
        Recording::new(self.content.clone(), self.arena().clone(), &setup).map_err(Failure::Usage)
    }

    /// Like [`Self::start`], with only the mutations that the player has opened, and in the hero's
    /// outfit. A bot's run and a scenario have everything open, as they do without a window.
    pub fn start_for(&self, seed: u64, user: &UserState) -> Result<Recording, Failure> {
        let mut setup = Setup { seed, ..self.setup.clone() };
        let trial = setup.trial.as_ref().and_then(|id| self.content.trials.find(id));
        let hero = trial.map_or(self.hero(), |id| self.content.trials[id].hero.id());
        user.home.profile().progress(self.is_modded()).apply_to(&mut setup, hero, &self.content);
        if self.bot.is_some() || setup.scenario.is_some() {
            setup.locked_mutations.clear();
        }
        Recording::new(self.content.clone(), self.arena().clone(), &setup).map_err(Failure::Usage)
    }

    /// Like [`Self::start`], with a scenario. The arena's starting artifacts are left out, since
    /// not every hero may have slots for them.
    pub(crate) fn start_scenario(
        &self,
        seed: u64,
        scenario: Scenario,
    ) -> Result<Recording, Failure> {
        let setup = Setup { seed, scenario: Some(scenario), give: None, ..self.setup.clone() };
        let arena = Arena { grants: Vec::new(), ..self.arena().clone() };
        Recording::new(self.content.clone(), arena, &setup).map_err(Failure::Usage)
    }

    /// Returns the bot or the scripted input that was asked for.
    pub fn requested_bot(&self, seed: u64) -> Option<Bot> {
        let script = self.setup.scenario.as_ref().filter(|scenario| !scenario.inputs.is_empty());
        self.bot.as_ref().and_then(|name| Bot::named(name, seed)).or(script.map(Bot::scripted))
    }

    /// Returns a bot for an unattended run. If none was asked for, a scenario's hero stands still
    /// and any other is played by the bot named `default`.
    pub fn bot_or(&self, default: &str, seed: u64) -> Bot {
        (self.requested_bot(seed))
            .or_else(|| Bot::named(default, seed).filter(|_| self.setup.scenario.is_none()))
            .unwrap_or_else(|| Bot::scripted(&Scenario::default()))
    }
}

/// Returns a random seed. It has only 32 bits, so that it is short enough to read out to a friend.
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
        let spelling = trial.arena.to_uppercase();
        let arenas =
            ["other", &spelling].map(|id| Arena { id: id.into(), ..Arena::default() }).into();
        let mut plan =
            Plan::from_parts(&GameFiles::default(), content, arenas, Setup::default(), None);
        plan.set_trial(Some(id));
        assert_eq!(plan.arena().id, spelling);
    }

    #[test]
    fn the_attract_mode_run_starts_even_where_the_arena_grants_too_much() {
        let content = Arc::new(Content::load(&GameFiles::shipped()).unwrap());
        let grants = content.artifacts.names().map(|id| id.parse().unwrap()).collect();
        let arenas = vec![Arena { radius: 30.0, grants, ..Arena::default() }];
        let plan = Plan::from_parts(&GameFiles::default(), content, arenas, Setup::default(), None);
        assert!(plan.start(0).is_err() && plan.start_scenario(0, Scenario::default()).is_ok());
    }
}
