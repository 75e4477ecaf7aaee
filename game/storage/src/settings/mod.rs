//! The player's settings.
//!
//! A new option is a field of [`Settings`] and a [`Preference`], and raises `FORMAT`. The client lists
//! it in `ui/screens/menus/settings.rs` and applies it in `app/reload.rs`. Its label and help are the
//! messages `setting-KEY` and `setting-KEY-help` in `data/text`.

mod bindings;
mod document;
mod file;
mod preference;
mod source;

pub use bindings::{BindingSlot, Bindings, Control, Displaced};
pub use document::SettingsDocument;
pub use preference::{Preference, Value};
pub use source::{InputSource, Key, PadButton};

use gv_resources::quality::Quality;
use gv_rules::run::Assists;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const FORMAT: u32 = 3;

/// The contents of `settings.toml`. Each integer is a percentage, unless its comment says
/// otherwise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    #[serde(default = "first_format")]
    format: u32,
    /// The name of a folder in `text/`. `None` means the system's language.
    pub language: Option<String>,
    pub ui_scale: u32,
    pub minimap: bool,
    pub potion_threshold: u32,
    game_speed: u32,
    perfect_window: u32,
    damage_taken: u32,
    pub full_screen: bool,
    /// The limit in frames a second. At 0, the display's refresh rate is the limit.
    pub frame_cap: u32,
    /// The graphics quality. `None` means high.
    pub quality: Option<Quality>,
    /// Whether the quality drops below `quality` while the GPU can't keep up. Format 1 stored the
    /// game's own guess like a player's choice, so its `quality` is an upper limit too.
    pub automatic_quality: bool,
    pub shake: u32,
    pub flashes: bool,
    pub damage_numbers: bool,
    pub effect_opacity: u32,
    pub scanlines: bool,
    pub high_contrast: bool,
    pub master_volume: u32,
    pub music_volume: u32,
    pub effects_volume: u32,
    pub interface_volume: u32,
    pub swap_sticks: bool,
    stick_dead_zone: u32,
    /// The enabled folders and zips in `mods/`, in overlay order.
    pub mods: Vec<String>,
    pub controls: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: FORMAT,
            language: None,
            ui_scale: 100,
            minimap: true,
            potion_threshold: 30,
            game_speed: 100,
            perfect_window: 100,
            damage_taken: 100,
            full_screen: false,
            frame_cap: 0,
            quality: None,
            automatic_quality: true,
            shake: 100,
            flashes: true,
            damage_numbers: true,
            effect_opacity: 100,
            scanlines: false,
            high_contrast: false,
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

/// Converts a percentage to a fraction of one.
pub fn from_percent(percent: u32) -> f32 {
    percent as f32 / 100.0
}

impl Settings {
    /// Migrates settings that were read from a file to the current format, keeping their meaning.
    fn upgraded(mut self) -> Self {
        if self.format < 2 {
            self.controls.upgrade_from_format_1();
        }
        Self { format: FORMAT, ..self }
    }

    pub fn assists(&self) -> Assists {
        let [speed, window, damage] =
            [self.game_speed, self.perfect_window, self.damage_taken].map(|it| it as u8);
        Assists { speed, window, damage }
    }

    pub fn dead_zone(&self) -> f32 {
        from_percent(self.stick_dead_zone)
    }
}
