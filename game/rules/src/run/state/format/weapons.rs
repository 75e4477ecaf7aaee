//! The save format of the hero's shots, and of status effects.

use crate::{
    content,
    run::{
        AttackSource, Motion, Shot,
        combat::{
            status::{ActiveEffect, AppliedEffect, StatusEffects},
            weapons::{MAX_SHOTS, Weapons, trigger::Riposte},
        },
    },
    stored::*,
};

stored_struct! {
    struct SavedWeapons for Weapons {
        shots: List<SavedShot, MAX_SHOTS>,
        casts: u32,
        charged: List<u32>,
        riposte: SavedRiposte,
    }

    struct SavedRiposte for Riposte {
        volleys_left: SmallCount,
        next: AnyTick,
    }

    struct SavedShot for Shot {
        source: SavedAttackSource,
        position: Vector,
        previous: Vector,
        heading: Direction,
        radius: NonNegative,
        began: PlayedTick,
        ends: AnyTick,
        motion: SavedMotion,
        #[serde(alias = "struck")]
        already_hit: List<Count, LONG>,
    }

    struct SavedAttackSource for AttackSource {
        artifact: SavedId<content::Artifact>,
        attack: Index,
        level: ArtifactLevel,
        boost: Strength,
        cast: u32,
    }

    struct SavedStatusEffects for StatusEffects {
        active: ThinList<SavedActiveEffect>,
    }

    struct SavedActiveEffect for ActiveEffect {
        #[serde(alias = "affliction")]
        applied: SavedAppliedEffect,
        potency: Strength,
        began: PastTick,
        ends: AnyTick,
    }

    struct SavedAppliedEffect for AppliedEffect {
        effect: SavedId<content::Effect>,
        level: ArtifactLevel,
        artifact: Option<SavedId<content::Artifact>>,
    }
}

stored_enum! {
    enum SavedMotion for Motion {
        Flying { speed: NonNegative, metres: Real, pierce: Option<Count> },
        Homing {
            speed: NonNegative,
            pierce: Count,
            #[serde(alias = "prey")]
            target: Option<Count>,
        },
        Falling { thrown_from: Option<Vector> },
        Orbiting { distance: Real, turn: PositiveCount },
        Lingering { ahead: Option<Real> },
        Hunting {
            speed: NonNegative,
            hits: Count,
            #[serde(alias = "prey")]
            target: Option<Count>,
            coasts_until: AnyTick,
        },
        Beaming {
            range: NonNegative,
            length: NonNegative,
            #[serde(alias = "prey")]
            target: Option<Count>,
        },
        Standing,
    }
}
