//! The one damage formula, for hero and monsters alike.

use super::Moment;
use crate::content::load::number::LARGEST;

pub(super) struct Guard {
    pub(super) evasion: f32,
    pub(super) defence: f32,
}

impl Guard {
    pub(super) fn evades(&self, moment: &mut Moment) -> bool {
        moment.dice.chance(self.evasion.min(moment.content.rules.damage.evasion_cap))
    }
}

pub(super) struct Wound {
    pub(super) damage: f32,
    pub(super) critical: bool,
}

impl Wound {
    /// Damage that no guard lessens.
    pub(super) fn plain(damage: f32) -> Self {
        Self { damage: damage.min(LARGEST), critical: false }
    }

    /// Evasion, then a critical hit, then defence, then the floor. `None` when evaded.
    pub(super) fn roll(
        damage: f32,
        critical_chance: f32,
        guard: Guard,
        moment: &mut Moment,
    ) -> Option<Self> {
        (!guard.evades(moment)).then(|| Self::past(guard, damage, critical_chance, moment))
    }

    /// The rest of [`roll`](Self::roll), for a hit that the guard has failed to evade.
    pub(super) fn past(
        guard: Guard,
        damage: f32,
        critical_chance: f32,
        moment: &mut Moment,
    ) -> Self {
        let rules = &moment.content.rules.damage;
        let critical = moment.dice.chance(critical_chance);
        let damage = damage.min(LARGEST) * if critical { rules.critical } else { 1.0 };
        Self { damage: (damage - guard.defence).clamp(rules.least, LARGEST), critical }
    }
}
