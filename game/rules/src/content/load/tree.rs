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
