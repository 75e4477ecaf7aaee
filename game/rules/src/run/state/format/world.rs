//! The save format of what lies on the ground, and of the run's totals.

use super::*;
use crate::{
    content,
    run::{
        DroppedItem, Milestone, Orb, Patch, SiteState, SiteStatus, Tally,
        world::{World, ground::Ground, loot::Loot, orbs::Orbs},
    },
    stored::*,
};

stored_struct! {
    struct SavedWorld for World {
        ground: SavedGround,
        orbs: SavedOrbs,
        loot: SavedLoot,
        #[serde(default)]
        sites: List<SavedSiteState>,
    }

    struct SavedSiteState for SiteState {
        kind: SavedId<content::Site>,
        position: Vector,
        status: SavedSiteStatus,
        progress: Fraction,
        is_seen: bool,
        guards: List<Count, 64>,
    }

    struct SavedGround for Ground {
        patches: List<SavedPatch>,
    }

    struct SavedPatch for Patch {
        rule: GroundIndex,
        centre: Vector,
        radius: NonNegative,
        ends: Option<AnyTick>,
    }

    struct SavedOrbs for Orbs {
        all: List<SavedOrb, LONG>,
    }

    struct SavedOrb for Orb {
        position: Vector,
        previous: Vector,
        xp: WideCount,
        speed: NonNegative,
    }

    struct SavedLoot for Loot {
        #[serde(alias = "dice")]
        rng: Rng,
        has_pots: bool,
        pots: List<Vector>,
        drops: List<SavedDroppedItem>,
        #[serde(default)]
        mutation_debt: Real,
    }

    struct SavedDroppedItem for DroppedItem {
        item: SavedId<content::Item>,
        position: Vector,
        dropped: AnyTick,
    }

    struct SavedTally for Tally {
        kills: List<WideCount>,
        damage: List<Total>,
        #[serde(default)]
        other_damage: List<(SavedOwner, Total)>,
        dodges: Count,
        perfect_dodges: Count,
        peak_monsters: Index,
        milestones: List<(AnyTick, SavedMilestone), LONG>,
        scores: List<u64, LONG>,
        #[serde(default)]
        counts: SavedStatistics,
        #[serde(default)]
        streak: u32,
    }
}

stored_enum! {
    enum SavedMilestone for Milestone {
        BossSpawn(boss: SavedId<content::Monster>),
        BossDefeat(boss: SavedId<content::Monster>),
        Combo(artifact: SavedId<content::Artifact>),
        #[serde(alias = "Surge")]
        MinuteEvent(event: SavedId<content::MinuteEvent>),
        Site(site: SavedId<content::Site>),
    }

    enum SavedSiteStatus for SiteStatus { Open, Guarded, Ready, Spent { until: Option<AnyTick> }, }
}
