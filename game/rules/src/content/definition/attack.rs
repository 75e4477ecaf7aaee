use super::{AttackLook, Delivery, Effect};
use crate::{
    content::{
        Growth, Link, TagList, Unit,
        load::{Checker, number},
    },
    time::LONGEST_SECONDS,
};
use serde::Deserialize;

/// One thing that an artifact does: when, at what, in what form, and with what result.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    /// Needed only when another attack follows this one.
    #[serde(default)]
    pub id: String,
    /// When it fires.
    pub trigger: Trigger,
    /// What it is aimed at.
    #[serde(default)]
    pub target: Target,
    /// Metres within which it looks for a target.
    #[serde(default = "usual_reach", deserialize_with = "number::positive_up_to::<100, _>")]
    pub reach: f32,
    /// Monsters with one of these tags are targeted before all others.
    #[serde(default)]
    pub prefer: TagList,
    /// How it reaches its victims.
    pub delivery: Delivery,
    /// What happens to each of them.
    #[serde(default)]
    pub payload: Payload,
    /// What is seen and heard.
    #[serde(default)]
    pub look: AttackLook,
}

fn usual_reach() -> f32 {
    12.0
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Trigger {
    /// Every `period` seconds. One that needs a target and has none stays ready.
    Timer { period: Growth },
    /// Wherever the artifact's attack with this id hits.
    Hit { by: String },
    /// Wherever the artifact's attack with this id kills.
    Kill { by: String },
    /// As a dodge begins.
    Dodge,
    /// On a perfect dodge.
    PerfectDodge,
}

impl Trigger {
    pub(super) fn leader(&self) -> Option<&str> {
        match self {
            Self::Hit { by } | Self::Kill { by } => Some(by),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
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

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Payload {
    /// HP, before the damage formula.
    pub damage: Growth,
    /// Metres away from the attack.
    pub push: Growth,
    /// Metres toward the attack's centre.
    pub pull: Growth,
    /// The hero's shield is raised to this many HP.
    pub shield: Growth,
    /// HP that the hero regains.
    pub heal: Growth,
    /// Put on each victim, at the artifact's level.
    pub effects: Vec<Link<Effect>>,
}

impl Payload {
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
        const SHORTEST_PERIOD: f32 = 0.05;
        if let Trigger::Timer { period } = &self.trigger {
            check.within("trigger.timer", |check| {
                check.growth("period", period, SHORTEST_PERIOD..=LONGEST_SECONDS);
            });
        }
        check.tags("prefer", &mut self.prefer);
        self.delivery.check(check);
        check.within("payload", |check| {
            for (key, growth, _) in self.payload.amounts() {
                check.amount(key, growth);
            }
            check.links("effects", &mut self.payload.effects);
        });
        self.look.check(check);
    }
}
