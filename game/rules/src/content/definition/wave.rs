//! The waves of monsters in a trial's stage.

use super::{Effect, Monster, TargetKind};
use crate::content::{
    Link,
    load::{Checker, number},
};
use schemars::JsonSchema;
use serde::Deserialize;

/// Monsters of one kind that a stage brings. One that leaves without being killed comes again.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Wave {
    /// Needed only when an objective clears it. Several waves may share one.
    #[serde(default)]
    pub(crate) id: String,
    /// What comes. A boss's altar is where it is put.
    pub(crate) monster: Link<Monster>,
    /// How many in all; 0 for no end.
    #[serde(with = "number::Integer::<0, 10_000>")]
    pub(crate) count: u32,
    /// How many at a time.
    #[serde(default = "number::one_u32", with = "number::Integer::<1, 500>")]
    pub(crate) group: u32,
    /// Seconds between groups.
    #[serde(default = "number::one", with = "number::Positive")]
    pub(crate) every: f32,
    /// Seconds before the first group.
    #[serde(default)]
    pub(crate) delay: f32,
    /// It waits while so many of its own are alive.
    #[serde(default = "default_most", with = "number::Integer::<1, 2_000>")]
    pub(crate) most_alive: u32,
    /// Where it comes, in metres from the hero's start, as `[x, z]`; by default around the hero.
    pub(crate) at: Option<[f32; 2]>,
    /// Metres from there to the ring in which a group stands: by default 0, or 12 around the hero.
    pub(crate) distance: Option<f32>,
    /// When given, its `delay` starts only once the hero is within so many metres of `at`.
    pub(crate) wakes: Option<f32>,
    /// Makes each an elite with this affix, one of those in the rules.
    pub(crate) elite: Option<Link<Effect>>,
    /// Hit points, in place of the monster's or the elite's own.
    pub(crate) hp: Option<f32>,
    /// A factor on its damage.
    #[serde(default = "number::one")]
    pub(crate) damage_factor: f32,
    /// A factor on its speed.
    #[serde(default = "number::one", with = "number::PositiveUpTo::<4>")]
    pub(crate) speed_factor: f32,
    /// What it goes for, in place of the monster's own `targets`.
    pub(crate) targets: Option<Vec<TargetKind>>,
}

fn default_most() -> u32 {
    200
}

impl Wave {
    pub(crate) fn is_called(&self, id: &str) -> bool {
        self.id.trim().eq_ignore_ascii_case(id.trim())
    }

    pub(crate) fn is_endless(&self) -> bool {
        self.count == 0
    }

    pub(super) fn check(&mut self, check: &mut Checker) {
        const MIN_WAKE_DISTANCE: f32 = 3.0;
        check.link("monster", &mut self.monster);
        if let Some(affix) = &mut self.elite {
            check.link("elite", affix);
        }
        check.at_most(("distance", self.distance.unwrap_or(0.0)), ("the limit", 100.0));
        if self.hp.is_some_and(|hp| hp < 1.0) {
            check.error("hp", "`hp` must be at least 1");
        }
        match self.wakes {
            Some(_) if self.at.is_none() && !check.is_invalid("at") => {
                check.error("wakes", "`wakes` needs a place `at`");
            }
            Some(metres) if metres < MIN_WAKE_DISTANCE => {
                check.error("wakes", format!("`wakes` must be at least {MIN_WAKE_DISTANCE}"));
            }
            _ => {}
        }
    }
}
