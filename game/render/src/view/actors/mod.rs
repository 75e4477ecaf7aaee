//! The hero, monsters and bosses, with their telegraphs, hit flashes and deaths.

mod animator;
pub(super) mod boss;
pub(super) mod deaths;
pub(super) mod flashes;
pub(super) mod hero;
pub(super) mod horde;
pub(super) mod monster_attacks;
