//! The "if" of the grammar, and the quantities by which values scale. `run/situation.rs` evaluates
//! both.

use super::Effect;
use crate::content::{
    Link, Stat, TagList,
    load::{Checker, number},
};
use schemars::JsonSchema;
use serde::Deserialize;

/// Every key that is given must hold. The bearer is the hero, or the monster that reacts. The victim
/// is the monster that is hit, or the one that the trigger names.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Condition {
    /// The bearer has all of these tags.
    pub tags: TagList,
    /// The bearer has none of these tags.
    pub unless: TagList,
    /// The bearer has at most this share of its HP, from 0 to 1.
    pub hp_below: Option<f32>,
    /// The bearer has at least this share of its HP, from 0 to 1.
    pub hp_above: Option<f32>,
    /// Whether the bearer has a shield.
    pub shielded: Option<bool>,
    /// Whether the bearer moved in the last tick.
    pub moving: Option<bool>,
    /// The hero has stood still for so many seconds.
    pub still_for: Option<f32>,
    /// The hero has at least so many stacks of Focus.
    pub min_focus: Option<f32>,
    /// The hero has at most so many stacks of Focus.
    pub max_focus: Option<f32>,
    /// The hero carries at least so much gold.
    pub min_gold: Option<f32>,
    /// Whether a boss lives.
    pub boss_alive: Option<bool>,
    /// The run's clock shows at least so many seconds.
    pub after: Option<f32>,
    /// The run's clock shows fewer than so many seconds.
    pub before: Option<f32>,
    /// The attack that hits belongs to something with one of these tags.
    pub source_tags: TagList,
    /// The victim has one of these tags.
    pub victim_tags: TagList,
    /// The victim has at most this share of its HP, from 0 to 1.
    pub victim_hp_below: Option<f32>,
    /// The victim has at least this share of its HP, from 0 to 1.
    pub victim_hp_above: Option<f32>,
    /// Whether the victim is a boss or an elite.
    pub victim_is_elite: Option<bool>,
    /// Whether the victim has its back to the hero.
    pub victim_faces_away: Option<bool>,
    /// The victim, or the monster that reacts, is at most so many metres from the hero.
    pub within: Option<f32>,
    /// The victim, or the monster that reacts, is more than so many metres from the hero.
    pub beyond: Option<f32>,
}

impl Condition {
    pub(crate) fn asks_of_source(&self) -> bool {
        !self.source_tags.is_empty()
    }

    pub(crate) fn asks_of_victim(&self) -> bool {
        self.describes_victim() || self.within.or(self.beyond).is_some()
    }

    /// Like [`asks_of_victim`](Self::asks_of_victim), but for the distance, which a monster's
    /// reaction can ask about too.
    pub(crate) fn describes_victim(&self) -> bool {
        !self.victim_tags.is_empty()
            || self.victim_hp_below.or(self.victim_hp_above).is_some()
            || self.victim_is_elite.or(self.victim_faces_away).is_some()
    }

    /// Whether it can hold at one moment and not at the next, for the same attack.
    pub(crate) fn varies(&self) -> bool {
        let numbers = [
            self.hp_below,
            self.hp_above,
            self.still_for,
            self.min_focus,
            self.max_focus,
            self.min_gold,
            self.after,
            self.before,
        ];
        self.asks_of_victim()
            || !(self.tags.is_empty() && self.unless.is_empty())
            || numbers.iter().any(Option::is_some)
            || self.shielded.or(self.moving).or(self.boss_alive).is_some()
    }

    pub(in crate::content) fn check(condition: &mut Option<Self>, check: &mut Checker) {
        let Some(it) = condition else { return };
        check.within("if", |check| {
            check.tags("tags", &mut it.tags);
            check.tags("unless", &mut it.unless);
            check.tags("source_tags", &mut it.source_tags);
            check.tags("victim_tags", &mut it.victim_tags);
            let shares = [
                ("hp_below", it.hp_below),
                ("hp_above", it.hp_above),
                ("victim_hp_below", it.victim_hp_below),
                ("victim_hp_above", it.victim_hp_above),
            ];
            for (key, share) in shares {
                check.at_most((key, share.unwrap_or(0.0)), ("all of the HP", 1.0));
            }
            let ranges = [
                (shares[1], shares[0]),
                (shares[3], shares[2]),
                (("min_focus", it.min_focus), ("max_focus", it.max_focus)),
                (("after", it.after), ("before", it.before)),
                (("beyond", it.beyond), ("within", it.within)),
            ];
            for ((low_key, low), (high_key, high)) in ranges {
                check.at_most(
                    (low_key, low.unwrap_or(0.0)),
                    (high_key, high.unwrap_or(number::MAX)),
                );
            }
        });
    }
}

/// Something that is counted, for a value to scale by.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Quantity {
    /// Each stack of Focus.
    Focus,
    /// Each hundredth of its HP that the hero lacks.
    MissingHp,
    /// Each HP of the hero's shield.
    Shield,
    /// Each coin that the hero carries.
    Gold,
    /// Each of the hero's levels after the first.
    Level,
    /// Each second that the hero has stood still.
    Stillness,
    /// Each monster within 5 m of the hero.
    Nearby,
    /// Each companion and tower.
    Companions,
    /// Each stack of the effects that the hero has put on the victim.
    Ailments,
    /// Each stack of an effect on the hero.
    Stacks {
        /// The effect.
        of: Link<Effect>,
    },
    /// Each unit of a stat, as it is without the modifiers that scale by a stat.
    Stat {
        /// The stat.
        of: Stat,
    },
}

impl Quantity {
    pub(crate) fn is_of_victim(&self) -> bool {
        matches!(self, Self::Ailments)
    }

    pub(in crate::content) fn check(&mut self, check: &mut Checker) {
        if let Self::Stacks { of } = self {
            check.link("per.stacks.of", of);
        }
    }
}

/// Damage that grows with something.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DamageScaling {
    /// What is counted, as the attack fires.
    pub per: Quantity,
    /// The share of damage that each adds: 0.1 is +10%.
    pub bonus: f32,
    /// The most that count.
    pub most: Option<f32>,
}

impl DamageScaling {
    pub(crate) fn factor(&self, count: f32) -> f32 {
        (1.0 + self.bonus * count.min(self.most.unwrap_or(number::MAX))).min(number::MAX)
    }
}
