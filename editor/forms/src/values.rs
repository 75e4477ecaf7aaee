//! TOML values as the game reads them, whatever their formatting.

use crate::initial_value::undecorated;
use toml_edit::{DocumentMut, Item, Key, Value};

/// Parses a file into one inline table.
pub(crate) fn parse(text: &str) -> Option<Value> {
    plain(text.parse::<DocumentMut>().ok()?.as_item())
}

/// Rewrites a file with no headers. Under headers, a list that loses its last entry loses its key too.
pub(crate) fn inline(text: &str) -> Option<String> {
    let document = text.parse::<DocumentMut>().ok()?;
    let line = |(key, item)| Some(format!("{} = {}\n", Key::new(key), undecorated(item)?));
    document.iter().map(line).collect()
}

/// Returns a value with no formatting, and with its keys in lower case.
pub(crate) fn plain(item: &Item) -> Option<Value> {
    fn lowercase_keys(value: &Value) -> Value {
        match value {
            Value::Array(items) => items.iter().map(lowercase_keys).collect(),
            Value::InlineTable(table) => {
                table.iter().map(|(key, it)| (key.to_lowercase(), lowercase_keys(it))).collect()
            }
            scalar => scalar.clone(),
        }
    }
    undecorated(item).as_ref().map(lowercase_keys)
}

/// Compares two values. The order of keys doesn't count, and 1 is 1.0.
pub(crate) fn is_same(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Array(a), Value::Array(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_same(a, b))
        }
        (Value::InlineTable(a), Value::InlineTable(b)) => {
            a.len() == b.len() && a.iter().all(|(key, a)| b.get(key).is_some_and(|b| is_same(a, b)))
        }
        (Value::String(a), Value::String(b)) => a.value() == b.value(),
        (Value::Boolean(a), Value::Boolean(b)) => a.value() == b.value(),
        (Value::Datetime(a), Value::Datetime(b)) => a.value() == b.value(),
        _ => number(a).zip(number(b)).is_some_and(|(a, b)| a == b || a.is_nan() && b.is_nan()),
    }
}

pub(crate) fn number(value: &Value) -> Option<f64> {
    value.as_float().or(value.as_integer().map(|it| it as f64))
}

/// Returns a table's value for a key, or `None` if this is no table.
pub(crate) fn get<'a>(value: &'a Value, key: &str) -> Option<&'a Value> {
    value.as_inline_table()?.get(key)
}

/// Counts the numbers, texts and flags in a value. An empty table or list counts as one.
pub(crate) fn size(value: &Value) -> usize {
    let parts = match value {
        Value::Array(items) => items.iter().map(size).sum(),
        Value::InlineTable(table) => table.iter().map(|(_, it)| size(it)).sum(),
        _ => 1,
    };
    parts.max(1)
}
