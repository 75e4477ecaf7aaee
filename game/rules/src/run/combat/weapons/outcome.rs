//! The outcomes that happen once as an attack fires, whatever it then hits.

use super::{CastOrigin, MAX_DEPTH, WeaponContext};
use crate::{
    content::{Id, Item, Owner},
    run::{AttackSource, Event},
};
use glam::Vec2;

/// How far an item is tossed beyond the hero's reach, in metres, so that it has to be fetched.
const TOSS: f32 = 2.0;

impl WeaponContext<'_, '_> {
    pub(super) fn apply_outcomes(&mut self, source: AttackSource, origin: CastOrigin) {
        let (content, level) = (self.ctx.content, source.level);
        let (payload, hero) = (&source.attack(content).payload, &mut *self.hero);
        let revive = payload.revive.at(level);
        if revive > 0.0 && hero.is_dead() {
            hero.hp = (hero.stats.max_hp * revive).max(1.0);
            self.ctx.events.push(Event::Revive { owner: source.owner });
        }
        for effect in &payload.bearer_effects {
            hero.apply_effect(source.applied(effect.id()), self.ctx);
        }
        let (mana, focus) = (payload.mana.at(level), payload.focus.count(level));
        if mana > 0.0 {
            hero.mana = (hero.mana + mana).min(hero.stats.max_mana);
        }
        if payload.clears_focus {
            hero.focus.stacks = 0;
        }
        if focus > 0 {
            hero.gain_focus(focus, u32::MAX, self.ctx);
        }
        if payload.readies_riposte {
            hero.focus.riposte_ready = hero.focus.riposte_ready.min(self.ctx.now);
        }
        let lost = (hero.gold as f32 * payload.gold_lost.at(level)).round() as u32;
        hero.spend_gold(lost.min(hero.gold));
        hero.earn_gold(payload.gold.count(level) as f32);
        self.output.resets_timers |= payload.resets_timers;
        payload.drops.iter().for_each(|item| self.drop_item(item.id(), origin.place));
        if let Some(brood) = &payload.summons
            && let Some(monster) = &brood.monster
        {
            self.horde.queue_brood(brood, monster.id(), origin.place);
        }
        for artifact in payload.casts.iter().filter(|_| source.depth < MAX_DEPTH) {
            let owner = Owner::Artifact(artifact.id());
            let borrowed = AttackSource {
                owner,
                level: level.min(owner.top_level(content)),
                depth: source.depth + 1,
                ..source
            };
            for (source, attack) in borrowed.siblings(content) {
                if attack.can_be_cast() {
                    self.queue(source, origin);
                }
            }
        }
    }

    fn drop_item(&mut self, item: Id<Item>, mut place: Vec2) {
        let (hero, reach) = (self.hero.position, self.hero.stats.pickup_radius);
        if place.distance(hero) <= reach {
            place = hero + self.ctx.rng.direction() * (reach + TOSS);
        }
        self.output.drops.push((item, self.obstacles.nearest_free(place, self.hero.body())));
    }
}
