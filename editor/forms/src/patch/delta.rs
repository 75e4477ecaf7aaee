//! The difference between two versions of a definition, in the terms that a patch has for it.

use super::list::ListDelta;
use crate::{initial_value::from_json, values};
use gv_rules::content::schema::{Shape, Table};
use toml_edit::{InlineTable, Value};

#[derive(Clone)]
pub(super) enum Delta {
    Set(Value),
    Table {
        removed: Vec<String>,
        changed: Vec<(String, Delta)>,
    },
    /// The form that a choice takes, and how its payload differs from any that it had.
    Variant(String, Box<Delta>),
    List(ListDelta),
}

/// How a list that differs is written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lists {
    ByEntry,
    Whole,
}

impl Delta {
    /// Compares two whole definitions.
    pub(super) fn of(old: &Value, new: &Value, schema: &Table, lists: Lists) -> Self {
        let [old, new] = [old, new].map(|it| it.as_inline_table().cloned().unwrap_or_default());
        Self::of_table(&old, &new, schema, lists)
    }

    /// `old` is `None` for a key that is unset and has no default.
    pub(super) fn between(old: Option<&Value>, new: &Value, shape: &Shape, lists: Lists) -> Self {
        let partial = match (shape, new) {
            (Shape::Table(schema) | Shape::Growth(schema), Value::InlineTable(new)) => {
                Some(Self::of_table(&as_table(old, shape), new, schema, lists))
            }
            (Shape::Enum(choice), Value::InlineTable(new)) if new.len() == 1 => {
                new.iter().next().and_then(|(key, payload)| {
                    let shape =
                        choice.variants.iter().find(|it| it.key == key)?.payload.as_ref()?;
                    let old = old.and_then(|old| values::get(old, key));
                    Some(Self::Variant(
                        key.into(),
                        Self::between(old, payload, shape, lists).into(),
                    ))
                })
            }
            (Shape::List { item, length: None }, Value::Array(new)) if lists == Lists::ByEntry => {
                let old = old.map_or(Some(Default::default()), |old| old.as_array().cloned());
                old.and_then(|old| ListDelta::between(&old, new, item)).map(Self::List)
            }
            _ => None,
        };
        partial.unwrap_or_else(|| Self::Set(new.clone()))
    }

    fn of_table(old: &InlineTable, new: &InlineTable, schema: &Table, lists: Lists) -> Self {
        let gone = old.iter().map(|(key, _)| key).filter(|key| !new.contains_key(key));
        let (mut removed, mut changed) = (Vec::from_iter(gone.map(String::from)), Vec::new());
        for (key, value) in new {
            let mut before = old.get(key);
            if before.is_some_and(|before| values::is_same(before, value)) {
                continue;
            }
            // A patch's table would be merged into a list, and not take its place.
            if before.take_if(|before| before.is_array() && value.is_inline_table()).is_some() {
                removed.push(key.into());
            }
            let field = schema.fields.iter().find(|field| field.key == key);
            // Where a key is unset, a patch applies to its default.
            let default = field.and_then(|field| field.default.as_ref()).map(from_json);
            let shape = field.map_or(&Shape::Any, |field| &field.shape);
            changed.push((
                key.into(),
                Self::between(before.or(default.as_ref()), value, shape, lists),
            ));
        }
        Self::Table { removed, changed }
    }

    /// Counts the values that a patch needs to say this.
    pub(super) fn size(&self) -> usize {
        match self {
            Self::Set(value) => values::size(value),
            Self::Table { removed, changed } => {
                (removed.len() + changed.iter().map(|(_, it)| it.size()).sum::<usize>()).max(1)
            }
            Self::Variant(_, payload) => payload.size(),
            Self::List(list) => list.size,
        }
    }
}

/// Returns the table that a patch's keys are merged into. A number that may grow is its `base`.
fn as_table(old: Option<&Value>, shape: &Shape) -> InlineTable {
    match (old, shape) {
        (Some(Value::InlineTable(table)), _) => table.clone(),
        (Some(number), Shape::Growth(table)) if values::number(number).is_some() => {
            InlineTable::from_iter([(&table.fields[0].key, number.clone())])
        }
        _ => InlineTable::new(),
    }
}
