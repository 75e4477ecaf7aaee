//! The save format of the hero's shots, and of status effects.

use super::*;
use crate::{
    content,
    run::{
        AttackSource, Motion, Shot,
        combat::{
            cooldown::Cooldown,
            status::{ActiveEffect, AppliedEffect, StatusEffects},
            weapons::{
                MAX_SHOTS, Weapons,
                trigger::Riposte,
                trigger_state::{AttackCooldown, MAX_PENDING, Pending, TriggerState},
            },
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

    #[derive(Default)]
    struct SavedTriggerState for TriggerState {
        cooldowns: List<SavedAttackCooldown, LONG>,
        pending: List<SavedPending, MAX_PENDING>,
    }

    struct SavedAttackCooldown for AttackCooldown {
        owner: SavedOwner,
        attack: Index,
        cooldown: SavedCooldown,
    }

    #[derive(Default)]
    struct SavedCooldown for Cooldown {
        full: AnyTick,
        uses: u32,
        timer: AnyTick,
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
        #[serde(alias = "artifact")]
        owner: SavedOwner,
        attack: Index,
        level: ArtifactLevel,
        boost: Strength,
        cast: u32,
        #[serde(default)]
        depth: u8,
        #[serde(default)]
        trigger_damage: NonNegative,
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
        #[serde(alias = "artifact")]
        owner: Option<SavedOwner>,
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
        Returning { speed: NonNegative, metres: NonNegative },
        Bouncing { speed: NonNegative, bounces: Count, range: NonNegative, target: Option<Count> },
        Waiting { armed: AnyTick },
        Surrounding,
        Following { hp: NonNegative, target: Option<Count>, bites: AnyTick, rank: SmallCount },
        Luring { hp: NonNegative, lure: NonNegative },
    }

    enum SavedPending for Pending { LevelUp, Orb, Pickup, ItemUse(item: SavedId<content::Item>), }
}
