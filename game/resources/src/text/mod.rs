//! Localisation. All text that the player reads goes through Fluent.

mod conflicts;
mod coverage;
mod definitions;
mod font;
pub mod hangul;
mod language;
mod variables;

pub use definitions::{DefinitionText, definition_texts};
pub use font::{Fonts, has_glyph, provide_glyphs};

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

    /// Like [`of`](Self::of), for an arena. A message about its scene, which needs no theme, wins over
    /// one about its theme in the same language.
    pub fn of_arena(&self, id: &str, field: &str, english: &str) -> String {
        let ids = ["scenes", "arenas"].map(|kind| [kind, id, field].join("-"));
        let in_language =
            |index: usize| ids.iter().find_map(|id| self.languages[index].format(id, &[]));
        [self.current, 0].into_iter().find_map(in_language).unwrap_or_else(|| english.into())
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

    /// Like [`of`](Self::of), for a text that quotes figures.
    pub fn of_with_figures(&self, id: [&str; 3], english: &str, figures: &[Figure]) -> String {
        let values: Vec<_> = figures.iter().map(|it| (it.key, self.figure(*it))).collect();
        self.of_with_values(id, english, &values)
    }

    /// Returns the message `tag-<name>`, with `_` for each dot, or else the tag as it is written.
    pub fn tag(&self, name: &str) -> String {
        self.find(&format!("tag-{}", name.replace('.', "_")), &[]).unwrap_or_else(|| name.into())
    }

    /// Formats a value with its unit, such as `3.4 m` or `+8%`. A small value keeps two significant
    /// digits, so that 0.02 is never shown as 0.
    pub fn figure(&self, figure: Figure) -> String {
        const MAX_DECIMALS: i32 = 4;
        let (id, decimals) = match figure.unit {
            Unit::Metres => ("unit-metres", 2),
            Unit::Seconds => ("unit-seconds", 2),
            Unit::Degrees => ("unit-degrees", 0),
            Unit::Percent | Unit::PercentBonus => ("unit-percent", 1),
            Unit::Plain | Unit::Count | Unit::Bonus => ("unit-plain", 1),
            Unit::All => return self.get("unit-all"),
        };
        let exact = f64::from(figure.value);
        let is_enough = |decimals: &i32| (exact.abs() * 10.0_f64.powi(*decimals)).round() >= 10.0;
        let scale = 10.0_f64.powi((decimals..MAX_DECIMALS).find(is_enough).unwrap_or(MAX_DECIMALS));
        // Adding zero turns a negative zero into a positive one.
        let value = (exact * scale).round() / scale + 0.0;
        let number = if figure.is_bonus() { format!("{value:+}") } else { value.to_string() };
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
    fn a_mods_message_about_a_scene_wins_over_the_theme_in_its_own_language() {
        let mut files = GameFiles::shipped();
        let source = "scenes-forest-name = Woods";
        let _folder = files.write_in(tempfile::tempdir().unwrap(), "text/en/a.ftl", source);
        let mut text = Text::load(&files).unwrap();
        assert_eq!(text.of_arena("forest", "name", "Forest"), "Woods");
        assert_eq!(text.of_arena("swamp", "name", "Swamp"), "Swamp");
        text.set_language(Some("ko"));
        assert_eq!(text.of_arena("forest", "name", "Forest"), "숲");
    }

    #[test]
    fn a_small_figure_keeps_its_digits_and_a_large_one_is_rounded() {
        let text = Text::load(&GameFiles::shipped()).unwrap();
        let cases = [
            ((1.002 - 1.0) * 100.0, Unit::PercentBonus, "+0.2%"),
            ((1.015 - 1.0) * 100.0, Unit::PercentBonus, "+1.5%"),
            ((0.8 - 1.0) * 100.0, Unit::PercentBonus, "−20%"),
            (-0.0, Unit::PercentBonus, "+0%"),
            (0.25, Unit::Percent, "0.25%"),
            (0.02, Unit::Bonus, "+0.02"),
            (123.456, Unit::Plain, "123.5"),
        ];
        for (value, unit, expected) in cases {
            assert_eq!(text.figure(Figure { key: "power", value, unit }), expected);
        }
    }

    #[test]
    fn a_tag_without_a_message_is_shown_as_it_is_written() {
        let text = Text::load(&GameFiles::shipped()).unwrap();
        assert_eq!(["burn", "sticky.jam"].map(|tag| text.tag(tag)), ["Burn", "sticky.jam"]);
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
