//! The state of a run as a whole.

mod digest;
pub(crate) mod format;
mod invariants;
pub(crate) mod snapshot;

use super::{
    Tally,
    director::Director,
    monsters::{Horde, attacks::MonsterAttacks, spawning::Spawning},
    player::Player,
    world::World,
};
use crate::{random::Rng, time::Tick};

/// Everything that can't be rebuilt from the content, the arena and the setup.
#[derive(Clone)]
pub(crate) struct State {
    pub(crate) now: Tick,
    pub(crate) rng: Rng,
    pub(crate) player: Player,
    pub(crate) horde: Horde,
    pub(crate) attacks: MonsterAttacks,
    pub(crate) spawning: Spawning,
    pub(crate) world: World,
    pub(crate) director: Director,
    pub(crate) tally: Tally,
    /// Whether the player chose to finish after the final boss, or won the trial.
    pub(crate) is_won: bool,
}
