//! Visual effects that belong to no one actor: particles, weather, damage numbers and full-screen effects.

pub(super) mod ambient_particles;
pub(super) mod damage_numbers;
pub(super) mod hero_effects;
pub(super) mod particles;
pub(super) mod perks;
pub(super) mod screen_effects;
pub(super) mod timed;
pub(super) mod weather;
