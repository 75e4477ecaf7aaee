//! What the menus show and change, apart from the run itself.

mod desk;
mod fast_forward;
mod mods;
mod plan;
mod viewing;
mod warnings;
mod world;

pub use desk::{Desk, Notice};
pub use fast_forward::{fast_forward, fast_forward_to_offer};
pub(crate) use plan::Setting;
pub use plan::{Plan, fresh_seed};
pub(crate) use viewing::{Transport, Viewing};
pub use warnings::Warnings;
pub use world::World;

/// The next of so many places, or the one before, going round.
pub(crate) fn turned(at: usize, count: usize, is_forward: bool) -> usize {
    let count = count.max(1);
    (at + if is_forward { 1 } else { count - 1 }) % count
}
