//! Turns a key without effect into a warning on its line, if the file sets that key.

use crate::content::{Diagnostic, load::Document};
use std::ops::RangeInclusive;

/// Collects the warnings for one file. Each `key` is a path below the table being checked.
pub(super) struct KeyLinter<'a> {
    document: &'a Document,
    /// The path of the table being checked, which ends in a dot unless it is the root.
    prefix: String,
    /// The path of each key that has been warned of.
    unused: Vec<String>,
    warnings: Vec<Diagnostic>,
}

impl<'a> KeyLinter<'a> {
    pub(super) fn new(document: &'a Document) -> Self {
        Self { document, prefix: String::new(), unused: Vec::new(), warnings: Vec::new() }
    }

    pub(super) fn into_warnings(mut self) -> Vec<Diagnostic> {
        self.warnings.sort();
        self.warnings
    }

    /// If `is_unused`, warns of each of the keys that the file sets.
    pub(super) fn warn_if(&mut self, is_unused: bool, keys: &[&str], reason: &str) {
        for key in keys.iter().filter(|_| is_unused) {
            self.warn(&format!("{}{key}", self.prefix), reason);
        }
    }

    /// If `is_unused`, warns of the whole table that is being checked.
    pub(super) fn warn_of_table_if(&mut self, is_unused: bool, reason: &str) {
        if is_unused {
            let path = self.prefix.trim_end_matches('.').to_owned();
            self.warn(&path, reason);
        }
    }

    /// Warns in other words than that a key has no effect. An empty key stands for the whole file.
    pub(super) fn remark(&mut self, key: &str, message: String) {
        self.warnings.push(self.document.diagnostic(&format!("{}{key}", self.prefix), message));
    }

    /// A warning about a table covers all its keys, so those get none of their own.
    fn warn(&mut self, path: &str, reason: &str) {
        let covers = |outer: &String| {
            path.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        };
        let entry = self.document.entries.iter().find(|entry| entry.path == path);
        if let Some(entry) = entry.filter(|_| !self.unused.iter().any(covers)) {
            // The line tells which item of a list is meant.
            let steps = path.split('.').filter(|step| step.parse::<usize>().is_err());
            let message = format!("`{}` has no effect: {reason}", Vec::from_iter(steps).join("."));
            self.unused.push(path.into());
            self.warnings.push(self.document.diagnostic_at(entry.offset, message));
        }
    }

    pub(super) fn within(&mut self, key: &str, lint: impl FnOnce(&mut Self)) {
        let outer = self.prefix.len();
        self.prefix.extend([key, "."]);
        lint(self);
        self.prefix.truncate(outer);
    }

    pub(super) fn each<T>(&mut self, key: &str, items: &[T], lint: impl Fn(&T, &mut Self)) {
        for (index, item) in items.iter().enumerate() {
            self.within(&format!("{key}.{index}"), |linter| lint(item, linter));
        }
    }

    /// Warns of the parts of growing numbers that act at none of the `levels`.
    pub(super) fn warn_outside_levels(&mut self, levels: RangeInclusive<u32>, reason: &str) {
        for entry in &self.document.entries {
            let Some(path) = entry.path.strip_prefix(&self.prefix) else { continue };
            let level = entry.value.as_ref().and_then(|it| it.parse::<f32>().ok());
            let is_outside = match path.rsplit('.').next().unwrap_or_default() {
                "add" | "multiply" => *levels.end() == 1,
                "level" if path.contains(".levels.") => {
                    level.is_some_and(|level| !levels.contains(&(level as u32)))
                }
                _ => false,
            };
            if is_outside {
                self.warn(entry.path.strip_suffix(".level").unwrap_or(&entry.path), reason);
            }
        }
    }
}
