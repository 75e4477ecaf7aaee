//! The one damage formula, for hero and monsters alike.

use super::Moment;
use crate::content::load::number::LARGEST;

pub(super) struct Guard {
    pub(super) evasion: f32,
    pub(super) defence: f32,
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
        let rules = &moment.content.rules.damage;
        if moment.dice.chance(guard.evasion.min(rules.evasion_cap)) {
            return None;
        }
        let critical = moment.dice.chance(critical_chance);
        let damage = damage.min(LARGEST) * if critical { rules.critical } else { 1.0 };
        Some(Self { damage: (damage - guard.defence).clamp(rules.least, LARGEST), critical })
    }
}
