//! Puts definitions into the player's words.

mod characters;
mod death;
mod feats;
pub(super) mod lines;
mod owners;
mod phrases;
mod sites;

pub(super) use owners::{own_tags, rarity_key};
