//! The individual settings: their valid values, and how a menu steps through those.

use super::Settings;
use gv_resources::quality::Quality;
use strum_macros::{AsRefStr, VariantArray};

/// A setting that the menu can adjust. Each is named like its key in the file.
#[derive(Clone, Copy, Debug, PartialEq, AsRefStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Preference {
    UiScale,
    Minimap,
    PotionThreshold,
    GameSpeed,
    PerfectWindow,
    DamageTaken,
    SwapSticks,
    StickDeadZone,
    FullScreen,
    FrameCap,
    Quality,
    Shake,
    Flashes,
    DamageNumbers,
    EffectOpacity,
    Scanlines,
    HighContrast,
    MasterVolume,
    MusicVolume,
    EffectsVolume,
    InterfaceVolume,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Switch(bool),
    Percent(u32),
    Frames(u32),
    Quality(Quality),
    /// The quality is automatic, up to this level.
    AutomaticQuality(Quality),
}

enum SettingMut<'a> {
    Switch(&'a mut bool),
    /// A number, with the steps that the menu offers. A file may give any value between the ends.
    Number(&'a mut u32, &'static [u32]),
    Quality {
        level: &'a mut Option<Quality>,
        is_automatic: &'a mut bool,
    },
}

const TENTHS: &[u32] = &[0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100];
/// At a larger scale, the parts of the HUD would overlap.
const SCALES: &[u32] = &[60, 70, 80, 90, 100, 110];
const WINDOWS: &[u32] = &[100, 125, 150, 175, 200];
const DEAD_ZONES: &[u32] = &[0, 5, 10, 15, 20, 25, 30, 35, 40, 45, 50];
const FRAME_CAPS: &[u32] = &[0, 30, 60, 90, 120, 144, 240];
/// A lower cap would make it hard to reach the menu and raise the cap again.
const MIN_FRAME_CAP: u32 = 15;

impl Settings {
    fn field(&mut self, preference: Preference) -> SettingMut<'_> {
        match preference {
            Preference::UiScale => SettingMut::Number(&mut self.ui_scale, SCALES),
            Preference::Minimap => SettingMut::Switch(&mut self.minimap),
            Preference::PotionThreshold => {
                SettingMut::Number(&mut self.potion_threshold, &TENTHS[..10])
            }
            Preference::GameSpeed => SettingMut::Number(&mut self.game_speed, &TENTHS[6..]),
            Preference::PerfectWindow => SettingMut::Number(&mut self.perfect_window, WINDOWS),
            Preference::DamageTaken => SettingMut::Number(&mut self.damage_taken, &TENTHS[2..]),
            Preference::SwapSticks => SettingMut::Switch(&mut self.swap_sticks),
            Preference::StickDeadZone => SettingMut::Number(&mut self.stick_dead_zone, DEAD_ZONES),
            Preference::FullScreen => SettingMut::Switch(&mut self.full_screen),
            Preference::FrameCap => SettingMut::Number(&mut self.frame_cap, FRAME_CAPS),
            Preference::Quality => SettingMut::Quality {
                level: &mut self.quality,
                is_automatic: &mut self.automatic_quality,
            },
            Preference::Shake => SettingMut::Number(&mut self.shake, TENTHS),
            Preference::Flashes => SettingMut::Switch(&mut self.flashes),
            Preference::DamageNumbers => SettingMut::Switch(&mut self.damage_numbers),
            Preference::EffectOpacity => SettingMut::Number(&mut self.effect_opacity, &TENTHS[1..]),
            Preference::Scanlines => SettingMut::Switch(&mut self.scanlines),
            Preference::HighContrast => SettingMut::Switch(&mut self.high_contrast),
            Preference::MasterVolume => SettingMut::Number(&mut self.master_volume, TENTHS),
            Preference::MusicVolume => SettingMut::Number(&mut self.music_volume, TENTHS),
            Preference::EffectsVolume => SettingMut::Number(&mut self.effects_volume, TENTHS),
            Preference::InterfaceVolume => SettingMut::Number(&mut self.interface_volume, TENTHS),
        }
    }

    pub fn value(&self, preference: Preference) -> Value {
        match self.clone().field(preference) {
            SettingMut::Switch(is_on) => Value::Switch(*is_on),
            SettingMut::Number(frames, _) if preference == Preference::FrameCap => {
                Value::Frames(*frames)
            }
            SettingMut::Number(percent, _) => Value::Percent(*percent),
            SettingMut::Quality { level, is_automatic } => {
                let value = if *is_automatic { Value::AutomaticQuality } else { Value::Quality };
                value(level.unwrap_or(Quality::High))
            }
        }
    }

    /// Steps a setting. Numbers don't wrap around, so that a volume never jumps from silent to
    /// full.
    pub fn adjust(&mut self, preference: Preference, is_forward: bool) {
        match self.field(preference) {
            SettingMut::Switch(is_on) => *is_on = !*is_on,
            SettingMut::Number(value, steps) => {
                let mut steps = steps.iter();
                let next = if is_forward {
                    steps.find(|step| **step > *value)
                } else {
                    steps.rfind(|step| **step < *value)
                };
                *value = next.copied().unwrap_or(*value);
            }
            SettingMut::Quality { level, is_automatic } => {
                let all = [None, Some(Quality::Low), Some(Quality::Medium), Some(Quality::High)];
                let fixed = (!*is_automatic).then(|| level.unwrap_or(Quality::High));
                let at = all.iter().position(|it| *it == fixed).unwrap_or(0);
                let step = if is_forward { 1 } else { all.len() - 1 };
                *level = all[(at + step) % all.len()];
                *is_automatic = level.is_none();
            }
        }
    }

    /// Returns an error message if a value from a file is out of range.
    pub(super) fn validate(&mut self, preference: Preference) -> Option<String> {
        let SettingMut::Number(&mut value, &[min, .., max]) = self.field(preference) else {
            return None;
        };
        let key = preference.as_ref();
        if !(min..=max).contains(&value) {
            Some(format!("`{key}` must be from {min} to {max}, but is {value}"))
        } else if preference == Preference::FrameCap && (1..MIN_FRAME_CAP).contains(&value) {
            Some(format!("`{key}` must be 0, or at least {MIN_FRAME_CAP}"))
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_assists_reach_the_ends_that_the_rules_allow() {
        use gv_rules::run::Assists;
        let mut settings = Settings::default();
        assert_eq!(settings.assists(), Assists::NONE);
        for _ in 0..20 {
            settings.adjust(Preference::GameSpeed, false);
            settings.adjust(Preference::PerfectWindow, true);
            settings.adjust(Preference::DamageTaken, false);
        }
        let Assists { speed, window, damage } = settings.assists();
        assert_eq!(
            [&speed, &window, &damage],
            [Assists::SPEED.start(), Assists::WINDOW.end(), Assists::DAMAGE.start()]
        );
    }

    #[test]
    fn the_quality_setting_steps_through_each_level_and_back_to_automatic() {
        let mut settings = Settings { quality: Some(Quality::Medium), ..Settings::default() };
        let values = [(); 5].map(|()| {
            let value = settings.value(Preference::Quality);
            settings.adjust(Preference::Quality, true);
            value
        });
        let expected = [
            Value::AutomaticQuality(Quality::Medium),
            Value::Quality(Quality::Low),
            Value::Quality(Quality::Medium),
            Value::Quality(Quality::High),
            Value::AutomaticQuality(Quality::High),
        ];
        assert_eq!(values, expected);
    }
}
