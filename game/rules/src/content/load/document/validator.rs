//! Validates a parsed TOML file against its schema, and converts it to a value that serde accepts.
//!
//! Serde stops at its first error, but an author wants all of them at once. So each invalid value
//! is reported here, and then left out or, if it is required, replaced with a placeholder. The
//! rest of the file still deserialises, and its links can be checked in the same pass.

use super::{
    MAX_ERRORS,
    scalar::{self, wrong_type},
    tree,
};
use crate::content::{
    diagnostic::nearest,
    schema::{Choice, Number, Shape, Table, Text, Variant},
};
use serde::{Deserialize, de::IntoDeserializer};
use serde_json::{Map, Value, json};
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

/// A message lists the known words only if there are at most this many.
const MAX_LISTED_WORDS: usize = 40;

type Node<'i> = Spanned<DeValue<'i>>;

#[derive(Default)]
pub(super) struct Validator {
    /// The byte offset and message of each error. Validation stops at [`MAX_ERRORS`].
    pub(super) errors: Vec<(usize, String)>,
    /// The paths at which the result holds something other than what the author wrote.
    pub(super) invalid_paths: Vec<String>,
}

impl Validator {
    /// Returns `None` if there were too many errors to finish.
    pub(super) fn validate(&mut self, root: &Spanned<DeTable>, schema: &Table) -> Option<Value> {
        let value = self.table("", root.span().start, root.get_ref(), schema);
        (!self.is_full()).then_some(value)
    }

    /// Returns `None` for a value that is invalid as a whole.
    fn value(&mut self, path: &str, node: &Node, shape: &Shape) -> Option<Value> {
        let (offset, found) = (node.span().start, node.get_ref());
        let result = match (shape, found) {
            (Shape::Bool, DeValue::Boolean(flag)) => Ok(Value::Bool(*flag)),
            (Shape::Number(range), _) => scalar::number(found, *range),
            (Shape::Growth(_), DeValue::Integer(_) | DeValue::Float(_)) => {
                scalar::number(found, Number { min: Some(0.0), ..Number::default() })
            }
            (Shape::Text(format), DeValue::String(text)) => scalar::text(text, format),
            (Shape::List { item, length }, DeValue::Array(items)) => {
                // Stored replays may have surplus items in a list of fixed length.
                let length = length.unwrap_or(items.len());
                match items.get(..length) {
                    Some(items) => return self.list(path, items, item),
                    None => Err(format!("must have {length} entries, not {}", items.len())),
                }
            }
            (Shape::Table(table) | Shape::Growth(table), DeValue::Table(entries)) => {
                Ok(self.table(path, offset, entries, table))
            }
            (Shape::Table(table), DeValue::Array(items)) if table.is_struct => {
                positional_table(items, table).ok_or_else(|| wrong_type(found, shape))
            }
            (Shape::Enum(choice), DeValue::String(word)) => {
                return self.variant(path, offset, word, None, choice);
            }
            (Shape::Enum(choice), DeValue::Table(entries)) => match entries.iter().next() {
                Some((key, payload)) if entries.len() == 1 => {
                    let (offset, word) = (key.span().start, key.get_ref());
                    return self.variant(path, offset, word, Some(payload), choice);
                }
                _ => Err(format!("must have exactly one key, not {}", entries.len())),
            },
            (Shape::Any, _) => Value::deserialize(node.clone().into_deserializer())
                .map_err(|_| wrong_type(found, shape)),
            _ => Err(wrong_type(found, shape)),
        };
        result.map_err(|cause| self.report_value(path, offset, &cause)).ok()
    }

    /// One invalid item invalidates the list, since leaving it out would shift the others' paths.
    fn list(&mut self, path: &str, items: &[Node], shape: &Shape) -> Option<Value> {
        let validate = |(index, item)| self.value(&format!("{path}.{index}"), item, shape);
        let values: Vec<_> = items.iter().enumerate().map(validate).collect();
        values.into_iter().collect()
    }

    fn table(&mut self, path: &str, offset: usize, entries: &DeTable, table: &Table) -> Value {
        let find = |key: &str| table.fields.iter().find(|field| field.key == key);
        let mut object = Map::new();
        for (key, node) in entries {
            let written: &str = key.get_ref();
            let mut field = find(written);
            if field.is_none() && !table.allows_unknown_keys {
                let known = table.fields.iter().map(|field| field.key.as_str()).collect();
                let place = (&*format!("{path}.{written}"), key.span().start);
                // A misspelled key is read as the one that was meant, which is then not missing.
                field = (self.report_unknown(place, "key", written, known))
                    .filter(|meant| !entries.contains_key(*meant) && !object.contains_key(*meant))
                    .and_then(find);
                self.invalid_paths.extend(field.map(|field| format!("{path}.{}", field.key)));
            }
            let Some(field) = field else { continue };
            let value = (self.value(&format!("{path}.{}", field.key), node, &field.shape))
                .or_else(|| field.is_required.then(|| placeholder(&field.shape)));
            object.extend(value.map(|value| (field.key.clone(), value)));
        }
        for field in table.fields.iter().filter(|field| field.is_required) {
            if !object.contains_key(&field.key) {
                self.report_value(&format!("{path}.{}", field.key), offset, "is missing");
                object.insert(field.key.clone(), placeholder(&field.shape));
            }
        }
        object.into()
    }

    /// Validates a choice that is written `"word"`, or `{ word = payload }`.
    fn variant(
        &mut self,
        path: &str,
        offset: usize,
        written: &str,
        payload: Option<&Node>,
        choice: &Choice,
    ) -> Option<Value> {
        let find = |key: &str| choice.variants.iter().find(|variant| variant.key == key);
        let exact = find(&written.trim().to_lowercase());
        let variant = exact.or_else(|| {
            let known = choice.variants.iter().map(|variant| variant.key.as_str()).collect();
            find(self.report_unknown((path, offset), "keyword", written, known)?)
        })?;
        let key = variant.key.as_str();
        let cause = match (&variant.payload, payload) {
            (Some(shape), Some(payload)) => {
                let value = self.value(&format!("{path}.{key}"), payload, shape);
                return Some(json!({ key: value.unwrap_or_else(|| placeholder(shape)) }));
            }
            (None, _) if payload.is_none_or(is_empty) => return Some(key.into()),
            (None, _) => format!("must be written \"{key}\", with no values"),
            (Some(_), None) => format!("needs the values of `{key}`, as `{key} = {{ … }}`"),
        };
        // A misspelled keyword has its error already.
        if exact.is_some() {
            self.report_value(path, offset, &cause);
        }
        None
    }

    /// Reports a word that is not among the `known`, and returns the one that was probably meant.
    fn report_unknown<'a>(
        &mut self,
        (path, offset): (&str, usize),
        noun: &str,
        written: &str,
        known: Vec<&'a str>,
    ) -> Option<&'a str> {
        if self.is_full() {
            return None;
        }
        let meant = nearest(written, known.iter().copied());
        let hint = match meant {
            Some(meant) => format!("; did you mean `{meant}`?"),
            None if known.len() > MAX_LISTED_WORDS => String::new(),
            None => format!("; known here: {}", known.join(", ")),
        };
        self.report(path, offset, format!("unknown {noun} `{written}`{hint}"));
        meant
    }

    /// Puts the value's key before the cause. The item of a list goes by the list's key.
    fn report_value(&mut self, path: &str, offset: usize, cause: &str) {
        let key = tree::segments(path).filter(|it| it.parse::<usize>().is_err()).last();
        self.report(path, offset, format!("`{}` {cause}", key.unwrap_or_default()));
    }

    fn report(&mut self, path: &str, offset: usize, message: String) {
        if !self.is_full() {
            self.errors.push((offset, message));
            self.invalid_paths.push(path.into());
        }
    }

    fn is_full(&self) -> bool {
        self.errors.len() >= MAX_ERRORS
    }
}

/// Reads a struct that is written as the list of its values, such as `scale = [0.5, 2]`. The docs
/// don't offer this form, but content in stored replays may use it.
fn positional_table(items: &[Node], table: &Table) -> Option<Value> {
    let keys = positional_keys(table).into_iter();
    let keys = keys.map(|key| Spanned::new(0..0, key.to_owned().into()));
    let entries: DeTable = keys.zip(items.iter().cloned()).collect();
    let mut validator = Validator::default();
    let value = validator.table("", 0, &entries, table);
    validator.errors.is_empty().then_some(value)
}

/// Returns the keys that the values of a [`positional_table`] stand for.
pub(crate) fn positional_keys(table: &Table) -> Vec<&str> {
    // These two have since gained fields in their middle, so their first order is kept here.
    match table.name.as_str() {
        "Attack" => {
            "id trigger target reach prefer delivery victims fills_gauge spends payload look"
                .split(' ')
                .collect()
        }
        "Payload" => "damage push pull shield heal effects potency execute".split(' ').collect(),
        _ => table.fields.iter().map(|field| field.key.as_str()).collect(),
    }
}

fn is_empty(node: &Node) -> bool {
    match node.get_ref() {
        DeValue::Table(entries) => entries.is_empty(),
        DeValue::Array(items) => items.is_empty(),
        _ => false,
    }
}

/// Any value that is valid for the shape.
fn placeholder(shape: &Shape) -> Value {
    match shape {
        Shape::Bool => false.into(),
        Shape::Number(range) => {
            let value = range.min.unwrap_or(1.0).max(1.0).min(range.max.unwrap_or(f64::MAX));
            scalar::to_json(value, *range)
        }
        Shape::Growth(_) => 1.0.into(),
        Shape::Text(Text::Colour) => "#ffffff".into(),
        Shape::Text(_) | Shape::Any => "placeholder".into(),
        Shape::List { item, length } => vec![placeholder(item); length.unwrap_or(0)].into(),
        Shape::Table(table) => (table.fields.iter().filter(|field| field.is_required))
            .map(|field| (field.key.clone(), placeholder(&field.shape)))
            .collect(),
        // A variant with no payload gives later checks the least to object to.
        Shape::Enum(choice) => match choice.variants.iter().min_by_key(|it| it.payload.is_some()) {
            Some(Variant { key, payload: Some(shape), .. }) => json!({ key: placeholder(shape) }),
            variant => variant.map(|it| it.key.as_str()).into(),
        },
    }
}
