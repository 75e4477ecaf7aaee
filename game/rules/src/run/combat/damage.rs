//! The one damage formula, for hero and monsters alike.

use crate::{content::load::number::LARGEST, run::tick::TickContext};

pub(crate) struct Guard {
    pub(crate) evasion: f32,
    pub(crate) defence: f32,
}

impl Guard {
    pub(crate) fn evades(&self, ctx: &mut TickContext) -> bool {
        ctx.rng.chance(self.evasion.min(ctx.content.rules.damage.evasion_cap))
    }
}

pub(crate) struct Wound {
    pub(crate) damage: f32,
    pub(crate) critical: bool,
}

impl Wound {
    /// Damage that no guard lessens.
    pub(crate) fn plain(damage: f32) -> Self {
        Self { damage: damage.min(LARGEST), critical: false }
    }

    /// Evasion, then a critical hit, then defence, then the floor. `None` when evaded.
    pub(crate) fn roll(
        damage: f32,
        critical_chance: f32,
        guard: Guard,
        ctx: &mut TickContext,
    ) -> Option<Self> {
        (!guard.evades(ctx)).then(|| Self::past(guard, damage, critical_chance, ctx))
    }

    /// The rest of [`roll`](Self::roll), for a hit that the guard has failed to evade.
    pub(crate) fn past(
        guard: Guard,
        damage: f32,
        critical_chance: f32,
        ctx: &mut TickContext,
    ) -> Self {
        let rules = &ctx.content.rules.damage;
        let critical = ctx.rng.chance(critical_chance);
        let damage = damage.min(LARGEST) * if critical { rules.critical } else { 1.0 };
        Self { damage: (damage - guard.defence).clamp(rules.least, LARGEST), critical }
    }
}
