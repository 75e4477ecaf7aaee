//! The trigger `always`, which keeps an aura or companions in being while their owner is held.

use super::{CastOrigin, WeaponContext};
use crate::{
    content::{Delivery, Owner, Trigger},
    run::{AttackSource, Motion, Shot},
    time::ticks,
};

impl WeaponContext<'_, '_> {
    /// Replaces the shots that are missing, and removes those that are no longer kept.
    pub(super) fn sustain(&mut self, held: &[AttackSource], shots: &mut Vec<Shot>) {
        let content = self.ctx.content;
        let is_held = |owner: Owner| held.iter().any(|it| it.owner == owner);
        let is_sustained =
            |source: &AttackSource| matches!(source.attack(content).trigger, Trigger::Always);
        shots.retain(|shot| !is_sustained(&shot.source) || is_held(shot.source.owner));
        // An effect that comes again starts anew.
        self.triggers
            .cooldowns
            .retain(|it| !matches!(it.owner, Owner::Effect(_)) || is_held(it.owner));
        for (source, _) in held.iter().flat_map(|source| source.siblings(content)) {
            if is_sustained(&source) {
                self.keep_up(source, shots);
            }
        }
    }

    fn keep_up(&mut self, source: AttackSource, shots: &mut Vec<Shot>) {
        let (attack, origin) =
            (source.attack(self.ctx.content), CastOrigin::at(self.hero.position));
        let is_own =
            |shot: &Shot| shot.source.owner == source.owner && shot.source.attack == source.attack;
        let Some(scaled) = self.scaled_if_met(source, origin) else {
            return shots.retain(|shot| !is_own(shot));
        };
        let ((count, radius), mut standing) = (self.count_and_radius(source), 0);
        let wanted = if matches!(attack.delivery, Delivery::Companion { .. }) { count } else { 1 };
        // A shot that stays for minutes must follow the levels and the stats gained meanwhile.
        shots.retain_mut(|shot| {
            if !is_own(shot) {
                return true;
            }
            (shot.source, shot.radius) =
                (AttackSource { cast: shot.source.cast, ..scaled }, radius);
            if let Motion::Following { rank, .. } = &mut shot.motion {
                // The survivors close ranks, so that a newcomer gets a place of its own.
                *rank = standing;
            }
            standing += 1;
            standing <= wanted || !matches!(shot.motion, Motion::Following { .. })
        });
        if standing < wanted {
            self.attempt(source, CastOrigin { standing, ..origin });
        } else if attack.cooldown > 0.0 {
            // The cooldown counts from the loss, so that a fallen companion stays away for a while.
            self.triggers.cooldown_mut(source.owner, source.attack).full =
                self.ctx.now + ticks(attack.cooldown);
        }
    }
}
