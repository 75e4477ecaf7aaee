//! A TOML tree in which each value knows the file and the place that it came from.

use crate::content::load::document::{Place, SourceMap};
use serde_json::Value as Json;
use std::collections::BTreeMap;
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};
use toml_writer::{ToTomlKey, ToTomlValue, TomlKeyBuilder, TomlStringBuilder};

pub(super) type Entries = BTreeMap<String, Node>;

#[derive(Clone)]
pub(super) struct Node {
    pub(super) value: Value,
    pub(super) place: Place,
    /// Where a patch removed it. It stays in the tree until all patches are applied, so that the
    /// positions in a list mean the same to every mod.
    pub(super) removed: Option<Place>,
}

#[derive(Clone)]
pub(super) enum Value {
    Text(String),
    /// A number, a boolean or a date, as TOML writes it.
    Literal(String),
    List(Vec<Node>),
    Table(Entries),
}

impl Node {
    pub(super) fn new(value: Value, place: Place) -> Self {
        Self { value, place, removed: None }
    }

    pub(super) fn of_table(table: &DeTable, place: Place) -> Self {
        let entries = table.iter().map(|(key, it)| (key.to_string(), Self::of(it, place.layer)));
        Self::new(Value::Table(entries.collect()), place)
    }

    fn of(parsed: &Spanned<DeValue>, layer: usize) -> Self {
        let place = Place { layer, offset: parsed.span().start };
        let value = match parsed.get_ref() {
            DeValue::String(text) => Value::Text(text.to_string()),
            DeValue::Integer(number) => Value::Literal(number.to_string()),
            DeValue::Float(number) => Value::Literal(number.to_string()),
            DeValue::Boolean(flag) => Value::Literal(flag.to_string()),
            DeValue::Datetime(date) => Value::Literal(date.to_string()),
            DeValue::Array(items) => {
                Value::List(items.iter().map(|item| Self::of(item, layer)).collect())
            }
            DeValue::Table(table) => return Self::of_table(table, place),
        };
        Self::new(value, place)
    }

    /// Converts a schema's default, which counts as part of the definition.
    pub(super) fn of_default(default: &Json) -> Self {
        let value = match default {
            Json::String(text) => Value::Text(text.clone()),
            Json::Array(items) => Value::List(items.iter().map(Self::of_default).collect()),
            Json::Object(fields) => Value::Table(
                fields.iter().map(|(key, it)| (key.clone(), Self::of_default(it))).collect(),
            ),
            other => Value::Literal(other.to_string()),
        };
        Self::new(value, Place::default())
    }

    pub(super) fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    /// Returns the `id` of a table.
    pub(super) fn id(&self) -> Option<&str> {
        match &self.value {
            Value::Table(entries) => entries.get("id")?.text(),
            _ => None,
        }
    }

    /// Returns the entries of a list. Any other value stands for a list of one.
    pub(super) fn into_items(self) -> Vec<Self> {
        match self.value {
            Value::List(items) => items,
            _ => vec![self],
        }
    }

    /// Whether this value has all that the `pattern` has. A table may have further keys.
    pub(super) fn matches(&self, pattern: &Self) -> bool {
        match (&self.value, &pattern.value) {
            (Value::Text(own), Value::Text(other)) => is_same_word(own, other),
            (Value::Literal(own), Value::Literal(other)) => {
                own == other || own.parse::<f64>().is_ok_and(|it| other.parse() == Ok(it))
            }
            (Value::List(own), Value::List(other)) => {
                own.len() == other.len() && own.iter().zip(other).all(|(a, b)| a.matches(b))
            }
            (Value::Table(own), Value::Table(other)) => {
                other.iter().all(|(key, it)| own.get(key).is_some_and(|own| own.matches(it)))
            }
            _ => false,
        }
    }

    /// Returns the first place in this value, or of its removal, that is in one of the `layers`.
    pub(super) fn first_place_in(&self, layers: &impl Fn(usize) -> bool) -> Option<Place> {
        let inner = || match &self.value {
            Value::List(items) => items.iter().find_map(|it| it.first_place_in(layers)),
            Value::Table(entries) => entries.values().find_map(|it| it.first_place_in(layers)),
            _ => None,
        };
        match self.removed {
            Some(removal) => Some(removal).filter(|it| layers(it.layer)),
            None => inner().or(Some(self.place).filter(|it| layers(it.layer))),
        }
    }

    /// Drops what has been removed.
    pub(super) fn prune(&mut self) {
        let is_kept = |node: &mut Self| {
            node.prune();
            node.removed.is_none()
        };
        match &mut self.value {
            Value::List(items) => items.retain_mut(is_kept),
            Value::Table(entries) => entries.retain(|_, node| is_kept(node)),
            _ => {}
        }
    }

    /// Writes a table as a file with a line for each key, and marks where each value came from.
    pub(super) fn write_file(&self, text: &mut String, map: &mut SourceMap) {
        let Value::Table(entries) = &self.value else { return };
        for (key, node) in entries {
            node.write_entry(key, text, map);
            text.push('\n');
        }
    }

    fn write_entry(&self, key: &str, text: &mut String, map: &mut SourceMap) {
        map.mark(text.len(), self.place);
        *text += &format!("{} = ", toml_key(key));
        self.write(text, map);
    }

    fn write(&self, text: &mut String, map: &mut SourceMap) {
        map.mark(text.len(), self.place);
        let separator = |index| if index == 0 { "" } else { ", " };
        match &self.value {
            Value::Text(value) => *text += &toml_string(value),
            Value::Literal(value) => *text += value,
            Value::List(items) => {
                text.push('[');
                for (index, item) in items.iter().enumerate() {
                    *text += separator(index);
                    item.write(text, map);
                }
                text.push(']');
            }
            Value::Table(entries) => {
                text.push('{');
                for (index, (key, node)) in entries.iter().enumerate() {
                    *text += separator(index);
                    node.write_entry(key, text, map);
                }
                text.push('}');
            }
        }
    }
}

/// Ids, tags and keywords are read in any letter case.
pub(super) fn is_same_word(a: &str, b: &str) -> bool {
    a.trim().to_lowercase() == b.trim().to_lowercase()
}

pub(super) fn toml_string(text: &str) -> String {
    TomlStringBuilder::new(text).as_basic().to_toml_value()
}

pub(super) fn toml_key(key: &str) -> String {
    TomlKeyBuilder::new(key).as_default().to_toml_key()
}
