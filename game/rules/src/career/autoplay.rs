//! A bot's whole career, from a new profile. It measures how quickly the game opens up.

use super::{Access, FeatTracker, Progress, RunRecord};
use crate::{
    arena::Arena,
    bot::Bot,
    content::{Content, Counter, Feasibility, Feat, Id, Selection, Unlock},
    daily::Date,
    run::{Card, Choice, OfferKind, Outcome, Run, Setup},
    time::{TICKS_PER_SECOND, Tick},
};
use serde::Serialize;
use std::sync::Arc;

/// A run that nothing has ended by this time is given up.
const MAX_RUN: Tick = 40 * 60 * TICKS_PER_SECOND;

pub struct Career<'a> {
    content: Arc<Content>,
    arenas: &'a [Arena],
    bot: &'a str,
    seed: u64,
    pub progress: Progress,
    /// How often the bot has set out for each feat, by its index.
    tries: Vec<u32>,
    runs: u32,
}

/// One run of a career, in the shape that `career --json` prints.
#[derive(Clone, Debug, Serialize)]
pub struct CareerRun {
    pub seed: u64,
    pub hero: String,
    pub arena: String,
    pub mode: String,
    pub tier: u32,
    pub trial: Option<String>,
    pub outcome: Outcome,
    pub ticks: Tick,
    pub gold: u32,
    pub feats: Vec<String>,
    /// What feats opened, and then what was bought, each as `kind/id`.
    pub opened: Vec<String>,
    pub bought: Vec<String>,
}

impl<'a> Career<'a> {
    /// `bot` is one of [`Bot::NAMES`], and `arenas` must not be empty.
    pub fn new(content: Arc<Content>, arenas: &'a [Arena], bot: &'a str, seed: u64) -> Self {
        let tries = vec![0; content.feats.iter().len()];
        Self { content, arenas, bot, seed, progress: Progress::default(), tries, runs: 0 }
    }

    /// Returns all that needs a feat or gold, and that the bot doesn't have yet.
    pub fn locked(&self) -> Vec<Unlock> {
        let mut all = self.content.unlocks();
        all.retain(|what| !self.progress.has(what, &self.content));
        all
    }

    /// Plays one run toward a feat, and then buys what it can, the cheapest first.
    pub fn play_run(&mut self) -> Result<CareerRun, String> {
        let (content, locked) = (self.content.clone(), self.locked());
        let aim = self.next_aim().map(|id| &content.feats[id]);
        let (arena, setup) = self.setup_for(aim);
        let mut run = Run::new(content.clone(), arena.clone(), &setup)?;
        let mut bot = Bot::named(self.bot, run.seed()).ok_or("there is no such bot")?;
        let mut tracker = FeatTracker::default();
        let keeps_going = aim.is_some_and(|it| it.goal.count == Counter::Seconds && !it.lifetime);
        while !run.is_over() && run.now() < MAX_RUN {
            let ending = run.offer().filter(|it| it.kind == OfferKind::Ending && keeps_going);
            match ending.and_then(|it| it.cards.iter().position(|card| *card == Card::KeepGoing)) {
                Some(index) => run.choose(Choice::Pick(index)),
                None => bot.play(&mut run),
            };
            let earned = tracker.update(&run, &self.progress);
            self.progress.award(&earned);
        }
        let record = RunRecord::of(&run);
        let earned = tracker.check(&run, &self.progress, true);
        self.progress.award(&earned);
        self.progress.record_attempts(&tracker);
        if record.is_won() {
            self.progress.record_win(&record, false, &content);
        }
        self.progress.bank(&record, &content);
        let new = self.progress.unannounced_feats(&content);
        let feats = Vec::from_iter(new.into_iter().map(|id| content.feats.name(id).to_owned()));
        self.progress.mark_announced(&feats);
        self.runs += 1;
        let opened = locked.iter().filter(|what| self.progress.has(what, &content));
        let (opened, setup) = (opened.map(Unlock::to_string).collect(), run.setup());
        Ok(CareerRun {
            seed: run.seed(),
            hero: setup.hero.clone().unwrap_or_default(),
            arena: arena.id.clone(),
            mode: setup.mode.clone().unwrap_or_default(),
            tier: setup.tier,
            trial: setup.trial.clone(),
            outcome: if record.is_won() { Outcome::Victory } else { run.outcome() },
            ticks: run.now(),
            gold: record.gold(),
            feats,
            opened,
            bought: self.shop(),
        })
    }

    /// Chooses the earliest feat, as a player would. Each try puts a feat further back, so that one
    /// which the bot can't earn holds nothing up.
    fn next_aim(&mut self) -> Option<Id<Feat>> {
        const SETBACK: u32 = 4;
        let feats = &self.content.feats;
        let within_reach = self.progress.nearest_feats(&self.content).into_iter();
        let aim =
            within_reach.min_by_key(|&id| feats[id].order + SETBACK * self.tries[id.index()])?;
        self.tries[aim.index()] += 1;
        Some(aim)
    }

    fn setup_for(&self, aim: Option<&Feat>) -> (&'a Arena, Setup) {
        let (content, progress) = (&*self.content, &self.progress);
        let seed = self.seed.wrapping_mul(1_000).wrapping_add(self.runs.into());
        let mut setup = Setup { seed, ..Setup::default() };
        let feasibility = Feasibility::new(content);
        let is_open = |what: &Unlock| progress.has(what, content);
        // Of the heroes and arenas that allow the feat, it takes the one with the fewest wins and runs.
        let least_played = |candidates: Vec<Unlock>| {
            let allows = |one: &Unlock| {
                let is_rival =
                    |what: &Unlock| what != one && what.kind_and_id().0 == one.kind_and_id().0;
                aim.is_some_and(|it| {
                    feasibility.allows(it, &|what| is_open(what) && !is_rival(what))
                })
            };
            let count = |counter, it: &Unlock| progress.totals.of(counter, it.kind_and_id());
            let open = candidates.into_iter().filter(is_open);
            let best = open.min_by_key(|it| {
                (!allows(it), count(Counter::Wins, it).min(1), count(Counter::Runs, it))
            });
            best.map(|it| it.kind_and_id().1.to_owned())
        };
        setup.hero =
            least_played(content.heroes.names().map(|id| Unlock::Hero(id.into())).collect());
        let mut arena = least_played(
            self.arenas.iter().map(|it| Unlock::Arena(it.id.to_lowercase())).collect(),
        );
        if let Some(feat @ Feat { goal, only, .. }) = aim {
            setup.tier = feat.tier().min(progress.highest_tier);
            let mode = if let Some(Selection::Mode(mode)) = &goal.of { Some(mode) } else { None };
            setup.mode = mode.or(only.mode.as_ref()).map(|it| content.modes.name(it.id()).into());
            if only.daily {
                setup.daily = Some(Date::from_unix_time(seed % 10_000 * 86_400));
                arena = Some(content.rules.defaults.arena.clone());
            } else if goal.count == Counter::Trials {
                let is_wanted = |id: &str| {
                    goal.covers(("trials", id).into(), content) && !progress.has_finished_trial(id)
                };
                setup.trial = content.trials.names().find(|id| is_wanted(id)).map(Into::into);
                let trial = setup.trial.as_ref().and_then(|id| content.trials.get(id));
                arena = trial.map(|it| it.arena.clone()).or(arena);
            }
        }
        let hero = setup.hero.as_ref().and_then(|id| content.heroes.find(id));
        progress.apply_to(&mut setup, hero.unwrap_or(content.rules.defaults.hero.id()), content);
        let is_chosen =
            |it: &&Arena| arena.as_ref().is_some_and(|id| id.eq_ignore_ascii_case(&it.id));
        (self.arenas.iter().find(is_chosen).unwrap_or(&self.arenas[0]), setup)
    }

    fn shop(&mut self) -> Vec<String> {
        let mut wares = self.locked();
        wares.sort_by_key(|what| (matches!(what, Unlock::Outfit(_)), what.price(&self.content)));
        let mut bought = Vec::new();
        for what in wares {
            if let Access::NeedsGold(price) = self.progress.access(&what, &self.content) {
                if u64::from(price) > self.progress.gold {
                    break;
                }
                self.progress.buy(&what, price);
                bought.push(what.to_string());
            }
        }
        bought
    }
}
