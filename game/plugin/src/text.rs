//! Every word that the player reads goes through Fluent.

use crate::files::GameFiles;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use fyrox::core::log::Log;
use gv_rules::{
    content::{DataFiles, Fault, Figure, Unit, decode_text},
    time::{TICKS_PER_SECOND, Tick},
};

const LANGUAGE: &str = "en";

pub(crate) struct Text {
    bundle: FluentBundle<FluentResource>,
}

impl Text {
    /// Reads all of `text/<language>/*.ftl`; a mod's message replaces the one beneath it.
    pub(crate) fn load(files: &GameFiles) -> Result<Self, Vec<Fault>> {
        let mut bundle = FluentBundle::new_concurrent(LANGUAGE.parse().into_iter().collect());
        // The font has no glyphs for the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        let folder = format!("text/{LANGUAGE}/");
        let mut paths: Vec<_> = files
            .paths()
            .into_iter()
            .filter(|it| it.starts_with(&folder) && it.ends_with(".ftl"))
            .collect();
        paths.sort_by_cached_key(|path| files.precedence(path));
        let mut faults = Vec::new();
        for path in &paths {
            match parse(files, path) {
                Ok(resource) => bundle.add_resource_overriding(resource),
                Err(more) => faults.extend(more),
            }
        }
        if paths.is_empty() {
            faults.push(Fault::in_file(files.origin(&folder), "there is no .ftl file"));
        }
        if faults.is_empty() { Ok(Self { bundle }) } else { Err(faults) }
    }

    fn find(&self, id: &str, arguments: &[(&str, FluentValue)]) -> Option<String> {
        let arguments: FluentArgs = arguments.iter().cloned().collect();
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(
            self.bundle.get_message(id)?.value()?,
            Some(&arguments),
            &mut errors,
        );
        if let Some(error) = errors.first() {
            Log::err_once(1, format!("the message `{id}` is faulty: {error}"));
        }
        Some(text.into_owned())
    }

    pub(crate) fn get(&self, id: &str) -> String {
        self.with(id, &[])
    }

    pub(crate) fn with(&self, id: &str, arguments: &[(&str, FluentValue)]) -> String {
        self.find(id, arguments).unwrap_or_else(|| {
            Log::err_once(1, format!("there is no message `{id}`"));
            id.into()
        })
    }

    /// A definition's text: the message `<kind>-<id>-<field>` if there is one, else its own English.
    pub(crate) fn of(&self, kind: &str, id: &str, field: &str, english: &str) -> String {
        self.find(&format!("{kind}-{id}-{field}"), &[]).unwrap_or_else(|| english.into())
    }

    /// A live value with its unit, such as `3.4 m` or `+8%`.
    pub(crate) fn figure(&self, figure: Figure) -> String {
        let (id, decimals, is_signed) = match figure.unit {
            Unit::Plain | Unit::Count => ("unit-plain", 1, false),
            Unit::Metres => ("unit-metres", 2, false),
            Unit::Seconds => ("unit-seconds", 2, false),
            Unit::Degrees => ("unit-degrees", 0, false),
            Unit::Bonus => ("unit-plain", 1, true),
            Unit::PercentBonus => ("unit-percent", 0, true),
        };
        let scale = 10.0_f64.powi(decimals);
        let value = (f64::from(figure.value) * scale).round() / scale;
        let number = if is_signed { format!("{value:+}") } else { value.to_string() };
        self.with(id, &[("value", number.replace('-', "−").into())])
    }

    /// A whole number with its thousands set apart.
    pub(crate) fn number(&self, value: u64) -> String {
        let digits = value.to_string();
        let groups: Vec<_> =
            digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
        groups.join(&self.get("thousands-separator"))
    }

    pub(crate) fn clock(&self, ticks: Tick) -> String {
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

fn parse(files: &GameFiles, path: &str) -> Result<FluentResource, Vec<Fault>> {
    let file = files.origin(path);
    let source =
        files.open(path, Ok).and_then(|bytes| decode_text(&file, &bytes)).map_err(|it| vec![it])?;
    FluentResource::try_new(source).map_err(|(resource, errors)| {
        let fault = |start, cause| {
            Fault::at(&file, resource.source(), start, format!("not valid Fluent: {cause}"))
        };
        errors.iter().map(|error| fault(error.pos.start, error)).collect()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mods_message_wins_whatever_its_file_is_called() {
        let (mut files, folder) = (GameFiles::shipped(), tempfile::tempdir().unwrap());
        std::fs::write(folder.path().join("a.ftl"), "title-play = Go").unwrap();
        files.insert("text/en/a.ftl".into(), folder.path().join("a.ftl"));
        assert_eq!(Text::load(&files).unwrap().get("title-play"), "Go");
    }
}
