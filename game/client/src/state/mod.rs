//! The state that the menus show and change, apart from the run itself.

mod earnings;
mod fast_forward;
mod game_data;
mod mods;
mod plan;
mod replay_viewer;
mod user_state;
mod warnings;

pub(crate) use earnings::{Earnings, Opening, Reveals};
pub use fast_forward::{fast_forward, fast_forward_to_offer};
pub use game_data::GameData;
pub(crate) use mods::ModProblem;
pub(crate) use plan::SetupOption;
pub use plan::{Plan, fresh_seed};
pub(crate) use replay_viewer::{PlaybackCommand, ReplayViewer};
pub(crate) use user_state::RunSoFar;
pub use user_state::{Notice, UserState};
pub use warnings::Warnings;

/// Returns the next or previous index out of `count`, wrapping around.
pub(crate) fn cycle_index(at: usize, count: usize, is_forward: bool) -> usize {
    let count = count.max(1);
    (at + if is_forward { 1 } else { count - 1 }) % count
}
