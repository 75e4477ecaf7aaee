//! What an attack does at each hit: damage, knockback, effects, healing and shields.

use super::{CastOrigin, WeaponContext};
use crate::{
    content::{Effect, Id, Stats, Trigger, load::number},
    run::{
        AttackSource, Event, HitCause,
        combat::{
            damage::{Critical, DamageRoll},
            status::{AppliedEffect, EffectStrength},
        },
        situation::Situation,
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
    pub(super) fn applied(self, effect: Id<Effect>) -> AppliedEffect {
        AppliedEffect { effect, level: self.level, owner: Some(self.owner) }
    }
}

impl WeaponContext<'_, '_> {
    pub(super) fn hit(&mut self, source: AttackSource, index: usize, knockback: Knockback) {
        let (attack, victim) = (source.attack(self.ctx.content), &self.horde.monsters[index]);
        if victim.removal.is_some() || victim.is_immune() {
            return;
        }
        let stats = self.stats_against(source, index);
        let weakened = AttackSource {
            boost: source.boost * self.share_past_guard(index, knockback),
            ..source
        };
        let Some(damage) = self.deal_damage(weakened, index, &stats) else { return };
        self.afflict(source, index, knockback, &stats);
        let victim = &self.horde.monsters[index];
        let (origin, is_kill) =
            (CastOrigin::at_victim(victim.position, victim.serial), victim.removal.is_some());
        if attack.fills_gauge && self.output.charging.last() != Some(&source) {
            self.output.charging.push(source);
        }
        self.support_hero(source);
        self.queue_followers(
            AttackSource { trigger_damage: damage, ..source },
            origin,
            |trigger| match trigger {
                Trigger::Hit { .. } => true,
                Trigger::Kill { .. } => is_kill,
                _ => false,
            },
        );
    }

    /// Returns the share of a hit that gets past its victim's shield.
    fn share_past_guard(&mut self, index: usize, knockback: Knockback) -> f32 {
        let victim = &self.horde.monsters[index];
        let Some(guard) = victim.raised_guard(self.ctx.content) else { return 1.0 };
        let (monster, position, facing) = (victim.kind, victim.position, victim.facing);
        let toward_attack = match knockback {
            Knockback::From(centre) => (centre - position).try_normalize(),
            Knockback::Along(direction) => Some(-direction),
        };
        if toward_attack
            .is_none_or(|it| it.dot(facing) < libm::cosf(guard.angle.to_radians() / 2.0))
        {
            return 1.0;
        }
        self.ctx.events.push(Event::Blocked { monster, position, facing });
        1.0 - guard.blocks
    }

    /// Returns the stats of one hit, and reports the modifiers that act on its victim.
    fn stats_against(&mut self, source: AttackSource, index: usize) -> Stats {
        let victim = &self.horde.monsters[index];
        let general = Situation::new(self.hero, self.level, self.ctx.now, self.ctx.content);
        let situation = Situation { victim: Some(victim), source: Some(source.owner), ..general };
        self.limited.apply(&self.hero.stats, &situation, |owner| {
            if !self.output.boosters.contains(&owner) {
                self.output.boosters.push(owner);
                self.ctx.events.push(Event::BonusHit { owner, position: victim.position });
            }
        })
    }

    /// Returns the damage of the hit, or `None` if it was evaded.
    fn deal_damage(&mut self, source: AttackSource, index: usize, stats: &Stats) -> Option<f32> {
        let (content, AttackSource { owner, level, depth, .. }) = (self.ctx.content, source);
        let (payload, victim) = (&source.attack(content).payload, &mut self.horde.monsters[index]);
        let flat = payload.damage.at(level) * strength(source, stats);
        let critical = Critical { chance: stats.critical_chance, bonus: stats.critical_damage };
        let mut roll = DamageRoll::unmitigated(0.0);
        if flat > 0.0 {
            roll = DamageRoll::roll(flat, critical, victim.defences(content), self.ctx)?;
        }
        // The hit that is echoed has had its boost and the stats applied already.
        let echo = source.trigger_damage * payload.trigger_damage.at(level);
        let share = victim.max_hp * payload.max_hp_share(level, victim.is_boss());
        let damage = (roll.damage + share + echo).min(number::MAX);
        if flat > 0.0 || damage > 0.0 {
            let taken = victim.take_damage(
                DamageRoll { damage, ..roll },
                HitCause::Blow { owner, depth },
                self.ctx,
            );
            self.hero.steal_hp(taken * stats.lifesteal, content);
        }
        if !victim.is_boss() && victim.hp <= victim.max_hp * payload.execute.at(level) {
            let execution = DamageRoll { damage: victim.hp + victim.shield(), critical: true };
            victim.take_damage(execution, HitCause::Execution { owner, depth }, self.ctx);
        }
        Some(damage)
    }

    /// Pushes or pulls the victim, and puts the attack's effects on it.
    fn afflict(&mut self, source: AttackSource, index: usize, knockback: Knockback, stats: &Stats) {
        let (content, level) = (self.ctx.content, source.level);
        let payload = &source.attack(content).payload;
        let carrier = self
            .output
            .contagious
            .filter(|&it| payload.spreads_ailments && it != self.horde.monsters[index].serial)
            .and_then(|it| self.horde.find(it));
        let caught: Vec<_> = carrier.iter().flat_map(|carrier| carrier.status.ailments()).collect();
        let victim = &mut self.horde.monsters[index];
        let (away, room) = match knockback {
            Knockback::From(centre) => (victim.position - centre).normalize_and_length(),
            Knockback::Along(direction) => (direction, f32::MAX),
        };
        let pull = payload.pull.at(level).min(room);
        let potency = payload.potency(level) * strength(source, stats);
        let effects =
            payload.effects.iter().map(|it| (source.applied(it.id()), potency)).chain(caught);
        let controls =
            pull > 0.0 || effects.clone().any(|(it, _)| content.effects[it.effect].control);
        let control_share = if controls { victim.count_control(self.ctx) } else { 1.0 };
        victim.push(away * (payload.push.at(level) - pull * control_share), content);
        let (duration, extra_stacks) = (stats.duration, stats.extra_stacks as u32);
        for (applied, potency) in effects {
            victim.apply_effect(
                applied,
                EffectStrength { control_share, potency, duration, extra_stacks },
                self.ctx,
            );
        }
    }

    /// Applies the whole payload to the hero.
    pub(super) fn apply_to_hero(&mut self, source: AttackSource) {
        for effect in &source.attack(self.ctx.content).payload.effects {
            self.hero.apply_effect(source.applied(effect.id()), self.ctx);
        }
        self.support_hero(source);
    }

    fn support_hero(&mut self, source: AttackSource) {
        let (payload, hero) = (&source.attack(self.ctx.content).payload, &mut *self.hero);
        hero.heal(payload.healing(source.level, hero.stats.max_hp));
        let shield = payload.raised_shield(source.level, hero.shield);
        if shield > hero.shield {
            // A shield that grows a little at a time is announced only as it appears.
            let is_news = payload.shield_gain.is_none() || hero.shield <= 0.0;
            self.ctx.events.extend(is_news.then_some(Event::ShieldUp));
            hero.shield = shield;
        }
    }
}

/// The factor on an attack's damage and on that of its effects.
fn strength(source: AttackSource, stats: &Stats) -> f32 {
    (source.boost * stats.power).min(number::MAX)
}
