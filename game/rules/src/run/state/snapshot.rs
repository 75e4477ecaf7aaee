//! A copy of a run's state, for saves and for seeking in a replay.

use super::State;
use crate::{
    run::{Run, SavedSnapshot},
    stored::Stored,
    time::Tick,
};
use xxhash_rust::xxh3::xxh3_64;

/// Together with the content, the arena and the setup, this is the whole run.
#[derive(Clone)]
pub(crate) struct Snapshot {
    pub(crate) state: State,
    /// The indices in the layout of the props that have been smashed.
    pub(crate) smashed: Vec<usize>,
}

impl Snapshot {
    pub(crate) fn now(&self) -> Tick {
        self.state.now
    }
}

impl Run {
    pub(crate) fn snapshot(&self) -> Snapshot {
        Snapshot { state: self.state.clone(), smashed: self.obstacles.smashed_indices() }
    }

    pub(crate) fn restore(&mut self, Snapshot { state, smashed }: Snapshot) {
        self.obstacles.set_tide(self.arena.terrain.was_high_tide(state.now));
        self.state = state;
        self.obstacles.set_smashed(&smashed);
        self.events.clear();
    }

    /// Like [`restore`](Self::restore), for a state from a file. It fails, and changes nothing, if
    /// no run of this content and arena could have reached that state.
    pub(crate) fn restore_saved(&mut self, saved: SavedSnapshot) -> Result<(), String> {
        let snapshot = saved.validate(&self.content).map_err(|invalid| invalid.to_string())?;
        snapshot.state.check_invariants(&self.arena, &self.content)?;
        self.restore(snapshot);
        Ok(())
    }

    /// A hash of all that a save would hold of the state. Unlike the [digest](Self::digest), it
    /// changes from one version of the game to the next.
    pub fn state_hash(&self) -> u64 {
        let mut bytes = Vec::new();
        ciborium::into_writer(&SavedSnapshot::store(&self.snapshot()), &mut bytes)
            .expect("writing to memory can't fail");
        xxh3_64(&bytes)
    }
}
