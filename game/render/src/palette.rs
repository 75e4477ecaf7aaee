//! The colours that have a fixed meaning in the picture.

use glam::Vec3;

/// Reserved for what hurts the hero.
pub(crate) const DANGER: Vec3 = Vec3::new(1.0, 0.24, 0.08);
/// The bright outline around what hurts the hero.
pub(crate) const WARNING: Vec3 = Vec3::new(1.0, 0.9, 0.7);
/// Reserved for combos and rewards.
pub(crate) const GOLD: Vec3 = Vec3::new(1.0, 0.8, 0.25);
/// The colour of HP that come back.
pub(crate) const HEALING: Vec3 = Vec3::new(0.55, 1.0, 0.65);
/// The colour of the hero's own effects.
pub(crate) const PALE: Vec3 = Vec3::new(0.62, 0.92, 1.0);
/// The colour that warns of a boss. It is neither the player's colour nor that of danger.
pub(crate) const OMEN: Vec3 = Vec3::new(0.95, 0.4, 1.0);
/// The outlines of the hero's creatures, and of the hero, who alone has a white one.
pub(crate) const ALLY_OUTLINE: Vec3 = Vec3::new(0.3, 0.95, 0.9);
pub(crate) const HERO_OUTLINE: Vec3 = Vec3::new(0.85, 1.0, 1.05);
/// The outline outside those.
pub(crate) const DARK_OUTLINE: Vec3 = Vec3::new(0.05, 0.08, 0.25);
/// Ground that the hero's attacks have burnt or struck.
pub(crate) const SCORCH: Vec3 = Vec3::new(0.1, 0.04, 0.03);
