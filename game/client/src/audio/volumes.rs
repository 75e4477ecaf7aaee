//! The player's volume settings.

use kira::Decibels;

/// The volume of each track, from 0 (silent) to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Volumes {
    pub(crate) master: f32,
    pub(crate) music: f32,
    pub(crate) effects: f32,
    pub(crate) interface: f32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { master: 1.0, music: 1.0, effects: 1.0, interface: 1.0 }
    }
}

/// The amplitude is the setting's square, so that half sounds about half as loud.
pub(super) fn decibels(setting: f32) -> Decibels {
    if setting > 0.0 {
        Decibels((40.0 * setting.log10()).clamp(Decibels::SILENCE.0, 0.0))
    } else {
        Decibels::SILENCE
    }
}
