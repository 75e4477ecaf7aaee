//! The damage formula, which is the same for the hero and for monsters.

use crate::{content::load::number, run::tick::TickContext};

pub(crate) struct Defences {
    pub(crate) evasion: f32,
    pub(crate) defence: f32,
}

impl Defences {
    pub(crate) fn evades(&self, ctx: &mut TickContext) -> bool {
        ctx.rng.chance(self.evasion.min(ctx.content.rules.damage.evasion_cap))
    }
}

pub(crate) struct DamageRoll {
    pub(crate) damage: f32,
    pub(crate) critical: bool,
}

impl DamageRoll {
    /// Returns damage that ignores evasion and defence.
    pub(crate) fn unmitigated(damage: f32) -> Self {
        Self { damage: damage.min(number::MAX), critical: false }
    }

    /// Rolls evasion and then a critical hit, subtracts defence and applies the minimum damage.
    /// Returns `None` if the hit is evaded.
    pub(crate) fn roll(
        damage: f32,
        critical_chance: f32,
        defences: Defences,
        ctx: &mut TickContext,
    ) -> Option<Self> {
        (!defences.evades(ctx)).then(|| Self::roll_unevaded(defences, damage, critical_chance, ctx))
    }

    /// Like [`roll`](Self::roll), for a hit whose evasion roll has already failed.
    pub(crate) fn roll_unevaded(
        defences: Defences,
        damage: f32,
        critical_chance: f32,
        ctx: &mut TickContext,
    ) -> Self {
        let rules = &ctx.content.rules.damage;
        let critical = ctx.rng.chance(critical_chance);
        let damage = damage.min(number::MAX) * if critical { rules.critical } else { 1.0 };
        Self { damage: (damage - defences.defence).clamp(rules.least, number::MAX), critical }
    }
}
