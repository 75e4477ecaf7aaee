//! Where a shot or a hit comes from.

use crate::{
    content::{Attack, Content, Owner, Trigger},
    run::editing::hot_reload::Remap,
};
use std::mem::discriminant;

/// A hit or a kill that so many triggers have led to triggers nothing further. This ends every chain
/// of triggers that feed each other.
pub(super) const MAX_DEPTH: u8 = 3;

/// One attack of one owner, at the strength that it had when it fired.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AttackSource {
    pub owner: Owner,
    pub(crate) attack: usize,
    pub(crate) level: u32,
    pub(crate) boost: f32,
    /// The id of the cast, which all its shots share.
    pub(crate) cast: u32,
    /// The number of triggers that led to it.
    pub(crate) depth: u8,
    /// The damage of the hit that triggered it, with the attack's scaling applied.
    pub(crate) trigger_damage: f32,
}

impl AttackSource {
    /// The owner's first attack, with nothing added.
    pub(super) fn new(owner: Owner, level: u32) -> Self {
        Self { owner, attack: 0, level, boost: 1.0, cast: 0, depth: 0, trigger_damage: 0.0 }
    }

    pub fn attack<'a>(&self, content: &'a Content) -> &'a Attack {
        &self.owner.attacks(content)[self.attack]
    }

    /// Returns each of the owner's attacks, as strong as this one.
    pub(super) fn siblings(self, content: &Content) -> impl Iterator<Item = (Self, &Attack)> {
        let attacks = self.owner.attacks(content).iter().enumerate();
        attacks.map(move |(attack, definition)| (Self { attack, ..self }, definition))
    }

    pub(crate) fn is_valid(&self, content: &Content) -> bool {
        self.attack < self.owner.attacks(content).len()
            && self.level <= self.owner.top_level(content)
    }

    /// Remaps the owner, and returns whether the attack still has the same index, id and delivery.
    pub(super) fn hot_reload(&mut self, map: &Remap) -> bool {
        let was = self.attack(map.old);
        let Some(owner) = map.owner(self.owner) else { return false };
        (self.owner, self.level) = (owner, self.level.min(owner.top_level(map.new)));
        let is_sustained = |attack: &Attack| matches!(attack.trigger, Trigger::Always);
        (owner.attacks(map.new).get(self.attack)).is_some_and(|is| {
            is.id == was.id
                && discriminant(&is.delivery) == discriminant(&was.delivery)
                && is_sustained(is) == is_sustained(was)
        })
    }
}
