//! Finds keys that a file sets, but that have no effect where they stand.
//!
//! The `key_coverage` test checks this module in both directions: changing a key must change the
//! game unless it is reported here, and must not if it is.

mod artifact;
mod effect;
mod monster;

use crate::content::{
    Catalog, Content, Diagnostic, Goal, Id, Item, Look, MinuteEvent, Prop, Trial,
    load::{Definition, Document, Documents, document_of},
};

pub(super) fn find(content: &Content, documents: &Documents) -> Vec<Diagnostic> {
    let mut all = CatalogLinter { documents, warnings: Vec::new() };
    let usage = effect::Usage::of_each(content);
    all.each(&content.artifacts, |_, it, linter| artifact::lint(it, content, linter));
    all.each(&content.effects, |id, it, linter| effect::lint(it, usage[id.index()], linter));
    all.each(&content.heroes, |_, it, linter| lint_look(&it.look, linter));
    all.each(&content.items, |_, it, linter| lint_item(it, linter));
    all.each(&content.monsters, |_, it, linter| monster::lint(it, linter));
    all.each(&content.props, |_, it, linter| lint_prop(it, linter));
    all.each(&content.races, |_, _, linter| linter.warn_if(true, &["description"], NEVER_SHOWN));
    all.each(&content.minute_events, |_, it, linter| lint_event(it, content, linter));
    all.each(&content.trials, |_, it, linter| lint_trial(it, linter));
    all.warnings
}

const NEVER_SHOWN: &str = "no screen shows it";
const NEEDS_MODEL: &str = "without a `model`, a plain shape of the true size is drawn";

struct CatalogLinter<'a> {
    documents: &'a Documents,
    warnings: Vec<Diagnostic>,
}

impl CatalogLinter<'_> {
    fn each<T: Definition>(
        &mut self,
        catalog: &Catalog<T>,
        lint: impl Fn(Id<T>, &T, &mut KeyLinter),
    ) {
        for (id, definition) in catalog.iter() {
            let document = document_of(self.documents, catalog, id);
            let mut linter = KeyLinter { document, prefix: String::new(), warnings: Vec::new() };
            lint(id, definition, &mut linter);
            let mut warnings: Vec<_> = linter.warnings.into_iter().map(|(_, it)| it).collect();
            warnings.sort();
            self.warnings.append(&mut warnings);
        }
    }
}

/// Collects the warnings for one file.
struct KeyLinter<'a> {
    document: &'a Document,
    /// The path of the table being checked, which ends in a dot unless it is the root.
    prefix: String,
    /// Each warning so far, with the path of its key.
    warnings: Vec<(String, Diagnostic)>,
}

impl KeyLinter<'_> {
    /// If `is_unused`, warns of each of the keys that the file sets.
    fn warn_if(&mut self, is_unused: bool, keys: &[&str], reason: &str) {
        for key in keys.iter().filter(|_| is_unused) {
            self.warn(&format!("{}{key}", self.prefix), reason);
        }
    }

    /// A warning about a table covers all its keys, so those get none of their own.
    fn warn(&mut self, path: &str, reason: &str) {
        let covers = |outer: &str| {
            path.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        };
        let entry = self.document.entries.iter().find(|entry| entry.path == path);
        if let Some(entry) = entry.filter(|_| !self.warnings.iter().any(|(outer, _)| covers(outer)))
        {
            // The line tells which item of a list is meant.
            let steps = path.split('.').filter(|step| step.parse::<usize>().is_err());
            let message = format!("`{}` has no effect: {reason}", Vec::from_iter(steps).join("."));
            self.warnings.push((path.into(), self.document.diagnostic_at(entry.offset, message)));
        }
    }

    fn within(&mut self, key: &str, lint: impl FnOnce(&mut Self)) {
        let outer = self.prefix.len();
        self.prefix.extend([key, "."]);
        lint(self);
        self.prefix.truncate(outer);
    }

    fn each<T>(&mut self, key: &str, items: &[T], lint: impl Fn(&T, &mut Self)) {
        for (index, item) in items.iter().enumerate() {
            self.within(&format!("{key}.{index}"), |linter| lint(item, linter));
        }
    }

    /// Warns of the parts of growing numbers that act only above the `top` level.
    fn warn_above_level(&mut self, top: u32, reason: &str) {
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

fn lint_look(look: &Look, linter: &mut KeyLinter) {
    linter.warn_if(look.model.is_none(), &["look.scale"], NEEDS_MODEL);
}

fn lint_item(item: &Item, linter: &mut KeyLinter) {
    linter.warn_if(
        item.drop_weight == 0.0,
        &["look"],
        "with no `drop_weight`, it is never dropped",
    );
    linter.warn_if(item.price == 0, &["used"], "with no `price`, it is never in the bag");
    lint_look(&item.look, linter);
}

fn lint_prop(prop: &Prop, linter: &mut KeyLinter) {
    linter.warn_if(true, &["description"], NEVER_SHOWN);
    linter.warn_if(!prop.on_rim, &["alignment"], "only the ground `on_rim` slopes");
    lint_look(&prop.look, linter);
}

fn lint_event(event: &MinuteEvent, content: &Content, linter: &mut KeyLinter) {
    let is_boss = content.monsters[event.monster.id()].is_boss();
    let has_affixes = content.rules.elites.as_ref().is_some_and(|it| !it.affixes.is_empty());
    linter.warn_if(true, &["description"], NEVER_SHOWN);
    linter.warn_if(is_boss, &["elite", "rush"], "a boss is never an elite, and never rushes");
    linter.warn_if(!has_affixes, &["elite"], "the rules have no elites");
}

fn lint_trial(trial: &Trial, linter: &mut KeyLinter) {
    let first = ["stages.0.sweeps", "stages.0.heal"];
    linter.warn_if(true, &first, "the first stage begins with no monsters and with full HP");
    linter.each("stages", &trial.stages, |stage, linter| {
        if let Some(totem) = &stage.totem {
            linter.within("totem", |linter| lint_look(&totem.look, linter));
        }
        linter.each("waves", &stage.waves, |wave, linter| {
            let mut goals = stage.objectives.iter().map(|objective| &objective.goal);
            let is_named =
                goals.any(|it| matches!(it, Goal::Clear { wave: id } if wave.is_called(id)));
            linter.warn_if(!is_named, &["id"], "no objective of its stage clears it");
        });
    });
}
