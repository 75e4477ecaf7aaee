//! The definition of a minute event.

use super::{Arenas, Monster};
use crate::content::{
    Growth, Link,
    load::{Checker, Definition, number},
};
use schemars::JsonSchema;
use serde::Deserialize;

/// A file in `events`: monsters that come in formation, on a full minute at which no boss is due.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MinuteEvent {
    /// Announced across the screen, in English.
    pub name: String,
    /// What players read about it, in English.
    #[serde(default)]
    pub description: String,
    /// Seconds into the run from which it can come.
    #[serde(default)]
    pub(crate) from: f32,
    /// How often, against the other events.
    #[serde(default = "number::one")]
    pub(crate) weight: f32,
    /// What comes.
    pub monster: Link<Monster>,
    /// How many; its level is the run's minute.
    pub(crate) count: Growth,
    /// Whether they are elites.
    #[serde(default)]
    pub(crate) elite: bool,
    /// How they stand.
    pub(crate) formation: Formation,
    /// Metres from the hero; never nearer than the rules' safe distance.
    #[serde(with = "number::PositiveUpTo::<100>")]
    pub(crate) distance: f32,
    /// When given, they run straight across at this many metres a second, and follow nobody.
    #[serde(default)]
    pub(crate) rush: f32,
    /// Where it comes; everywhere by default.
    #[serde(default)]
    pub arenas: Arenas,
}

/// How an event's monsters stand.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Formation {
    /// All around the hero.
    Ring,
    /// Abreast, on one side.
    Line,
    /// Close together, on one side.
    Pack,
}

impl Definition for MinuteEvent {
    const FOLDERS: &[&str] = &["events"];
    const NOUN: &str = "event";

    fn check(&mut self, check: &mut Checker) {
        check.link("monster", &mut self.monster);
        check.growth("count", &self.count, 0.0..=10_000.0);
        check.at_most(("rush", self.rush), ("the limit", 20.0));
    }
}
