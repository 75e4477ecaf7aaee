//! Modifiers, and the arithmetic by which they change a stat.

use super::{
    Condition, Growth, Quantity, Stat,
    load::{Checker, number},
};
use schemars::JsonSchema;
use serde::Deserialize;

/// What a modifier does with its value.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Operation {
    /// Adds it to the stat.
    Add,
    /// Takes it from the stat.
    Subtract,
    /// Multiplies the stat by it.
    Multiply,
    /// Divides the stat by it.
    Divide,
}

/// A change to one stat.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Modifier {
    /// The value to change.
    pub stat: Stat,
    /// Additions and subtractions come first, then multiplications and divisions.
    pub(crate) op: Operation,
    /// In the stat's unit, or a factor.
    pub(crate) value: Growth,
    /// It counts only while this holds. One that asks about the source or the victim of an attack
    /// is applied after all others.
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
    /// It counts once for each of these. A factor adds up: 1.01 ten times is 1.1.
    pub per: Option<Quantity>,
    /// The most times that it counts.
    pub most: Option<f32>,
}

impl Modifier {
    /// Whether it makes its bearer walk more slowly.
    pub fn slows(&self) -> bool {
        let value = self.value.at(1);
        self.stat == Stat::Speed
            && match self.op {
                Operation::Add => false,
                Operation::Subtract => value > 0.0,
                Operation::Multiply => value < 1.0,
                Operation::Divide => value > 1.0,
            }
    }

    /// Whether it applies only to some attacks or victims, and not to the hero's own stats.
    pub(crate) fn is_limited(&self) -> bool {
        self.needs_victim() || self.condition.as_ref().is_some_and(Condition::asks_of_source)
    }

    pub(crate) fn needs_victim(&self) -> bool {
        self.condition.as_ref().is_some_and(Condition::asks_of_victim)
            || self.per.as_ref().is_some_and(Quantity::is_of_victim)
    }

    /// Whether its size can change from one moment to the next.
    pub fn varies(&self) -> bool {
        self.per.is_some() || self.condition.as_ref().is_some_and(Condition::varies)
    }

    /// Whether it always counts, once, and for everything.
    pub(crate) fn is_plain(&self) -> bool {
        self.per.is_none() && self.condition.is_none()
    }

    pub(crate) fn change(&self, level: u32) -> Change {
        Change { stat: self.stat, op: self.op, value: self.value.at(level) }
    }

    /// The change when it counts so many `times`, or `most` times if that is fewer.
    pub(crate) fn repeated(&self, level: u32, times: f32) -> Change {
        let (once, times) = (self.change(level), times.min(self.most.unwrap_or(number::MAX)));
        let value = match self.op {
            Operation::Add | Operation::Subtract => once.value * times,
            Operation::Multiply => (1.0 + (once.value - 1.0) * times).max(0.0),
            Operation::Divide => (1.0 + (once.value - 1.0) * times).max(number::MIN_POSITIVE),
        };
        Change { value: value.min(number::MAX), ..once }
    }

    pub(crate) fn check(&mut self, check: &mut Checker) {
        let lowest = if self.op == Operation::Divide { number::MIN_POSITIVE } else { 0.0 };
        check.growth("value", &self.value, lowest..=number::MAX);
        Condition::check(&mut self.condition, check);
        self.per.iter_mut().for_each(|per| per.check(check));
        let (stat, key) = (self.stat.key(), if self.condition.is_some() { "if" } else { "per" });
        if check.is_invalid("stat") {
            return;
        }
        if self.needs_victim() && !self.stat.is_of_hits() {
            check.error(
                key,
                format!("`{stat}` is not read at a hit, so it can't depend on a victim"),
            );
        } else if self.is_limited() && !self.stat.can_be_limited() {
            check
                .error(key, format!("`{stat}` is the same for all attacks, whatever their source"));
        }
    }
}

/// A modifier whose level, condition and scaling have been worked out.
#[derive(Clone, Copy)]
pub(crate) struct Change {
    pub(crate) stat: Stat,
    op: Operation,
    pub(crate) value: f32,
}

/// Gathers the changes to one stat, so that their order makes no difference.
pub(super) struct Adjustment {
    sum: f32,
    factor: f32,
}

impl Adjustment {
    pub(super) fn of(base: f32) -> Self {
        Self { sum: base, factor: 1.0 }
    }

    pub(super) fn apply(&mut self, Change { op, value, .. }: Change) {
        match op {
            Operation::Add => self.sum += value,
            Operation::Subtract => self.sum -= value,
            Operation::Multiply => self.factor *= value,
            Operation::Divide => self.factor /= value,
        }
        self.factor = self.factor.min(number::MAX);
    }

    pub(super) fn value(&self) -> f32 {
        (self.sum * self.factor).clamp(0.0, number::MAX)
    }
}

/// Applies those of the changes that are to one stat.
pub(crate) fn modified(stat: Stat, base: f32, changes: impl Iterator<Item = Change>) -> f32 {
    let mut adjustment = Adjustment::of(base);
    changes.filter(|change| change.stat == stat).for_each(|change| adjustment.apply(change));
    adjustment.value()
}
