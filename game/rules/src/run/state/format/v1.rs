//! The migration from format 1, whose state was one flat list of parts.

use super::*;
use serde::Deserialize;

#[derive(Deserialize)]
pub(crate) struct SnapshotV1 {
    state: StateV1,
    smashed: List<usize, LONG>,
}

#[derive(Deserialize)]
struct StateV1 {
    now: Clock,
    dice: Rng,
    hero: SavedHero,
    experience: SavedExperience,
    build: SavedBuild,
    dealer: SavedOffers,
    arsenal: SavedWeapons,
    horde: SavedHorde,
    assaults: SavedMonsterAttacks,
    spawning: SavedSpawning,
    altars: SavedBossSchedule,
    orbs: SavedOrbs,
    ground: SavedGround,
    loot: SavedLoot,
    trade: SavedTrade,
    score: SavedScore,
    tally: SavedTally,
    mission: Option<Box<SavedTrialState>>,
    is_won: bool,
}

impl From<SnapshotV1> for SavedSnapshot {
    fn from(SnapshotV1 { state: old, smashed }: SnapshotV1) -> Self {
        let player = SavedPlayer {
            hero: old.hero,
            experience: old.experience,
            build: old.build,
            offers: old.dealer,
            weapons: old.arsenal,
            triggers: SavedTriggerState::default(),
            trade: old.trade,
            score: old.score,
            talk: None,
        };
        let state = SavedState {
            now: old.now,
            rng: old.dice,
            player,
            horde: old.horde,
            attacks: old.assaults,
            spawning: old.spawning,
            world: SavedWorld {
                ground: old.ground,
                orbs: old.orbs,
                loot: old.loot,
                sites: List::default(),
            },
            director: old.mission.map_or(SavedDirector::Survival(old.altars), SavedDirector::Trial),
            tally: old.tally,
            is_won: old.is_won,
        };
        Self { state, smashed }
    }
}
