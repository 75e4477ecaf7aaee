//! What `check` asks of the text: that no message and no glyph is missing.

use super::{Text, definition_texts, has_glyph, language::Language};
use crate::files::GameFiles;
use gv_rules::content::{Content, DataFiles, Fault, decode_text};
use std::collections::BTreeSet;

/// The kinds whose messages translate a file, and may be left out.
pub(super) fn is_of_definition(id: &str, content: &Content) -> bool {
    let kinds = content.definitions().into_iter().map(|(kind, _)| kind).chain(["scenes"]);
    id.split_once('-').is_some_and(|(start, _)| kinds.into_iter().any(|kind| kind == start))
}

impl Text {
    /// Those of the game's own English, and those that this English adds.
    fn interface_messages<'a>(&'a self, own: &'a Text, content: &Content) -> BTreeSet<&'a str> {
        let all = [self, own].into_iter().flat_map(|text| text.languages[0].message_ids());
        all.filter(|id| !is_of_definition(id, content)).collect()
    }

    /// Each of the game's `own` languages must have the interface's messages.
    pub fn faults(&self, own: &Text, content: &Content, files: &GameFiles) -> Vec<Fault> {
        let (needed, mut faults) = (self.interface_messages(own, content), Vec::new());
        for language in &self.languages {
            if own.has(language) {
                faults.extend(needed.iter().filter_map(|id| missing(id, language, files)));
            }
            for (file, source) in &language.sources {
                faults.extend(missing_glyphs(file, source));
            }
        }
        let definitions = files
            .paths()
            .into_iter()
            .filter(|it| it.starts_with("content/") && it.ends_with(".toml"));
        for path in definitions {
            let file = files.origin(path);
            let source = files.open(path, Ok).and_then(|bytes| decode_text(&file, &bytes));
            faults.extend(source.iter().flat_map(|source| missing_glyphs(&file, source)));
        }
        faults
    }

    /// One line for each language that lacks messages.
    pub fn warnings(&self, own: &Text, content: &Content, files: &GameFiles) -> Vec<Fault> {
        let warning = |(language, ids): (&Language, Vec<String>)| {
            let cause = match ids.len() {
                0 => return None,
                1 => return missing(&ids[0], language, files),
                _ => format!(
                    "English is shown in place of {}; `check --untranslated` lists all",
                    some_of(&ids)
                ),
            };
            Some(Fault::in_file(folder(language, files), cause))
        };
        self.missing_ids(own, content).filter_map(warning).collect()
    }

    /// Like [`warnings`](Self::warnings), with a line for each message.
    pub fn untranslated(&self, own: &Text, content: &Content, files: &GameFiles) -> Vec<Fault> {
        let each = self.missing_ids(own, content).flat_map(|(language, ids)| {
            ids.into_iter().filter_map(move |id| missing(&id, language, files))
        });
        each.collect()
    }

    /// What isn't translated is shown in English. That is no fault in a definition, nor in a mod's
    /// language, which can't know the messages of later versions.
    fn missing_ids<'a>(
        &'a self,
        own: &'a Text,
        content: &Content,
    ) -> impl Iterator<Item = (&'a Language, Vec<String>)> + use<'a> {
        let english = self.languages[0].message_ids().filter(|id| is_of_definition(id, content));
        let ids: BTreeSet<_> =
            english.map(String::from).chain(definition_messages(content)).collect();
        let interface = self.interface_messages(own, content);
        self.languages[1..].iter().map(move |language| {
            let also = interface.iter().copied().filter(|_| !own.has(language));
            let wanted = also.chain(ids.iter().map(String::as_str));
            (language, wanted.filter(|id| !language.has(id)).map(String::from).collect())
        })
    }

    fn has(&self, language: &Language) -> bool {
        self.languages().any(|id| id == language.id)
    }
}

fn folder(language: &Language, files: &GameFiles) -> String {
    files.origin(&format!("text/{}", language.id))
}

fn missing(id: &str, language: &Language, files: &GameFiles) -> Option<Fault> {
    let cause = || format!("there is no message `{id}`");
    (!language.has(id)).then(|| Fault::in_file(folder(language, files), cause()))
}

/// Comments are never drawn.
fn missing_glyphs(file: &str, source: &str) -> Vec<Fault> {
    let is_drawn = |letter: char| !letter.is_whitespace() && !letter.is_control();
    let lines = (1..).zip(source.lines()).filter(|(_, line)| !line.trim_start().starts_with('#'));
    lines
        .filter_map(|(number, line)| {
            let shown = line.split(" # ").next()?;
            let letter =
                shown.chars().find(|&it| !it.is_ascii() && is_drawn(it) && !has_glyph(it))?;
            let cause = format!("the font has no glyph for `{letter}` (U+{:04X})", letter as u32);
            Some(Fault { line: Some(number), ..Fault::in_file(file, cause) })
        })
        .collect()
}

/// The id of each text that the game shows from a definition.
pub(super) fn definition_messages(content: &Content) -> Vec<String> {
    definition_texts(content, &[]).iter().map(|it| it.message_id()).collect()
}

/// The first few of some ids, and how many more there are.
pub(super) fn some_of(ids: &[impl AsRef<str>]) -> String {
    const NAMED: usize = 3;
    let named = ids.iter().take(NAMED).map(|id| format!("`{}`", id.as_ref()));
    let named = Vec::from_iter(named).join(", ");
    if ids.len() > NAMED { format!("{named} and {} more", ids.len() - NAMED) } else { named }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn faults_with(path: &str, source: &str) -> Vec<String> {
        let mut files = GameFiles::shipped();
        let (content, own) = (Content::load(&files).unwrap(), Text::load(&files).unwrap());
        let _folder = files.write_in(tempfile::tempdir().unwrap(), path, source);
        let faults = Text::load(&files).unwrap().faults(&own, &content, &files);
        faults.into_iter().map(|fault| format!("{:?} {}", fault.line, fault.message)).collect()
    }

    #[test]
    fn the_shipped_text_is_complete_in_every_language() {
        let files = GameFiles::shipped();
        let (content, text) = (Content::load(&files).unwrap(), Text::load(&files).unwrap());
        assert_eq!(text.languages().collect::<Vec<_>>(), ["en", "ko"]);
        assert_eq!(text.faults(&text, &content, &files), []);
        assert_eq!(text.warnings(&text, &content, &files), []);
    }

    #[test]
    fn a_missing_message_is_a_fault_in_english_too() {
        for language in ["en", "ko"] {
            let faults = faults_with(&format!("text/{language}/game.ftl"), "level = 1");
            assert!(
                faults.contains(&"None there is no message `hud-perfect`".into()),
                "{faults:?}"
            );
        }
    }

    #[test]
    fn a_letter_that_cant_be_drawn_is_a_fault_outside_comments() {
        let faults = faults_with("text/ko/extra.ftl", "# 🐻\ntitle-play = 곰 🐻");
        assert_eq!(faults, ["Some(2) the font has no glyph for `🐻` (U+1F43B)"]);
    }
}
