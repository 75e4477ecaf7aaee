//! The save format of a run's state, at format 5. Each field's type is its valid range.
//!
//! Files of format 1 have another top level, which `v1.rs` converts. Below that, `alias` gives a
//! field's key in format 1, and `default` marks a field that an older format lacks.

mod director;
mod monsters;
mod owner;
mod player;
mod v1;
mod weapons;
mod world;

pub(crate) use v1::SnapshotV1;

use super::State;
use crate::{content::Content, random::Rng, run::Snapshot, stored::*};
use director::*;
use monsters::*;
use owner::*;
use player::*;
use weapons::*;
use world::*;

/// The value of a factor that an older format lacks.
fn one() -> NonNegative {
    NonNegative(1.0)
}

stored_struct! {
    struct SavedSnapshot for Snapshot {
        state: SavedState,
        smashed: List<usize, LONG>,
    }

    struct SavedState for State {
        now: Clock,
        rng: Rng,
        player: SavedPlayer,
        horde: SavedHorde,
        attacks: SavedMonsterAttacks,
        spawning: SavedSpawning,
        world: SavedWorld,
        director: SavedDirector,
        tally: SavedTally,
        is_won: bool,
    }
}

impl SavedSnapshot {
    pub(crate) fn validate(self, content: &Content) -> Result<Snapshot, OutOfRange> {
        let now = self.state.now.0;
        self.load(&Limits { content, now })
    }
}
