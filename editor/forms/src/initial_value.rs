//! The initial values of new fields, list items and enum variants.

use crate::{Names, entry::toml_number};
use gv_rules::content::schema::{Field, Shape, Text, Variant};
use serde_json::Value as Json;
use std::mem::discriminant;
use toml_edit::{InlineTable, Item, Value};

pub(crate) fn for_field(field: &Field, names: &Names) -> Value {
    match (&field.shape, &field.default) {
        // Whoever adds a flag wants the opposite of its default.
        (Shape::Bool, Some(Json::Bool(default))) => (!default).into(),
        // An optional flag has no default, and is most often added to ask for something.
        (Shape::Bool, None) if !field.is_required => true.into(),
        (Shape::List { .. }, Some(Json::Array(items))) if items.is_empty() => {
            for_shape(&field.shape, names)
        }
        (_, Some(default)) => from_json(default),
        (shape, None) => for_shape(shape, names),
    }
}

pub(crate) fn for_shape(shape: &Shape, names: &Names) -> Value {
    match shape {
        Shape::Bool => false.into(),
        Shape::Number(range) => {
            toml_number(range.min.unwrap_or(1.0).max(1.0).min(range.max.unwrap_or(f64::MAX)))
        }
        Shape::Growth(_) | Shape::Any => 1.into(),
        Shape::Text(Text::Colour) => "#ffffff".into(),
        Shape::Text(text) => names.of(text).first().map_or("", String::as_str).into(),
        Shape::List { item, length } => {
            (0..length.unwrap_or(1)).map(|_| for_shape(item, names)).collect()
        }
        Shape::Table(table) => (table.fields.iter().filter(|field| field.is_required))
            .map(|field| (&field.key, for_field(field, names)))
            .collect(),
        Shape::Enum(choice) => {
            choice.variants.first().map_or("".into(), |first| for_variant(first, None, names))
        }
    }
}

/// Returns a variant that keeps the fields that it shares with the `old` payload, such as a radius.
pub(crate) fn for_variant(variant: &Variant, old: Option<(&Shape, &Item)>, names: &Names) -> Value {
    let Some(shape) = &variant.payload else { return variant.key.as_str().into() };
    let mut payload = for_shape(shape, names);
    if let (Shape::Table(new), Some((Shape::Table(old), written)), Some(payload)) =
        (shape, old, payload.as_inline_table_mut())
    {
        let is_shared = |field: &&Field| {
            let is_alike = |it: &Field| discriminant(&it.shape) == discriminant(&field.shape);
            old.fields.iter().any(|it| it.key == field.key && is_alike(it))
        };
        for field in new.fields.iter().filter(is_shared) {
            if let Some(kept) = written.get(&field.key).and_then(undecorated) {
                payload.insert(&field.key, kept);
            }
        }
    }
    let mut table = InlineTable::from_iter([(&variant.key, payload)]);
    table.set_dotted(true);
    table.into()
}

/// Returns a value without the whitespace and comments that it was written with.
pub(crate) fn undecorated(item: &Item) -> Option<Value> {
    Some(match item {
        Item::Value(Value::Integer(number)) => (*number.value()).into(),
        Item::Value(Value::Float(number)) => (*number.value()).into(),
        Item::Value(Value::Boolean(flag)) => (*flag.value()).into(),
        Item::Value(Value::String(text)) => text.value().into(),
        Item::Value(Value::Datetime(time)) => (*time.value()).into(),
        Item::Value(Value::Array(_)) | Item::ArrayOfTables(_) => {
            (0..).map_while(|index: usize| undecorated(item.get(index)?)).collect()
        }
        _ => item
            .as_table_like()?
            .iter()
            .filter_map(|(key, it)| Some((key, undecorated(it)?)))
            .collect(),
    })
}

pub(crate) fn from_json(value: &Json) -> Value {
    match value {
        Json::Bool(flag) => (*flag).into(),
        Json::Number(number) => toml_number(number.as_f64().unwrap_or_default()),
        Json::Array(items) => items.iter().map(from_json).collect(),
        Json::Object(fields) => fields.iter().map(|(key, it)| (key, from_json(it))).collect(),
        Json::String(_) | Json::Null => value.as_str().unwrap_or_default().into(),
    }
}
