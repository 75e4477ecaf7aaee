//! One language's messages: all of `text/<language>/*.ftl`.

use crate::{files::GameFiles, log};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use fluent_syntax::ast::{Entry, Message};
use gv_rules::content::{DataFiles, Fault, decode_text};

/// What is named of one file. Each costs a count of its lines, and nobody reads further.
pub(super) const MOST_FAULTS: usize = 100;
/// Fluent's parser calls itself for each bracket, and has no limit of its own.
const DEEPEST: usize = 100;

pub(super) struct Language {
    pub(super) id: String,
    /// Each file as its author knows it, with its text.
    pub(super) sources: Vec<(String, String)>,
    bundle: FluentBundle<FluentResource>,
}

/// The language that a path is a file of.
pub(super) fn of_path(path: &str) -> Option<&str> {
    let (language, file) = path.strip_prefix("text/")?.split_once('/')?;
    (file.to_lowercase().ends_with(".ftl") && !file.starts_with(['~', '#'])).then_some(language)
}

impl Language {
    /// A mod's message replaces the one beneath it.
    pub(super) fn load(id: &str, files: &GameFiles) -> Result<Self, Vec<Fault>> {
        let locale = id.parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // The font has no glyphs for the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        let mut paths = files.paths();
        paths.retain(|path| of_path(path) == Some(id));
        paths.sort_by_cached_key(|path| files.precedence(path));
        let (mut sources, mut faults) = (Vec::new(), Vec::new());
        for path in &paths {
            match parse(files, path) {
                Ok(resource) => {
                    sources.push((files.origin(path), resource.source().into()));
                    bundle.add_resource_overriding(resource);
                }
                Err(more) => faults.extend(more),
            }
        }
        if paths.is_empty() {
            faults
                .push(Fault::in_file(files.origin(&format!("text/{id}")), "there is no .ftl file"));
        }
        if faults.is_empty() { Ok(Self { id: id.into(), sources, bundle }) } else { Err(faults) }
    }

    pub(super) fn has(&self, id: &str) -> bool {
        self.bundle.has_message(id)
    }

    pub(super) fn message_ids(&self) -> impl Iterator<Item = &str> {
        self.sources.iter().flat_map(|(_, source)| messages(source)).map(|message| message.id.name)
    }

    pub(super) fn format(&self, id: &str, arguments: &[(&str, FluentValue)]) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        let (arguments, mut errors): (FluentArgs, _) =
            (arguments.iter().cloned().collect(), vec![]);
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        if let Some(error) = errors.first() {
            log::once(format!("the message `{id}` is faulty: {error}"));
        }
        Some(text.into_owned())
    }
}

/// Their names and words are slices of the source, which tells where each stands.
pub(super) fn messages(source: &str) -> impl Iterator<Item = Message<&str>> {
    let entries = fluent_syntax::parser::parse(source).into_iter().flat_map(|it| it.body);
    entries.filter_map(|entry| match entry {
        Entry::Message(message) => Some(message),
        _ => None,
    })
}

fn parse(files: &GameFiles, path: &str) -> Result<FluentResource, Vec<Fault>> {
    let file = files.origin(path);
    let source =
        files.open(path, Ok).and_then(|bytes| decode_text(&file, &bytes)).map_err(|it| vec![it])?;
    if let Some(offset) = too_deep(&source) {
        let cause = format!("brackets are nested deeper than the limit of {DEEPEST}");
        return Err(vec![Fault::at(&file, &source, offset, cause)]);
    }
    FluentResource::try_new(source).map_err(|(resource, errors)| {
        let fault = |start, cause| {
            Fault::at(&file, resource.source(), start, format!("not valid Fluent: {cause}"))
        };
        errors.iter().take(MOST_FAULTS).map(|error| fault(error.pos.start, error)).collect()
    })
}

/// Where the brackets pass [`DEEPEST`]. Round ones count only inside curly ones, where they may be
/// a call's.
fn too_deep(source: &str) -> Option<usize> {
    let mut depth = 0_usize;
    source.bytes().position(|byte| {
        match byte {
            b'{' => depth += 1,
            b'(' if depth > 0 => depth += 1,
            b'}' | b')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > DEEPEST
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn faults_of(source: &str) -> Vec<Fault> {
        let mut files = GameFiles::shipped();
        let _folder = files.write_in(tempfile::tempdir().unwrap(), "text/fr/fr.ftl", source);
        Language::load("fr", &files).err().unwrap_or_default()
    }

    #[test]
    fn endless_brackets_are_refused_and_many_are_not() {
        for opening in ["{", "A("] {
            let faults = faults_of(&format!("a = b\nc = {{{}", opening.repeat(200_000)));
            assert_eq!(faults[0].line, Some(2));
            assert!(faults[0].message.contains("nested deeper than the limit of 100"));
        }
        assert_eq!(faults_of(&"a = { NUMBER($b) } :(\n".repeat(500)), []);
    }

    #[test]
    fn only_the_first_of_very_many_faults_are_named() {
        assert_eq!(faults_of(&"a\n".repeat(5_000)).len(), MOST_FAULTS);
    }
}
