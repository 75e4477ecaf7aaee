//! The columns that a kind's table can have, and those that it starts with.

use super::slot::Slot;
use crate::{Heading, PathSegment};
use gv_rules::content::schema::{Shape, Text};
use std::collections::{BTreeMap, BTreeSet};

/// The number of columns that a table starts with at most, besides its id and its texts.
const MAX_DEFAULTS: usize = 10;
/// A column is shown at first if this share of the definitions set it.
const MIN_SHARE: f32 = 0.35;
/// What a top-level key has added to its share, since those sort definitions into classes.
const TOP_LEVEL_BONUS: f32 = 0.25;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Column {
    pub(super) path: Vec<PathSegment>,
    pub(super) help: String,
    /// The part of the path that its title needs at least. That of `damage.base` is `damage`.
    title: std::ops::Range<usize>,
}

/// A column, and what the definitions hold in it.
pub(super) struct Candidate {
    pub(super) column: Column,
    /// The number of definitions that set it.
    pub(super) written: usize,
    values: BTreeSet<String>,
    role: Role,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// A number or a choice that play depends on.
    Rule,
    /// Top-level text, such as a name.
    Prose,
    /// Looks, sounds, and later items of lists.
    Detail,
}

/// Returns every column that some definition has a place for, in the schema's order.
pub(super) fn candidates<'a>(definitions: impl Iterator<Item = Slot<'a>>) -> Vec<Candidate> {
    let mut survey = Survey::default();
    definitions.for_each(|root| survey.visit(root, false));
    survey.found.into_values().collect()
}

#[derive(Default)]
struct Survey {
    /// The keys are the steps' positions in the schema.
    found: BTreeMap<Vec<usize>, Candidate>,
    path: Vec<PathSegment>,
    positions: Vec<usize>,
}

impl Survey {
    fn visit(&mut self, slot: Slot, is_detail: bool) {
        if slot.is_scalar() {
            let new = || Candidate::new(&self.path, &slot, is_detail);
            let candidate = self.found.entry(self.positions.clone()).or_insert_with(new);
            candidate.written += usize::from(slot.is_written);
            candidate.values.insert(slot.cell().text);
        }
        let is_word_list = slot.is_scalar() && matches!(slot.shape, Shape::List { .. });
        let is_detail = is_detail || is_word_list || is_look(slot.shape);
        for (position, step) in slot.steps().into_iter().enumerate() {
            let Some(child) = slot.clone().child(&step) else { continue };
            let is_later_item = matches!(step, PathSegment::Index(1..));
            self.path.push(step);
            self.positions.push(position);
            self.visit(child, is_detail || is_later_item);
            self.path.pop();
            self.positions.pop();
        }
    }
}

/// A table that begins with an asset is about how that is shown.
fn is_look(shape: &Shape) -> bool {
    let Shape::Table(table) = shape else { return false };
    table.fields.first().is_some_and(|it| matches!(it.shape, Shape::Text(Text::Asset(_))))
}

impl Candidate {
    fn new(path: &[PathSegment], slot: &Slot, is_detail: bool) -> Self {
        let role = match slot.shape {
            _ if is_detail => Role::Detail,
            Shape::Text(Text::Plain) if path.len() == 1 => Role::Prose,
            Shape::Text(Text::Plain | Text::Colour | Text::Asset(_)) | Shape::Any => Role::Detail,
            _ => Role::Rule,
        };
        let needs_parent =
            slot.grown.is_some() || matches!(path.last(), Some(PathSegment::Index(_)));
        let start = path.len() - 1 - usize::from(needs_parent);
        let title = start..path.len() - usize::from(slot.is_base());
        let column = Column { path: path.into(), help: slot.help(), title };
        Self { column, written: 0, values: BTreeSet::new(), role }
    }
}

/// Returns the rules that most of the `count` definitions set and differ in. The first two texts,
/// a name and a description, come last, since they are wide and the id already names the row.
pub(super) fn defaults(candidates: &[Candidate], count: usize) -> Vec<Column> {
    let score = |it: &Candidate| {
        let bonus = if it.column.path.len() == 1 { TOP_LEVEL_BONUS } else { 0.0 };
        it.written as f32 / count as f32 + bonus
    };
    let is_telling = |it: &Candidate| {
        it.written > 0 && score(it) >= MIN_SHARE && (it.values.len() > 1 || count == 1)
    };
    let of_role = |role| {
        (candidates.iter().enumerate()).filter(move |(_, it)| it.role == role && is_telling(it))
    };
    let mut rules = Vec::from_iter(of_role(Role::Rule));
    rules.sort_by(|a, b| score(b.1).total_cmp(&score(a.1)));
    rules.truncate(MAX_DEFAULTS);
    rules.sort_by_key(|(position, _)| *position);
    rules.into_iter().chain(of_role(Role::Prose).take(2)).map(|(_, it)| it.column.clone()).collect()
}

impl Column {
    /// The group is the list item that the value is in, or else the table. The title has as much
    /// of the path as tells it apart from `all` the others in that group.
    pub(super) fn heading(&self, all: &[Self]) -> Heading {
        let group = self.group();
        let is_twin =
            |it: &Self| it != self && it.group() == group && it.short_title() == self.short_title();
        let start = if all.iter().any(is_twin) { group.len() } else { self.title.start };
        Heading {
            group: PathSegment::dotted(group),
            title: PathSegment::dotted(&self.path[start..self.title.end]),
            help: format!("{}\n{}", PathSegment::dotted(&self.path), self.help),
        }
    }

    fn short_title(&self) -> &[PathSegment] {
        &self.path[self.title.clone()]
    }

    fn group(&self) -> &[PathSegment] {
        let above = &self.path[..self.title.start];
        let item = above.iter().rposition(|it| matches!(it, PathSegment::Index(_)));
        &above[..item.map_or(above.len().min(1), |at| at + 1)]
    }
}
