//! One language's messages: all of `text/<language>/*.ftl`.

use crate::{files::GameFiles, log};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use fluent_syntax::ast::{Entry, Message};
use gv_rules::content::{DataFiles, Diagnostic, decode_text};
use unicode_normalization::UnicodeNormalization;

/// The limit on diagnostics for one file. Each needs a scan to find its line number, and a longer
/// list would not help.
pub(super) const MAX_DIAGNOSTICS: usize = 100;
/// The limit on nested brackets. Fluent's parser recurses for each, and has no limit of its own.
const MAX_BRACKET_DEPTH: usize = 100;

pub(super) struct Language {
    pub(super) id: String,
    /// Each file's display path and text.
    pub(super) sources: Vec<(String, String)>,
    bundle: FluentBundle<FluentResource>,
}

/// Returns the language of a Fluent file, or `None` for any other path.
pub(super) fn of_path(path: &str) -> Option<&str> {
    let (language, file) = path.strip_prefix("text/")?.split_once('/')?;
    (file.to_lowercase().ends_with(".ftl") && !file.starts_with(['~', '#'])).then_some(language)
}

impl Language {
    /// Loads the files in overlay order, so that a mod's message overrides an earlier one.
    pub(super) fn load(id: &str, files: &GameFiles) -> Result<Self, Vec<Diagnostic>> {
        let locale = id.parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // The font has no glyphs for the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        let mut paths = files.paths();
        paths.retain(|path| of_path(path) == Some(id));
        paths.sort_by_cached_key(|path| files.precedence(path));
        let (mut sources, mut diagnostics) = (Vec::new(), Vec::new());
        for path in &paths {
            match parse(files, path) {
                Ok(resource) => {
                    sources.push((files.display_path(path), resource.source().into()));
                    bundle.add_resource_overriding(resource);
                }
                Err(more) => diagnostics.extend(more),
            }
        }
        if paths.is_empty() {
            diagnostics.push(Diagnostic::in_file(
                files.display_path(&format!("text/{id}")),
                "there is no .ftl file",
            ));
        }
        if diagnostics.is_empty() {
            Ok(Self { id: id.into(), sources, bundle })
        } else {
            Err(diagnostics)
        }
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

/// Parses the messages. Their ids and text are slices of `source`, which gives their offsets.
pub(super) fn messages(source: &str) -> impl Iterator<Item = Message<&str>> {
    let entries = fluent_syntax::parser::parse(source).into_iter().flat_map(|it| it.body);
    entries.filter_map(|entry| match entry {
        Entry::Message(message) => Some(message),
        _ => None,
    })
}

fn parse(files: &GameFiles, path: &str) -> Result<FluentResource, Vec<Diagnostic>> {
    let file = files.display_path(path);
    let source =
        files.open(path, Ok).and_then(|bytes| decode_text(&file, &bytes)).map_err(|it| vec![it])?;
    // The fonts have whole syllables and accented letters, and some systems save their parts.
    let source = String::from_iter(source.nfc());
    if let Some(offset) = too_deep_at(&source) {
        let cause = format!("brackets are nested deeper than the limit of {MAX_BRACKET_DEPTH}");
        return Err(vec![Diagnostic::at(&file, &source, offset, cause)]);
    }
    FluentResource::try_new(source).map_err(|(resource, errors)| {
        let diagnostic = |start, cause| {
            Diagnostic::at(&file, resource.source(), start, format!("not valid Fluent: {cause}"))
        };
        errors
            .iter()
            .take(MAX_DIAGNOSTICS)
            .map(|error| diagnostic(error.pos.start, error))
            .collect()
    })
}

/// Returns the offset at which the nesting exceeds [`MAX_BRACKET_DEPTH`]. Parentheses count only
/// inside braces, where they may belong to a function call.
fn too_deep_at(source: &str) -> Option<usize> {
    let mut depth = 0_usize;
    source.bytes().position(|byte| {
        match byte {
            b'{' => depth += 1,
            b'(' if depth > 0 => depth += 1,
            b'}' | b')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > MAX_BRACKET_DEPTH
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn diagnostics_of(source: &str) -> Vec<Diagnostic> {
        let mut files = GameFiles::shipped();
        let _folder = files.write_in(tempfile::tempdir().unwrap(), "text/fr/fr.ftl", source);
        Language::load("fr", &files).err().unwrap_or_default()
    }

    #[test]
    fn endless_brackets_are_refused_and_many_are_not() {
        for opening in ["{", "A("] {
            let diagnostics = diagnostics_of(&format!("a = b\nc = {{{}", opening.repeat(200_000)));
            assert_eq!(diagnostics[0].line, Some(2));
            assert!(diagnostics[0].message.contains("nested deeper than the limit of 100"));
        }
        assert_eq!(diagnostics_of(&"a = { NUMBER($b) } :(\n".repeat(500)), []);
    }

    #[test]
    fn decomposed_letters_read_as_whole_ones() {
        let (mut files, source) = (GameFiles::shipped(), String::from_iter("a = 한글 é".nfd()));
        let _folder = files.write_in(tempfile::tempdir().unwrap(), "text/fr/fr.ftl", source);
        assert_eq!(Language::load("fr", &files).ok().unwrap().format("a", &[]).unwrap(), "한글 é");
    }

    #[test]
    fn only_the_first_of_very_many_errors_are_reported() {
        assert_eq!(diagnostics_of(&"a\n".repeat(5_000)).len(), MAX_DIAGNOSTICS);
    }
}
