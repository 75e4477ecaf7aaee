//! Keys that a file sets and that have no effect where they stand.
//!
//! The plugin's `key_coverage` test holds this module to the truth in both directions: changing a
//! key must change the game unless it is reported here, and must not if it is.

mod artifact;
mod effect;
mod monster;

use super::{Definition, Document, Documents};
use crate::content::{Catalog, Content, Fault, Goal, Id, Item, Look, Prop, Surge, Trial};

pub(super) fn find(content: &Content, documents: &Documents) -> Vec<Fault> {
    let mut all = Review { documents, warnings: Vec::new() };
    let uses = effect::Uses::of_each(content);
    all.each(&content.artifacts, |_, it, keys| artifact::review(it, content, keys));
    all.each(&content.effects, |id, it, keys| effect::review(it, uses[id.index()], keys));
    all.each(&content.heroes, |_, it, keys| review_look(&it.look, keys));
    all.each(&content.items, |_, it, keys| review_item(it, keys));
    all.each(&content.monsters, |_, it, keys| monster::review(it, keys));
    all.each(&content.props, |_, it, keys| review_prop(it, keys));
    all.each(&content.races, |_, _, keys| keys.unused(true, &["description"], NEVER_SHOWN));
    all.each(&content.surges, |_, it, keys| review_event(it, content, keys));
    all.each(&content.trials, |_, it, keys| review_trial(it, keys));
    all.warnings
}

const NEVER_SHOWN: &str = "no screen shows it";
const NEEDS_MODEL: &str = "without a `model`, a plain shape of the true size is drawn";

struct Review<'a> {
    documents: &'a Documents,
    warnings: Vec<Fault>,
}

impl Review<'_> {
    fn each<T: Definition>(&mut self, catalog: &Catalog<T>, review: impl Fn(Id<T>, &T, &mut Keys)) {
        for (id, definition) in catalog.iter() {
            let document = &self.documents[&(T::NOUN, catalog.name(id).to_owned())];
            let mut keys = Keys { document, prefix: String::new(), unused: Vec::new() };
            review(id, definition, &mut keys);
            let mut warnings: Vec<_> = keys.unused.into_iter().map(|(_, it)| it).collect();
            warnings.sort();
            self.warnings.append(&mut warnings);
        }
    }
}

/// The keys of one file.
struct Keys<'a> {
    document: &'a Document,
    /// The path of the table under review, which ends in a dot unless it is the root.
    prefix: String,
    /// Each warning so far, after the path of its key.
    unused: Vec<(String, Fault)>,
}

impl Keys<'_> {
    /// If `is_unused`, warns of each of the keys that the file sets.
    fn unused(&mut self, is_unused: bool, keys: &[&str], reason: &str) {
        for key in keys.iter().filter(|_| is_unused) {
            self.warn(&format!("{}{key}", self.prefix), reason);
        }
    }

    /// One warning of a table speaks for all its keys.
    fn warn(&mut self, path: &str, reason: &str) {
        let covers = |outer: &str| {
            path.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        };
        let entry = self.document.entries.iter().find(|entry| entry.path == path);
        if let Some(entry) = entry.filter(|_| !self.unused.iter().any(|(outer, _)| covers(outer))) {
            // The line tells which item of a list is meant.
            let steps = path.split('.').filter(|step| step.parse::<usize>().is_err());
            let cause = format!("`{}` has no effect: {reason}", Vec::from_iter(steps).join("."));
            self.unused.push((path.into(), self.document.fault_at(entry.offset, cause)));
        }
    }

    fn within(&mut self, key: &str, review: impl FnOnce(&mut Self)) {
        let outer = self.prefix.len();
        self.prefix.extend([key, "."]);
        review(self);
        self.prefix.truncate(outer);
    }

    fn each<T>(&mut self, key: &str, items: &[T], review: impl Fn(&T, &mut Self)) {
        for (index, item) in items.iter().enumerate() {
            self.within(&format!("{key}.{index}"), |keys| review(item, keys));
        }
    }

    /// Warns of the parts of growing numbers that act only above the `top` level.
    fn limit_levels(&mut self, top: u32, reason: &str) {
        for entry in &self.document.entries {
            let key = entry.path.rsplit('.').next().unwrap_or_default();
            let level = entry.value.as_ref().and_then(|it| it.parse::<f32>().ok());
            let is_above = match key {
                "add" | "multiply" => top == 1,
                "level" if entry.path.contains(".levels.") => level > Some(top as f32),
                _ => false,
            };
            if is_above {
                self.warn(entry.path.strip_suffix(".level").unwrap_or(&entry.path), reason);
            }
        }
    }
}

fn review_look(look: &Look, keys: &mut Keys) {
    keys.unused(look.model.is_none(), &["look.scale"], NEEDS_MODEL);
}

fn review_item(item: &Item, keys: &mut Keys) {
    keys.unused(item.drop_weight == 0.0, &["look"], "with no `drop_weight`, it is never dropped");
    keys.unused(item.price == 0, &["used"], "with no `price`, it is never in the bag");
    review_look(&item.look, keys);
}

fn review_prop(prop: &Prop, keys: &mut Keys) {
    keys.unused(true, &["description"], NEVER_SHOWN);
    keys.unused(!prop.on_rim, &["alignment"], "only the ground `on_rim` slopes");
    review_look(&prop.look, keys);
}

fn review_event(event: &Surge, content: &Content, keys: &mut Keys) {
    let is_boss = content.monsters[event.monster.id()].boss.is_some();
    let has_affixes = content.rules.elites.as_ref().is_some_and(|it| !it.affixes.is_empty());
    keys.unused(true, &["description"], NEVER_SHOWN);
    keys.unused(is_boss, &["elite", "rush"], "a boss is never an elite, and never rushes");
    keys.unused(!has_affixes, &["elite"], "the rules have no elites");
}

fn review_trial(trial: &Trial, keys: &mut Keys) {
    let first = ["stages.0.sweeps", "stages.0.heal"];
    keys.unused(true, &first, "the first stage begins with no monsters and with full HP");
    keys.each("stages", &trial.stages, |stage, keys| {
        if let Some(totem) = &stage.totem {
            keys.within("totem", |keys| review_look(&totem.look, keys));
        }
        keys.each("waves", &stage.waves, |wave, keys| {
            let mut goals = stage.objectives.iter().map(|objective| &objective.goal);
            let is_named =
                goals.any(|it| matches!(it, Goal::Clear { wave: id } if wave.is_called(id)));
            keys.unused(!is_named, &["id"], "no objective of its stage clears it");
        });
    });
}
