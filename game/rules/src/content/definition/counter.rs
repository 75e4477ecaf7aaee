//! What the game counts, and the thresholds on those counts that feats, contracts and talk ask for.

use super::{
    Artifact, Character, Contract, Grade, Hero, Mode, Monster, Mutation, Race, Site, Trial,
};
use crate::content::{
    Content, Link,
    catalog::normal_id,
    load::{Checker, number},
};
use schemars::JsonSchema;
use serde::Deserialize;
use strum_macros::{IntoStaticStr, VariantArray};

/// Something that is counted in each run, and over all runs.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Counter {
    /// Runs that have ended, except the tutorial. It can be `of` heroes, arenas or a mode.
    Runs,
    /// Runs in which the final boss fell. It can be `of` heroes, arenas or a mode.
    Wins,
    /// The highest danger tier of a won run.
    Tier,
    /// Trials that were won. It can be `of` a trial.
    Trials,
    /// Deaths. It can be `of` the monsters that dealt the last blow.
    Deaths,
    /// Seconds on the run's clock.
    Seconds,
    /// The highest score.
    Score,
    /// The highest level.
    Level,
    /// Kills, of bosses too. It can be `of` monsters.
    Kills,
    /// Kills of elites.
    Elites,
    /// Bosses that fell with no hit on the hero since they rose. It can be `of` monsters.
    FlawlessBosses,
    /// Damage dealt. It can be `of` artifacts or mutations.
    Damage,
    /// Dodges, perfect or not.
    Dodges,
    /// Perfect dodges. It can be `of` heroes.
    PerfectDodges,
    /// Ripostes.
    Ripostes,
    /// Shots that a perfect dodge passed through or parried.
    DodgedShots,
    /// Monsters that a dodge seized.
    Grabs,
    /// The most stacks of Focus.
    Focus,
    /// The most perfect dodges with no hit between them.
    Streak,
    /// The most seconds with no hit.
    Unhurt,
    /// The most monsters within 5 m of the hero.
    Crowd,
    /// Hits on the hero, on a shield too.
    Hits,
    /// Times that the hero came back to life.
    Revivals,
    /// Artifacts in the build. It can be `of` artifacts.
    Artifacts,
    /// Masteries in the build.
    Masteries,
    /// Mutations in the build. It can be `of` mutations.
    Mutations,
    /// Blessings in the build.
    Blessings,
    /// Items used.
    Items,
    /// Gold earned, spent or not.
    Gold,
    /// XP gathered from orbs.
    Xp,
    /// Sites used. It can be `of` sites.
    Sites,
    /// Contracts kept. It can be `of` a contract.
    Contracts,
    /// Keywords asked about, each once in a run. It can be `of` a character.
    Topics,
}

/// The things that a count is limited to.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Selection {
    /// All bosses.
    Bosses,
    /// All combos.
    Combos,
    /// All secret sites.
    Secrets,
    /// All heroes.
    Heroes,
    /// All arenas.
    Arenas,
    /// One monster or boss.
    Monster(Link<Monster>),
    /// The monsters of a race.
    Race(Link<Race>),
    /// One artifact.
    Artifact(Link<Artifact>),
    /// One mutation.
    Mutation(Link<Mutation>),
    /// The mutations that have a tag.
    Tag(String),
    /// One site.
    Site(Link<Site>),
    /// One contract.
    Contract(Link<Contract>),
    /// The keywords of a character.
    Character(Link<Character>),
    /// One trial.
    Trial(Link<Trial>),
    /// One hero.
    Hero(Link<Hero>),
    /// One arena.
    Arena(#[schemars(extend("x-link" = ["scenes"]))] String),
    /// One mode.
    Mode(Link<Mode>),
}

/// An amount of something that the game counts.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Threshold {
    /// What is counted.
    pub count: Counter,
    /// What the count is limited to; by default, all of it counts.
    pub of: Option<Selection>,
    /// Whether each kind counts only once, such as each hero who has won.
    #[serde(default)]
    pub different: bool,
    /// How many.
    #[serde(default = "number::one_u32", with = "number::Integer::<0, 1_000_000_000>")]
    pub amount: u32,
}

/// What one count is about. The kind is a folder of `content/`, with bosses among `monsters`, or it
/// is `topics`, whose ids are written `character.topic`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Subject<'a> {
    pub kind: &'a str,
    pub id: &'a str,
}

impl<'a> From<(&'a str, &'a str)> for Subject<'a> {
    fn from((kind, id): (&'a str, &'a str)) -> Self {
        Self { kind, id }
    }
}

impl Counter {
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// Whether the count is a maximum, which doesn't add up over runs.
    pub fn is_peak(self) -> bool {
        use Counter::*;
        matches!(self, Tier | Score | Level | Focus | Streak | Unhurt | Crowd)
    }

    /// Whether it is counted only when a run is won or has ended.
    pub(crate) fn comes_with_the_result(self) -> bool {
        matches!(self, Self::Runs | Self::Wins | Self::Tier | Self::Trials | Self::Deaths)
    }

    /// The kinds of subject by which it is counted too.
    pub(crate) fn subject_kinds(self) -> &'static [&'static str] {
        match self {
            Self::Runs | Self::Wins => &["heroes", "arenas", "modes"],
            Self::Trials => &["trials"],
            Self::Deaths | Self::Kills | Self::FlawlessBosses => &["monsters"],
            Self::Damage => &["artifacts", "mutations"],
            Self::PerfectDodges => &["heroes"],
            Self::Artifacts => &["artifacts"],
            Self::Masteries => &["masteries"],
            Self::Mutations => &["mutations"],
            Self::Blessings => &["effects"],
            Self::Items => &["items"],
            Self::Sites => &["sites"],
            Self::Contracts => &["contracts"],
            Self::Topics => &["topics"],
            _ => &[],
        }
    }
}

impl Selection {
    pub(crate) fn kind(&self) -> &'static str {
        match self {
            Self::Bosses | Self::Monster(_) | Self::Race(_) => "monsters",
            Self::Combos | Self::Artifact(_) => "artifacts",
            Self::Mutation(_) | Self::Tag(_) => "mutations",
            Self::Secrets | Self::Site(_) => "sites",
            Self::Heroes | Self::Hero(_) => "heroes",
            Self::Arenas | Self::Arena(_) => "arenas",
            Self::Contract(_) => "contracts",
            Self::Character(_) => "topics",
            Self::Trial(_) => "trials",
            Self::Mode(_) => "modes",
        }
    }

    /// Whether it holds the definition of its own kind that has this id.
    fn contains(&self, id: &str, content: &Content) -> bool {
        match self {
            Self::Bosses => content.monsters.get(id).is_some_and(Monster::is_boss),
            Self::Combos => content.artifacts.get(id).is_some_and(|it| it.grade == Grade::Combo),
            Self::Secrets => content.sites.get(id).is_some_and(|it| it.secret),
            Self::Heroes | Self::Arenas => true,
            Self::Race(race) => {
                content.monsters.get(id).is_some_and(|it| it.race.name == race.name)
            }
            Self::Tag(tag) => {
                content.mutations.get(id).is_some_and(|it| it.tags.names().any(|own| own == *tag))
            }
            Self::Character(link) => id.rsplit_once('.').is_some_and(|it| it.0 == link.name),
            Self::Monster(Link { name, .. })
            | Self::Artifact(Link { name, .. })
            | Self::Mutation(Link { name, .. })
            | Self::Site(Link { name, .. })
            | Self::Contract(Link { name, .. })
            | Self::Trial(Link { name, .. })
            | Self::Hero(Link { name, .. })
            | Self::Mode(Link { name, .. })
            | Self::Arena(name) => name == id,
        }
    }

    fn check(&mut self, check: &mut Checker) {
        match self {
            Self::Bosses | Self::Combos | Self::Secrets | Self::Heroes | Self::Arenas => {}
            Self::Monster(link) => check.link("monster", link),
            Self::Race(link) => check.link("race", link),
            Self::Artifact(link) => check.link("artifact", link),
            Self::Mutation(link) => check.link("mutation", link),
            Self::Tag(tag) => *tag = normal_id(tag),
            Self::Site(link) => check.link("site", link),
            Self::Contract(link) => check.link("contract", link),
            Self::Character(link) => check.link("character", link),
            Self::Trial(link) => check.link("trial", link),
            Self::Hero(link) => check.link("hero", link),
            Self::Arena(id) => check.arena("arena", id),
            Self::Mode(link) => check.link("mode", link),
        }
    }
}

impl Threshold {
    pub(crate) fn of_all(count: Counter, amount: u32) -> Self {
        Self { count, of: None, different: false, amount }
    }

    /// Returns the kind of subject that it looks at, or `None` if it reads the plain total.
    pub fn subject_kind(&self) -> Option<&'static str> {
        let usual = || self.count.subject_kinds().first().copied().filter(|_| self.different);
        self.of.as_ref().map(Selection::kind).or_else(usual)
    }

    /// Whether a count about this subject is a part of it.
    pub fn covers(&self, subject: Subject, content: &Content) -> bool {
        self.subject_kind().is_none_or(|kind| kind == subject.kind)
            && self.of.as_ref().is_none_or(|of| of.contains(subject.id, content))
    }

    pub(super) fn check(&mut self, check: &mut Checker) {
        let (kinds, count) = (self.count.subject_kinds(), self.count.key());
        if let Some(of) = &mut self.of {
            check.within("of", |check| of.check(check));
            if !kinds.contains(&of.kind()) && !check.is_invalid("count") {
                check.error("of", format!("`{count}` are not counted by {}", of.kind()));
            }
        } else if self.different && kinds.is_empty() && !check.is_invalid("count") {
            check.error("different", format!("`{count}` has no different kinds"));
        }
    }

    /// Like [`check`](Self::check), for something that is to be reached.
    pub(super) fn check_as_goal(&mut self, check: &mut Checker) {
        self.check(check);
        if self.amount == 0 {
            check.error("amount", "`amount` must be at least 1");
        }
    }
}
