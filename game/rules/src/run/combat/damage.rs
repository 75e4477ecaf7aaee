//! The damage formula, which is the same for the hero and for monsters.

use crate::{
    content::{Effect, Id, Owner, load::number},
    run::tick::TickContext,
};

pub(crate) struct Defences {
    pub(crate) evasion: f32,
    pub(crate) defence: f32,
    pub(crate) damage_taken: f32,
}

/// An attacker's critical hits.
#[derive(Clone, Copy)]
pub(crate) struct Critical {
    pub(crate) chance: f32,
    /// Added to the rules' factor.
    pub(crate) bonus: f32,
}

impl Critical {
    pub(crate) const NEVER: Self = Self { chance: 0.0, bonus: 0.0 };
}

/// How a monster came to lose HP, which decides what it can trigger.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HitCause {
    /// A hit of one of the hero's attacks. `depth` counts the triggers that led to it.
    Blow { owner: Owner, depth: u8 },
    /// The rest of a victim's HP, after such a hit.
    Execution { owner: Owner, depth: u8 },
    /// Damage over time, with the owner of the attack that applied it, if one did.
    Dose { owner: Option<Owner>, effect: Id<Effect> },
    /// A bomb, or another monster.
    Other,
}

impl HitCause {
    /// The definition that is credited with the damage.
    pub fn owner(self) -> Option<Owner> {
        match self {
            Self::Blow { owner, .. } | Self::Execution { owner, .. } => Some(owner),
            Self::Dose { owner, .. } => owner,
            Self::Other => None,
        }
    }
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
        critical: Critical,
        defences: Defences,
        ctx: &mut TickContext,
    ) -> Option<Self> {
        (!defences.evades(ctx)).then(|| Self::roll_unevaded(defences, damage, critical, ctx))
    }

    /// Like [`roll`](Self::roll), for a hit whose evasion roll has already failed.
    pub(crate) fn roll_unevaded(
        defences: Defences,
        damage: f32,
        critical: Critical,
        ctx: &mut TickContext,
    ) -> Self {
        let rules = &ctx.content.rules.damage;
        let is_critical = ctx.rng.chance(critical.chance);
        let damage = damage.min(number::MAX)
            * if is_critical { rules.critical + critical.bonus } else { 1.0 };
        let damage = (damage - defences.defence) * defences.damage_taken;
        Self { damage: damage.clamp(rules.least, number::MAX), critical: is_critical }
    }
}
