//! A run's state apart from the run, for saves and for seeking in a replay.

use super::{Run, State};
use crate::leaves;
use serde::{Deserialize, Serialize};

/// With the content, the arena and the setup, this is the whole run.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Snapshot {
    pub(super) state: State,
    /// Places in the layout.
    smashed: Vec<usize>,
}

impl Run {
    pub(crate) fn snapshot(&self) -> Snapshot {
        Snapshot { state: self.state.clone(), smashed: self.obstacles.smashed_places() }
    }

    /// One that comes from a file must have passed its [audit](Snapshot::audit).
    pub(crate) fn restore(&mut self, Snapshot { state, smashed }: Snapshot) {
        self.state = state;
        self.obstacles.set_smashed(&smashed);
        self.events.clear();
    }

    /// Equal for two runs exactly when all their state is. Unlike the [digest](Self::digest), it
    /// changes from one version of the game to the next.
    pub fn state_hash(&self) -> u64 {
        leaves::hash(&(&self.state, self.obstacles.smashed_places()))
    }

    /// For a change that no input can bring about. The run then has no replay.
    pub(crate) fn mark_altered(&mut self) {
        (self.tape, self.is_helped) = (None, true);
    }
}
