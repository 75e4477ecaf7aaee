//! The handle to a layout's widgets, and the parts that several screens share.

pub(super) mod card;
pub(super) mod chart;
pub(super) mod motion;
mod recipe;
pub(super) mod widget;
