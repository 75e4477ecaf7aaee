//! Finds conditions that name a tag which nothing has, and texts that quote a value which is missing.

use super::CrossChecker;
use crate::content::{
    Condition, Content, Effect, Owner, TagList,
    load::{Document, document_of, document_of_owner},
    quote_figures, suggestion,
};

/// The tags that conditions can ask for.
pub(super) struct KnownTags {
    /// Those of heroes and monsters, and those that effects give them.
    pub(super) of_bodies: Vec<String>,
    /// Those of the owners of attacks.
    of_sources: Vec<String>,
}

impl KnownTags {
    pub(super) fn of(content: &Content) -> Self {
        let shared = || {
            let effects = content.effects.iter().map(|(_, it)| &it.tags);
            effects.chain(content.heroes.iter().map(|(_, it)| &it.tags))
        };
        let bodies = shared()
            .chain(content.monsters.iter().map(|(_, it)| &it.tags))
            .chain(content.races.iter().map(|(_, it)| &it.tags));
        let sources = shared()
            .chain(content.artifacts.iter().map(|(_, it)| &it.tags))
            .chain(content.masteries.iter().map(|(_, it)| &it.tags))
            .chain(content.mutations.iter().map(|(_, it)| &it.tags));
        Self {
            of_bodies: bodies.flat_map(TagList::names).collect(),
            of_sources: sources.flat_map(TagList::names).collect(),
        }
    }
}

pub(super) const BODIES: &str = "hero, monster, race or effect";
const SOURCES: &str = "artifact, mastery, mutation, hero or effect";

impl CrossChecker<'_> {
    pub(super) fn check_grammar(&mut self) {
        let (content, known) = (self.content, KnownTags::of(self.content));
        for owner in content.owners() {
            let document = document_of_owner(self.documents, content, owner);
            let of_attacks = owner.own_attacks(content).iter().map(|it| &it.condition);
            self.check_conditions(document, "attacks", of_attacks, &known);
            if !matches!(owner, Owner::Mastery(_)) {
                let of_modifiers = owner.modifiers(content).iter().map(|it| &it.condition);
                self.check_conditions(document, "modifiers", of_modifiers, &known);
            }
            if let Owner::Mutation(id) = owner {
                self.check_tags(
                    document,
                    "needs",
                    &content.mutations[id].needs,
                    &known.of_sources,
                    SOURCES,
                );
            }
            self.check_quotes(document, owner);
        }
        for (id, monster) in content.monsters.iter() {
            let document = document_of(self.documents, &content.monsters, id);
            let conditions = monster.reactions.iter().map(|it| &it.condition);
            self.check_conditions(document, "reactions", conditions, &known);
        }
    }

    fn check_conditions<'a>(
        &mut self,
        document: &Document,
        list: &str,
        conditions: impl Iterator<Item = &'a Option<Condition>>,
        known: &KnownTags,
    ) {
        for (index, condition) in conditions.enumerate() {
            let Some(Condition { tags, unless, victim_tags, source_tags, .. }) = condition else {
                continue;
            };
            let path = |key| format!("{list}.{index}.if.{key}");
            for (key, tags) in [("tags", tags), ("unless", unless), ("victim_tags", victim_tags)] {
                self.check_tags(document, &path(key), tags, &known.of_bodies, BODIES);
            }
            self.check_tags(
                document,
                &path("source_tags"),
                source_tags,
                &known.of_sources,
                SOURCES,
            );
        }
    }

    pub(super) fn check_tags(
        &mut self,
        document: &Document,
        path: &str,
        tags: &TagList,
        known: &[String],
        holders: &str,
    ) {
        for tag in tags.names().filter(|tag| !known.contains(tag)).take(super::MAX_ERRORS) {
            let hint = suggestion(&tag, known.iter().map(String::as_str));
            self.report(document, path, format!("no {holders} has the tag `{tag}`{hint}"));
        }
    }

    /// Finds each `{name}` in the owner's texts that is not one of its values.
    fn check_quotes(&mut self, document: &Document, owner: Owner) {
        let content = self.content;
        let texts = match owner {
            Owner::Artifact(id) => vec![("description", &content.artifacts[id].description)],
            Owner::Mastery(id) => vec![("description", &content.masteries[id].description)],
            Owner::Mutation(id) => vec![("description", &content.mutations[id].description)],
            Owner::Hero(id) => {
                let hero = &content.heroes[id];
                vec![("rule", &hero.rule), ("dodge.description", &hero.dodge.description)]
            }
            // These have always been free to hold braces, which are then shown as they are written.
            Owner::Effect(_) | Owner::Item(_) => return,
        };
        let payloads = owner.own_attacks(content).iter().map(|attack| &attack.payload);
        let mut effects = payloads.flat_map(|it| it.effects.iter().chain(&it.bearer_effects));
        if !(document.is_free_of(self.known) && effects.all(|it| self.is_valid::<Effect>(&it.name)))
        {
            return;
        }
        let known: Vec<&str> = owner.figures(1, content).iter().map(|figure| figure.key).collect();
        for (path, text) in texts {
            quote_figures(text, |key| {
                if !known.contains(&key) {
                    let hint = suggestion(key, known.iter().copied());
                    self.report(
                        document,
                        path,
                        format!("there is no value `{key}` to quote{hint}"),
                    );
                }
                None
            });
        }
    }
}
