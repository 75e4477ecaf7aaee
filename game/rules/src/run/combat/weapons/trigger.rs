//! The triggers that are looked at in each tick: timers, the dodge, the riposte and gauges.

use super::{CastOrigin, WeaponContext, gate::Attempt};
use crate::{
    content::{Slot, Trigger},
    run::{AttackSource, OwnedArtifact, player::defence::DodgeOutcome},
    time::{Tick, at_least_one_tick},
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
    /// Whether a trigger that has no state of its own holds in this tick.
    fn holds(&self, trigger: &Trigger, level: u32, dodge: DodgeOutcome) -> bool {
        let dodged_for = self.hero.dodge.as_ref().map(|dodge| self.ctx.now - dodge.began);
        match trigger {
            Trigger::Start => true,
            Trigger::Dodge => dodged_for == Some(0),
            Trigger::Dodging { period } => dodged_for
                .is_some_and(|it| self.ctx.content.rules.period(period.at(level)).is_due(it)),
            Trigger::PerfectDodge => dodge >= DodgeOutcome::PerfectDodge,
            Trigger::Riposte => dodge == DodgeOutcome::Riposte,
            _ => false,
        }
    }

    pub(super) fn poll_artifact(
        &mut self,
        owned: &mut OwnedArtifact,
        dodge: DodgeOutcome,
        is_volley: bool,
    ) {
        let (content, owner) = (self.ctx.content, owned.owner());
        let artifact = &content.artifacts[owned.artifact];
        let (is_full, mut is_emptied) = (owned.charges >= artifact.gauge, false);
        for (index, attack) in owner.attacks(content).iter().enumerate() {
            match &attack.trigger {
                Trigger::Timer { period } => {
                    if self.ctx.now >= owned.ready[index]
                        && self.fire(owned, index, 1.0) != Attempt::Waiting
                    {
                        owned.restart_timer(
                            index,
                            period,
                            self.stats_of(owner).fire_rate,
                            self.ctx,
                        );
                    }
                    if is_volley && artifact.slot == Slot::Attack {
                        self.fire(owned, index, self.stats_of(owner).riposte_power);
                    }
                }
                Trigger::FullGauge if is_full => {
                    is_emptied |= self.fire(owned, index, 1.0) != Attempt::Waiting
                }
                trigger if self.holds(trigger, owned.level, dodge) => {
                    _ = self.fire(owned, index, 1.0)
                }
                _ => {}
            }
        }
        if is_emptied {
            owned.charges = 0;
        }
    }

    /// Like [`poll_artifact`](Self::poll_artifact), for an owner that has no gauge, no fire rate and
    /// no part in a riposte's volley.
    pub(super) fn poll_perk(&mut self, perk: AttackSource, dodge: DodgeOutcome) {
        let now = self.ctx.now;
        for (source, attack) in perk.siblings(self.ctx.content) {
            let origin = CastOrigin::at(self.hero.position);
            if let Trigger::Timer { period } = &attack.trigger {
                if now >= self.triggers.cooldown(source.owner, source.attack).timer
                    && self.attempt(source, origin) != Attempt::Waiting
                {
                    self.triggers.cooldown_mut(source.owner, source.attack).timer =
                        now + at_least_one_tick(period.at(source.level));
                }
            } else if self.holds(&attack.trigger, source.level, dodge) {
                self.attempt(source, origin);
            }
        }
    }

    /// Casts from the hero if the gauge holds enough charges. `power` is a factor on its damage.
    fn fire(&mut self, owned: &mut OwnedArtifact, attack: usize, power: f32) -> Attempt {
        let source = AttackSource { attack, ..AttackSource::new(owned.owner(), owned.level) };
        let spends = &source.attack(self.ctx.content).spends;
        let affordable = spends.iter().filter(|spend| spend.charges <= owned.charges);
        let (price, bonus) = match affordable.max_by_key(|spend| spend.charges) {
            Some(spend) => (spend.charges, spend.bonus),
            None if spends.is_empty() => (0, 0.0),
            None => return Attempt::Waiting,
        };
        let source = AttackSource { boost: owned.boost * (1.0 + bonus) * power, ..source };
        let attempt = self.attempt(source, CastOrigin::at(self.hero.position));
        if attempt == Attempt::Fired {
            owned.charges -= price;
        }
        attempt
    }
}
