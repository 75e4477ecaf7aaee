//! Pots, the items on the ground, and what an item does.

use super::{obstacles::Obstacles, orbs::Orbs};
use crate::{
    content::{Id, Item},
    geometry::on_screen,
    random::{Rng, Stream},
    run::{
        Event, Hero, HitCause, Shot,
        combat::{damage::DamageRoll, status::AppliedEffect},
        monsters::Horde,
        tick::TickContext,
    },
    time::{Tick, at_least_one_tick},
};
use glam::Vec2;

/// The radius of a pot, in metres.
const POT_RADIUS: f32 = 0.5;
/// The ticks before a drop can be picked up, so that the player sees it.
const PICKUP_DELAY: Tick = 20;
/// Beyond this many drops, the oldest is removed.
const MAX_DROPS: usize = 64;

#[derive(Clone, Debug)]
pub struct DroppedItem {
    pub item: Id<Item>,
    pub position: Vec2,
    pub dropped: Tick,
}

#[derive(Clone)]
pub(crate) struct Loot {
    pub(crate) rng: Rng,
    pub(crate) has_pots: bool,
    pub(crate) pots: Vec<Vec2>,
    pub(crate) drops: Vec<DroppedItem>,
    /// The elites that must yet be killed before one drops a mutation, times the rules' share.
    pub(crate) mutation_debt: f32,
}

impl Loot {
    pub(crate) fn new(seed: u64, has_pots: bool) -> Self {
        Self {
            rng: Rng::new(seed, Stream::Loot),
            has_pots,
            pots: Vec::new(),
            drops: Vec::new(),
            mutation_debt: 0.0,
        }
    }

    pub(crate) fn drop_at(&mut self, position: Vec2, ctx: &TickContext) {
        let item =
            self.rng.weighted(ctx.content.items.iter().map(|(id, item)| (id, item.drop_weight)));
        item.into_iter().for_each(|item| self.place(item, position, ctx));
    }

    /// Drops an elite's item. For a share of them, that is the one which offers a mutation.
    pub(crate) fn drop_from_elite(&mut self, position: Vec2, luck: f32, ctx: &TickContext) {
        let Some(rules) = ctx.content.rules.mutations.as_ref().filter(|it| it.elite_share > 0.0)
        else {
            return self.drop_at(position, ctx);
        };
        // The margin keeps five times 0.2 from falling just short of one.
        if self.mutation_debt < 1e-4 {
            self.mutation_debt += 1.0;
            self.place(rules.elite_drop.id(), position, ctx);
        } else {
            self.drop_at(position, ctx);
        }
        self.mutation_debt -= (rules.elite_share * luck).min(1.0);
    }

    pub(crate) fn place(&mut self, item: Id<Item>, position: Vec2, ctx: &TickContext) {
        self.drops.push(DroppedItem { item, position, dropped: ctx.now });
        if self.drops.len() > MAX_DROPS {
            // A mutation is worth too much to be lost to a heap of coins.
            let is_common = |drop: &DroppedItem| !ctx.content.items[drop.item].offers_mutation;
            self.drops.remove(self.drops.iter().position(is_common).unwrap_or(0));
        }
    }

    /// Spawns pots off screen, and breaks those that the hero or an attack touches.
    pub(crate) fn update_pots(
        &mut self,
        hero: &Hero,
        shots: &[Shot],
        obstacles: &Obstacles,
        ctx: &mut TickContext,
    ) {
        let horde = &ctx.content.rules.horde;
        let Some(rules) = ctx.content.rules.pots.as_ref().filter(|_| self.has_pots) else {
            return;
        };
        self.pots.retain(|pot| pot.distance(hero.position) <= horde.removal_distance);
        if ctx.now.is_multiple_of(at_least_one_tick(rules.every))
            && self.pots.len() < rules.most as usize
        {
            let place = hero.position + self.rng.in_ring(horde.spawn_near, horde.spawn_far);
            self.pots.push(obstacles.nearest_free(place, hero.body()));
        }
        let is_struck = |pot: &Vec2| {
            pot.distance(hero.position) < hero.radius + POT_RADIUS
                || shots.iter().any(|shot| shot.position.distance(*pot) < shot.radius + POT_RADIUS)
                || ctx.events.iter().any(|it| matches!(it, Event::Burst { shape, .. } if shape.distance(*pot) < POT_RADIUS))
        };
        for position in self.pots.extract_if(.., |pot| is_struck(pot)).collect::<Vec<_>>() {
            ctx.events.push(Event::PotBreak { position });
            self.drop_at(position, ctx);
        }
    }

    /// Takes the drops in the hero's reach off the ground.
    pub(crate) fn pick_up(&mut self, hero: &Hero, ctx: &TickContext) -> Vec<Id<Item>> {
        let is_taken = |drop: &mut DroppedItem| {
            ctx.now >= drop.dropped + PICKUP_DELAY
                && drop.position.distance(hero.position)
                    <= hero.stats.pickup_radius.max(hero.radius)
        };
        self.drops.extract_if(.., is_taken).map(|drop| drop.item).collect()
    }

    pub(crate) fn apply(
        &mut self,
        id: Id<Item>,
        hero: &mut Hero,
        horde: &mut Horde,
        orbs: &mut Orbs,
        ctx: &mut TickContext,
    ) {
        let item = &ctx.content.items[id];
        ctx.events.push(Event::ItemUse { item: id });
        hero.heal(hero.stats.max_hp * item.heal);
        let gold =
            item.gold.as_ref().map_or(0.0, |gold| self.rng.between(gold.min, gold.max).round());
        hero.earn_gold(gold);
        for effect in &item.effects {
            hero.apply_effect(AppliedEffect { effect: effect.id(), level: 1, owner: None }, ctx);
        }
        if item.draws_orbs {
            orbs.attract_all();
        }
        for monster in horde.monsters.iter_mut().filter(|_| item.clears_screen) {
            if monster.is_ordinary() && on_screen(hero.position, monster.position) {
                monster.take_damage(
                    DamageRoll::unmitigated(monster.hp + monster.shield()),
                    HitCause::Other,
                    ctx,
                );
            }
        }
    }
}
