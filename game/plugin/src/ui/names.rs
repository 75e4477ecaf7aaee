//! Definitions in the player's language.

use super::{Kit, widget::Widget};
use gv_rules::{
    content::{Artifact, Content, Id, Item, Monster, Surge, quote_figures},
    run::Owned,
};

impl Kit {
    pub(super) fn artifact_name(&self, id: Id<Artifact>, content: &Content) -> String {
        self.text.of("artifacts", content.artifacts.name(id), "name", &content.artifacts[id].name)
    }

    /// With the values that it quotes, at a level.
    pub(super) fn artifact_description(
        &self,
        id: Id<Artifact>,
        level: u32,
        content: &Content,
    ) -> String {
        let artifact = &content.artifacts[id];
        let (figures, id) = (artifact.figures(level, content), content.artifacts.name(id));
        quote_figures(&self.text.of("artifacts", id, "description", &artifact.description), |key| {
            figures.iter().find(|figure| figure.key == key).map(|figure| self.text.figure(*figure))
        })
    }

    pub(super) fn monster_name(&self, id: Id<Monster>, content: &Content) -> String {
        let monster = &content.monsters[id];
        self.text.of(monster.kind(), content.monsters.name(id), "name", &monster.name)
    }

    pub(super) fn item_name(&self, id: Id<Item>, content: &Content) -> String {
        self.text.of("items", content.items.name(id), "name", &content.items[id].name)
    }

    pub(super) fn surge_name(&self, id: Id<Surge>, content: &Content) -> String {
        self.text.of("events", content.surges.name(id), "name", &content.surges[id].name)
    }

    /// Fills a row's `icon`, `name` and `level`.
    pub(super) fn show_artifact(
        &self,
        row: Widget,
        artifact: Id<Artifact>,
        owned: Option<&Owned>,
        content: &Content,
    ) {
        row.child("icon").set_icon(self.icons.of(&content.artifacts[artifact].icon));
        row.child("name").set_text(self.artifact_name(artifact, content));
        row.child("level").set_text(owned.map(|owned| self.level(owned.level)).unwrap_or_default());
    }

    pub(super) fn level(&self, level: u32) -> String {
        self.text.with("level", &[("level", level.into())])
    }

    /// Like [`show_pairs`], where each label is a message's id.
    pub(super) fn show_facts<'a>(
        &self,
        list: Widget,
        facts: impl IntoIterator<Item = (&'a str, String)>,
    ) {
        show_pairs(list, facts.into_iter().map(|(label, value)| (self.text.get(label), value)));
    }
}

/// Fills a list of rows that have a `label` and a `value`.
pub(super) fn show_pairs(list: Widget, pairs: impl IntoIterator<Item = (String, String)>) {
    list.list(pairs, |row, (label, value)| {
        row.child("label").set_text(label);
        row.child("value").set_text(value);
    });
}
