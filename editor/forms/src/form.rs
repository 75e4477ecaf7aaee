//! Builds a form by walking a file and its schema together, with a row for each value.

use crate::{Change, Control, EditOption, Names, PathSegment, Row, Syntax, initial_value};
use gv_rules::content::{
    Diagnostic, Grant,
    schema::{Choice, Field, Number, Shape, Table, Text},
};
use toml_edit::{Document, Item, Value};

/// The number of lines shown on each side of one that can't be parsed.
const CONTEXT_LINES: usize = 3;

/// Returns a file's form. `diagnostics` must be those of this file only.
pub(crate) fn rows(
    title: &str,
    text: &str,
    table: &Table,
    names: &Names,
    diagnostics: &[&Diagnostic],
) -> Vec<Row> {
    let mut form = FormBuilder { text, names, diagnostics, rows: Vec::new() };
    let root = Row::new(Vec::new(), title, &table.help, Control::Heading(String::new()));
    match Document::parse(text) {
        Ok(document) => form.table(root, table, document.as_item()),
        Err(error) => {
            return lines_around(text, form.line_at(error.span().map_or(0, |it| it.start)));
        }
    }
    form.rows
}

/// Gives a row the control that a form has for this value.
pub(crate) fn with_control(row: Row, shape: &Shape, value: Value, names: &Names) -> Row {
    let mut form = FormBuilder { text: "", names, diagnostics: &[], rows: Vec::new() };
    form.value(row, shape, &Item::Value(value));
    form.rows.swap_remove(0)
}

/// Returns the form of a file that has to be mended as text. Lines count from 1.
pub(crate) fn lines_around(text: &str, broken_line: usize) -> Vec<Row> {
    let row = |(index, line): (usize, &str)| {
        let (label, control) =
            (format!("line {}", index + 1), Control::Entry(line.into(), Syntax::Line));
        let help = "Fix it to get the form back.";
        let row = Row::new(vec![PathSegment::Index(index)], &label, help, control);
        Row { has_error: index + 1 == broken_line, ..row }
    };
    let lines = text.split('\n').enumerate();
    lines.filter(|(index, _)| (index + 1).abs_diff(broken_line) <= CONTEXT_LINES).map(row).collect()
}

/// Whether a diagnostic names this key or value.
pub(crate) fn quotes(diagnostic: &Diagnostic, word: &str) -> bool {
    diagnostic.message.contains(&format!("`{word}`"))
}

struct FormBuilder<'a> {
    text: &'a str,
    names: &'a Names,
    diagnostics: &'a [&'a Diagnostic],
    rows: Vec<Row>,
}

impl FormBuilder<'_> {
    fn line_at(&self, offset: usize) -> usize {
        Diagnostic::at("", self.text, offset, "").line.unwrap_or(1)
    }

    fn value(&mut self, mut row: Row, shape: &Shape, item: &Item) {
        let line = item.span().map(|span| self.line_at(span.start));
        let is_about_row = |diagnostic: &&Diagnostic| {
            let mut words = [Some(row.label.as_str()), item.as_str()].into_iter().flatten();
            diagnostic.line == line && words.any(|word| quotes(diagnostic, word))
        };
        row.has_error |= self.diagnostics.iter().any(is_about_row);
        let (is_number, is_table) = (item.is_integer() || item.is_float(), item.is_table_like());
        match (shape, item.as_str()) {
            (Shape::Bool, _) if item.is_bool() => {
                row.control = Control::Flag(item.as_bool() == Some(true))
            }
            (Shape::Number(range), _) if is_number => row.control = number(item, *range),
            (Shape::Growth(table), _) if is_number => {
                row.control = number(item, Number { min: Some(0.0), ..Number::default() });
                let values = initial_value::undecorated(item).into_iter().chain([0.into()]);
                let grown = table.fields.iter().map(|field| &field.key).zip(values).collect();
                row.buttons.insert(
                    0,
                    row.option("grow", "Let it change with the level.", Change::Set(grown)),
                );
            }
            (Shape::Growth(table), _) if is_table => {
                let base = item
                    .get(&table.fields[0].key)
                    .and_then(initial_value::undecorated)
                    .unwrap_or(1.into());
                row.buttons.insert(
                    0,
                    row.option("flat", "Make it the same at every level.", Change::Set(base)),
                );
                return self.table(row, table, item);
            }
            (Shape::Text(text), Some(written)) => self.text(&mut row, text, written),
            (Shape::Table(table), _) if is_table => return self.table(row, table, item),
            (Shape::List { item: shape, length }, _)
                if item.is_array() || item.is_array_of_tables() =>
            {
                return self.list(row, shape, length.is_some(), item);
            }
            (Shape::Enum(choice), _) => return self.choice(row, choice, item),
            _ => {
                row.has_error |= !matches!(shape, Shape::Any);
                row.control = Control::Entry(written(item), Syntax::Toml);
            }
        }
        self.rows.push(row);
    }

    fn text(&self, row: &mut Row, text: &Text, written: &str) {
        match text {
            Text::Colour => row.control = Control::Entry(written.into(), Syntax::Colour),
            Text::Link(_) | Text::Asset(_) => row.set_menu(written, &self.names.of(text)),
            Text::Grant => {
                row.set_menu(written, &self.names.of(text));
                if let Ok(Grant { id, level }) = written.parse()
                    && self.names.ids("artifacts").contains(&id.to_lowercase())
                {
                    let raised = String::from(Grant { id, level: level.saturating_add(1) });
                    row.buttons.insert(
                        0,
                        row.option("level", "One level more.", Change::Set(raised.into())),
                    );
                }
            }
            _ => row.control = Control::Entry(written.into(), Syntax::Text),
        }
    }

    fn table(&mut self, mut row: Row, table: &Table, item: &Item) {
        let entries: Vec<_> = item.as_table_like().into_iter().flat_map(|it| it.iter()).collect();
        let entry =
            |field: &Field| entries.iter().find(|(key, _)| key.eq_ignore_ascii_case(&field.key));
        for field in table.fields.iter().filter(|field| entry(field).is_none()) {
            let add = Change::Set(initial_value::for_field(field, self.names));
            row.additions.push(child_row(&row, &field.key, "").option(
                &field.key,
                &field.help,
                add,
            ));
            row.has_error |= field.is_required;
        }
        if let (Control::Heading(summary), Some(PathSegment::Index(_))) =
            (&mut row.control, row.path.last())
        {
            let words = table.fields.iter().filter_map(|it| keyword(&it.shape, entry(it)?.1));
            *summary = words.take(3).collect::<Vec<_>>().join(", ");
        }
        self.rows.push(row.clone());
        for (field, (key, item)) in table.fields.iter().filter_map(|it| Some((it, entry(it)?))) {
            let mut child = child_row(&row, key, &help(field));
            child.buttons.extend((!field.is_required).then(|| removal(&child)));
            self.value(child, &field.shape, item);
        }
        let is_known = |key: &str| table.fields.iter().any(|it| it.key.eq_ignore_ascii_case(key));
        for (key, item) in entries.iter().filter(|(key, _)| !is_known(key)) {
            let mut child =
                Row { has_error: true, ..child_row(&row, key, "The game knows no such key.") };
            child.buttons.push(removal(&child));
            self.value(child, &Shape::Any, item);
        }
    }

    fn list(&mut self, mut row: Row, shape: &Shape, is_fixed: bool, list: &Item) {
        if !is_fixed {
            let append = Change::Append(initial_value::for_shape(shape, self.names));
            row.buttons.insert(0, row.option("+", "Add an item.", append));
        }
        self.rows.push(row.clone());
        for (index, item) in (0..).map_while(|index: usize| Some((index, list.get(index)?))) {
            let mut child = child_row(&row, &(index + 1).to_string(), &row.help);
            child.path[row.path.len()] = PathSegment::Index(index);
            if matches!(shape, Shape::Table(_)) {
                child.buttons.push(child.option(
                    "copy",
                    "Add a copy to the end of the list.",
                    Change::Copy,
                ));
            }
            child.buttons.extend((!is_fixed).then(|| removal(&child)));
            self.value(child, shape, item);
        }
    }

    fn choice(&mut self, mut row: Row, choice: &Choice, item: &Item) {
        let entry = item.as_table_like().and_then(|table| table.iter().next());
        let key = entry.map(|(key, _)| key).or(item.as_str()).unwrap_or_default();
        let chosen = choice.variants.iter().find(|it| it.key.eq_ignore_ascii_case(key.trim()));
        let payload = chosen.and_then(|it| it.payload.as_ref()).zip(entry.map(|(_, item)| item));
        let options = choice.variants.iter().map(|variant| {
            let mut value = initial_value::for_variant(variant, payload, self.names);
            if let (Value::InlineTable(table), Some(PathSegment::Index(_))) =
                (&mut value, row.path.last())
            {
                table.set_dotted(false);
            }
            row.option(&variant.key, &variant.help, Change::Set(value))
        });
        row.control = Control::Menu(key.into(), options.collect());
        row.has_error |= chosen.is_none();
        row.help.extend(chosen.map(|it| format!("\n\n{}: {}", it.key, it.help)));
        match payload {
            // The variant's fields go directly under the menu, which serves as their heading.
            Some((Shape::Table(table), item)) if item.is_table_like() => {
                let (at, path) = (self.rows.len(), row.path.clone());
                row.path.push(PathSegment::Key(key.into()));
                self.table(row, table, item);
                self.rows[at].path = path;
            }
            Some((shape, item)) => {
                let child = child_row(&row, key, &row.help);
                self.rows.push(row);
                self.value(child, shape, item);
            }
            None => self.rows.push(row),
        }
    }
}

fn child_row(parent: &Row, key: &str, help: &str) -> Row {
    let path = [&parent.path[..], &[PathSegment::Key(key.into())]].concat();
    let depth = if parent.path.is_empty() { 0 } else { parent.depth + 1 };
    Row { depth, ..Row::new(path, key, help, Control::Heading(String::new())) }
}

/// Returns a word that helps to tell one item of a list from the next.
fn keyword<'a>(shape: &Shape, item: &'a Item) -> Option<&'a str> {
    match shape {
        Shape::Text(Text::Plain | Text::Link(_)) => item.as_str(),
        Shape::Enum(_) => item.as_str().or_else(|| Some(item.as_table_like()?.iter().next()?.0)),
        _ => None,
    }
}

fn removal(row: &Row) -> EditOption {
    row.option("×", "Take it out of the file.", Change::Remove)
}

fn number(item: &Item, range: Number) -> Control {
    Control::Entry(written(item), Syntax::Number(range))
}

fn written(item: &Item) -> String {
    initial_value::undecorated(item).map(|value| value.to_string()).unwrap_or_default()
}

pub(crate) fn help(field: &Field) -> String {
    let mut help = field.help.clone();
    if let Shape::Number(range) = &field.shape {
        help += &format!("\nA {}.", range.describe());
    }
    let default = field.default.iter().map(|default| initial_value::from_json(default).to_string());
    help.extend(
        default.filter(|it| it != "[]" && it != "\"\"").map(|it| format!("\nBy default {it}.")),
    );
    help
}
