//! A place in a definition that holds a value or could hold one, found by walking the definition
//! and its schema together.

use crate::{Cell, PathSegment, Tone, form, initial_value::from_json};
use gv_rules::content::schema::{Field, Number, Shape, Table};
use serde_json::Value as Json;
use toml_edit::InlineTable;

/// A number that could grow with the level, and doesn't.
static FLAT: Shape = Shape::Number(Number { is_integer: false, min: Some(0.0), max: None });

#[derive(Clone)]
pub(super) struct Slot<'a> {
    pub(super) shape: &'a Shape,
    /// The file's value, or else the default.
    pub(super) value: Option<&'a Json>,
    pub(super) is_written: bool,
    /// Where an edit goes. It ends at the first key that the file lacks.
    pub(super) path: Vec<PathSegment>,
    /// The tables that an edit must create there, from the outermost. Each has the key that takes
    /// the next one, or the value.
    pub(super) missing: Vec<(InlineTable, &'a str)>,
    /// The field that the value belongs to.
    pub(super) field: Option<&'a Field>,
    /// The field whose growth that one is a part of, as `damage` is for `damage.add`.
    pub(super) grown: Option<&'a Field>,
}

impl<'a> Slot<'a> {
    pub(super) fn root(shape: &'a Shape, definition: &'a Json) -> Self {
        let (path, missing, field, grown) = Default::default();
        Self { shape, value: Some(definition), is_written: true, path, missing, field, grown }
    }

    /// Fails if the definition has no such place: a list is too short, another variant is chosen,
    /// or a table is absent that needs more than this one value.
    pub(super) fn at(self, path: &[PathSegment]) -> Option<Self> {
        path.iter().try_fold(self, Self::child)
    }

    /// Returns the steps that may lead on from here, in the schema's order.
    pub(super) fn steps(&self) -> Vec<PathSegment> {
        let key = |key: &String| PathSegment::Key(key.clone());
        match self.shape {
            Shape::Table(table) | Shape::Growth(table) => {
                table.fields.iter().map(|it| key(&it.key)).collect()
            }
            Shape::Enum(choice) => choice.variants.iter().map(|it| key(&it.key)).collect(),
            _ => {
                let length = self.value.and_then(Json::as_array).map_or(0, Vec::len);
                (0..length).map(PathSegment::Index).collect()
            }
        }
    }

    pub(super) fn child(self, step: &PathSegment) -> Option<Self> {
        match (self.shape, step) {
            (Shape::Growth(table), PathSegment::Key(key)) => {
                Self { grown: self.field, ..self }.part_of_growth(table, key)
            }
            (Shape::Table(table), PathSegment::Key(key)) => {
                Self { grown: None, ..self }.member(table, key)
            }
            (Shape::List { item, .. }, &PathSegment::Index(index)) if self.is_written => {
                let value = self.value?.as_array()?.get(index)?;
                Some(self.written(item, step.clone(), value))
            }
            (Shape::Enum(choice), PathSegment::Key(key)) if self.is_written => {
                let (spelled, value) = entry(self.value, key)?;
                let shape = choice.variants.iter().find(|it| it.key == *key)?.payload.as_ref()?;
                Some(self.written(shape, PathSegment::Key(spelled.clone()), value))
            }
            _ => None,
        }
    }

    fn written(mut self, shape: &'a Shape, step: PathSegment, value: &'a Json) -> Self {
        self.path.push(step);
        Self { shape, value: Some(value), ..self }
    }

    /// A plain number stands for a growth's first field.
    fn part_of_growth(mut self, table: &'a Table, key: &str) -> Option<Self> {
        let base = &table.fields[0];
        if self.value.is_some_and(Json::is_object) {
            return self.member(table, key);
        } else if key == base.key {
            return Some(Self { shape: &FLAT, ..self });
        }
        let field = table.fields.iter().find(|it| it.key == key)?;
        let kept = InlineTable::from_iter([(&base.key, from_json(self.value?))]);
        self.missing.push((kept, &field.key));
        Some(self.unwritten(field, None))
    }

    fn member(mut self, table: &'a Table, key: &str) -> Option<Self> {
        let field = table.fields.iter().find(|it| it.key == key)?;
        let needs_nothing = || table.fields.iter().all(|it| !it.is_required);
        if !self.value.map_or_else(needs_nothing, Json::is_object) {
            return None;
        }
        let found = entry(self.value, key);
        if !self.is_written {
            // A default table may differ from its fields' own defaults, and must not change.
            let kept = table.fields.iter().filter_map(|it| {
                let (key, value) = entry(self.value, &it.key)?;
                (Some(value) != it.default.as_ref()).then(|| (key, from_json(value)))
            });
            let kept = kept.collect();
            self.missing.push((kept, &field.key));
        } else if let Some((spelled, value)) = found {
            let slot = Self { field: Some(field), ..self };
            return Some(slot.written(&field.shape, PathSegment::Key(spelled.clone()), value));
        } else {
            self.path.push(PathSegment::Key(field.key.clone()));
        }
        Some(self.unwritten(field, found.map(|(_, value)| value)))
    }

    fn unwritten(self, field: &'a Field, value: Option<&'a Json>) -> Self {
        let value = value.or(field.default.as_ref());
        Self { shape: &field.shape, value, is_written: false, field: Some(field), ..self }
    }

    /// Whether it fits in a cell. A list of words or numbers does.
    pub(super) fn is_scalar(&self) -> bool {
        match self.shape {
            Shape::Table(_) | Shape::Growth(_) => false,
            Shape::List { item, .. } => matches!(**item, Shape::Number(_) | Shape::Text(_)),
            _ => true,
        }
    }

    /// Whether it is the value at level 1 of a number that may grow.
    pub(super) fn is_base(&self) -> bool {
        let is_required = self.field.is_some_and(|it| it.is_required);
        std::ptr::eq(self.shape, &FLAT) || (self.grown.is_some() && is_required)
    }

    pub(super) fn help(&self) -> String {
        let own = self.field.map(form::help);
        let of_growth = self.grown.filter(|_| !std::ptr::eq(self.shape, &FLAT));
        Vec::from_iter(of_growth.map(|it| it.help.clone()).into_iter().chain(own)).join("\n")
    }

    pub(super) fn cell(&self) -> Cell {
        let (text, number) = (self.value.map(text), self.value.and_then(Json::as_f64));
        let tone = if self.is_written { Tone::Plain } else { Tone::Faint };
        Cell { number, tone, ..Cell::text(text.unwrap_or_default()) }
    }
}

/// The game reads keys in any case.
fn entry<'a>(table: Option<&'a Json>, key: &str) -> Option<(&'a String, &'a Json)> {
    table?.as_object()?.iter().find(|(spelled, _)| spelled.eq_ignore_ascii_case(key))
}

/// A variant is shown by its keyword alone, since its fields have columns of their own.
fn text(value: &Json) -> String {
    match value {
        Json::String(text) => text.clone(),
        Json::Array(items) => Vec::from_iter(items.iter().map(text)).join(", "),
        Json::Object(entries) => Vec::from_iter(entries.keys().cloned()).join(", "),
        _ => from_json(value).to_string(),
    }
}
