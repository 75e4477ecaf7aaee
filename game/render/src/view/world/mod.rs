//! The arena and what stands in it: terrain, props, daylight, altars and pickups.

pub(super) mod altar;
pub(super) mod light;
pub(super) mod loot;
pub(super) mod orbs;
pub(super) mod scenery;
pub(super) mod terrain;
pub(super) mod trial;
