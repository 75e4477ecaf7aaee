//! Helpers for a parsed TOML file, which remembers where each key and value was written.
//!
//! A path such as `attacks.0.reach` names a value by its keys and list indices.

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

/// A key or a list's item, as its author wrote it.
pub(crate) struct Entry {
    pub(crate) path: String,
    /// The value, if it is a string or a number.
    pub(crate) value: Option<String>,
    /// The value's byte offset in the file.
    pub(crate) offset: usize,
}

/// Lists everything that is written in a file, each table before what it holds.
pub(super) fn entries(root: &DeTable) -> Vec<Entry> {
    fn descend(path: String, value: &Spanned<DeValue>, all: &mut Vec<Entry>) {
        let written = match value.get_ref() {
            DeValue::String(text) => Some(text.to_string()),
            DeValue::Integer(number) => Some(number.as_str().to_owned()),
            DeValue::Float(number) => Some(number.as_str().to_owned()),
            _ => None,
        };
        all.push(Entry { path: path.clone(), value: written, offset: value.span().start });
        match value.get_ref() {
            DeValue::Table(table) => {
                table.iter().for_each(|(key, it)| descend(format!("{path}.{key}"), it, all));
            }
            DeValue::Array(items) => (items.iter().enumerate())
                .for_each(|(index, it)| descend(format!("{path}.{index}"), it, all)),
            _ => {}
        }
    }
    let mut all = Vec::new();
    root.iter().for_each(|(key, value)| descend(key.to_string(), value, &mut all));
    all
}

/// Puts all keys in lower case. If two of a table become the same, it returns the byte offset of
/// the later one, and the key.
pub(super) fn lowercase_keys(table: &mut DeTable) -> Result<(), (usize, String)> {
    fn descend(value: &mut Spanned<DeValue>) -> Result<(), (usize, String)> {
        match value.get_mut() {
            DeValue::Table(table) => lowercase_keys(table),
            DeValue::Array(items) => items.iter_mut().try_for_each(descend),
            _ => Ok(()),
        }
    }
    for (mut key, mut value) in std::mem::take(table) {
        descend(&mut value)?;
        *key.get_mut() = key.get_ref().to_lowercase().into();
        if let Some(duplicate) = table.insert(key.clone(), value) {
            return Err((key.span().start.max(duplicate.span().start), key.to_string()));
        }
    }
    Ok(())
}

pub(super) fn segments(path: &str) -> impl Iterator<Item = &str> {
    path.split('.').filter(|segment| !segment.is_empty())
}

/// The byte offset of the value at a path or, if there is none, of its nearest parent.
pub(super) fn offset_of(root: &DeTable, path: &str) -> usize {
    let mut segments = segments(path);
    let Some(mut value) = segments.next().and_then(|key| root.get(key)) else { return 0 };
    for segment in segments {
        let child = match value.get_ref() {
            DeValue::Table(table) => table.get(segment),
            DeValue::Array(items) => segment.parse().ok().and_then(|index: usize| items.get(index)),
            _ => None,
        };
        let Some(child) = child else { break };
        value = child;
    }
    value.span().start
}
