//! The arena and what stands in it: terrain, props, walls, daylight, altars, sites, characters and pickups.

pub(super) mod altar;
pub(super) mod characters;
pub(super) mod ground;
pub(super) mod light;
pub(super) mod loot;
pub(super) mod masonry;
pub(super) mod orbs;
pub(super) mod scenery;
pub(super) mod sites;
pub(super) mod terrain;
pub(super) mod traps;
pub(super) mod trial;
