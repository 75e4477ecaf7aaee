//! Applying an attack's payload: damage, knockback, effects, healing and shields.

use super::{CastOrigin, WeaponContext};
use crate::{
    content::{Content, Trigger, load::number},
    run::{
        AttackSource, Event,
        combat::{
            damage::DamageRoll,
            status::{AppliedEffect, EffectStrength},
        },
    },
};
use glam::Vec2;

/// The direction of an attack's knockback.
#[derive(Clone, Copy)]
pub(super) enum Knockback {
    /// Away from a centre. A pull goes toward the same centre.
    From(Vec2),
    Along(Vec2),
}

impl AttackSource {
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
    pub(super) fn hit(&mut self, source: AttackSource, index: usize, knockback: Knockback) {
        let (content, level) = (self.ctx.content, source.level);
        let (payload, victim) = (&source.attack(content).payload, &mut self.horde.monsters[index]);
        if victim.removal.is_some() || victim.is_immune() {
            return;
        }
        let strength = (source.boost * self.hero.stats.power).min(number::MAX);
        let damage = payload.damage.at(level) * strength;
        if damage > 0.0 {
            let critical_chance = self.hero.stats.critical_chance;
            let Some(roll) =
                DamageRoll::roll(damage, critical_chance, victim.defences(content), self.ctx)
            else {
                return;
            };
            victim.take_damage(roll, Some(source.artifact), self.ctx);
        }
        if !victim.is_boss() && victim.hp <= victim.max_hp * payload.execute.at(level) {
            let execution = DamageRoll { damage: victim.hp, critical: true };
            victim.take_damage(execution, Some(source.artifact), self.ctx);
        }
        let (away, room) = match knockback {
            Knockback::From(centre) => (victim.position - centre).normalize_and_length(),
            Knockback::Along(direction) => (direction, f32::MAX),
        };
        let pull = payload.pull.at(level).min(room);
        let controls =
            pull > 0.0 || payload.effects.iter().any(|it| content.effects[it.id()].control);
        let control_share = if controls { victim.count_control(self.ctx) } else { 1.0 };
        victim.push(away * (payload.push.at(level) - pull * control_share), content);
        let effect_strength =
            EffectStrength { control_share, potency: payload.potency(level) * strength };
        source
            .applied_effects(content)
            .for_each(|it| victim.apply_effect(it, effect_strength, self.ctx));
        let origin = CastOrigin { place: victim.position, victim: Some(victim.serial) };
        let is_kill = victim.removal.is_some();
        if source.attack(content).fills_gauge && self.charging.last() != Some(&source) {
            self.charging.push(source);
        }
        self.support_hero(source);
        self.queue_followers(source, origin, |trigger| match trigger {
            Trigger::Hit { .. } => true,
            Trigger::Kill { .. } => is_kill,
            _ => false,
        });
    }

    /// Applies the whole payload to the hero.
    pub(super) fn apply_to_hero(&mut self, source: AttackSource) {
        for applied in source.applied_effects(self.ctx.content) {
            self.hero.apply_effect(applied, self.ctx);
        }
        self.support_hero(source);
    }

    fn support_hero(&mut self, source: AttackSource) {
        let payload = &source.attack(self.ctx.content).payload;
        self.hero.heal(payload.heal.at(source.level));
        let shield = payload.shield.at(source.level);
        if shield > self.hero.shield {
            self.hero.shield = shield;
            self.ctx.events.push(Event::ShieldUp);
        }
    }
}
