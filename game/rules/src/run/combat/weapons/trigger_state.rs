//! What triggers remember from one tick to the next.

use crate::{
    content::{Content, Id, Item, Limit, Owner, Trigger},
    run::{Event, combat::cooldown::Cooldown, editing::hot_reload::Remap},
    time::Tick,
};

/// Further occasions of one tick are dropped. Only thousands of levels at once come near it.
pub(crate) const MAX_PENDING: usize = 64;

#[derive(Clone, Debug, Default)]
pub(crate) struct TriggerState {
    /// An attack that has no entry here has never fired.
    pub(crate) cooldowns: Vec<AttackCooldown>,
    pub(crate) pending: Vec<Pending>,
}

#[derive(Clone, Debug)]
pub(crate) struct AttackCooldown {
    pub(crate) owner: Owner,
    pub(crate) attack: usize,
    pub(crate) cooldown: Cooldown,
}

/// Something that can happen at the end of a tick or between two, and so is answered in the next.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Pending {
    LevelUp,
    Orb,
    Pickup,
    ItemUse(Id<Item>),
}

impl Owner {
    /// How often one of its attacks may fire. An item starts anew each time that it is used.
    pub(crate) fn limit(self, attack: usize, content: &Content) -> Limit {
        let attack = &self.attacks(content)[attack];
        let is_once = matches!(attack.trigger, Trigger::Start) && !matches!(self, Self::Item(_));
        Limit { uses: if is_once { 1 } else { attack.uses }, ..attack.limit() }
    }
}

impl TriggerState {
    pub(crate) fn cooldown(&self, owner: Owner, attack: usize) -> Cooldown {
        let entry = self.cooldowns.iter().find(|it| it.owner == owner && it.attack == attack);
        entry.map_or_else(Cooldown::default, |entry| entry.cooldown)
    }

    pub(super) fn cooldown_mut(&mut self, owner: Owner, attack: usize) -> &mut Cooldown {
        let found = self.cooldowns.iter().position(|it| it.owner == owner && it.attack == attack);
        let index = found.unwrap_or_else(|| {
            self.cooldowns.push(AttackCooldown { owner, attack, cooldown: Cooldown::default() });
            self.cooldowns.len() - 1
        });
        &mut self.cooldowns[index].cooldown
    }

    pub(crate) fn note(&mut self, events: &[Event]) {
        let pending = events.iter().filter_map(|event| match *event {
            Event::LevelUp { .. } => Some(Pending::LevelUp),
            Event::OrbCollected { .. } => Some(Pending::Orb),
            Event::Pickup => Some(Pending::Pickup),
            Event::ItemUse { item } => Some(Pending::ItemUse(item)),
            _ => None,
        });
        self.pending.extend(pending.take(MAX_PENDING - self.pending.len()));
    }

    pub(crate) fn hot_reload(&mut self, map: &Remap, now: Tick) {
        self.cooldowns.retain_mut(|AttackCooldown { owner, attack, cooldown }| {
            let Some(new) = map.owner(*owner).filter(|it| *attack < it.attacks(map.new).len())
            else {
                return false;
            };
            let trigger = &new.attacks(map.new)[*attack].trigger;
            cooldown.hot_reload(new.limit(*attack, map.new), trigger, now);
            *owner = new;
            true
        });
        self.pending.retain_mut(|pending| match pending {
            Pending::ItemUse(item) => map.update(item),
            _ => true,
        });
    }
}
