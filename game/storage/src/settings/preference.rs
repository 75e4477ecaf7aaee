//! The settings one by one: what each may be, and how a menu steps through that.

use super::Settings;
use gv_resources::quality::Quality;
use strum_macros::{AsRefStr, VariantArray};

/// Each is named like its key in the file.
#[derive(Clone, Copy, Debug, PartialEq, AsRefStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Preference {
    UiScale,
    PotionThreshold,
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
    /// With the highest that it may choose.
    AutomaticQuality(Quality),
}

enum Field<'a> {
    Switch(&'a mut bool),
    /// With the stops that the menu offers. A file may give any value between the ends.
    Number(&'a mut u32, &'static [u32]),
    Quality {
        level: &'a mut Option<Quality>,
        is_automatic: &'a mut bool,
    },
}

const TENTHS: &[u32] = &[0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100];
/// Any larger, and the parts of the HUD would meet.
const SCALES: &[u32] = &[60, 70, 80, 90, 100, 110];
const DEAD_ZONES: &[u32] = &[0, 5, 10, 15, 20, 25, 30, 35, 40, 45, 50];
const FRAME_CAPS: &[u32] = &[0, 30, 60, 90, 120, 144, 240];
/// A cap between none and this would make the menu that lifts it hard to reach.
const LOWEST_FRAME_CAP: u32 = 15;

impl Settings {
    fn field(&mut self, preference: Preference) -> Field<'_> {
        match preference {
            Preference::UiScale => Field::Number(&mut self.ui_scale, SCALES),
            Preference::PotionThreshold => Field::Number(&mut self.potion_threshold, &TENTHS[..10]),
            Preference::SwapSticks => Field::Switch(&mut self.swap_sticks),
            Preference::StickDeadZone => Field::Number(&mut self.stick_dead_zone, DEAD_ZONES),
            Preference::FullScreen => Field::Switch(&mut self.full_screen),
            Preference::FrameCap => Field::Number(&mut self.frame_cap, FRAME_CAPS),
            Preference::Quality => Field::Quality {
                level: &mut self.quality,
                is_automatic: &mut self.automatic_quality,
            },
            Preference::Shake => Field::Number(&mut self.shake, TENTHS),
            Preference::Flashes => Field::Switch(&mut self.flashes),
            Preference::DamageNumbers => Field::Switch(&mut self.damage_numbers),
            Preference::EffectOpacity => Field::Number(&mut self.effect_opacity, &TENTHS[1..]),
            Preference::Scanlines => Field::Switch(&mut self.scanlines),
            Preference::MasterVolume => Field::Number(&mut self.master_volume, TENTHS),
            Preference::MusicVolume => Field::Number(&mut self.music_volume, TENTHS),
            Preference::EffectsVolume => Field::Number(&mut self.effects_volume, TENTHS),
            Preference::InterfaceVolume => Field::Number(&mut self.interface_volume, TENTHS),
        }
    }

    pub fn value(&self, preference: Preference) -> Value {
        match self.clone().field(preference) {
            Field::Switch(is_on) => Value::Switch(*is_on),
            Field::Number(frames, _) if preference == Preference::FrameCap => {
                Value::Frames(*frames)
            }
            Field::Number(percent, _) => Value::Percent(*percent),
            Field::Quality { level, is_automatic } => {
                let value = if *is_automatic { Value::AutomaticQuality } else { Value::Quality };
                value(level.unwrap_or(Quality::High))
            }
        }
    }

    /// Numbers stop at their ends, so that a volume never jumps from silent to full.
    pub fn adjust(&mut self, preference: Preference, is_forward: bool) {
        match self.field(preference) {
            Field::Switch(is_on) => *is_on = !*is_on,
            Field::Number(value, stops) => {
                let mut stops = stops.iter();
                let next = if is_forward {
                    stops.find(|stop| **stop > *value)
                } else {
                    stops.rfind(|stop| **stop < *value)
                };
                *value = next.copied().unwrap_or(*value);
            }
            Field::Quality { level, is_automatic } => {
                let all = [None, Some(Quality::Low), Some(Quality::Medium), Some(Quality::High)];
                let fixed = (!*is_automatic).then(|| level.unwrap_or(Quality::High));
                let at = all.iter().position(|it| *it == fixed).unwrap_or(0);
                let step = if is_forward { 1 } else { all.len() - 1 };
                *level = all[(at + step) % all.len()];
                *is_automatic = level.is_none();
            }
        }
    }

    /// Why a value from a file can't be used.
    pub(super) fn objection(&mut self, preference: Preference) -> Option<String> {
        let Field::Number(&mut value, &[least, .., most]) = self.field(preference) else {
            return None;
        };
        let key = preference.as_ref();
        if !(least..=most).contains(&value) {
            Some(format!("`{key}` must be from {least} to {most}, but is {value}"))
        } else if preference == Preference::FrameCap && (1..LOWEST_FRAME_CAP).contains(&value) {
            Some(format!("`{key}` must be 0, or at least {LOWEST_FRAME_CAP}"))
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quality_dial_fixes_each_level_and_comes_back_to_automatic() {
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
