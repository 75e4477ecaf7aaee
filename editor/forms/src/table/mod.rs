//! All definitions of one kind as a table, with a row for each and a column for any of their values.

mod cell;
mod columns;
mod entry;
mod slot;

pub use cell::OpenCell;

use crate::{Cell, ContentStore, Definition, Heading, PathSegment, Sheet};
use columns::{Candidate, Column};
use entry::Entry;
use gv_rules::content::{Kind, schema::Shape};
use gv_storage::{home::write_atomically, spreadsheet};
use serde_json::Value as Json;
use slot::Slot;
use std::{collections::BTreeMap, path::Path};

/// The heading of the first column, which every table has.
const ID: &str = "id";

pub struct DefinitionTable {
    kind: Kind,
    shape: Shape,
    /// The definitions by their ids.
    entries: BTreeMap<String, Entry>,
    /// The columns after the id.
    columns: Vec<Column>,
    filter: String,
    sheet: Sheet,
}

impl DefinitionTable {
    pub fn new(kind: Kind, store: &ContentStore) -> Self {
        let (entries, columns, filter, sheet) = Default::default();
        let mut table =
            Self { kind, shape: Shape::Table(kind.table()), entries, columns, filter, sheet };
        table.refresh(store);
        table.reset_columns();
        table
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    /// The number of definitions, including those that the filter hides.
    pub fn count(&self) -> usize {
        self.entries.len()
    }

    pub fn definition(&self, row: usize) -> Option<&Definition> {
        self.entry(row).map(|it| &it.definition)
    }

    pub fn row_of(&self, definition: &Definition) -> Option<usize> {
        let row = self.sheet.rows.iter().position(|row| row[0].text == definition.id);
        row.filter(|_| definition.kind == self.kind)
    }

    fn entry(&self, row: usize) -> Option<&Entry> {
        self.entries.get(&self.sheet.rows.get(row)?[0].text)
    }

    /// Reads the definitions again. Unless some were added or removed, the rows stay where they
    /// are, so that an edit doesn't move its row away.
    pub fn refresh(&mut self, store: &ContentStore) {
        let mut old = std::mem::take(&mut self.entries);
        let mut has_new = false;
        for definition in store.definitions().into_iter().filter(|it| it.kind == self.kind) {
            let previous = old.remove(&definition.id);
            has_new |= previous.is_none();
            self.entries.insert(definition.id.clone(), Entry::read(definition, previous, store));
        }
        if has_new || !old.is_empty() {
            return self.arrange();
        }
        let entries = (0..self.sheet.rows.len()).filter_map(|row| self.entry(row));
        self.sheet.rows = entries.map(|entry| self.cells(entry)).collect();
    }

    /// Keeps the rows in which every word of `filter` is part of some cell.
    pub fn set_filter(&mut self, filter: &str) {
        self.filter = filter.to_lowercase();
        self.arrange();
    }

    pub fn sort_by(&mut self, column: usize) {
        self.sheet.sort_by(column);
    }

    /// Returns the path and the help of each column that can be added, the most often set first.
    pub fn addable_columns(&self) -> Vec<(String, String)> {
        let mut all = self.candidates();
        all.retain(|it| self.columns.iter().all(|shown| shown.path != it.column.path));
        all.sort_by_key(|it| std::cmp::Reverse(it.written));
        let option = |Candidate { column, written, .. }: Candidate| {
            let meaning = column.help.lines().next().unwrap_or_default();
            (PathSegment::dotted(&column.path), format!("Set in {written}. {meaning}"))
        };
        all.into_iter().map(option).collect()
    }

    /// Adds the column of a path such as `attacks.0.reach` to the right of the column `after`.
    pub fn add_column(&mut self, path: &str, after: usize) -> Result<(), String> {
        let mut all = self.candidates().into_iter().map(|it| it.column);
        let column = (all.find(|it| PathSegment::dotted(&it.path) == path))
            .ok_or_else(|| format!("None of the {} has `{path}`.", self.kind.name))?;
        self.columns.insert(after.min(self.columns.len()), column);
        self.sheet.order.iter_mut().for_each(|it| it.column += usize::from(it.column > after));
        self.arrange();
        Ok(())
    }

    pub fn remove_column(&mut self, column: usize) -> Result<(), String> {
        self.column(column).ok_or("The id can't be hidden.")?;
        self.columns.remove(column - 1);
        self.sheet.order.take_if(|it| it.column == column);
        self.sheet.order.iter_mut().for_each(|it| it.column -= usize::from(it.column > column));
        self.arrange();
        Ok(())
    }

    pub fn reset_columns(&mut self) {
        self.columns = columns::defaults(&self.candidates(), self.count());
        self.sheet.order = None;
        self.arrange();
    }

    /// Fails with the reason if the cell can't be edited.
    pub fn open(
        &self,
        [row, column]: [usize; 2],
        store: &ContentStore,
    ) -> Result<OpenCell, String> {
        let entry = self.entry(row).ok_or("Click a cell first.")?;
        let id = &entry.definition.id;
        let path = &self.column(column).ok_or("An id is its file's name, and stays.")?.path;
        let slot = self.root(entry).at(path).ok_or_else(|| match entry.values {
            Json::Null => format!("`{id}` is not valid TOML. Its form shows the lines to fix."),
            _ => format!("`{id}` has no place for this. Add what holds it in the form."),
        })?;
        Ok(OpenCell::new(entry.definition.clone(), path, slot, store.names()))
    }

    /// Writes the rows and columns that are shown, with defaults as values and paths as headings.
    pub fn save_csv(&self, file: &Path) -> Result<(), String> {
        let paths = self.columns.iter().map(|it| PathSegment::dotted(&it.path));
        let mut table = spreadsheet::Table::new([ID.into()].into_iter().chain(paths));
        let field = |cell: &Cell| match cell.number {
            Some(number) => spreadsheet::Cell::number(number),
            None => spreadsheet::Cell::text(&cell.text),
        };
        self.sheet.rows.iter().for_each(|row| table.push(row.iter().map(field)));
        let bytes = table.csv().map_err(|cause| cause.to_string())?;
        write_atomically(file, &bytes).map_err(|cause| cause.to_string())
    }

    fn column(&self, column: usize) -> Option<&Column> {
        self.columns.get(column.checked_sub(1)?)
    }

    fn root<'a>(&'a self, entry: &'a Entry) -> Slot<'a> {
        Slot::root(&self.shape, &entry.values)
    }

    fn candidates(&self) -> Vec<Candidate> {
        columns::candidates(self.entries.values().map(|it| self.root(it)))
    }

    /// Makes the whole sheet anew, filtered and sorted.
    fn arrange(&mut self) {
        let id = Heading::new(ID, "The name of the definition's file.");
        let others = self.columns.iter().map(|it| it.heading(&self.columns));
        self.sheet.headings = [id].into_iter().chain(others).collect();
        let is_wanted = |cells: &Vec<Cell>| {
            let has = |word| cells.iter().any(|it| it.text.to_lowercase().contains(word));
            self.filter.split_whitespace().all(has)
        };
        self.sheet.rows =
            self.entries.values().map(|it| self.cells(it)).filter(is_wanted).collect();
        self.sheet.sort();
    }

    fn cells(&self, entry: &Entry) -> Vec<Cell> {
        let cell = |column: &Column| {
            let slot = self.root(entry).at(&column.path);
            slot.map(|slot| entry.cell(&slot)).unwrap_or_default()
        };
        [entry.id()].into_iter().chain(self.columns.iter().map(cell)).collect()
    }
}
