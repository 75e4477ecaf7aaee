//! Finds the errors that involve several definitions.

pub(super) mod feats;
mod grammar;
mod trials;

use super::{Definition, Document, Documents, MAX_ERRORS, document_of};
use crate::content::{
    Aftermath, Artifact, Content, Diagnostic, Grade, Grant, Hero, Id, Link, Monster, Rules, Slot,
    Trial, Usage,
};

/// A file with `known` errors may hold placeholders and unresolved links, so the checks that depend
/// on it are skipped.
pub(super) fn find(
    content: &Content,
    documents: &Documents,
    known: &[Diagnostic],
) -> Vec<Diagnostic> {
    let mut checker = CrossChecker { content, documents, known, diagnostics: Vec::new() };
    if checker.is_valid::<Rules>("") {
        checker.check_artifacts();
        checker.check_grammar();
        checker.check_ground_tags();
        checker.check_heroes();
        checker.check_ordinary_monsters();
        checker.check_trials();
        checker.check_feats();
        checker.check_talk();
    }
    checker.diagnostics
}

struct CrossChecker<'a> {
    content: &'a Content,
    documents: &'a Documents,
    /// The errors that the earlier passes found.
    known: &'a [Diagnostic],
    diagnostics: Vec<Diagnostic>,
}

impl CrossChecker<'_> {
    fn is_valid<T: Definition>(&self, id: &str) -> bool {
        self.documents[&(T::NOUN, id.to_owned())].is_free_of(self.known)
    }

    fn report(&mut self, document: &Document, path: &str, message: String) {
        if !document.is_invalid(path) {
            self.diagnostics.push(document.diagnostic(path, message));
        }
    }

    fn check_artifacts(&mut self) {
        let content = self.content;
        for (id, artifact) in content.artifacts.iter() {
            if !(self.is_valid::<Artifact>(content.artifacts.name(id))
                && artifact.recipe.iter().all(|it| self.is_valid::<Artifact>(&it.artifact.name)))
            {
                continue;
            }
            let document = document_of(self.documents, &content.artifacts, id);
            for (path, message) in recipe_errors(id, content) {
                self.report(document, &path, message);
            }
        }
    }

    /// Each puddle's tag must be one of those under `[[ground]]` in the rules.
    fn check_ground_tags(&mut self) {
        let (content, documents) = (self.content, self.documents);
        let mut check = |document: &Document, prefix: &str, aftermath: &Aftermath| {
            let Some(puddle) = &aftermath.puddle else { return };
            if let Err(message) = content.rules.ground_rule(&puddle.tag) {
                self.report(document, &format!("{prefix}.aftermath.puddle.tag"), message);
            }
        };
        for (id, monster) in content.monsters.iter() {
            let document = document_of(documents, &content.monsters, id);
            check(document, "", &monster.aftermath);
            for (index, attack) in monster.attacks.iter().enumerate() {
                check(document, &format!("attacks.{index}"), &attack.aftermath);
            }
        }
        let rules = &documents[&(Rules::NOUN, String::new())];
        let affixes = content.rules.elites.iter().flat_map(|elites| &elites.affixes);
        for (index, affix) in affixes.enumerate() {
            check(rules, &format!("elites.affixes.{index}"), &affix.aftermath);
        }
    }

    /// A wave or a site can't bring a boss, which needs an altar.
    fn check_ordinary_monsters(&mut self) {
        let (content, documents) = (self.content, self.documents);
        let mut check = |document: &Document, path: &str, link: &Link<Monster>| {
            if content.monsters.find(&link.name).is_some_and(|id| content.monsters[id].is_boss()) {
                self.report(document, path, format!("`{}` is a boss", link.name));
            }
        };
        for (id, theme) in content.arenas.iter() {
            let document = document_of(documents, &content.arenas, id);
            for (index, wave) in theme.waves.iter().enumerate() {
                check(document, &format!("waves.{index}.monster"), &wave.monster);
            }
        }
        for (id, site) in content.sites.iter() {
            if let Usage::Guards { monster: Some(monster), .. } = &site.usage {
                check(document_of(documents, &content.sites, id), "use.guards.monster", monster);
            }
        }
    }

    fn check_heroes(&mut self) {
        let content = self.content;
        for (id, hero) in content.heroes.iter() {
            if !self.is_valid::<Hero>(content.heroes.name(id)) {
                continue;
            }
            let document = document_of(self.documents, &content.heroes, id);
            let signature = hero.signature.as_ref().map(|link| &content.artifacts[link.id]);
            if signature.is_some_and(|artifact| !artifact.can_open_a_run()) {
                let message = "the signature must be an attack artifact, and no combo";
                self.report(document, "signature", message.into());
            }
            for message in grant_errors(&hero.grants, content) {
                self.report(document, "grants", message);
            }
            let gap = content.rules.scatter.gap;
            if 2.0 * hero.radius >= gap {
                let message = format!("the hero wouldn't fit the {gap} m gap between props");
                self.report(document, "radius", message);
            }
        }
    }

    /// A trial depends on definitions of many kinds, so it is checked only if all those are valid.
    fn check_trials(&mut self) {
        let content = self.content;
        let mut others = self.documents.iter().filter(|((noun, _), _)| *noun != Trial::NOUN);
        if !(self.diagnostics.is_empty() && others.all(|(_, other)| other.is_free_of(self.known))) {
            return;
        }
        let mut tutorial = None;
        for (id, trial) in content.trials.iter() {
            let name = content.trials.name(id);
            if !self.is_valid::<Trial>(name) {
                continue;
            }
            let document = document_of(self.documents, &content.trials, id);
            for (path, message) in trials::find(trial, content) {
                self.report(document, &path, message);
            }
            match tutorial {
                _ if !trial.tutorial => {}
                Some(first) => {
                    self.report(document, "tutorial", format!("`{first}` is the tutorial already"));
                }
                None => tutorial = Some(name),
            }
        }
    }
}

/// Names each listed id that doesn't exist or, if all do, says why no run could hold them.
pub(crate) fn grant_errors(grants: &[Grant], content: &Content) -> Vec<String> {
    let unknown = |grant: &Grant| grant.find(content).err();
    let errors: Vec<_> = grants.iter().filter_map(unknown).take(MAX_ERRORS).collect();
    if errors.is_empty() {
        Vec::from_iter(Grant::resolve_all(grants, content).err())
    } else {
        errors
    }
}

fn recipe_errors(id: Id<Artifact>, content: &Content) -> Vec<(String, String)> {
    let (recipe, cards) = (&content.artifacts[id].recipe, &content.rules.cards);
    let mut errors = Vec::new();
    for (index, ingredient) in recipe.iter().enumerate() {
        let (name, part) = (&ingredient.artifact.name, &content.artifacts[ingredient.artifact.id]);
        let top = cards.top_level(part);
        let why = if part.grade == Grade::Combo {
            format!("`{name}` is a combo itself")
        } else if ingredient.level > top {
            format!("`{name}` has only {top} levels")
        } else if recipe[..index].iter().any(|other| other.artifact.name == *name) {
            format!("`{name}` is in it twice")
        } else {
            continue;
        };
        errors.push((format!("recipe.{index}"), why));
    }
    for slot in [Slot::Attack, Slot::Passive] {
        let parts =
            recipe.iter().filter(|it| content.artifacts[it.artifact.id].slot == slot).count();
        if parts > cards.slots(slot) {
            errors.push(("recipe".into(), "its ingredients don't fit in the slots".into()));
        } else if slot == Slot::Attack && parts == 0 && !recipe.is_empty() {
            errors
                .push(("recipe".into(), "it needs an attack artifact, whose slot it takes".into()));
        }
    }
    errors
        .into_iter()
        .map(|(path, why)| (path, format!("the recipe can't be met: {why}")))
        .collect()
}
