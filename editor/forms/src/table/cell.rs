//! One cell of a table, opened for editing.

use super::slot::Slot;
use crate::{
    Change, ContentStore, Control, Definition, Edit, Names, PathSegment, Row, Syntax, form,
    initial_value,
};
use gv_rules::content::schema::{Shape, Text};
use toml_edit::{Array, InlineTable};

pub struct OpenCell {
    pub definition: Definition,
    /// The row that a form has for the value, which checks what is typed and offers its menu.
    pub row: Row,
    /// Where an edit goes in the file, and the tables that it must create there.
    target: Vec<PathSegment>,
    missing: Vec<(InlineTable, String)>,
    /// What each item is, if the value is a list.
    items: Option<Syntax>,
    /// Why the value can't be taken out of the file, if it can't.
    kept_because: Option<&'static str>,
}

impl OpenCell {
    pub(super) fn new(
        definition: Definition,
        path: &[PathSegment],
        slot: Slot,
        names: &Names,
    ) -> Self {
        let label = PathSegment::dotted(path);
        let row = Row::new(path.into(), &label, &slot.help(), Control::Heading(String::new()));
        let value = (slot.value.map(initial_value::from_json))
            .unwrap_or_else(|| initial_value::for_shape(slot.shape, names));
        let mut row = form::with_control(row, slot.shape, value.clone(), names);
        let items = item_syntax(slot.shape);
        match (&mut row.control, value.as_array()) {
            // A form gives each item of a list a row, but a cell takes them all at once.
            (Control::Heading(_), Some(list)) => {
                let is_plain = list.iter().all(|it| !it.to_string().contains([',', '[']));
                let text = if is_plain { slot.cell().text } else { value.to_string() };
                row.control = Control::Entry(text, Syntax::Toml);
            }
            (Control::Entry(text, _), _) if slot.value.is_none() => text.clear(),
            _ => {}
        }
        let is_own_key = |key: &str| matches!(slot.path.last(), Some(PathSegment::Key(it)) if it.eq_ignore_ascii_case(key));
        let is_optional = slot.field.is_some_and(|it| !it.is_required && is_own_key(&it.key));
        let kept_because = match (slot.is_written, is_optional) {
            (false, _) => Some("is not set"),
            (true, false) => Some("is required"),
            (true, true) => None,
        };
        let missing = slot.missing.into_iter().map(|(table, key)| (table, key.into())).collect();
        Self { definition, row, target: slot.path, missing, items, kept_because }
    }

    /// Saves what was typed, or returns why it is invalid. A list is typed with commas between its
    /// items, or as TOML.
    pub fn enter(&self, typed: &str, store: &mut ContentStore) -> Result<(), String> {
        let Some(syntax) = self.items.filter(|_| !typed.trim_start().starts_with('[')) else {
            return self.save(self.row.enter(typed)?.change, store);
        };
        let row = Row { control: Control::Entry(String::new(), syntax), ..self.row.clone() };
        let mut list = Array::new();
        for item in typed.split(',').map(str::trim).filter(|it| !it.is_empty()) {
            if let Change::Set(value) = row.enter(item)?.change {
                list.push(value);
            }
        }
        self.save(Change::Set(list.into()), store)
    }

    /// Takes the value out of the file, so that its default holds.
    pub fn remove(&self, store: &mut ContentStore) -> Result<(), String> {
        match self.kept_because {
            Some(cause) => Err(format!("`{}` {cause}.", self.row.label)),
            None => self.save(Change::Remove, store),
        }
    }

    /// Saves a change as the definition's form would, and so selects that definition.
    pub fn save(&self, mut change: Change, store: &mut ContentStore) -> Result<(), String> {
        if let Change::Set(value) = &mut change {
            for (mut table, key) in self.missing.iter().rev().cloned() {
                table.insert(key, value.clone());
                *value = table.into();
            }
        }
        if store.selected() != Some(&self.definition) {
            store.select(self.definition.clone());
        }
        store.edit(&Edit { path: self.target.clone(), change })
    }
}

fn item_syntax(shape: &Shape) -> Option<Syntax> {
    let Shape::List { item, .. } = shape else { return None };
    Some(match **item {
        Shape::Number(range) => Syntax::Number(range),
        Shape::Text(Text::Colour) => Syntax::Colour,
        _ => Syntax::Text,
    })
}
