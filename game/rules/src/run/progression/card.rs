//! What can be offered, and which cards are legal.

use crate::{
    content::{Artifact, Content, Effect, Grade, Id, Item, Mastery, Mutation, Owner, Rarity},
    run::player::build::Build,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Card {
    /// The artifact at this level. Level 1 is a new artifact.
    Artifact {
        artifact: Id<Artifact>,
        level: u32,
    },
    Blessing {
        effect: Id<Effect>,
    },
    Mutation {
        mutation: Id<Mutation>,
    },
    Mastery {
        mastery: Id<Mastery>,
    },
    /// One of the rules' gains, by its index, for a held artifact.
    Gain {
        artifact: Id<Artifact>,
        gain: usize,
    },
    Heal,
    Gold,
    Score,
    Item {
        item: Id<Item>,
    },
    Contract,
    Finish,
    KeepGoing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OfferKind {
    /// The run's first choice, which is of attacks only.
    Opening,
    Level,
    /// An offer of upgrades to owned artifacts only.
    Chest,
    Blessing,
    Mutation,
    Shop,
    /// The choice between finishing and going on, after the final boss.
    Ending,
    /// A talk with a character, which stops the clock as an offer does, but has no cards.
    Talk,
}

impl Card {
    pub fn id(self, content: &Content) -> &str {
        match self {
            Self::Artifact { artifact, .. } => content.artifacts.name(artifact),
            Self::Blessing { effect } => content.effects.name(effect),
            Self::Item { item } => content.items.name(item),
            Self::Mutation { mutation } => content.mutations.name(mutation),
            Self::Mastery { mastery } => content.masteries.name(mastery),
            Self::Gain { .. } => "gain",
            Self::Heal => "heal",
            Self::Gold => "gold",
            Self::Score => "score",
            Self::Contract => "contract",
            Self::Finish => "finish",
            Self::KeepGoing => "keep_going",
        }
    }

    /// The definition whose attacks and modifiers the card gives.
    pub fn owner(self) -> Option<Owner> {
        match self {
            Self::Artifact { artifact, .. } => Some(Owner::Artifact(artifact)),
            Self::Blessing { effect } => Some(Owner::Effect(effect)),
            Self::Mutation { mutation } => Some(Owner::Mutation(mutation)),
            Self::Mastery { mastery } => Some(Owner::Mastery(mastery)),
            Self::Item { item } => Some(Owner::Item(item)),
            _ => None,
        }
    }

    /// Whether the card completes a combo.
    pub fn is_golden(self, content: &Content) -> bool {
        matches!(self, Self::Artifact { artifact, level: 1 }
            if content.artifacts[artifact].grade == Grade::Combo)
    }
}

/// Returns every card that may be drawn, with its weight.
pub(crate) fn pool(
    kind: OfferKind,
    build: &Build,
    luck: f32,
    content: &Content,
) -> Vec<(Card, f32)> {
    if kind == OfferKind::Mutation {
        let open = mutation_pool(build, luck, content).into_iter();
        return open.map(|(mutation, weight)| (Card::Mutation { mutation }, weight)).collect();
    }
    if kind == OfferKind::Blessing {
        let open =
            content.effects.iter().filter(|(id, it)| it.blessing && !build.blessings.contains(id));
        return open.map(|(effect, _)| (Card::Blessing { effect }, 1.0)).collect();
    }
    let rules = &content.rules.cards;
    let card = |(id, artifact): (Id<Artifact>, &Artifact)| {
        let level = build.level(id);
        let is_legal = match (level, kind) {
            (0, OfferKind::Chest) => false,
            (_, OfferKind::Opening) if !artifact.can_open_a_run() => false,
            (0, _) => artifact.grade != Grade::Combo && build.has_room(artifact.slot, content),
            _ => level < rules.top_level(artifact),
        };
        if !is_legal || build.retired.contains(&id) {
            return None;
        }
        let rarity = if artifact.grade == Grade::Rare { rules.rare_weight * luck } else { 1.0 };
        let affinity = match level {
            0 if build.has_partner_of(id, content) => rules.partner_weight,
            0 => 1.0,
            _ => rules.owned_weight,
        };
        Some((Card::Artifact { artifact: id, level: level + 1 }, rarity * affinity))
    };
    content.artifacts.iter().filter_map(card).collect()
}

/// Returns the mutations that aren't held and whose needs are met, with their weights.
pub(crate) fn mutation_pool(
    build: &Build,
    luck: f32,
    content: &Content,
) -> Vec<(Id<Mutation>, f32)> {
    let Some(rules) = &content.rules.mutations else { return Vec::new() };
    let held = build.tags(content);
    let is_open = |&(id, it): &(Id<Mutation>, &Mutation)| {
        !build.mutations.contains(&id)
            && !build.locked.contains(&id)
            && (it.needs.is_empty() || held.has_any(it.needs.set))
    };
    let weigh = |(id, it): (Id<Mutation>, &Mutation)| {
        let luck = if it.rarity == Rarity::Common { 1.0 } else { luck };
        let affinity = if held.has_any(it.tags.set) { rules.partner_weight } else { 1.0 };
        (id, rules.of(it.rarity).weight * luck * affinity)
    };
    content.mutations.iter().filter(is_open).map(weigh).collect()
}

/// Returns the masteries that can be taken, as one list for each artifact.
pub(crate) fn open_masteries(build: &Build, content: &Content) -> Vec<Vec<Card>> {
    let of_each = build.owned.iter().map(|owned| {
        let open = content.masteries_of(owned.artifact).filter(|&it| build.can_master(it, content));
        open.map(|mastery| Card::Mastery { mastery }).collect::<Vec<_>>()
    });
    of_each.filter(|cards| !cards.is_empty()).collect()
}

/// Returns each gain that would change a held artifact, and hasn't been taken as often as it can be.
pub(crate) fn open_gains(build: &Build, content: &Content) -> Vec<Card> {
    let of_each = build.owned.iter().flat_map(|owned| {
        let open = content.rules.cards.gains.iter().enumerate().filter(|(index, gain)| {
            owned.owner().is_affected_by(gain.stat, owned.level, content)
                && gain.most.is_none_or(|most| (owned.gain(*index) as f32) < most)
        });
        open.map(|(gain, _)| Card::Gain { artifact: owned.artifact, gain })
    });
    of_each.collect()
}
