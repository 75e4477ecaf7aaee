//! The handle to a layout's widgets, and the parts that several screens share.

pub(super) mod card;
mod card_face;
pub(super) mod chart;
pub(super) mod dawn;
pub(super) mod entry;
pub(super) mod feat;
pub(super) mod motion;
pub(super) mod particles;
pub(super) mod perks;
mod recipe;
pub(super) mod tags;
mod terms;
pub(super) mod widget;
