//! A table for a spreadsheet, as CSV.

use csv::{QuoteStyle, WriterBuilder};
use std::io;

pub struct Table {
    rows: Vec<Vec<Cell>>,
}

/// A field as it is written, before any quoting.
#[derive(Clone, Default)]
pub struct Cell(String);

impl Cell {
    /// A spreadsheet runs text that starts with a sign as a formula, and converts text such as `007`
    /// or `1-2` to a number or a date. After an apostrophe it does neither.
    pub fn text(text: impl AsRef<str>) -> Self {
        let (text, start) = (text.as_ref(), text.as_ref().trim_start());
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        let is_value = start.trim_end().parse::<f64>().is_ok()
            || (!start.is_empty() && !start.contains(char::is_alphabetic));
        Self(if is_formula || is_value { format!("'{text}") } else { text.into() })
    }

    /// A missing number is an empty cell.
    pub fn number(number: impl Into<Option<f64>>) -> Self {
        Self(number.into().map_or(String::new(), |it| it.to_string()))
    }
}

impl Table {
    pub fn new(columns: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self { rows: vec![columns.into_iter().map(Cell::text).collect()] }
    }

    /// Adds a row. Cells that it lacks at its end are empty.
    pub fn push(&mut self, cells: impl IntoIterator<Item = Cell>) {
        let mut row = Vec::from_iter(cells);
        row.resize(self.rows[0].len(), Cell::default());
        self.rows.push(row);
    }

    pub fn csv(&self) -> io::Result<Vec<u8>> {
        // Without a byte-order mark, Excel misreads every name that is not ASCII. All text is quoted,
        // since some spreadsheets also split fields at semicolons and tabs.
        let mut writer = (WriterBuilder::new().quote_style(QuoteStyle::NonNumeric))
            .from_writer(Vec::from("\u{feff}"));
        for row in &self.rows {
            writer.write_record(row.iter().map(|cell| &cell.0))?;
        }
        writer.into_inner().map_err(|error| error.into_error())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text_and_a_number_stays_a_number() {
        for text in
            ["=A1", "+x", "-x", "@x", " =A1", "\t=A1", "\r\n=A1", "＝A1", "007", "1e5", "1-2"]
        {
            assert_eq!(Cell::text(text).0, format!("'{text}"));
        }
        let mut table = Table::new(["name", "value", "note"]);
        table.push([Cell::text("상어, \"9\"; x=1"), Cell::number(-1.5)]);
        let expected = "\u{feff}\"name\",\"value\",\"note\"\n\"상어, \"\"9\"\"; x=1\",-1.5,\"\"\n";
        assert_eq!(String::from_utf8(table.csv().unwrap()).unwrap(), expected);
    }
}
