//! The names and descriptions of all that holds attacks for the hero.

use super::lines::simplified;
use crate::ui::UiAssets;
use gv_rules::{
    content::{Content, Figure, Hero, Id, Owner, Rarity},
    run::Run,
};

/// Returns the name and the description as they are written in the definition. A hero is described by
/// its rule.
fn english(owner: Owner, content: &Content) -> [&str; 2] {
    match owner {
        Owner::Artifact(id) => [&content.artifacts[id].name, &content.artifacts[id].description],
        Owner::Mastery(id) => [&content.masteries[id].name, &content.masteries[id].description],
        Owner::Mutation(id) => [&content.mutations[id].name, &content.mutations[id].description],
        Owner::Effect(id) => [&content.effects[id].name, &content.effects[id].description],
        Owner::Hero(id) => [&content.heroes[id].name, &content.heroes[id].rule],
        Owner::Item(id) => [&content.items[id].name, &content.items[id].description],
    }
}

/// Returns the tags in the owner's own file. Those of an effect or a hero describe a body, and say
/// nothing about a plan.
pub(in crate::ui) fn own_tags(owner: Owner, content: &Content) -> Vec<String> {
    match owner {
        Owner::Artifact(id) => content.artifacts[id].tags.names().collect(),
        Owner::Mastery(id) => content.masteries[id].tags.names().collect(),
        Owner::Mutation(id) => content.mutations[id].tags.names().collect(),
        Owner::Effect(_) | Owner::Hero(_) | Owner::Item(_) => Vec::new(),
    }
}

/// Returns the selector for Fluent messages.
pub(in crate::ui) fn rarity_key(rarity: Rarity) -> &'static str {
    match rarity {
        Rarity::Common => "common",
        Rarity::Rare => "rare",
        Rarity::Epic => "epic",
    }
}

impl UiAssets {
    pub(in crate::ui) fn owner_name(&self, owner: Owner, content: &Content) -> String {
        let (kind, id) = owner.kind_and_id(content);
        self.text.of(kind, id, "name", english(owner, content)[0])
    }

    /// Returns the description, or a hero's rule, with `figures` substituted for its variables.
    pub(in crate::ui) fn description(
        &self,
        owner: Owner,
        figures: &[Figure],
        content: &Content,
    ) -> String {
        let ((kind, id), [_, description]) = (owner.kind_and_id(content), english(owner, content));
        let figures = &Vec::from_iter(figures.iter().copied().map(simplified));
        match owner {
            Owner::Hero(hero) => self.hero_text(hero, ["rule", description], figures, content),
            _ => self.text.of_with_figures([kind, id, "description"], description, figures),
        }
    }

    /// Like [`description`](Self::description), with the numbers that the owner has in this run.
    pub(in crate::ui) fn description_in(&self, run: &Run, owner: Owner, level: u32) -> String {
        let figures = match owner {
            Owner::Artifact(artifact) => run.figures(artifact, level),
            _ => run.figures_of(owner),
        };
        self.description(owner, &figures, run.content())
    }

    pub(in crate::ui) fn dodge_description(
        &self,
        hero: Id<Hero>,
        figures: &[Figure],
        content: &Content,
    ) -> String {
        let english = &content.heroes[hero].dodge.description;
        self.hero_text(hero, ["dodge-description", english], figures, content)
    }

    /// A mod's version of a hero may have no such text, and the translation is then not about it.
    fn hero_text(
        &self,
        hero: Id<Hero>,
        [field, english]: [&str; 2],
        figures: &[Figure],
        content: &Content,
    ) -> String {
        if english.is_empty() {
            return String::new();
        }
        self.text.of_with_figures(["heroes", content.heroes.name(hero), field], english, figures)
    }
}
