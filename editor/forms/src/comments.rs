//! Collects the comments in a part of a TOML file, so that they survive when it is rewritten.

use toml_edit::{Decor, Item, RawString, TableLike};

/// Returns the comments of a table's entry, or `None` if it has no such key.
pub(crate) fn of_entry(table: &dyn TableLike, key: &str) -> Option<String> {
    table.get_key_value(key).map(|(key, item)| around(key.leaf_decor()) + &within(item))
}

/// Returns all the comments inside an item, each on a line of its own.
pub(crate) fn within(item: &Item) -> String {
    let own = match item {
        Item::Value(value) => around(value.decor()),
        Item::Table(table) => around(table.decor()),
        _ => String::new(),
    };
    let fields = item.as_table_like().into_iter().flat_map(|table| {
        let of_key = |key| table.key(key).map(|key| around(key.leaf_decor())).unwrap_or_default();
        table.iter().map(move |(key, item)| of_key(key) + &within(item))
    });
    let items = (0..).map_while(|index: usize| item.get(index)).map(within);
    let last = item.as_array().map(|items| lines_of(spacing(Some(items.trailing()))));
    own + &fields.chain(items).chain(last).collect::<String>()
}

fn around(decor: &Decor) -> String {
    lines_of(spacing(decor.prefix())) + &lines_of(spacing(decor.suffix()))
}

fn lines_of(spacing: &str) -> String {
    spacing.lines().filter_map(|line| Some(format!("{}\n", &line[line.find('#')?..]))).collect()
}

pub(crate) fn spacing(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or_default()
}
