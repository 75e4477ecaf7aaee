//! Finds missing messages and missing glyphs, for `check`.

use super::{Fonts, Text, definition_texts, language::Language};
use crate::files::GameFiles;
use gv_rules::content::{Content, DataFiles, Diagnostic, decode_text};
use std::collections::BTreeSet;

/// Whether a message translates a definition, an arena or a tag. Such messages are optional.
pub(super) fn is_definition_message(id: &str, content: &Content) -> bool {
    let kinds = content.definitions().into_iter().map(|(kind, _)| kind).chain(["scenes", "tag"]);
    id.split_once('-').is_some_and(|(start, _)| kinds.into_iter().any(|kind| kind == start))
}

impl Text {
    /// Returns the ids of the interface's messages, from the built-in English and from this text's.
    fn interface_messages<'a>(
        &'a self,
        built_in: &'a Text,
        content: &Content,
    ) -> BTreeSet<&'a str> {
        let all = [self, built_in].into_iter().flat_map(|text| text.languages[0].message_ids());
        all.filter(|id| !is_definition_message(id, content)).collect()
    }

    /// Finds missing glyphs, and interface messages that one of the `built_in` languages lacks.
    pub fn errors(&self, built_in: &Text, content: &Content, files: &GameFiles) -> Vec<Diagnostic> {
        let (needed, mut diagnostics) = (self.interface_messages(built_in, content), Vec::new());
        for language in &self.languages {
            if built_in.includes(language) {
                diagnostics.extend(needed.iter().filter_map(|id| missing(id, language, files)));
            }
        }
        // A font that fails to load is reported with the layouts, and explains any missing glyph.
        let Ok(fonts) = Fonts::load(files) else { return diagnostics };
        for (file, source) in self.languages.iter().flat_map(|language| &language.sources) {
            diagnostics.extend(missing_glyphs(file, source, &fonts));
        }
        let definitions = files
            .paths()
            .into_iter()
            .filter(|it| it.starts_with("content/") && it.ends_with(".toml"));
        for (file, bytes) in definitions.flat_map(|path| files.read_layers(path)) {
            let source = bytes.ok().and_then(|bytes| decode_text(&file, &bytes).ok());
            diagnostics.extend(source.iter().flat_map(|it| missing_glyphs(&file, it, &fonts)));
        }
        diagnostics
    }

    /// Returns one warning for each language that lacks messages.
    pub fn warnings(
        &self,
        built_in: &Text,
        content: &Content,
        files: &GameFiles,
    ) -> Vec<Diagnostic> {
        let warning = |(language, ids): (&Language, Vec<String>)| {
            let cause = match ids.len() {
                0 => return None,
                1 => return missing(&ids[0], language, files),
                _ => format!(
                    "English is shown in place of {}; `check --untranslated` lists all",
                    abbreviated_list(&ids)
                ),
            };
            Some(Diagnostic::in_file(folder(language, files), cause))
        };
        self.missing_ids(built_in, content).filter_map(warning).collect()
    }

    /// Like [`warnings`](Self::warnings), but returns a warning for each message.
    pub fn untranslated(
        &self,
        built_in: &Text,
        content: &Content,
        files: &GameFiles,
    ) -> Vec<Diagnostic> {
        let each = self.missing_ids(built_in, content).flat_map(|(language, ids)| {
            ids.into_iter().filter_map(move |id| missing(&id, language, files))
        });
        each.collect()
    }

    /// Returns each language's untranslated messages, which fall back to English. That is not an
    /// error for a definition, nor for a mod's language, which can't know the messages of later
    /// versions.
    fn missing_ids<'a>(
        &'a self,
        built_in: &'a Text,
        content: &Content,
    ) -> impl Iterator<Item = (&'a Language, Vec<String>)> + use<'a> {
        let english =
            self.languages[0].message_ids().filter(|id| is_definition_message(id, content));
        let ids: BTreeSet<_> =
            english.map(String::from).chain(definition_messages(content)).collect();
        let interface = self.interface_messages(built_in, content);
        self.languages[1..].iter().map(move |language| {
            let also = interface.iter().copied().filter(|_| !built_in.includes(language));
            let wanted = also.chain(ids.iter().map(String::as_str));
            (language, wanted.filter(|id| !translates(language, id)).map(String::from).collect())
        })
    }

    fn includes(&self, language: &Language) -> bool {
        self.languages().any(|id| id == language.id)
    }
}

/// A message about an arena's scene stands in for the one about its theme.
fn translates(language: &Language, id: &str) -> bool {
    let of_scene = id.strip_prefix("arenas-").map(|rest| format!("scenes-{rest}"));
    language.has(id) || of_scene.is_some_and(|id| language.has(&id))
}

fn folder(language: &Language, files: &GameFiles) -> String {
    files.display_path(&format!("text/{}", language.id))
}

fn missing(id: &str, language: &Language, files: &GameFiles) -> Option<Diagnostic> {
    let cause = || format!("there is no message `{id}`");
    (!language.has(id)).then(|| Diagnostic::in_file(folder(language, files), cause()))
}

/// Reports each line with a character that the fonts lack. Comments are skipped, since they are
/// never drawn.
fn missing_glyphs(file: &str, source: &str, fonts: &Fonts) -> Vec<Diagnostic> {
    let lines = (1..).zip(source.lines()).filter(|(_, line)| !line.trim_start().starts_with('#'));
    lines
        .filter_map(|(number, line)| {
            let character = fonts.first_missing(line.split(" # ").next()?)?;
            let cause = format!(
                "the font has no glyph for `{character}` (U+{:04X}); put one that has in `fonts/`",
                character as u32
            );
            Some(Diagnostic { line: Some(number), ..Diagnostic::in_file(file, cause) })
        })
        .collect()
}

/// Returns the message id of each text that the game shows from a definition.
fn definition_messages(content: &Content) -> Vec<String> {
    definition_texts(content, &[]).iter().map(|it| it.message_id()).collect()
}

/// Lists the first few ids, and says how many more there are.
pub(super) fn abbreviated_list(ids: &[impl AsRef<str>]) -> String {
    const NAMED: usize = 3;
    let named = ids.iter().take(NAMED).map(|id| format!("`{}`", id.as_ref()));
    let named = Vec::from_iter(named).join(", ");
    if ids.len() > NAMED { format!("{named} and {} more", ids.len() - NAMED) } else { named }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn errors_with(path: &str, source: &str) -> Vec<String> {
        let mut files = GameFiles::shipped();
        let (content, built_in) = (Content::load(&files).unwrap(), Text::load(&files).unwrap());
        let _folder = files.write_in(tempfile::tempdir().unwrap(), path, source);
        let diagnostics = Text::load(&files).unwrap().errors(&built_in, &content, &files);
        diagnostics
            .into_iter()
            .map(|diagnostic| format!("{:?} {}", diagnostic.line, diagnostic.message))
            .collect()
    }

    #[test]
    fn the_shipped_text_is_complete_in_every_language() {
        let files = GameFiles::shipped();
        let (content, text) = (Content::load(&files).unwrap(), Text::load(&files).unwrap());
        assert_eq!(text.languages().collect::<Vec<_>>(), ["en", "ko"]);
        assert_eq!(text.errors(&text, &content, &files), []);
        assert_eq!(text.warnings(&text, &content, &files), []);
    }

    #[test]
    fn a_missing_message_is_an_error_in_english_too() {
        for language in ["en", "ko"] {
            let diagnostics = errors_with(&format!("text/{language}/game.ftl"), "level = 1");
            assert!(
                diagnostics.contains(&"None there is no message `hud-perfect`".into()),
                "{diagnostics:?}"
            );
        }
    }

    #[test]
    fn a_character_that_cant_be_drawn_is_an_error_outside_comments() {
        let diagnostics = errors_with("text/ko/extra.ftl", "# 🐻\ntitle-play = 곰 🐻");
        assert_eq!(
            diagnostics,
            ["Some(2) the font has no glyph for `🐻` (U+1F43B); put one that has in `fonts/`"]
        );
    }
}
