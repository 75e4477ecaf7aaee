//! The colours that have a fixed meaning in the picture.

use glam::Vec3;

/// Kept for what hurts the hero.
pub(crate) const DANGER: Vec3 = Vec3::new(1.0, 0.24, 0.08);
/// The bright line around that.
pub(crate) const WARNING: Vec3 = Vec3::new(1.0, 0.9, 0.7);
/// Kept for combos and rewards.
pub(crate) const GOLD: Vec3 = Vec3::new(1.0, 0.8, 0.25);
/// The hero's own light.
pub(crate) const PALE: Vec3 = Vec3::new(0.62, 0.92, 1.0);
