//! The save format of the monsters.

use super::*;
use crate::{
    content::{self, DifficultyScale, Locomotion},
    geometry::Shape,
    run::{
        AttackPhase, AttackState, BossState, Missile, Monster,
        monsters::{
            Horde,
            attacks::{
                MonsterAttacks,
                tokens::{AttackTokens, TokenGroup},
            },
            monster::Removal,
            movement::{separation::Pressure, steering::SteeringCache},
            reactions::ReactionState,
            spawning::{Spawning, difficulty::Difficulty},
            thieves::Thief,
        },
    },
    stored::*,
};

fn first_phase() -> PositiveCount {
    PositiveCount(1)
}

fn no_curse() -> SavedDifficultyScale {
    Stored::store(&DifficultyScale::default())
}

stored_struct! {
    struct SavedHorde for Horde {
        monsters: List<SavedMonster, LONG>,
        next_serial: Count,
        bosses: List<Index>,
        #[serde(alias = "spills")]
        new_puddles: List<SavedPatch, LONG>,
        #[serde(default)]
        is_distracted: bool,
        #[serde(default)]
        thieves: List<SavedThief, LONG>,
    } skipping [broods, grid, due, notable]

    struct SavedThief for Thief {
        serial: Count,
        orbs: SmallCount,
        xp: WideCount,
    }

    struct SavedMonster for Monster {
        position: Vector,
        previous: Vector,
        #[serde(alias = "assault")]
        attack: Option<Box<SavedAttackState>>,
        #[serde(alias = "lair")]
        boss_state: Option<Box<SavedBossState>>,
        status: SavedStatusEffects,
        #[serde(alias = "lure")]
        structure_target: Option<Vector>,
        radius: NonNegative,
        #[serde(alias = "fate")]
        removal: Option<SavedRemoval>,
        kind: SavedId<content::Monster>,
        affix: Option<AffixIndex>,
        #[serde(alias = "gait")]
        steering: SavedSteeringCache,
        #[serde(alias = "shove")]
        knockback: Vector,
        facing: Direction,
        serial: Count,
        speed: NonNegative,
        is_dummy: bool,
        has_xp: bool,
        #[serde(default)]
        is_unpaid: bool,
        #[serde(default)]
        locomotion: Locomotion,
        hp: Real,
        max_hp: Real,
        born: PastTick,
        risen: AnyTick,
        last_hit: Option<PastTick>,
        worth: Worth,
        xp_shed: Count,
        #[serde(alias = "course")]
        rush_velocity: Option<Vector>,
        power: Strength,
        ready: ThinList<u32>,
        #[serde(default)]
        reactions: Option<Box<SavedReactionState>>,
    }

    struct SavedReactionState for ReactionState {
        cooldowns: List<SavedCooldown>,
        shield: NonNegative,
        is_shield_broken: bool,
    }

    struct SavedBossState for BossState {
        altar: Vector,
        is_enraged: bool,
        #[serde(alias = "is_warded")]
        is_immune: bool,
        first_hit: Option<PastTick>,
        second_lands: Option<AnyTick>,
        #[serde(default)]
        shots_end: AnyTick,
        controls_reset: AnyTick,
        controls: Index,
        #[serde(default = "first_phase")]
        phase: PositiveCount,
        #[serde(default)]
        phase_began: PastTick,
        #[serde(default = "one")]
        reward_factor: NonNegative,
    }

    struct SavedSteeringCache for SteeringCache {
        step: Vector,
        due: AnyTick,
        #[serde(alias = "pressed")]
        pending_pressure: SavedPressure,
        checked: Vector,
        room: Real,
    }

    struct SavedPressure for Pressure {
        push: Vector,
        ahead: Real,
    }

    struct SavedAttackState for AttackState {
        pattern: Index,
        phase: SavedAttackPhase,
        began: PastTick,
        ends: AnyTick,
        shape: SavedShape,
        copies: List<SavedShape>,
        is_second: bool,
        sweep: Real,
        repeats: Count,
        leads: bool,
        has_landed: bool,
        will_crash: bool,
    }

    struct SavedMonsterAttacks for MonsterAttacks {
        #[serde(alias = "rations")]
        tokens: SavedAttackTokens,
        missiles: List<SavedMissile>,
        throws: u32,
    }

    struct SavedAttackTokens for AttackTokens {
        beats: List<SavedTokenGroup>,
        volleys: List<SavedTokenGroup>,
    }

    struct SavedTokenGroup for TokenGroup {
        lands: AnyTick,
        attackers: Count,
    }

    struct SavedMissile for Missile {
        monster: SavedId<content::Monster>,
        #[serde(default)]
        thrower: Option<Count>,
        pattern: Index,
        position: Vector,
        previous: Vector,
        velocity: Vector,
        radius: NonNegative,
        damage: Strength,
        metres_left: Real,
        is_spent: bool,
        #[serde(default, alias = "is_lured")]
        targets_structure: bool,
    }

    struct SavedSpawning for Spawning {
        #[serde(alias = "dice")]
        rng: Rng,
        difficulty: SavedDifficulty,
        #[serde(alias = "last_surge")]
        last_minute_event: Option<SavedId<content::MinuteEvent>>,
        elites: u32,
        #[serde(alias = "owed")]
        accumulators: List<Real>,
        #[serde(alias = "held")]
        crowd_size: CrowdSize,
    }

    struct SavedDifficulty for Difficulty {
        mode: SavedId<content::Mode>,
        tier: Count,
        #[serde(default = "no_curse")]
        curse: SavedDifficultyScale,
    }

    struct SavedDifficultyScale for DifficultyScale {
        hp: NonNegative,
        damage: NonNegative,
        speed: NonNegative,
        spawn_rate: NonNegative,
    }
}

stored_enum! {
    enum SavedRemoval for Removal {
        Killed {
            #[serde(alias = "artifact")]
            owner: Option<SavedOwner>,
        },
        #[serde(alias = "Vanished")]
        Despawned,
    }

    enum SavedAttackPhase for AttackPhase { WindUp, Act, Recover, Stagger, }

    enum SavedShape for Shape {
        Circle { centre: Vector, radius: NonNegative },
        Fan { apex: Vector, direction: Direction, radius: NonNegative, half_angle: NonNegative },
        Lane { start: Vector, direction: Direction, length: NonNegative, half_width: NonNegative },
    }
}
