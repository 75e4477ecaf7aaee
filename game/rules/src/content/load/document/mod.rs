//! Reads one TOML file: decodes it, parses it, validates it against its schema and deserialises it.
//! Every error is reported with its line.

mod encoding;
mod scalar;
mod source_map;
mod tree;
mod validator;

pub use encoding::decode_text;
pub(super) use source_map::{Place, SourceMap};
pub(super) use validator::positional_keys;

use super::MAX_ERRORS;
use crate::content::{Diagnostic, schema};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use std::slice;
use toml::{Spanned, de::DeTable};
use validator::Validator;

/// This comes with text that is pasted from a web page, and looks exactly like a space.
const NO_BREAK_SPACE: char = '\u{a0}';

pub(crate) struct Document {
    file: String,
    pub(super) text: String,
    /// The paths at which validation reported an error, and went on with a default or a
    /// placeholder.
    invalid_paths: Vec<String>,
    /// What the file sets, as opposed to what it leaves to the defaults.
    /// [`deserialize`](Self::deserialize) fills it in.
    pub(super) entries: Vec<tree::Entry>,
    /// Where each part of the text came from, if it is a definition merged with its patches.
    source_map: Option<SourceMap>,
    /// What went amiss in that merge, such as a clash of two patches.
    pub(super) merge_warnings: Vec<Diagnostic>,
}

/// Reads a TOML file that is not content, such as a scenario, by the same rules as content.
/// `check` returns any further errors, each as the path of the value and a message.
pub fn read_toml<T: DeserializeOwned + JsonSchema + 'static>(
    file: &str,
    bytes: &[u8],
    check: impl FnOnce(&T) -> Vec<(String, String)>,
) -> Result<T, Vec<Diagnostic>> {
    let mut document = Document::new(file, bytes).map_err(|diagnostic| vec![diagnostic])?;
    let mut diagnostics = Vec::new();
    let value = document.deserialize::<T>(&mut diagnostics);
    let errors = value.as_ref().map(check).unwrap_or_default().into_iter();
    let errors = errors.filter(|(path, _)| !document.is_invalid(path)).take(MAX_ERRORS);
    diagnostics.extend(errors.map(|(path, message)| document.diagnostic(&path, message)));
    diagnostics.sort();
    value.filter(|_| diagnostics.is_empty()).ok_or(diagnostics)
}

impl Document {
    pub(super) fn new(file: &str, bytes: &[u8]) -> Result<Self, Diagnostic> {
        Ok(Self {
            file: file.into(),
            text: decode_text(file, bytes)?.replace(NO_BREAK_SPACE, " "),
            invalid_paths: Vec::new(),
            entries: Vec::new(),
            source_map: None,
            merge_warnings: Vec::new(),
        })
    }

    /// Wraps a merged text. It has the limits of a file, since a replay will carry it as one.
    pub(super) fn merged(
        text: &str,
        source_map: SourceMap,
        merge_warnings: Vec<Diagnostic>,
    ) -> Result<Self, Diagnostic> {
        let file = &source_map.layers()[0].file;
        let document = Self::new(file, text.as_bytes())
            .map_err(|error| source_map.diagnostic_at(0, error.message))?;
        Ok(Self { source_map: Some(source_map), merge_warnings, ..document })
    }

    /// If this adds to the `diagnostics`, the result holds placeholders and only serves to find
    /// more.
    pub(super) fn deserialize<T: DeserializeOwned + JsonSchema + 'static>(
        &mut self,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Option<T> {
        let root = self.parse().map_err(|diagnostic| diagnostics.push(diagnostic)).ok()?;
        let mut validator = Validator::default();
        let value = validator.validate(&root, &schema::root_table::<T>());
        let entries = tree::entries(root.get_ref());
        let Validator { errors, invalid_paths } = validator;
        (self.entries, self.invalid_paths) = (entries, invalid_paths);
        diagnostics.extend(
            errors.into_iter().map(|(offset, message)| self.diagnostic_at(offset, message)),
        );
        // This fails only for a type that is stricter than its own schema.
        let report = |error| diagnostics.push(Diagnostic::in_file(&self.file, format!("{error}")));
        serde_json::from_value(value?).map_err(report).ok()
    }

    /// Whether the value at a path holds an invalid value or is part of one. Any further error in
    /// it would be the placeholder's, not the author's.
    pub(super) fn is_invalid(&self, path: &str) -> bool {
        let overlaps =
            |other: &str| tree::segments(path).zip(tree::segments(other)).all(|(a, b)| a == b);
        self.invalid_paths.iter().any(|invalid| overlaps(invalid))
    }

    /// Whether none of the `diagnostics` is in this file or its patches.
    pub(super) fn is_free_of(&self, diagnostics: &[Diagnostic]) -> bool {
        let layers = self.source_map.as_ref().map_or(slice::from_ref(self), SourceMap::layers);
        diagnostics.iter().all(|diagnostic| layers.iter().all(|it| it.file != diagnostic.file))
    }

    /// Creates a diagnostic on the line of the value at a path such as `attacks.0.reach`.
    pub(super) fn diagnostic(&self, path: &str, message: impl Into<String>) -> Diagnostic {
        let offset = self.parse().map_or(0, |root| tree::offset_of(root.get_ref(), path));
        self.diagnostic_at(offset, message)
    }

    pub(super) fn diagnostic_at(&self, offset: usize, message: impl Into<String>) -> Diagnostic {
        match &self.source_map {
            Some(map) => map.diagnostic_at(offset, message.into()),
            None => Diagnostic::at(&self.file, &self.text, offset, message),
        }
    }

    /// Parses the text, and puts its keys in lower case.
    pub(super) fn parse(&self) -> Result<Spanned<DeTable<'_>>, Diagnostic> {
        let mut root = DeTable::parse(&self.text).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            // Word processors and phones put these in by themselves.
            let cause =
                if self.text.get(offset..).is_some_and(|it| it.starts_with(['“', '”', '‘', '’']))
                {
                    "text needs straight quotes, such as \", and this one is curly"
                } else {
                    error.message()
                };
            self.diagnostic_at(offset, format!("not valid TOML: {cause}"))
        })?;
        tree::lowercase_keys(root.get_mut()).map_err(|(offset, key)| {
            self.diagnostic_at(offset, format!("`{key}` is written twice"))
        })?;
        Ok(root)
    }
}
