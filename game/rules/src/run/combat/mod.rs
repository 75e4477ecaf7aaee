//! How damage is dealt and taken.

pub(crate) mod cooldown;
pub(crate) mod damage;
pub(crate) mod hits;
pub(crate) mod status;
pub(crate) mod structures;
pub(crate) mod weapons;
