//! Pots, the items on the ground, and what an item does.

use super::{
    Event, Hero, Moment, Shot, damage::Wound, horde::Horde, obstacles::Obstacles, orbs::Orbs,
    status::Affliction,
};
use crate::{
    content::{Id, Item},
    geometry::on_screen,
    random::{Dice, Stream},
    time::{Tick, at_least_one_tick},
};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// Metres.
const POT_RADIUS: f32 = 0.5;
/// Ticks for which a drop lies before it can be taken, so that it is seen.
const SETTLING: Tick = 20;
/// Past this, the oldest is gone.
const MOST_DROPS: usize = 64;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DroppedItem {
    pub item: Id<Item>,
    pub position: Vec2,
    pub dropped: Tick,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Loot {
    pub(super) dice: Dice,
    has_pots: bool,
    pub(super) pots: Vec<Vec2>,
    pub(super) drops: Vec<DroppedItem>,
}

impl Loot {
    pub(super) fn new(seed: u64, has_pots: bool) -> Self {
        Self { dice: Dice::new(seed, Stream::Loot), has_pots, pots: Vec::new(), drops: Vec::new() }
    }

    pub(super) fn drop_at(&mut self, position: Vec2, moment: &Moment) {
        let item = self
            .dice
            .weighted(moment.content.items.iter().map(|(id, item)| (id, item.drop_weight)));
        self.drops.extend(item.map(|item| DroppedItem { item, position, dropped: moment.now }));
        if self.drops.len() > MOST_DROPS {
            self.drops.remove(0);
        }
    }

    /// Sets pots out of sight, and breaks those that the hero or an attack touches.
    pub(super) fn tend_pots(
        &mut self,
        hero: &Hero,
        shots: &[Shot],
        obstacles: &Obstacles,
        moment: &mut Moment,
    ) {
        let horde = &moment.content.rules.horde;
        let Some(rules) = moment.content.rules.pots.as_ref().filter(|_| self.has_pots) else {
            return;
        };
        self.pots.retain(|pot| pot.distance(hero.position) <= horde.removal_distance);
        if moment.now.is_multiple_of(at_least_one_tick(rules.every))
            && self.pots.len() < rules.most as usize
        {
            let place = hero.position + self.dice.in_ring(horde.spawn_near, horde.spawn_far);
            self.pots.push(obstacles.nearest_free(place, hero.body()));
        }
        let is_struck = |pot: &Vec2| {
            pot.distance(hero.position) < hero.radius + POT_RADIUS
                || shots.iter().any(|shot| shot.position.distance(*pot) < shot.radius + POT_RADIUS)
                || moment.events.iter().any(|it| matches!(it, Event::Burst { shape, .. } if shape.distance(*pot) < POT_RADIUS))
        };
        for position in self.pots.extract_if(.., |pot| is_struck(pot)).collect::<Vec<_>>() {
            moment.events.push(Event::PotBreak { position });
            self.drop_at(position, moment);
        }
    }

    /// Takes the drops in the hero's reach off the ground.
    pub(super) fn pick_up(&mut self, hero: &Hero, moment: &Moment) -> Vec<Id<Item>> {
        let is_taken = |drop: &mut DroppedItem| {
            moment.now >= drop.dropped + SETTLING
                && drop.position.distance(hero.position)
                    <= hero.stats.pickup_radius.max(hero.radius)
        };
        self.drops.extract_if(.., is_taken).map(|drop| drop.item).collect()
    }

    pub(super) fn apply(
        &mut self,
        id: Id<Item>,
        hero: &mut Hero,
        horde: &mut Horde,
        orbs: &mut Orbs,
        moment: &mut Moment,
    ) {
        let item = &moment.content.items[id];
        moment.events.push(Event::ItemUse { item: id });
        hero.heal(hero.stats.max_hp * item.heal);
        let gold =
            item.gold.as_ref().map_or(0.0, |gold| self.dice.between(gold.min, gold.max).round());
        hero.gold = hero.gold.saturating_add(gold as u32);
        for effect in &item.effects {
            hero.afflict(Affliction { effect: effect.id(), level: 1, artifact: None }, moment);
        }
        if item.draws_orbs {
            orbs.draw_all();
        }
        for monster in horde.monsters.iter_mut().filter(|_| item.clears_screen) {
            if monster.is_ordinary() && on_screen(hero.position, monster.position) {
                monster.suffer(Wound::plain(monster.hp), None, moment);
            }
        }
    }
}
