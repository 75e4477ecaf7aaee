//! Localisation. All text that the player reads goes through Fluent.

mod conflicts;
mod coverage;
mod definitions;
mod font;
pub mod hangul;
mod language;
mod variables;

pub use definitions::{DefinitionText, definition_texts};
pub use font::{font, has_glyph};

use crate::{files::GameFiles, log};
use fluent_bundle::FluentValue;
use gv_rules::{
    content::{DataFiles, Diagnostic, Figure, Unit, quote_figures},
    time::{TICKS_PER_SECOND, Tick},
};
use language::Language;

/// The language that definitions are written in, and the fallback for a missing message.
const ENGLISH: &str = "en";

pub struct Text {
    /// All the loaded languages, with English first.
    languages: Vec<Language>,
    /// The index of the current language.
    current: usize,
}

impl Text {
    pub fn load(files: &GameFiles) -> Result<Self, Vec<Diagnostic>> {
        let mut ids: Vec<_> = files.paths().into_iter().filter_map(language::of_path).collect();
        ids.dedup();
        ids.retain(|id| *id != ENGLISH);
        let (mut languages, mut diagnostics) = (Vec::new(), Vec::new());
        for id in std::iter::once(ENGLISH).chain(ids) {
            match Language::load(id, files) {
                Ok(language) => languages.push(language),
                Err(more) => diagnostics.extend(more),
            }
        }
        if diagnostics.is_empty() { Ok(Self { languages, current: 0 }) } else { Err(diagnostics) }
    }

    pub fn languages(&self) -> impl Iterator<Item = &str> {
        self.languages.iter().map(|language| language.id.as_str())
    }

    pub fn language(&self) -> &str {
        &self.languages[self.current].id
    }

    /// Switches to the wanted language, or else the system's, or else English.
    pub fn set_language(&mut self, wanted: Option<&str>) {
        let locales = wanted.map(String::from).into_iter().chain(sys_locale::get_locales());
        self.current = locales.into_iter().find_map(|locale| self.index_of(&locale)).unwrap_or(0);
    }

    pub fn has_language(&self, locale: &str) -> bool {
        self.index_of(locale).is_some()
    }

    /// Returns the index of a locale's language. `ko_KR.UTF-8` matches `ko-KR`, or else `ko`.
    fn index_of(&self, locale: &str) -> Option<usize> {
        let locale = locale.trim().split('.').next()?.replace('_', "-");
        let index = |id: &str| self.languages().position(|known| known.eq_ignore_ascii_case(id));
        index(&locale).or_else(|| index(locale.split('-').next()?))
    }

    fn find(&self, id: &str, arguments: &[(&str, FluentValue)]) -> Option<String> {
        [self.current, 0].iter().find_map(|&index| self.languages[index].format(id, arguments))
    }

    pub fn get(&self, id: &str) -> String {
        self.with(id, &[])
    }

    pub fn with(&self, id: &str, arguments: &[(&str, FluentValue)]) -> String {
        self.find(id, arguments).unwrap_or_else(|| {
            log::once(format!("there is no message `{id}`"));
            id.into()
        })
    }

    /// Returns a definition's text: the message `<kind>-<id>-<field>` if there is one, or else
    /// `english`.
    pub fn of(&self, kind: &str, id: &str, field: &str, english: &str) -> String {
        self.of_with_values([kind, id, field], english, &[])
    }

    /// Like [`of`](Self::of), with values for `{key}` in `english` or `{ $key }` in a Fluent
    /// message.
    pub fn of_with_values(
        &self,
        id: [&str; 3],
        english: &str,
        values: &[(&str, String)],
    ) -> String {
        let arguments: Vec<_> = values.iter().map(|(key, value)| (*key, value.into())).collect();
        self.find(&id.join("-"), &arguments).unwrap_or_else(|| {
            quote_figures(english, |key| Some(values.iter().find(|it| it.0 == key)?.1.clone()))
        })
    }

    /// Formats a value with its unit, such as `3.4 m` or `+8%`.
    pub fn figure(&self, figure: Figure) -> String {
        let (id, decimals, is_signed) = match figure.unit {
            Unit::Metres => ("unit-metres", 2, false),
            Unit::Seconds => ("unit-seconds", 2, false),
            Unit::Degrees => ("unit-degrees", 0, false),
            Unit::Bonus => ("unit-plain", 1, true),
            Unit::PercentBonus => ("unit-percent", 0, true),
            _ => ("unit-plain", 1, false),
        };
        let scale = 10.0_f64.powi(decimals);
        let value = (f64::from(figure.value) * scale).round() / scale;
        let number = if is_signed { format!("{value:+}") } else { value.to_string() };
        self.with(id, &[("value", number.replace('-', "−").into())])
    }

    /// Formats an integer with thousands separators.
    pub fn number(&self, value: u64) -> String {
        let digits = value.to_string();
        let groups: Vec<_> =
            digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
        groups.join(&self.get("thousands-separator"))
    }

    pub fn clock(&self, ticks: Tick) -> String {
        let seconds = ticks / TICKS_PER_SECOND;
        self.with(
            "clock",
            &[
                ("minutes", (seconds / 60).into()),
                ("seconds", format!("{:02}", seconds % 60).into()),
            ],
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mods_message_wins_whatever_its_file_is_called() {
        let mut files = GameFiles::shipped();
        let _folder =
            files.write_in(tempfile::tempdir().unwrap(), "text/en/a.ftl", "title-play = Go");
        assert_eq!(Text::load(&files).unwrap().get("title-play"), "Go");
    }

    #[test]
    fn a_systems_locale_finds_its_language() {
        let mut text = Text::load(&GameFiles::shipped()).unwrap();
        for (locale, language) in [("ko_KR.UTF-8", "ko"), ("en-GB", "en"), ("KO", "ko")] {
            text.set_language(Some(locale));
            assert_eq!(text.language(), language);
        }
    }
}
