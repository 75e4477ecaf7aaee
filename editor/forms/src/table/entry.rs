//! One definition as a table has read it, with the marks that its form would show.

use super::slot::Slot;
use crate::{Cell, ContentStore, Definition, Origin, PathSegment, Row, Tone};
use gv_rules::content::schema::Shape;
use serde_json::Value as Json;
use toml_edit::{Document, Item};

pub(super) struct Entry {
    pub(super) definition: Definition,
    /// The parsed text, which is null if it is not TOML. It is JSON, as the schema's defaults are.
    pub(super) values: Json,
    text: String,
    /// Whether it has a fault, or else what the open mod does to it.
    tone: Tone,
    /// The paths of the values that have a fault, and then of those that are patched.
    marks: Vec<(Vec<PathSegment>, Tone)>,
}

impl Entry {
    pub(super) fn read(definition: Definition, old: Option<Self>, store: &ContentStore) -> Self {
        let text = store.text_of(&definition).unwrap_or_default();
        let tone = match store.origin(&definition) {
            _ if store.has_fault(&definition) => Tone::Alert,
            Origin::Patched | Origin::Replaced => Tone::Changed,
            Origin::Own if store.project().open_mod.is_some() => Tone::Added,
            Origin::Own | Origin::Beneath => Tone::Plain,
        };
        // A fault may depend on other files, and so change while this text stays.
        if let Some(old) =
            old.filter(|it| it.text == text && it.tone == tone && tone != Tone::Alert)
        {
            return old;
        }
        let values = Document::parse(text.as_str()).map_or(Json::Null, |it| to_json(it.as_item()));
        // A form is far slower to make than a row, so only one that can have marks is made.
        let has_marks = matches!(tone, Tone::Alert | Tone::Changed);
        let rows = if has_marks { store.rows_of(&definition) } else { Vec::new() };
        let marked = |is_marked: fn(&&Row) -> bool, tone| {
            rows.iter().filter(is_marked).map(move |row| (row.path.clone(), tone))
        };
        let faults = marked(|row| row.has_error, Tone::Alert);
        let marks = faults.chain(marked(|row| row.is_patched, Tone::Changed)).collect();
        Self { definition, values, text, tone, marks }
    }

    pub(super) fn id(&self) -> Cell {
        Cell::text(&self.definition.id).in_tone(self.tone)
    }

    pub(super) fn cell(&self, slot: &Slot) -> Cell {
        let is_within = |path: &[PathSegment]| match slot.shape {
            Shape::List { .. } => path.starts_with(&slot.path),
            _ => path == slot.path,
        };
        match self.marks.iter().find(|(path, _)| slot.is_written && is_within(path)) {
            Some(&(_, tone)) => slot.cell().in_tone(tone),
            None => slot.cell(),
        }
    }
}

fn to_json(item: &Item) -> Json {
    if let Some(table) = item.as_table_like() {
        table.iter().map(|(key, item)| (key, to_json(item))).collect()
    } else if item.is_array() || item.is_array_of_tables() {
        (0..).map_while(|index: usize| item.get(index)).map(to_json).collect()
    } else {
        (item.as_integer().map(Json::from))
            .or(item.as_float().map(Json::from))
            .or(item.as_bool().map(Json::from))
            .unwrap_or_else(|| item.as_str().into())
    }
}
