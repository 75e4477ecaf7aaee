//! Encodes, decodes and validates the settings as TOML.

use super::{FORMAT, Preference, Settings};
use gv_rules::{
    content::{Diagnostic, read_toml},
    replay::LoadError,
};
use schemars::JsonSchema;
use serde::Deserialize;
use strum::VariantArray;

/// The part that every format has. A newer file may hold keys that this game doesn't know.
#[derive(Deserialize, JsonSchema)]
struct Versioned {
    #[serde(default)]
    format: u32,
}

fn damaged(diagnostics: Vec<Diagnostic>) -> LoadError {
    let causes =
        diagnostics.iter().map(|it| format!("line {}: {}", it.line.unwrap_or(1), it.message));
    LoadError::Damaged(causes.collect::<Vec<_>>().join("; "))
}

impl Settings {
    pub const FILE: &str = "settings.toml";

    /// Fails on any error. [`SettingsDocument`](super::SettingsDocument) skips bad lines instead.
    pub(crate) fn decode(bytes: &[u8]) -> Result<Self, LoadError> {
        if let Ok(Versioned { format }) = read_toml(Self::FILE, bytes, |_| Vec::new())
            && format > FORMAT
        {
            return Err(LoadError::Newer(format!(
                "its format is {format}, and this game knows {FORMAT}"
            )));
        }
        let validate_all = |settings: &Self| {
            let validate =
                |&it: &Preference| Some((it.as_ref().into(), settings.clone().validate(it)?));
            // An unknown language is allowed, since it may belong to a mod that is disabled.
            let language = settings.language.as_ref().filter(|id| !id.is_ascii());
            let language = language.map(|id| {
                (
                    "language".into(),
                    format!("`language` must be a code such as `en` or `ko`, not `{id}`"),
                )
            });
            let preferences = Preference::VARIANTS.iter().filter_map(validate);
            preferences.chain(language).chain(settings.controls.errors()).collect()
        };
        read_toml(Self::FILE, bytes, validate_all).map(Self::upgraded).map_err(damaged)
    }

    pub(crate) fn encode(&self) -> Vec<u8> {
        // Always write the current format, so that an older game knows that there may be newer
        // keys.
        let current = Self { format: FORMAT, ..self.clone() };
        toml::to_string(&current).expect("settings hold only what TOML can").into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::bindings::{BindingSlot, Control};

    const SAMPLE: &str = include_str!("../../../../tests/samples/settings-1.toml");

    const ASSISTS: &str =
        "game_speed = 100\nperfect_window = 100\ndamage_taken = 100\nfull_screen =";
    const MINIMAP: &str = "minimap = true\npotion_threshold =";
    const CONTRAST: &str = "scanlines = true\nhigh_contrast = false\n";

    fn cause(text: &str) -> String {
        match Settings::decode(text.as_bytes()) {
            Err(LoadError::Damaged(cause)) => cause,
            _ => panic!("`{text}` was not called damaged"),
        }
    }

    #[test]
    fn the_first_format_opens_whole_and_is_written_back_with_only_the_new_keys_added() {
        let settings = Settings::decode(SAMPLE.as_bytes()).ok().unwrap();
        assert_eq!((settings.language.as_deref(), settings.music_volume), (Some("ko"), 30));
        assert_eq!(settings.controls.source(Control::Dodge, BindingSlot::Key).unwrap().name(), "J");
        let upgraded = (SAMPLE.replace("format = 1", "format = 3"))
            .replace("full_screen =", ASSISTS)
            .replace("scanlines = true\n", CONTRAST)
            .replace("potion_threshold =", MINIMAP)
            .replace("shake =", "automatic_quality = true\nshake =")
            .replace("mods =", "stick_dead_zone = 20\nmods =");
        assert_eq!(String::from_utf8(settings.encode()).unwrap(), upgraded);
    }

    #[test]
    fn the_second_format_opens_whole_and_is_written_back_with_only_the_new_keys_added() {
        let sample = include_str!("../../../../tests/samples/settings-2.toml");
        let upgraded =
            (sample.replace("format = 2", "format = 3").replace("full_screen =", ASSISTS))
                .replace("scanlines = true\n", CONTRAST)
                .replace("potion_threshold =", MINIMAP);
        assert_eq!(Settings::decode(sample.as_bytes()).ok().unwrap().encode(), upgraded.as_bytes());
    }

    #[test]
    fn the_third_format_opens_whole_and_is_written_back_the_same() {
        let sample = include_str!("../../../../tests/samples/settings-3.toml");
        assert_eq!(Settings::decode(sample.as_bytes()).ok().unwrap().encode(), sample.as_bytes());
    }

    #[test]
    fn shift_dodges_only_in_a_file_from_before_the_second_format() {
        let has_other_key = ["", "format = 1", "format = 2"].map(|text| {
            let settings = Settings::decode(text.as_bytes()).ok().unwrap();
            settings.controls.source(Control::Dodge, BindingSlot::OtherKey).is_some()
        });
        assert_eq!(has_other_key, [true, true, false]);
    }

    #[test]
    fn a_file_as_notepad_saves_it_reads_like_a_clean_one() {
        let typed =
            (SAMPLE.replace('\n', "\r\n").replace("music_volume = 30", "Music_Volume = 30.0"))
                .replace("\"medium\"", "\"Medium\"")
                .replace("\"J\"", "\"j\"");
        let bytes: Vec<_> =
            format!("\u{feff}{typed}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(Settings::decode(&bytes).ok(), Settings::decode(SAMPLE.as_bytes()).ok());
    }

    #[test]
    fn a_slot_that_is_left_out_keeps_its_default_and_an_empty_one_has_nothing() {
        let text = "format = 1\n[controls.dodge]\nkey = 'J'\nother_key = ''";
        let settings = Settings::decode(text.as_bytes()).ok().unwrap();
        let names = [BindingSlot::Key, BindingSlot::OtherKey, BindingSlot::Button]
            .map(|slot| settings.controls.source(Control::Dodge, slot).map(|it| it.name()));
        assert_eq!(names, [Some("J".into()), None, Some("A".into())]);
        assert_eq!(Settings::decode(&settings.encode()).ok(), Some(settings));
    }

    #[test]
    fn a_bad_value_is_named_with_its_line() {
        assert_eq!(cause("\nshake = 101"), "line 2: `shake` must be from 0 to 100, but is 101");
        assert_eq!(cause("frame_cap = 1"), "line 1: `frame_cap` must be 0, or at least 15");
        assert!(cause("[controls.dodge]\nkey = 'Spcae'").ends_with("did you mean `space`?"));
        let other_device = "[controls.dodge]\nkey = 'Space'\nbutton = 'Space'";
        assert!(cause(other_device).starts_with("line 3: unknown keyword `Space`"));
        let twice = "[controls.dodge]\nkey = 'J'\n[controls.pause]\nkey = 'J'";
        assert_eq!(cause(twice), "line 4: `J` is already bound to `dodge`");
        assert_eq!(
            cause("controls.skip.key = 'LMB'"),
            "line 1: `LMB` can't be bound to this control"
        );
        assert!(cause("[controls.dodeg]").ends_with("did you mean `dodge`?"));
        assert!(cause("language = 'ｋｏ'").starts_with("line 1: `language` must be a code"));
        for number in ["nan", "-1", "1e30", "0"] {
            assert!(cause(&format!("ui_scale = {number}")).contains("`ui_scale`"));
        }
    }

    #[test]
    fn an_older_file_is_written_back_in_the_current_format() {
        let written = Settings::decode(b"format = 0").ok().unwrap().encode();
        assert!(written.starts_with(format!("format = {FORMAT}\n").as_bytes()));
    }

    #[test]
    fn a_newer_file_is_not_called_damaged() {
        assert!(matches!(Settings::decode(b"format = 4\nhats = true"), Err(LoadError::Newer(_))));
    }
}
