//! Edits to a TOML file that preserve the formatting and comments of the rest.

use crate::comments::{self, spacing};
use toml_edit::{Array, ArrayOfTables, DocumentMut, Item, Table, Value};

/// A new table of more characters than this is written under a header, and not inline.
const MAX_INLINE_LENGTH: usize = 50;

#[derive(Clone, Debug, PartialEq)]
pub enum PathSegment {
    /// A key, as the file spells it.
    Key(String),
    Index(usize),
}

impl PathSegment {
    /// Writes a path as `--set` takes it, such as `attacks.0.reach`.
    pub(crate) fn dotted(path: &[Self]) -> String {
        let text = |step: &Self| match step {
            Self::Key(key) => key.clone(),
            Self::Index(index) => index.to_string(),
        };
        Vec::from_iter(path.iter().map(text)).join(".")
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    pub path: Vec<PathSegment>,
    pub change: Change,
}

#[derive(Clone, Debug)]
pub enum Change {
    Set(Value),
    Remove,
    /// Adds an item to the end of a list.
    Append(Value),
    /// Adds a copy of an item to the end of its list.
    Copy,
    /// Replaces the line whose index is the path.
    Rewrite(String),
}

impl PartialEq for Change {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Set(a), Self::Set(b)) | (Self::Append(a), Self::Append(b)) => {
                a.to_string() == b.to_string()
            }
            (Self::Rewrite(a), Self::Rewrite(b)) => a == b,
            (Self::Remove, Self::Remove) | (Self::Copy, Self::Copy) => true,
            _ => false,
        }
    }
}

impl Edit {
    /// Returns the edited text, or `None` if the edit doesn't fit this text.
    pub fn apply(&self, text: &str) -> Option<String> {
        let (last, above) = self.path.split_last()?;
        if let (Change::Rewrite(line), PathSegment::Index(index)) = (&self.change, last) {
            let mut lines: Vec<_> = text.split('\n').collect();
            *lines.get_mut(*index)? = line;
            return Some(lines.join("\n"));
        }
        let mut document: DocumentMut = text.parse().ok()?;
        let parent = above.iter().try_fold(document.as_item_mut(), child)?;
        match (&self.change, last) {
            (Change::Set(value), _) => set(parent, last, value.clone())?,
            (Change::Append(value), _) => append(child(parent, last)?, value.clone().into())?,
            (Change::Remove, PathSegment::Key(key)) => {
                parent.as_table_like_mut()?.remove(key)?;
                reformat_inline_table(parent);
            }
            (Change::Remove, PathSegment::Index(index)) => remove_item(parent, *index)?,
            (Change::Copy, PathSegment::Index(index)) => {
                append(parent, without_positions(parent.get(*index)?))?
            }
            _ => return None,
        }
        Some(document.to_string())
    }
}

fn child<'a>(parent: &'a mut Item, step: &PathSegment) -> Option<&'a mut Item> {
    match step {
        PathSegment::Key(key) => parent.as_table_like_mut()?.get_mut(key),
        PathSegment::Index(index) => parent.get_mut(*index),
    }
}

fn set(parent: &mut Item, step: &PathSegment, mut value: Value) -> Option<()> {
    let is_dotted = |value: &Value| value.as_inline_table().is_some_and(|it| it.is_dotted());
    match (child(parent, step), step) {
        (Some(Item::Value(old)), _) if !is_dotted(old) && !is_dotted(&value) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        (_, PathSegment::Key(key)) => replace(parent, key, value)?,
        (old, PathSegment::Index(_)) => *old? = Item::Value(value).into_table().ok()?.into(),
    }
    Some(())
}

/// Replaces a key's whole entry, and keeps all its comments above the new one.
fn replace(parent: &mut Item, key: &str, value: Value) -> Option<()> {
    let has_lines = parent.is_table();
    let table = parent.as_table_like_mut()?;
    let kept_comments = comments::of_entry(table, key);
    let is_new = kept_comments.is_none();
    table.insert(key, if has_lines && is_new { expand_if_long(value) } else { value.into() });
    if let Some(kept_comments) =
        kept_comments.filter(|kept_comments| has_lines && !kept_comments.is_empty())
    {
        // In `toml_edit`, the comments before `a.b = 1` belong to `b`.
        let mut line = table.key_mut(key)?;
        line.leaf_decor_mut().set_prefix(&kept_comments);
        let dotted = table.get_mut(key)?.as_table_like_mut().filter(|it| it.is_dotted());
        if let Some((mut leaf, _)) = dotted.and_then(|it| it.iter_mut().next()) {
            leaf.leaf_decor_mut().set_prefix(kept_comments);
        }
    }
    reformat_inline_table(parent);
    Some(())
}

pub(crate) fn expand_if_long(value: Value) -> Item {
    match value {
        value if value.to_string().len() <= MAX_INLINE_LENGTH => value.into(),
        Value::InlineTable(table) if !table.is_dotted() => table.into_table().into(),
        value => Item::Value(value).into_array_of_tables().map_or_else(|same| same, Item::from),
    }
}

/// Restores the spaces inside `{ }`, which `toml_edit` stores with the first and last entries.
pub(crate) fn reformat_inline_table(table: &mut Item) {
    if let Some(table) = table.as_inline_table_mut().filter(|it| !it.to_string().contains('\n')) {
        table.fmt();
    }
}

fn append(list: &mut Item, item: Item) -> Option<()> {
    if let Item::ArrayOfTables(tables) = list {
        tables.push(item.into_table().ok()?);
        return Some(());
    }
    let (items, mut value) = (list.as_array_mut()?, item.into_value().ok()?);
    value.decor_mut().clear();
    let last = items.iter().last().map(|last| spacing(last.decor().prefix()));
    if let Some((_, indent)) = last.and_then(|before| before.rsplit_once('\n')) {
        // A comment after the last item stays on that item's line.
        let (indent, mut end) = (indent.to_owned(), spacing(Some(items.trailing())).to_owned());
        if let Some(last) = items.iter_mut().last() {
            end.insert_str(0, spacing(last.decor().suffix()));
            last.decor_mut().set_suffix("");
        }
        let (comment, closing) = end.rsplit_once('\n').unwrap_or(("", &end));
        value.decor_mut().set_prefix(format!("{comment}\n{indent}"));
        items.set_trailing(format!("\n{closing}"));
    }
    items.push_formatted(value);
    Some(())
}

fn remove_item(list: &mut Item, index: usize) -> Option<()> {
    list.get(index)?;
    match list {
        Item::ArrayOfTables(tables) => drop(tables.remove(index)),
        Item::Value(Value::Array(items)) => remove_value(items, index),
        _ => return None,
    }
    Some(())
}

/// An item's prefix holds the end of the line above it, so the next item takes that over.
fn remove_value(items: &mut Array, index: usize) {
    let removed = items.remove(index);
    let before = spacing(removed.decor().prefix());
    let after = items.get(index).map_or(Some(items.trailing()), |next| next.decor().prefix());
    let joined = match (before.split_once('\n'), spacing(after).split_once('\n')) {
        (Some((above, _)), Some((_, below))) => format!("{above}\n{below}"),
        (Some((above, _)), None) if index == items.len() => format!("{above}\n"),
        (None, _) if index == items.len() => return,
        _ => before.into(),
    };
    match items.get_mut(index) {
        Some(next) => next.decor_mut().set_prefix(joined),
        None => items.set_trailing(joined),
    }
}

/// Returns a copy whose tables have no position in the document, so that they follow their parent.
fn without_positions(item: &Item) -> Item {
    fn table(old: &Table) -> Table {
        let mut new = Table::new();
        new.set_implicit(old.is_implicit());
        new.set_dotted(old.is_dotted());
        for (key, item) in old.iter().filter_map(|(key, _)| old.get_key_value(key)) {
            new.insert_formatted(key, without_positions(item));
        }
        new
    }
    match item {
        Item::Table(old) => table(old).into(),
        Item::ArrayOfTables(old) => old.iter().map(table).collect::<ArrayOfTables>().into(),
        value => value.clone(),
    }
}
