//! What stands between a trigger and a cast: the cooldown, the condition, the chance and the scaling.

use super::{CastOrigin, MAX_FOLLOW_UPS, WeaponContext};
use crate::{
    content::{Trigger, load::number},
    run::{AttackSource, situation::Situation},
};

/// What came of a trigger.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Attempt {
    Fired,
    /// It lost its roll of chance, which uses up a timer's turn.
    Unlucky,
    /// It lacks a target, a charge or its condition, or is cooling down.
    Waiting,
}

impl WeaponContext<'_, '_> {
    /// Casts an attack that has been triggered, if all else allows it.
    pub(super) fn attempt(&mut self, source: AttackSource, origin: CastOrigin) -> Attempt {
        let (attack, now) = (source.attack(self.ctx.content), self.ctx.now);
        let limit = source.owner.limit(source.attack, self.ctx.content);
        let is_limited = limit.cooldown > 0.0 || limit.uses > 0;
        if is_limited
            && self.triggers.cooldown(source.owner, source.attack).stock_left(limit, now) == 0
        {
            return Attempt::Waiting;
        }
        let Some(source) = self.scaled_if_met(source, origin) else { return Attempt::Waiting };
        if attack.chance < 1.0 && !self.ctx.rng.chance(attack.chance * self.hero.stats.luck) {
            // What is tried only once must not be tried again in the next tick.
            if matches!(attack.trigger, Trigger::Start) && is_limited {
                self.triggers.cooldown_mut(source.owner, source.attack).spend(limit, now);
            }
            return Attempt::Unlucky;
        }
        if !self.cast(source, origin) {
            return Attempt::Waiting;
        }
        if is_limited {
            self.triggers.cooldown_mut(source.owner, source.attack).spend(limit, now);
        }
        Attempt::Fired
    }

    /// Returns the source with its attack's scaling applied, or `None` if its condition fails.
    pub(super) fn scaled_if_met(
        &self,
        source: AttackSource,
        origin: CastOrigin,
    ) -> Option<AttackSource> {
        let attack = source.attack(self.ctx.content);
        if attack.condition.is_none() && attack.scaling.is_empty() {
            return Some(source);
        }
        let victim = origin.victim.and_then(|serial| self.horde.find(serial));
        let situation = Situation {
            victim,
            past_tags: origin.past_tags,
            source: origin.hit_by,
            ..self.situation()
        };
        if attack.condition.as_ref().is_some_and(|it| !situation.meets(it)) {
            return None;
        }
        let scaled = |value: f32| {
            let factors = attack.scaling.iter().map(|it| it.factor(situation.count(&it.per)));
            factors.fold(value, |value, factor| (value.min(number::MAX) * factor).min(number::MAX))
        };
        let (boost, trigger_damage) = (scaled(source.boost), scaled(source.trigger_damage));
        Some(AttackSource { boost, trigger_damage, ..source })
    }

    pub(super) fn queue(&mut self, source: AttackSource, origin: CastOrigin) {
        if self.output.follow_ups.len() < MAX_FOLLOW_UPS {
            self.output.follow_ups.push((source, origin));
        }
    }

    /// Queues the attacks that follow `source` and whose trigger `is_met`.
    pub(super) fn queue_followers(
        &mut self,
        source: AttackSource,
        origin: CastOrigin,
        is_met: impl Fn(&Trigger) -> bool,
    ) {
        let id = &source.attack(self.ctx.content).id;
        for (follower, attack) in source.siblings(self.ctx.content) {
            if attack.trigger.leader().is_some_and(|leader| leader.eq_ignore_ascii_case(id))
                && is_met(&attack.trigger)
            {
                self.queue(follower, origin);
            }
        }
    }

    pub(super) fn cast_follow_ups(&mut self) {
        while let Some(&(source, origin)) = self.output.follow_ups.get(self.output.followed) {
            self.output.followed += 1;
            self.attempt(source, origin);
        }
    }
}
