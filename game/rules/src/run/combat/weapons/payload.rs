//! What an attack does to whom it reaches.

use super::{Origin, WeaponContext};
use crate::{
    content::{Content, Trigger, load::number::LARGEST},
    run::{
        Event, Source,
        combat::{
            damage::Wound,
            status::{AppliedEffect, Grip},
        },
    },
};
use glam::Vec2;

/// Which way an attack pushes.
#[derive(Clone, Copy)]
pub(super) enum Thrust {
    /// Away from a centre, which is also where it pulls to.
    From(Vec2),
    Along(Vec2),
}

impl Source {
    fn applied_effects(self, content: &Content) -> impl Iterator<Item = AppliedEffect> {
        let effects = self.attack(content).payload.effects.iter();
        effects.map(move |it| AppliedEffect {
            effect: it.id(),
            level: self.level,
            artifact: Some(self.artifact),
        })
    }
}

impl WeaponContext<'_, '_> {
    pub(super) fn hit(&mut self, source: Source, index: usize, thrust: Thrust) {
        let (content, level) = (self.ctx.content, source.level);
        let (payload, victim) = (&source.attack(content).payload, &mut self.horde.monsters[index]);
        if victim.removal.is_some() || victim.is_immune() {
            return;
        }
        let strength = (source.boost * self.hero.stats.power).min(LARGEST);
        let damage = payload.damage.at(level) * strength;
        if damage > 0.0 {
            let critical_chance = self.hero.stats.critical_chance;
            let Some(wound) = Wound::roll(damage, critical_chance, victim.guard(content), self.ctx)
            else {
                return;
            };
            victim.suffer(wound, Some(source.artifact), self.ctx);
        }
        if !victim.is_boss() && victim.hp <= victim.max_hp * payload.execute.at(level) {
            let last_blow = Wound { damage: victim.hp, critical: true };
            victim.suffer(last_blow, Some(source.artifact), self.ctx);
        }
        let (away, room) = match thrust {
            Thrust::From(centre) => (victim.position - centre).normalize_and_length(),
            Thrust::Along(direction) => (direction, f32::MAX),
        };
        let pull = payload.pull.at(level).min(room);
        let controls =
            pull > 0.0 || payload.effects.iter().any(|it| content.effects[it.id()].control);
        let hold = if controls { victim.brace(self.ctx) } else { 1.0 };
        victim.push(away * (payload.push.at(level) - pull * hold), content);
        let grip = Grip { hold, potency: payload.potency(level) * strength };
        source.applied_effects(content).for_each(|it| victim.apply_effect(it, grip, self.ctx));
        let origin = Origin { place: victim.position, victim: Some(victim.serial) };
        let is_kill = victim.removal.is_some();
        if source.attack(content).fills_gauge && self.charging.last() != Some(&source) {
            self.charging.push(source);
        }
        self.support_hero(source);
        self.set_off_followers(source, origin, |trigger| match trigger {
            Trigger::Hit { .. } => true,
            Trigger::Kill { .. } => is_kill,
            _ => false,
        });
    }

    /// The whole payload is for the hero.
    pub(super) fn bless(&mut self, source: Source) {
        for applied in source.applied_effects(self.ctx.content) {
            self.hero.apply_effect(applied, self.ctx);
        }
        self.support_hero(source);
    }

    fn support_hero(&mut self, source: Source) {
        let payload = &source.attack(self.ctx.content).payload;
        self.hero.heal(payload.heal.at(source.level));
        let shield = payload.shield.at(source.level);
        if shield > self.hero.shield {
            self.hero.shield = shield;
            self.ctx.events.push(Event::ShieldUp);
        }
    }
}
