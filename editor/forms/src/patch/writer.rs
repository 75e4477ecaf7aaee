//! Makes a file say what a [`Delta`] says. What it already says stays as its author wrote it.

use super::delta::Delta;
use crate::{
    comments,
    edit::{expand_if_long, reformat_inline_table},
    values,
};
use toml_edit::{DocumentMut, InlineTable, Item, Table, Value};

/// One key of a patch.
struct Entry {
    /// The names that the key may have. A new one gets the first.
    names: Vec<String>,
    delta: Delta,
}

impl Entry {
    fn new(name: &str, delta: Delta) -> Self {
        Self { names: vec![name.into()], delta }
    }

    /// Returns a key such as `remove`, unless its list would be empty.
    fn listing(name: &str, items: impl IntoIterator<Item = impl Into<Value>>) -> Option<Self> {
        let items: Vec<Value> = items.into_iter().map(Into::into).collect();
        (!items.is_empty()).then(|| Self::new(name, Delta::Set(items.into_iter().collect())))
    }

    fn is_called(&self, key: &str) -> bool {
        self.names.iter().any(|name| name.eq_ignore_ascii_case(key))
    }
}

/// Returns `None` if the text is not TOML. The comments of lines that go are kept at the top.
pub(super) fn rewrite(text: &str, delta: &Delta) -> Option<String> {
    let (mut document, mut orphans) = (text.parse::<DocumentMut>().ok()?, String::new());
    fill(document.as_item_mut(), entries(delta), &mut orphans);
    Some(orphans + &document.to_string())
}

fn entries(delta: &Delta) -> Vec<Entry> {
    match delta {
        Delta::Set(value) => (value.as_inline_table().into_iter().flatten())
            .map(|(key, value)| Entry::new(key, Delta::Set(value.clone())))
            .collect(),
        Delta::Table { removed, changed } => {
            let changed = changed.iter().map(|(key, delta)| Entry::new(key, delta.clone()));
            Entry::listing("remove", removed).into_iter().chain(changed).collect()
        }
        Delta::Variant(key, payload) => vec![Entry::new(key, Delta::clone(payload))],
        Delta::List(list) => {
            let changed = list.changed.iter().map(|it| Entry {
                names: it.id.iter().cloned().chain([it.old_index.to_string()]).collect(),
                delta: it.delta.clone(),
            });
            let added = Entry::listing("add", list.result.iter().skip(list.kept));
            Entry::listing("remove", &list.removed)
                .into_iter()
                .chain(changed)
                .chain(added)
                .collect()
        }
    }
}

/// Gives a table these entries and no others.
fn fill(parent: &mut Item, entries: Vec<Entry>, orphans: &mut String) {
    let has_lines = parent.is_table();
    let Some(table) = parent.as_table_like_mut() else { return };
    let mut missing = entries;
    for key in Vec::from_iter(table.iter().map(|(key, _)| key.to_owned())) {
        let wanted = missing.iter().position(|entry| entry.is_called(&key));
        let is_kept = |&index: &usize| {
            table.get_mut(&key).is_some_and(|item| update(item, &missing[index].delta, orphans))
        };
        if let Some(index) = wanted.filter(is_kept) {
            missing.remove(index);
        } else {
            *orphans += &comments::of_entry(table, &key).unwrap_or_default();
            table.remove(&key);
        }
    }
    for Entry { names, delta } in &missing {
        table.insert(&names[0], new_item(delta, has_lines));
    }
    if !missing.is_empty() {
        reformat_inline_table(parent);
    }
}

/// Changes an item in place. Returns false if it has to be written anew.
fn update(item: &mut Item, delta: &Delta, orphans: &mut String) -> bool {
    let length =
        item.as_array().map(|it| it.len()).or(item.as_array_of_tables().map(|it| it.len()));
    let entries = entries(delta);
    match (delta, item) {
        // Whoever replaced a list whole meant to.
        (Delta::List(list), item) if length.is_some() => {
            update(item, &Delta::Set(list.result.clone().into()), orphans)
        }
        (Delta::Set(new), item)
            if values::plain(item).is_some_and(|it| values::is_same(&it, new)) =>
        {
            true
        }
        (Delta::Set(Value::Array(new)), item) if length == Some(new.len()) => {
            new.iter().enumerate().all(|(index, new)| {
                item.get_mut(index).is_some_and(|it| update(it, &Delta::Set(new.clone()), orphans))
            })
        }
        (_, item) if item.is_table_like() && !entries.is_empty() => {
            fill(item, entries, orphans);
            true
        }
        (Delta::Set(new), Item::Value(old)) if !old.is_inline_table() => {
            let decor = std::mem::take(old.decor_mut());
            *orphans += &comments::within(&std::mem::replace(old, new.clone()).into());
            *old.decor_mut() = decor;
            true
        }
        _ => false,
    }
}

/// Writes each changed value on a line of its own, as in `attacks.shark.reach = 20`.
fn new_item(delta: &Delta, has_lines: bool) -> Item {
    let entries = entries(delta);
    let mut table: Item = match delta {
        Delta::Set(value) if has_lines => return expand_if_long(value.clone()),
        Delta::Set(value) => return value.clone().into(),
        _ if entries.is_empty() => return InlineTable::new().into(),
        _ if has_lines => Table::new().into(),
        _ => InlineTable::new().into(),
    };
    table.as_table_like_mut().into_iter().for_each(|table| table.set_dotted(true));
    fill(&mut table, entries, &mut String::new());
    table
}
