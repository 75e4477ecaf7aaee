//! What the player has chosen in the settings menu.

mod document;
mod file;
mod preference;

pub(crate) use document::SettingsDocument;
pub(crate) use preference::{Preference, Value};

use crate::{audio::Volumes, game::Quality, input::Bindings, view::Comfort};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const FORMAT: u32 = 2;

/// Each whole number is a percentage, unless it says otherwise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    #[serde(default = "first_format")]
    format: u32,
    /// A folder of `text/`; with none, the system's.
    pub(crate) language: Option<String>,
    pub(crate) ui_scale: u32,
    pub(crate) potion_threshold: u32,
    pub(crate) full_screen: bool,
    /// Frames a second; at 0 the display sets the pace.
    pub(crate) frame_cap: u32,
    /// With none, high.
    pub(crate) quality: Option<Quality>,
    /// Whether the quality drops below that while the GPU can't keep up. Format 1 stored the
    /// game's own guess like a player's choice, so its quality is such a limit too.
    pub(crate) automatic_quality: bool,
    shake: u32,
    flashes: bool,
    damage_numbers: bool,
    effect_opacity: u32,
    scanlines: bool,
    master_volume: u32,
    music_volume: u32,
    effects_volume: u32,
    interface_volume: u32,
    pub(crate) swap_sticks: bool,
    stick_dead_zone: u32,
    /// The folders in `mods/` that are switched on; the last wins.
    pub(crate) mods: Vec<String>,
    pub(crate) controls: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: FORMAT,
            language: None,
            ui_scale: 100,
            potion_threshold: 30,
            full_screen: false,
            frame_cap: 0,
            quality: None,
            automatic_quality: true,
            shake: 100,
            flashes: true,
            damage_numbers: true,
            effect_opacity: 100,
            scanlines: false,
            master_volume: 80,
            music_volume: 80,
            effects_volume: 100,
            interface_volume: 100,
            swap_sticks: false,
            stick_dead_zone: 20,
            mods: Vec::new(),
            controls: Bindings::default(),
        }
    }
}

/// A file that names no format was written by hand, perhaps for the first release.
fn first_format() -> u32 {
    1
}

fn share(percent: u32) -> f32 {
    percent as f32 / 100.0
}

impl Settings {
    /// Brings what was read from a file to the current format, with its meaning kept.
    fn upgraded(mut self) -> Self {
        if self.format < 2 {
            self.controls.upgrade_from_format_1();
        }
        Self { format: FORMAT, ..self }
    }

    pub(crate) fn dead_zone(&self) -> f32 {
        share(self.stick_dead_zone)
    }

    pub(crate) fn comfort(&self, hit_shapes: bool) -> Comfort {
        let Self { flashes, damage_numbers, scanlines, .. } = *self;
        let (shake, effect_opacity) = (share(self.shake), share(self.effect_opacity));
        Comfort { shake, flashes, damage_numbers, effect_opacity, scanlines, hit_shapes }
    }

    pub(crate) fn volumes(&self) -> Volumes {
        Volumes {
            master: share(self.master_volume),
            music: share(self.music_volume),
            effects: share(self.effects_volume),
            interface: share(self.interface_volume),
        }
    }
}
