//! One attack of an artifact: its targeting and its payload.

use super::{AttackLook, Delivery, Effect, Spend, Trigger};
use crate::content::{
    Growth, Link, TagList, Unit,
    load::{Checker, number},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// One thing that an artifact does: when, at what, in what form, and with what result.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    /// Its name; needed only when another attack follows this one.
    #[serde(default)]
    pub id: String,
    /// When it fires.
    pub trigger: Trigger,
    /// What it is aimed at.
    #[serde(default)]
    pub(crate) target: Target,
    /// Metres within which it looks for a target.
    #[serde(default = "default_reach", with = "number::PositiveUpTo::<100>")]
    pub reach: f32,
    /// Monsters with one of these tags are targeted before all others.
    #[serde(default)]
    pub(crate) prefer: TagList,
    /// How it reaches its victims.
    pub delivery: Delivery,
    /// The most monsters that one blow of a shape hits, nearest first. What flies or circles ignores it.
    pub(crate) victims: Option<Growth>,
    /// Whether the first hit of each cast adds a charge to the artifact's gauge.
    #[serde(default)]
    pub fills_gauge: bool,
    /// It pays the highest of these prices that the gauge allows, and waits while it allows none.
    #[serde(default)]
    pub(crate) spends: Vec<Spend>,
    /// What happens to each victim.
    #[serde(default)]
    pub payload: Payload,
    /// What is seen and heard.
    #[serde(default)]
    pub look: AttackLook,
}

fn default_reach() -> f32 {
    12.0
}

/// What an attack is aimed at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Target {
    /// A boss in reach, else the nearest monster.
    #[default]
    Nearest,
    /// A boss in reach, else the farthest monster.
    Farthest,
    /// The monster with the most HP.
    Strongest,
    /// A boss in reach, else the thickest crowd.
    Densest,
    /// Like `nearest`, but along the hero's facing when there is none.
    Forward,
    /// Where the attack starts.
    #[serde(rename = "self")]
    Own,
}

/// What an attack does to each victim.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Payload {
    /// HP taken, before the damage formula.
    pub damage: Growth,
    /// Metres that it is pushed away from the attack.
    pub(crate) push: Growth,
    /// Metres that it is pulled toward the attack's centre.
    pub(crate) pull: Growth,
    /// The hero's shield is raised to this many HP.
    pub(crate) shield: Growth,
    /// HP that the hero regains.
    pub(crate) heal: Growth,
    /// Put on each victim, at the artifact's level.
    pub effects: Vec<Link<Effect>>,
    /// A factor on the damage of its effects; 1 by default.
    pub(crate) potency: Option<Growth>,
    /// A victim left with at most this share of its HP dies, from 0 to 1. Bosses never do.
    pub(crate) execute: Growth,
}

impl Payload {
    pub(crate) fn potency(&self, level: u32) -> f32 {
        self.potency.as_ref().map_or(1.0, |potency| potency.at(level))
    }

    pub(crate) fn amounts(&self) -> [(&'static str, &Growth, Unit); 5] {
        [
            ("damage", &self.damage, Unit::Plain),
            ("shield", &self.shield, Unit::Plain),
            ("heal", &self.heal, Unit::Plain),
            ("push", &self.push, Unit::Metres),
            ("pull", &self.pull, Unit::Metres),
        ]
    }
}

impl Attack {
    pub(super) fn check(&mut self, check: &mut Checker) {
        self.trigger.check(check);
        if let Some(victims) = &self.victims {
            check.growth("victims", victims, 1.0..=1_000.0);
        }
        check.tags("prefer", &mut self.prefer);
        self.delivery.check(check);
        check.within("payload", |check| {
            for (key, growth, _) in self.payload.amounts() {
                check.non_negative(key, growth);
            }
            check.growth("execute", &self.payload.execute, 0.0..=1.0);
            if let Some(potency) = &self.payload.potency {
                check.growth("potency", potency, 0.0..=1_000.0);
            }
            check.links("effects", &mut self.payload.effects);
        });
        self.look.check(check);
    }
}
