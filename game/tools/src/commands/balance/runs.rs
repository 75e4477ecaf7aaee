//! Plays every run that `balance` looks at. All groups of runs play the same seeds.

use super::sample::Sample;
use crate::progress::Progress;
use clap::{Args, value_parser};
use gv_client::state::{GameData, Plan};
use gv_resources::failure::Failure;
use gv_rules::{
    bot::Bot,
    content::{Content, Grade, Grant, Slot},
    run::Setup,
};
use std::sync::Arc;

/// Which runs are played.
#[derive(Args, Clone, Copy)]
pub(super) struct Counts {
    /// The first seed
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(super) seed: u64,
    /// Seeds for each bot
    #[arg(long, value_name = "N", default_value_t = 40, value_parser = value_parser!(u64).range(1..=10_000))]
    runs: u64,
    /// Seeds for each opening artifact; 0 leaves them out
    #[arg(long, value_name = "N", default_value_t = 40, value_parser = value_parser!(u64).range(0..=10_000))]
    openings: u64,
    /// Seeds for each hero; 0 leaves them out
    #[arg(long, value_name = "N", default_value_t = 40, value_parser = value_parser!(u64).range(0..=10_000))]
    pub(super) heroes: u64,
    /// Measure only the rows about the arena, for which `expert` and `homebody` play
    #[arg(long, conflicts_with_all = ["openings", "heroes"])]
    pub(super) only_arena: bool,
}

pub(super) struct Runs {
    pub(super) content: Arc<Content>,
    pub(super) arena: String,
    pub(super) counts: Counts,
    pub(super) groups: Vec<Group>,
}

/// The runs of one bot from one start.
pub(super) struct Group {
    pub(super) bot: &'static str,
    pub(super) start: Start,
    /// One for each seed, from the first.
    pub(super) samples: Vec<Sample>,
}

#[derive(Clone, PartialEq)]
pub(super) enum Start {
    /// The default hero, who makes the opening choice.
    Usual,
    /// Another hero, by its id.
    Hero(String),
    /// The default hero, who is given the artifact with this id.
    Opening(String),
}

impl Start {
    fn setup(&self) -> Setup {
        match self.clone() {
            Self::Usual => Setup::default(),
            Self::Hero(id) => Setup { hero: Some(id), ..Setup::default() },
            Self::Opening(id) => {
                Setup { give: Some(vec![Grant { id, level: 1 }]), ..Setup::default() }
            }
        }
    }
}

impl Counts {
    /// Returns each group's bot, start and number of seeds.
    fn groups(self, content: &Content) -> Vec<(&'static str, Start, u64)> {
        if self.only_arena {
            return ["expert", "homebody"].map(|bot| (bot, Start::Usual, self.runs)).into();
        }
        // The default hero's runs serve both for the bot and for the hero.
        let seeds = |bot| if bot == "expert" { self.runs.max(self.heroes) } else { self.runs };
        let bots = Bot::NAMES.iter().map(|&bot| (bot, Start::Usual, seeds(bot)));
        let heroes = (content.heroes.iter().map(|(id, _)| id))
            .filter(|&id| id != content.rules.defaults.hero.id())
            .map(|id| ("expert", Start::Hero(content.heroes.name(id).into()), self.heroes));
        let openings = (content.artifacts.iter())
            .filter(|(_, it)| it.slot == Slot::Attack && it.grade != Grade::Combo)
            .map(|(id, _)| {
                ("expert", Start::Opening(content.artifacts.name(id).into()), self.openings)
            });
        bots.chain(heroes).chain(openings).filter(|group| group.2 > 0).collect()
    }

    pub(super) fn total(self, content: &Content) -> usize {
        self.groups(content).iter().map(|group| group.2 as usize).sum()
    }
}

impl Runs {
    pub(super) fn play(
        data: &GameData,
        counts: Counts,
        progress: &Progress,
    ) -> Result<Self, Failure> {
        let groups = counts.groups(&data.content);
        let plans = Vec::from_iter(groups.iter().map(|it| Plan::new(data, it.1.setup(), None)));
        let jobs = groups.iter().zip(&plans).flat_map(|(&(bot, _, seeds), plan)| {
            (0..seeds).map(move |nth| (plan, bot, counts.seed.wrapping_add(nth)))
        });
        let samples = progress.map(&Vec::from_iter(jobs), |&(plan, bot, seed)| {
            plan.start(seed).map(|run| Sample::take(run, plan.bot_or(bot, seed)))
        })?;
        let mut samples = samples.into_iter();
        let groups = groups.into_iter().map(|(bot, start, seeds)| Group {
            bot,
            start,
            samples: samples.by_ref().take(seeds as usize).collect(),
        });
        let (content, arena) = (data.content.clone(), data.levels[0].arena.id.clone());
        Ok(Self { content, arena, counts, groups: groups.collect() })
    }

    pub(super) fn group(&self, bot: &str, start: &Start) -> Option<&Group> {
        self.groups.iter().find(|it| it.bot == bot && it.start == *start)
    }

    /// A bot's runs as the default hero, of which all bots have equally many.
    pub(super) fn of_bot(&self, bot: &str) -> &[Sample] {
        self.group(bot, &Start::Usual).map_or(&[], |it| &it.samples[..self.counts.runs as usize])
    }

    pub(super) fn of_hero(&self, id: &str) -> &[Sample] {
        let own = self.group("expert", &Start::Hero(id.into()));
        own.or(self.group("expert", &Start::Usual)).map_or(&[], |it| &it.samples)
    }

    pub(super) fn of_expert(&self) -> impl Iterator<Item = &Sample> {
        self.groups.iter().filter(|it| it.bot == "expert").flat_map(|it| &it.samples)
    }
}
