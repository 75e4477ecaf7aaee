//! The hero, monsters and bosses, with their dodges, telegraphs, hit flashes and deaths.

pub(super) mod animator;
pub(super) mod boss;
pub(super) mod deaths;
pub(super) mod displacement;
pub(super) mod dodge;
pub(super) mod fall;
pub(super) mod flashes;
pub(super) mod hero;
mod hero_status;
pub(super) mod horde;
pub(super) mod monster_attacks;
pub(super) mod reactions;
pub(super) mod traits;
pub(super) mod vitals;
