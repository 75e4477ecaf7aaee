//! Applies a patch's tree to a definition's.
//!
//! | the patch has | the result |
//! | --- | --- |
//! | a table, where the definition has a table | each of its keys is merged, and `remove` lists keys to drop |
//! | a table, where the definition has a list | `add` and `remove` list entries, and any other key picks one entry by its position or its `id` |
//! | anything else | it replaces the value |
//!
//! A value of the wrong type, or with an unknown key, is put in as it is. Validation then reports
//! it as it would in any file.

use super::node::{Entries, Node, Value, is_same_word};
use crate::content::{
    Diagnostic,
    load::{
        MAX_ERRORS,
        document::{Place, SourceMap, positional_keys},
    },
    schema::{Choice, Shape, Table},
    suggestion,
};

const ADD: &str = "add";
const REMOVE: &str = "remove";
/// The limit on the entries that one patch picks from one list, since each is searched for.
const MAX_PICKS: usize = 64;

pub(super) struct Merger<'a> {
    map: &'a SourceMap,
    errors: Vec<Diagnostic>,
    warnings: Vec<Diagnostic>,
}

impl<'a> Merger<'a> {
    pub(super) fn new(map: &'a SourceMap) -> Self {
        Self { map, errors: Vec::new(), warnings: Vec::new() }
    }

    pub(super) fn apply(&mut self, root: &mut Node, patch: Node, schema: &Table) {
        // An override is written for the content as it is played, with the mods' removals done.
        if self.map.is_override(patch.place.layer) {
            root.prune();
        }
        if let (Value::Table(entries), Value::Table(changes)) = (&mut root.value, patch.value) {
            if changes.is_empty() {
                self.warn(patch.place, "the patch is empty, and changes nothing".into());
            }
            self.table("", entries, changes, schema);
        }
    }

    /// Returns the warnings, or else the errors.
    pub(super) fn finish(self) -> Result<Vec<Diagnostic>, Vec<Diagnostic>> {
        if self.errors.is_empty() { Ok(self.warnings) } else { Err(self.errors) }
    }

    /// Returns the value that results from patching `old`, which is `None` for a key that is unset.
    fn value(&mut self, path: &str, old: Option<Node>, patch: Node, shape: &Shape) -> Node {
        let place = patch.place;
        let Value::Table(changes) = patch.value else { return self.replace(path, old, patch) };
        // A table or a list stays with whoever wrote it first, and nobody wrote a default.
        let own_place = old.as_ref().map(|old| old.place).filter(|it| *it != Place::default());
        let value = match shape {
            Shape::Table(table) | Shape::Growth(table) => {
                let mut entries = old.map(|old| entries_of(old, shape)).unwrap_or_default();
                self.table(path, &mut entries, changes, table);
                Value::Table(entries)
            }
            Shape::List { item, length } => {
                let mut items = old.map(Node::into_items).unwrap_or_default();
                self.list(path, &mut items, changes, item, length.is_some());
                Value::List(items)
            }
            Shape::Enum(choice) if changes.len() == 1 => {
                return self.variant(path, old, changes, place, choice);
            }
            _ => return self.replace(path, old, Node::new(Value::Table(changes), place)),
        };
        Node::new(value, own_place.unwrap_or(place))
    }

    fn replace(&mut self, path: &str, old: Option<Node>, new: Node) -> Node {
        if let Some(old) = old.filter(|old| !(old.matches(&new) && new.matches(old))) {
            self.report_clash(path, &old, new.place);
        }
        new
    }

    fn table(&mut self, path: &str, entries: &mut Entries, mut changes: Entries, table: &Table) {
        for key in changes.remove(REMOVE).map(Node::into_items).unwrap_or_default() {
            self.remove_key(path, entries, &key, &changes, table);
        }
        for (key, change) in changes {
            let (path, mut old) = (child_path(path, &key), entries.remove(&key));
            if let Some(removed) = old.take_if(|old| old.removed.is_some()) {
                self.report_clash(&path, &removed, change.place);
            }
            let merged = match table.fields.iter().find(|field| field.key == key) {
                Some(field) => {
                    let old = old.or_else(|| field.default.as_ref().map(Node::of_default));
                    self.value(&path, old, change, &field.shape)
                }
                None => change,
            };
            entries.insert(key, merged);
        }
    }

    fn remove_key(
        &mut self,
        path: &str,
        entries: &mut Entries,
        written: &Node,
        changes: &Entries,
        table: &Table,
    ) {
        let place = written.place;
        let Some(key) = written.text().map(|key| key.trim().to_lowercase()) else {
            return self.error(place, "`remove` takes the names of keys, in quotes".into());
        };
        let path = child_path(path, &key);
        match (table.fields.iter().find(|field| field.key == key), entries.get_mut(&key)) {
            (Some(field), _) if field.is_required && !changes.contains_key(&key) => {
                self.error(place, format!("`{path}` is required, and can't be removed"));
            }
            (_, Some(old)) => self.remove(&path, old, place),
            (Some(_), None) => {
                self.warn(place, format!("`{path}` is not set, so nothing is removed"))
            }
            (None, None) => {
                let hint = suggestion(&key, table.fields.iter().map(|field| field.key.as_str()));
                self.error(place, format!("unknown key `{key}` to remove{hint}"));
            }
        }
    }

    fn remove(&mut self, path: &str, node: &mut Node, place: Place) {
        if node.removed.is_none() {
            self.report_clash(path, node, place);
            node.removed = Some(place);
        }
    }

    /// Merges into the variant that the definition has, or else replaces that.
    fn variant(
        &mut self,
        path: &str,
        mut old: Option<Node>,
        changes: Entries,
        mut place: Place,
        choice: &Choice,
    ) -> Node {
        let mut entries = Entries::new();
        for (key, change) in changes {
            let payload = match old.as_mut().map(|old| (&mut old.value, old.place)) {
                Some((Value::Table(own), own_place)) if own.contains_key(&key) => {
                    place = own_place;
                    own.remove(&key)
                }
                _ => {
                    old.iter().for_each(|old| self.report_clash(path, old, place));
                    None
                }
            };
            let variant = choice.variants.iter().find(|variant| variant.key == key);
            let merged = match variant.and_then(|variant| variant.payload.as_ref()) {
                Some(shape) => self.value(&child_path(path, &key), payload, change, shape),
                None => change,
            };
            entries.insert(key, merged);
        }
        Node::new(Value::Table(entries), place)
    }

    fn list(
        &mut self,
        path: &str,
        items: &mut Vec<Node>,
        mut changes: Entries,
        shape: &Shape,
        is_fixed_length: bool,
    ) {
        let [added, removed] =
            [ADD, REMOVE].map(|key| changes.remove(key).map(Node::into_items).unwrap_or_default());
        if let Some(entry) = added.iter().chain(&removed).next().filter(|_| is_fixed_length) {
            let cause = format!("`{path}` has a fixed length, so its entries can only be changed");
            return self.error(entry.place, cause);
        } else if let Some(surplus) = changes.values().chain(&removed).nth(MAX_PICKS) {
            let cause = format!("a patch changes or removes at most {MAX_PICKS} entries of a list");
            return self.error(surplus.place, cause);
        }
        for (key, change) in changes {
            let Some(index) = position(items, &key) else {
                let cause = format!("`{path}` has no entry `{key}`{}", entries_hint(items, &key));
                self.error(change.place, cause);
                continue;
            };
            let (path, mut old) = (child_path(path, &key), items[index].clone());
            if old.removed.is_some() {
                self.report_clash(&path, &old, change.place);
                old.removed = None;
            }
            items[index] = self.value(&path, Some(old), change, shape);
        }
        removed.iter().for_each(|pattern| self.remove_entries(path, items, pattern, shape));
        items.extend(added);
    }

    fn remove_entries(&mut self, path: &str, items: &mut [Node], pattern: &Node, shape: &Shape) {
        let picked = match (&pattern.value, shape) {
            (Value::Text(key) | Value::Literal(key), Shape::Table(_)) => position(items, key),
            _ => None,
        };
        let mut is_found = false;
        for (index, item) in items.iter_mut().enumerate() {
            if picked == Some(index) || item.matches(pattern) {
                self.remove(&child_path(path, &index.to_string()), item, pattern.place);
                is_found = true;
            }
        }
        if !is_found {
            let words = items.iter().filter_map(|item| item.id().or(item.text()));
            let hint = pattern.text().map(|word| suggestion(word, words)).unwrap_or_default();
            let cause = format!("`{path}` has no such entry, so nothing is removed{hint}");
            self.warn(pattern.place, cause);
        }
    }

    /// Warns if the value that is about to be lost holds the work of another patch.
    fn report_clash(&mut self, path: &str, lost: &Node, winner: Place) {
        let is_other_patch = |layer| layer != 0 && layer != winner.layer;
        // Whoever gives an override means it to win.
        let loser = lost.first_place_in(&is_other_patch);
        if let Some(loser) = loser.filter(|_| !self.map.is_override(winner.layer)) {
            let winner = self.map.diagnostic(winner, String::new()).location();
            self.warn(loser, format!("{winner} also changes `{path}`, and the later mod wins"));
        }
    }

    fn error(&mut self, place: Place, message: String) {
        if self.errors.len() < MAX_ERRORS {
            self.errors.push(self.map.diagnostic(place, message));
        }
    }

    fn warn(&mut self, place: Place, message: String) {
        if self.warnings.len() < MAX_ERRORS {
            self.warnings.push(self.map.diagnostic(place, message));
        }
    }
}

fn child_path(path: &str, key: &str) -> String {
    if path.is_empty() { key.into() } else { format!("{path}.{key}") }
}

/// Returns a table's entries, also if it is written in a short form.
fn entries_of(node: Node, shape: &Shape) -> Entries {
    match (node.value, shape) {
        (Value::Table(entries), _) => entries,
        (number @ Value::Literal(_), Shape::Growth(table)) => {
            Entries::from([(table.fields[0].key.clone(), Node::new(number, node.place))])
        }
        (Value::List(items), Shape::Table(table)) => {
            positional_keys(table).into_iter().map(String::from).zip(items).collect()
        }
        _ => Entries::new(),
    }
}

/// Finds an entry by its position, from 0, or by its `id`.
fn position(items: &[Node], key: &str) -> Option<usize> {
    let has_id = |item: &Node| item.id().is_some_and(|id| is_same_word(id, key));
    match key.parse::<usize>() {
        Ok(index) => (index < items.len()).then_some(index),
        // An entry that took the place of a removed one comes after it.
        Err(_) => items.iter().rposition(has_id),
    }
}

fn entries_hint(items: &[Node], key: &str) -> String {
    let ids: Vec<_> = items.iter().filter_map(Node::id).take(MAX_PICKS).collect();
    let near = suggestion(key, ids.iter().copied().chain([ADD, REMOVE]));
    let ids = if ids.is_empty() { String::new() } else { format!(", or by id {}", ids.join(", ")) };
    match items.len() {
        _ if !near.is_empty() => near,
        0 => "; it is empty".into(),
        1 => format!("; its only entry is 0{ids}"),
        count => format!("; its entries are 0 to {}{ids}", count - 1),
    }
}
