//! The definitions that give the hero attacks and modifiers, behind one id.

use super::{
    Artifact, Asset, Attack, Content, Effect, Hero, Id, Item, Mastery, Modifier, Mutation, Tags,
};

/// The definition that an attack or a modifier belongs to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Owner {
    Artifact(Id<Artifact>),
    /// An artifact that has taken this mastery.
    Mastery(Id<Mastery>),
    Mutation(Id<Mutation>),
    /// A blessing, or an effect that is on the hero for a while.
    Effect(Id<Effect>),
    Hero(Id<Hero>),
    Item(Id<Item>),
}

impl Owner {
    pub fn attacks(self, content: &Content) -> &[Attack] {
        match self {
            Self::Artifact(id) => &content.artifacts[id].attacks,
            Self::Mastery(id) => &content.masteries[id].all_attacks,
            Self::Mutation(id) => &content.mutations[id].attacks,
            Self::Effect(id) => &content.effects[id].attacks,
            Self::Hero(id) => &content.heroes[id].attacks,
            Self::Item(id) => &content.items[id].attacks,
        }
    }

    /// The attacks that its own file holds. For a mastery, those are not all that it fires.
    pub fn own_attacks(self, content: &Content) -> &[Attack] {
        match self {
            Self::Mastery(id) => &content.masteries[id].attacks,
            _ => self.attacks(content),
        }
    }

    pub fn modifiers(self, content: &Content) -> &[Modifier] {
        match self {
            Self::Artifact(id) => &content.artifacts[id].modifiers,
            Self::Mastery(id) => &content.artifacts[content.masteries[id].artifact.id].modifiers,
            Self::Mutation(id) => &content.mutations[id].modifiers,
            Self::Effect(id) => &content.effects[id].modifiers,
            Self::Hero(id) => &content.heroes[id].modifiers,
            Self::Item(_) => &[],
        }
    }

    pub(crate) fn tags(self, content: &Content) -> Tags {
        match self {
            Self::Artifact(id) => content.artifacts[id].tags.set,
            Self::Mastery(id) => {
                let mastery = &content.masteries[id];
                mastery.tags.set | content.artifacts[mastery.artifact.id].tags.set
            }
            Self::Mutation(id) => content.mutations[id].tags.set,
            Self::Effect(id) => content.effects[id].tags.set,
            Self::Hero(id) => content.heroes[id].tags.set,
            Self::Item(_) => Tags::default(),
        }
    }

    /// The artifact, whether or not it has a mastery.
    pub fn artifact(self, content: &Content) -> Option<Id<Artifact>> {
        match self {
            Self::Artifact(id) => Some(id),
            Self::Mastery(id) => Some(content.masteries[id].artifact.id),
            _ => None,
        }
    }

    /// The highest level at which its values are read.
    pub fn top_level(self, content: &Content) -> u32 {
        let cards = &content.rules.cards;
        match (self.artifact(content), self) {
            (Some(id), _) => cards.top_level(&content.artifacts[id]),
            (None, Self::Effect(_)) => cards.levels.max(cards.combo_levels),
            (None, _) => 1,
        }
    }

    /// The folder that it is defined in, and its id.
    pub fn kind_and_id(self, content: &Content) -> (&'static str, &str) {
        match self {
            Self::Artifact(id) => ("artifacts", content.artifacts.name(id)),
            Self::Mastery(id) => ("masteries", content.masteries.name(id)),
            Self::Mutation(id) => ("mutations", content.mutations.name(id)),
            Self::Effect(id) => ("effects", content.effects.name(id)),
            Self::Hero(id) => ("heroes", content.heroes.name(id)),
            Self::Item(id) => ("items", content.items.name(id)),
        }
    }

    pub fn icon(self, content: &Content) -> Option<&Asset> {
        match self {
            Self::Artifact(id) => content.artifacts[id].icon.as_ref(),
            Self::Mastery(id) => content.masteries[id].icon.as_ref(),
            Self::Mutation(id) => content.mutations[id].icon.as_ref(),
            Self::Effect(id) => content.effects[id].icon.as_ref(),
            Self::Hero(id) => content.heroes[id].icon.as_ref(),
            Self::Item(id) => content.items[id].icon.as_ref(),
        }
    }
}

impl Content {
    /// Every definition that can hold attacks for the hero.
    pub fn owners(&self) -> impl Iterator<Item = Owner> {
        (self.artifacts.iter().map(|(id, _)| Owner::Artifact(id)))
            .chain(self.masteries.iter().map(|(id, _)| Owner::Mastery(id)))
            .chain(self.mutations.iter().map(|(id, _)| Owner::Mutation(id)))
            .chain(self.effects.iter().map(|(id, _)| Owner::Effect(id)))
            .chain(self.heroes.iter().map(|(id, _)| Owner::Hero(id)))
            .chain(self.items.iter().map(|(id, _)| Owner::Item(id)))
    }
}
