//! The hero's defence: evasion, the grace period after a hit, and the perfect dodge.

use crate::{
    content::{Action, Stats},
    run::{
        DamageCause, Event, Hero,
        combat::{
            damage::{Critical, DamageRoll, Defences},
            hits::{Hit, HitSource, HitTarget},
            status::AppliedEffect,
        },
        tick::TickContext,
    },
    time::ticks,
};
use glam::Vec2;

/// What the hero's dodge achieved in this tick. A riposte is also a perfect dodge.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum DodgeOutcome {
    None,
    PerfectDodge,
    Riposte,
}

impl Hero {
    /// Returns what an attack hits, given the positions that it `covers`: the hero, or the origin
    /// of a dodge.
    pub(crate) fn contact(
        &self,
        covers: impl Fn(Vec2) -> bool,
        ctx: &TickContext,
    ) -> Option<HitTarget> {
        let dodged_from = self.dodge.as_ref().filter(|_| self.can_dodge_perfectly(ctx));
        if covers(self.position) {
            Some(HitTarget::Hero)
        } else {
            dodged_from.is_some_and(|dodge| covers(dodge.origin)).then_some(HitTarget::DodgeOrigin)
        }
    }

    fn can_dodge_perfectly(&self, ctx: &TickContext) -> bool {
        self.is_in_dodge_window(ctx) && self.dodge.as_ref().is_some_and(|dodge| !dodge.is_perfect)
    }

    /// Whether an attack that reaches the hero now would hit.
    pub(crate) fn is_exposed(&self, ctx: &TickContext) -> bool {
        !self.is_dodge_invulnerable(ctx) && !self.is_in_grace(ctx)
    }

    fn is_in_grace(&self, ctx: &TickContext) -> bool {
        let grace = ticks(ctx.content.rules.damage.grace);
        self.last_hit.is_some_and(|(tick, _)| ctx.now - tick <= grace)
    }

    fn defences(&self) -> Defences {
        let Stats { evasion, defence, damage_taken, .. } = self.stats;
        Defences { evasion, defence, damage_taken }
    }

    /// Rolls evasion and removes the hits that miss, before any item is spent on them.
    pub(crate) fn evade(&self, hits: &mut Vec<Hit>, ctx: &mut TickContext) {
        if self.is_exposed(ctx) {
            hits.retain(|hit| {
                let misses = hit.target == HitTarget::Hero && self.defences().evades(ctx);
                ctx.events.extend(misses.then_some(Event::HeroEvade));
                !misses
            });
        }
    }

    /// Rewards a perfect dodge if any of these hits, none of which hurt the hero, allows one.
    pub(crate) fn judge_dodge(&mut self, hits: &[Hit], ctx: &mut TickContext) -> DodgeOutcome {
        let dodged = hits.iter().filter(|hit| hit.allows_perfect_dodge && !hit.is_on_structure());
        let outcome = match dodged.clone().map(|hit| hit.focus_limit(ctx.content)).max() {
            Some(focus_limit) if !self.is_in_grace(ctx) => self.reward_dodge(focus_limit, ctx),
            _ => DodgeOutcome::None,
        };
        // The attacks that land later in the window of a perfect dodge count as dodged too.
        if self.is_in_dodge_window(ctx) && self.dodge.as_ref().is_some_and(|dodge| dodge.is_perfect)
        {
            for hit @ &Hit { attacker, damage, .. } in dodged {
                let is_shot = hit
                    .pattern(ctx.content)
                    .is_some_and(|it| matches!(it.action, Action::Shot { .. }));
                ctx.events.push(Event::Dodged { attacker, damage, is_shot });
            }
        }
        outcome
    }

    pub(crate) fn take_hit(&mut self, hit: &Hit, ctx: &mut TickContext) {
        let DamageRoll { damage, .. } =
            DamageRoll::roll_unevaded(self.defences(), hit.damage, Critical::NEVER, ctx);
        let damage = damage * self.assists.damage_factor();
        let (cause, monster) = match hit.source {
            HitSource::Pattern { monster, .. } => (DamageCause::Monster(monster), Some(monster)),
            HitSource::Trap(trap) => (DamageCause::Trap(trap), None),
        };
        let shielded = self.shield >= damage;
        self.take_damage(damage, cause, ctx);
        self.last_hit = Some((ctx.now, monster));
        ctx.events.push(Event::HeroHit { cause, attacker: hit.attacker, damage, shielded });
        for effect in hit.pattern(ctx.content).into_iter().flat_map(|pattern| &pattern.effects) {
            self.apply_effect(AppliedEffect { effect: effect.id(), level: 1, owner: None }, ctx);
        }
    }

    fn reward_dodge(&mut self, focus_limit: u32, ctx: &mut TickContext) -> DodgeOutcome {
        let rules = &ctx.content.rules.perfect_dodge;
        let is_in_time = self.can_dodge_perfectly(ctx);
        let Some(dodge) = self.dodge.as_mut().filter(|_| is_in_time) else {
            return DodgeOutcome::None;
        };
        dodge.is_perfect = true;
        self.mana = (self.mana + dodge.cost * rules.refund).min(self.stats.max_mana);
        if self.focus.stacks >= self.most_focus(ctx.content) {
            self.heal(self.stats.max_hp * rules.full_focus_heal);
        }
        let riposte = self.reward_focus(focus_limit, ctx);
        let seconds = if riposte { rules.riposte_duration } else { rules.slow_duration };
        ctx.events.push(Event::PerfectDodge { riposte });
        ctx.events.push(Event::SlowMotion { speed: rules.slow_speed, seconds });
        if riposte { DodgeOutcome::Riposte } else { DodgeOutcome::PerfectDodge }
    }
}
