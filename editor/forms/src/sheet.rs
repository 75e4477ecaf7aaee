//! Rows and columns of text that can be sorted. The Table and Tuning windows both show these.

use std::cmp::Ordering;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    pub headings: Vec<Heading>,
    /// Each row has a cell for each heading. Its first cell says what the row is about.
    pub rows: Vec<Vec<Cell>>,
    pub order: Option<Order>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Heading {
    /// Shown above the title, once for all neighbours that share it.
    pub group: String,
    pub title: String,
    pub help: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    pub text: String,
    /// What a number is sorted by, however it is written.
    pub number: Option<f64>,
    pub tone: Tone,
    /// The length of a bar behind the text, from 0 to 1.
    pub bar: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tone {
    #[default]
    Plain,
    /// A default, or a detail.
    Faint,
    /// What the open mod changes, and what it adds.
    Changed,
    Added,
    /// A fault, or a result that needs a look.
    Alert,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Order {
    pub column: usize,
    pub is_descending: bool,
}

impl Heading {
    pub(crate) fn new(title: &str, help: &str) -> Self {
        Self { group: String::new(), title: title.into(), help: help.into() }
    }
}

impl Cell {
    pub(crate) fn text(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub(crate) fn number(number: f64, text: String) -> Self {
        Self { number: Some(number), ..Self::text(text) }
    }

    pub(crate) fn in_tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    fn compare(&self, other: &Self) -> Ordering {
        match (self.number, other.number) {
            (Some(own), Some(other)) => own.total_cmp(&other),
            (None, None) => self.text.to_lowercase().cmp(&other.text.to_lowercase()),
            (own, other) => other.is_some().cmp(&own.is_some()),
        }
    }
}

impl Sheet {
    pub(crate) fn new(headings: Vec<Heading>, rows: Vec<Vec<Cell>>) -> Self {
        Self { headings, rows, order: None }
    }

    pub fn is_numeric(&self, column: usize) -> bool {
        self.rows.iter().any(|row| row[column].number.is_some())
    }

    /// Sorts numbers from the largest and text from A. A second call reverses the order.
    pub fn sort_by(&mut self, column: usize) {
        let old = self.order.filter(|it| it.column == column);
        let is_descending = old.map_or(self.is_numeric(column), |it| !it.is_descending);
        self.order = Some(Order { column, is_descending });
        self.sort();
    }

    /// Empty cells come last in either direction.
    pub(crate) fn sort(&mut self) {
        let Some(Order { column, is_descending }) = self.order else { return };
        self.rows.sort_by(|a, b| {
            let (a, b) = (&a[column], &b[column]);
            let by_value = if is_descending { b.compare(a) } else { a.compare(b) };
            a.text.is_empty().cmp(&b.text.is_empty()).then(by_value)
        });
    }

    /// Gives each number of a column a bar, of which the largest fills its cell.
    pub(crate) fn add_bars(&mut self, column: usize) {
        let numbers = self.rows.iter().filter_map(|row| row[column].number);
        let largest = numbers.fold(f64::MIN_POSITIVE, f64::max);
        for cell in self.rows.iter_mut().map(|row| &mut row[column]) {
            cell.bar = (cell.number.unwrap_or(0.0) / largest) as f32;
        }
    }
}
