//! When attacks fire: on timers, dodges, ripostes and gauges, and after one another.

use super::{CastOrigin, MAX_FOLLOW_UPS, WeaponContext};
use crate::{
    content::{Slot, Trigger},
    run::{AttackSource, OwnedArtifact, player::defence::DodgeOutcome},
    time::Tick,
};

/// The ticks between the volleys of one riposte, so that each can be seen.
const VOLLEY_GAP: Tick = 10;

#[derive(Clone, Debug, Default)]
pub(crate) struct Riposte {
    pub(crate) volleys_left: u32,
    pub(crate) next: Tick,
}

impl Riposte {
    /// Whether every attack artifact fires in this tick.
    pub(super) fn is_volley(
        &mut self,
        dodge_outcome: DodgeOutcome,
        combat: &WeaponContext,
    ) -> bool {
        let now = combat.ctx.now;
        if dodge_outcome == DodgeOutcome::Riposte {
            *self = Self { volleys_left: combat.hero.stats.ripostes as u32, next: now };
        }
        let is_due = self.volleys_left > 0 && now >= self.next;
        if is_due {
            *self = Self { volleys_left: self.volleys_left - 1, next: now + VOLLEY_GAP };
        }
        is_due
    }
}

impl WeaponContext<'_, '_> {
    pub(super) fn check_triggers(
        &mut self,
        owned: &mut OwnedArtifact,
        dodge_outcome: DodgeOutcome,
        is_volley: bool,
    ) {
        let (now, artifact) = (self.ctx.now, &self.ctx.content.artifacts[owned.artifact]);
        let dodged_for = self.hero.dodge.as_ref().map(|dodge| now - dodge.began);
        let (is_full, rules) = (owned.charges >= artifact.gauge, &self.ctx.content.rules);
        let mut is_emptied = false;
        for (index, attack) in artifact.attacks.iter().enumerate() {
            let is_triggered = match &attack.trigger {
                Trigger::Timer { period } => {
                    if now >= owned.ready[index] && self.fire(owned, index) {
                        owned.restart_timer(index, period, self.hero.stats.fire_rate, self.ctx);
                    }
                    is_volley && artifact.slot == Slot::Attack
                }
                Trigger::Dodge => dodged_for == Some(0),
                Trigger::Dodging { period } => {
                    dodged_for.is_some_and(|it| rules.period(period.at(owned.level)).is_due(it))
                }
                Trigger::PerfectDodge => dodge_outcome >= DodgeOutcome::PerfectDodge,
                Trigger::FullGauge => is_full,
                Trigger::Hit { .. }
                | Trigger::Kill { .. }
                | Trigger::During { .. }
                | Trigger::End { .. } => false,
            };
            if is_triggered && self.fire(owned, index) {
                is_emptied |= matches!(attack.trigger, Trigger::FullGauge);
            }
        }
        if is_emptied {
            owned.charges = 0;
        }
    }

    /// Casts from the hero if the gauge holds enough charges, and returns whether the attack fired.
    fn fire(&mut self, owned: &mut OwnedArtifact, attack: usize) -> bool {
        let OwnedArtifact { artifact, level, boost, charges, .. } = *owned;
        let spends = &self.ctx.content.artifacts[artifact].attacks[attack].spends;
        let affordable = spends.iter().filter(|spend| spend.charges <= charges);
        let (price, bonus) = match affordable.max_by_key(|spend| spend.charges) {
            Some(spend) => (spend.charges, spend.bonus),
            None if spends.is_empty() => (0, 0.0),
            None => return false,
        };
        let source =
            AttackSource { artifact, attack, level, boost: boost * (1.0 + bonus), cast: 0 };
        let has_fired = self.cast(source, CastOrigin::at(self.hero.position));
        if has_fired {
            owned.charges -= price;
        }
        has_fired
    }

    /// Queues the attacks that follow `source` and whose trigger `is_met`.
    pub(super) fn queue_followers(
        &mut self,
        source: AttackSource,
        origin: CastOrigin,
        is_met: impl Fn(&Trigger) -> bool,
    ) {
        let attacks = &self.ctx.content.artifacts[source.artifact].attacks;
        let id = &attacks[source.attack].id;
        for (attack, follower) in attacks.iter().enumerate() {
            if follower.trigger.leader().is_some_and(|leader| leader.eq_ignore_ascii_case(id))
                && is_met(&follower.trigger)
                && self.follow_ups.len() < MAX_FOLLOW_UPS
            {
                self.follow_ups.push((AttackSource { attack, ..source }, origin));
            }
        }
    }
}
