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

/// Where the value at a path such as `attacks.0.reach` starts; failing that, its nearest parent.
pub(super) fn locate(root: &DeTable, path: &str) -> usize {
    let mut steps = path.split('.').filter(|step| !step.is_empty());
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
