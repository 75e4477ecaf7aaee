//! The assists: settings that make a run easier. They enter it as a choice, so replays hold them.

use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// Each is a percentage of the usual value.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assists {
    /// The speed of the game. Only the timestep reads it, since it changes no tick.
    pub speed: u8,
    /// The window of a perfect dodge.
    pub window: u8,
    /// The damage of attacks, traps and ailments to the hero.
    pub damage: u8,
}

impl Assists {
    pub const NONE: Self = Self { speed: 100, window: 100, damage: 100 };
    pub const SPEED: RangeInclusive<u8> = 60..=100;
    pub const WINDOW: RangeInclusive<u8> = 100..=200;
    pub const DAMAGE: RangeInclusive<u8> = 20..=100;

    pub(crate) fn is_valid(self) -> bool {
        Self::SPEED.contains(&self.speed)
            && Self::WINDOW.contains(&self.window)
            && Self::DAMAGE.contains(&self.damage)
    }

    pub fn speed_factor(self) -> f32 {
        f32::from(self.speed) / 100.0
    }

    pub(crate) fn window_factor(self) -> f32 {
        f32::from(self.window) / 100.0
    }

    pub(crate) fn damage_factor(self) -> f32 {
        f32::from(self.damage) / 100.0
    }
}

impl Default for Assists {
    fn default() -> Self {
        Self::NONE
    }
}
