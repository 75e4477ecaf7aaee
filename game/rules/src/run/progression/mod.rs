//! What the player earns in a run: XP, cards, items and points.

pub(crate) mod card;
pub(crate) mod contract;
mod counting;
mod deal;
pub(crate) mod experience;
pub(crate) mod offer;
pub(crate) mod perk_status;
pub(crate) mod pick_order;
pub(crate) mod preview;
pub(crate) mod rewards;
pub(crate) mod score;
pub(crate) mod tally;
pub(crate) mod trade;
