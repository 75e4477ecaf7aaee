//! Walks and edits a parsed TOML file, which remembers where each key and value was written.

use std::ops::Range;
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

pub(super) type Span = Range<usize>;

/// Calls `visit` with every value, and the key that it stands under.
pub(super) fn each_value<'i>(
    table: &mut DeTable<'i>,
    visit: &mut impl FnMut(&str, &mut Spanned<DeValue<'i>>),
) {
    fn descend<'i>(
        key: &str,
        value: &mut Spanned<DeValue<'i>>,
        visit: &mut impl FnMut(&str, &mut Spanned<DeValue<'i>>),
    ) {
        visit(key, value);
        match value.get_mut() {
            DeValue::Table(table) => each_value(table, visit),
            DeValue::Array(items) => items.iter_mut().for_each(|item| descend(key, item, visit)),
            _ => {}
        }
    }
    for (key, value) in table.iter_mut() {
        descend(key.get_ref(), value, visit);
    }
}

/// Calls `visit` with the root and every table below it.
pub(super) fn each_table<'i>(root: &mut DeTable<'i>, visit: &mut impl FnMut(&mut DeTable<'i>)) {
    visit(root);
    each_value(root, &mut |_, value| {
        if let DeValue::Table(table) = value.get_mut() {
            visit(table);
        }
    });
}

/// Takes out the innermost entry whose key or value was written at `span`, and returns its key.
pub(super) fn remove(root: &mut DeTable, span: &Span) -> Option<String> {
    let is_at = |value: &Spanned<DeValue>| match value.get_ref() {
        DeValue::Array(items) if items.iter().any(|item| item.span() == *span) => true,
        _ => value.span() == *span,
    };
    let mut removed = None;
    each_table(root, &mut |table| {
        let found = table.iter().find(|(key, value)| key.span() == *span || is_at(value));
        if let Some(key) = found.map(|(key, _)| key.clone()).filter(|_| removed.is_none()) {
            table.remove(&key);
            removed = Some(key.into_inner().into_owned());
        }
    });
    removed
}

/// Takes out the innermost item of a list that holds what was written at `span`, and returns the
/// list's path.
pub(super) fn remove_item(root: &mut DeTable, span: &Span) -> Option<String> {
    let path = path(root, span)?;
    let steps: Vec<_> = steps(&path).collect();
    let depth = steps.iter().rposition(|step| step.parse::<usize>().is_ok())?;
    let mut list = root.get_mut(*steps.first()?)?;
    for step in steps.get(1..depth)? {
        list = match list.get_mut() {
            DeValue::Table(table) => table.get_mut(*step)?,
            DeValue::Array(items) => items.get_mut(step.parse::<usize>().ok()?)?,
            _ => return None,
        };
    }
    let (DeValue::Array(items), index) = (list.get_mut(), steps[depth].parse::<usize>().ok()?)
    else {
        return None;
    };
    let others = items.clone().into_iter().enumerate().filter(|(at, _)| *at != index);
    *items = others.map(|(_, item)| item).collect();
    Some(format!(".{}.", steps[..depth].join(".")))
}

/// Whether a text, as opposed to a key or another value, was written at `span`.
pub(super) fn is_text(root: &mut DeTable, span: &Span) -> bool {
    let mut is_found = false;
    each_value(root, &mut |_, value| is_found |= value.span() == *span && value.get_ref().is_str());
    is_found
}

/// Puts `word` in place of the key or the text at `span`, unless its table has that key already.
pub(super) fn respell(root: &mut DeTable, span: &Span, word: &str) -> bool {
    let mut is_done = false;
    each_table(root, &mut |table| {
        let written = table.keys().find(|key| key.span() == *span).cloned();
        if let Some(key) = written.filter(|_| !table.contains_key(word))
            && let Some(value) = table.remove(&key)
        {
            table.insert(Spanned::new(span.clone(), word.to_owned().into()), value);
            is_done = true;
        }
    });
    each_value(root, &mut |_, value| {
        if value.span() == *span && value.get_ref().is_str() {
            *value.get_mut() = DeValue::String(word.to_owned().into());
            is_done = true;
        }
    });
    is_done
}

/// Adds an entry to the table that was written at `span`; failing that, to the root.
pub(super) fn insert<'i>(
    root: &mut DeTable<'i>,
    span: &Span,
    key: &str,
    value: Spanned<DeValue<'i>>,
) {
    let mut entry = Some((Spanned::new(value.span(), key.to_owned().into()), value));
    each_value(root, &mut |_, value| {
        if let (true, DeValue::Table(table)) = (value.span() == *span, value.get_mut()) {
            table.extend(entry.take());
        }
    });
    root.extend(entry);
}

/// The path, such as `.attacks.0.reach`, of the innermost key or value written at `span`.
pub(super) fn path(table: &DeTable, span: &Span) -> Option<String> {
    fn within(value: &Spanned<DeValue>, span: &Span) -> Option<String> {
        let below = match value.get_ref() {
            DeValue::Table(table) => path(table, span),
            DeValue::Array(items) => (items.iter().enumerate())
                .find_map(|(index, item)| Some(format!(".{index}{}", within(item, span)?))),
            _ => None,
        };
        below.or((value.span() == *span).then(String::new))
    }
    table.iter().find_map(|(key, value)| {
        let below = within(value, span).or((key.span() == *span).then(String::new))?;
        Some(format!(".{key}{below}"))
    })
}

/// A key or a list's item, as its author wrote it.
pub(super) struct Entry {
    /// Such as `attacks.0.reach`.
    pub(super) path: String,
    /// The value, if it is a text or a number.
    pub(super) value: Option<String>,
    /// Its byte in the file.
    pub(super) offset: usize,
}

/// Everything that is written in a file, each table before what it holds.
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

pub(super) fn steps(path: &str) -> impl Iterator<Item = &str> {
    path.split('.').filter(|step| !step.is_empty())
}

/// Where the value at a path such as `attacks.0.reach` starts; failing that, its nearest parent.
pub(super) fn locate(root: &DeTable, path: &str) -> usize {
    let mut steps = steps(path);
    let Some(mut value) = steps.next().and_then(|key| root.get(key)) else { return 0 };
    for step in steps {
        let child = match value.get_ref() {
            DeValue::Table(table) => table.get(step),
            DeValue::Array(items) => step.parse().ok().and_then(|index: usize| items.get(index)),
            _ => None,
        };
        let Some(child) = child else { break };
        value = child;
    }
    value.span().start
}
