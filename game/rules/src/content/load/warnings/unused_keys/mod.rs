//! Finds keys that a file sets, but that have no effect where they stand.
//!
//! The `key_coverage` test checks this module in both directions: changing a key must change the
//! game unless it is reported here, and must not if it is.

mod attack;
mod attack_look;
mod effect;
mod linter;
mod monster;
mod owner;
mod payload;
mod rules;
mod world;

use crate::content::{
    Catalog, ClipNames, Content, Diagnostic, Goal, Id, Look, MinuteEvent, Outfit, Prop, Rules,
    Tags, Trial,
    load::{Definition, Document, Documents, document_of},
};
use linter::KeyLinter;

pub(super) fn find(content: &Content, documents: &Documents) -> Vec<Diagnostic> {
    let mut all = CatalogLinter { documents, warnings: Vec::new() };
    let usage = effect::Usage::of_each(content);
    let rules = &documents[&(Rules::NOUN, String::new())];
    all.each(&content.artifacts, |id, _, linter| owner::lint_artifact(id, content, linter));
    all.each(&content.effects, |id, _, linter| {
        effect::lint(id, usage[id.index()], content, linter)
    });
    all.each(&content.heroes, |id, _, linter| owner::lint_hero(id, content, linter));
    all.each(&content.items, |id, _, linter| owner::lint_item(id, content, linter));
    all.each(&content.masteries, |id, _, linter| owner::lint_mastery(id, content, linter));
    all.each(&content.mutations, |id, _, linter| owner::lint_mutation(id, content, linter));
    all.each(&content.monsters, |_, it, linter| monster::lint(it, content, linter));
    all.each(&content.props, |_, it, linter| lint_prop(it, linter));
    all.each(&content.races, |_, _, linter| linter.warn_if(true, &["description"], NEVER_SHOWN));
    all.each(&content.minute_events, |_, it, linter| lint_event(it, content, linter));
    all.each(&content.arenas, |_, it, linter| world::lint_arena(it, rules, content, linter));
    all.each(&content.sites, |_, it, linter| world::lint_site(it, content, linter));
    all.each(&content.traps, |_, it, linter| world::lint_trap(it, linter));
    all.each(&content.trials, |_, it, linter| lint_trial(it, linter));
    all.each(&content.characters, |_, it, linter| world::lint_character(it, content, linter));
    all.each(&content.outfits, |_, it, linter| lint_outfit(it, linter));
    all.one(rules, |linter| rules::lint(content, linter));
    all.warnings
}

const NEVER_SHOWN: &str = "no screen shows it";
const NO_ELITES: &str = "the rules have no elites";
const NEEDS_MODEL: &str = "without a `model`, a plain shape of the true size is drawn";
/// The keys of a look that change its model's file.
const FIT_KEYS: [&str; 5] = ["look.turn", "look.tilt", "look.height", "look.hide", "look.clips"];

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
            self.one(document, |linter| lint(id, definition, linter));
        }
    }

    fn one(&mut self, document: &Document, lint: impl FnOnce(&mut KeyLinter)) {
        let mut linter = KeyLinter::new(document);
        lint(&mut linter);
        self.warnings.extend(linter.into_warnings());
    }
}

/// Every tag that a monster can come to have.
fn monster_tags(content: &Content) -> Tags {
    (content.monsters.iter().map(|(_, it)| it.tags.set))
        .chain(content.races.iter().map(|(_, it)| it.tags.set))
        .chain(content.effects.iter().map(|(_, it)| it.tags.set))
        .fold(Tags::default(), |all, tags| all | tags)
}

fn has_elites(content: &Content) -> bool {
    content.rules.elites.as_ref().is_some_and(|it| !it.affixes.is_empty())
}

fn lint_look(look: &Look, linter: &mut KeyLinter) {
    linter.warn_if(look.model.is_none(), &["look.scale"], NEEDS_MODEL);
    lint_fit(look.model.is_some(), &look.clips, linter);
}

fn lint_fit(has_model: bool, clips: &ClipNames, linter: &mut KeyLinter) {
    linter.warn_if(!has_model, &FIT_KEYS, "there is no `model`");
    linter.within("look.clips", |it| it.warn_if(true, &clips.unplayed, "it never plays that clip"));
}

fn lint_outfit(outfit: &Outfit, linter: &mut KeyLinter) {
    lint_look(&outfit.look, linter);
    let reason = "without a `figure`, the hero's own pictures are shown";
    linter.warn_if(outfit.figure.is_none(), &["fallen_figure"], reason);
}

fn lint_prop(prop: &Prop, linter: &mut KeyLinter) {
    linter.warn_if(true, &["description"], NEVER_SHOWN);
    let scattering = ["spacing", "scale", "rotation", "on_rim", "arenas"];
    linter.warn_if(prop.weight == 0.0, &scattering, "with no `weight`, only authors place it");
    lint_look(&prop.look, linter);
}

fn lint_event(event: &MinuteEvent, content: &Content, linter: &mut KeyLinter) {
    let is_boss = content.monsters[event.monster.id()].is_boss();
    linter.warn_if(true, &["description"], NEVER_SHOWN);
    linter.warn_if(is_boss, &["elite", "rush"], "a boss is never an elite, and never rushes");
    linter.warn_if(!has_elites(content), &["elite"], NO_ELITES);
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
