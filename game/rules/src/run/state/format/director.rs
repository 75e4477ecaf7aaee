//! The save format of the boss schedule and of a trial's progress.

use crate::{
    content,
    run::{
        ObjectiveStatus, Totem, TrialLoss,
        director::{
            Director,
            boss_schedule::{BossSchedule, ScheduledBoss},
            trial::{
                TrialState,
                progress::Progress,
                waves::{Member, WaveState, Waves},
            },
        },
    },
    stored::*,
};

stored_struct! {
    struct SavedBossSchedule for BossSchedule {
        #[serde(alias = "summons")]
        scheduled: List<SavedScheduledBoss>,
    }

    struct SavedScheduledBoss for ScheduledBoss {
        boss: SavedId<content::Monster>,
        due: AnyTick,
        hp_factor: Real,
        damage_factor: Real,
        altar: Option<Vector>,
        #[serde(default = "super::one")]
        reward_factor: NonNegative,
        #[serde(default)]
        early_by: AnyTick,
    }

    struct SavedTrialState for TrialState {
        trial: SavedId<content::Trial>,
        origin: Vector,
        stage: Index,
        began: PastTick,
        progress: List<SavedProgress>,
        bonuses: Count,
        waves: SavedWaves,
        totem: Option<SavedTotem>,
        is_cueing: bool,
        loss: Option<SavedTrialLoss>,
    }

    struct SavedProgress for Progress {
        #[serde(alias = "verdict")]
        status: SavedObjectiveStatus,
        count: u32,
    }

    struct SavedWaves for Waves {
        #[serde(alias = "musters")]
        states: List<SavedWaveState>,
        members: List<SavedMember>,
    }

    struct SavedWaveState for WaveState {
        sent: Count,
        next: Option<AnyTick>,
    }

    struct SavedMember for Member {
        serial: Count,
        stage: Index,
        wave: Index,
    }

    struct SavedTotem for Totem {
        position: Vector,
        radius: NonNegative,
        hp: Real,
        max_hp: Real,
        last_hit: Option<PastTick>,
        stage: Index,
        is_replacement: bool,
    }
}

stored_enum! {
    enum SavedDirector for Director {
        Survival(bosses: SavedBossSchedule),
        Trial(trial: Box<SavedTrialState>),
    }

    enum SavedObjectiveStatus for ObjectiveStatus { Open, Done, Failed, }

    #[serde(rename_all = "snake_case")]
    enum SavedTrialLoss for TrialLoss { HeroFell, TotemFell, OutOfTime, }
}
