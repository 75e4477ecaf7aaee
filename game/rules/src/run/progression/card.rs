//! What can be offered, and which cards are legal.

use crate::{
    content::{Artifact, Content, Effect, Grade, Id, Item},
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
    Shop,
    /// The choice between finishing and going on, after the final boss.
    Ending,
}

impl Card {
    pub fn id(self, content: &Content) -> &str {
        match self {
            Self::Artifact { artifact, .. } => content.artifacts.name(artifact),
            Self::Blessing { effect } => content.effects.name(effect),
            Self::Item { item } => content.items.name(item),
            Self::Heal => "heal",
            Self::Gold => "gold",
            Self::Score => "score",
            Self::Contract => "contract",
            Self::Finish => "finish",
            Self::KeepGoing => "keep_going",
        }
    }

    /// Whether the card completes a combo.
    pub fn is_golden(self, content: &Content) -> bool {
        matches!(self, Self::Artifact { artifact, level: 1 }
            if content.artifacts[artifact].grade == Grade::Combo)
    }
}

/// Returns every card that may be drawn, with its weight.
pub(crate) fn pool(kind: OfferKind, build: &Build, content: &Content) -> Vec<(Card, f32)> {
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
        let rarity = if artifact.grade == Grade::Rare { rules.rare_weight } else { 1.0 };
        let affinity = match level {
            0 if build.has_partner_of(id, content) => rules.partner_weight,
            0 => 1.0,
            _ => rules.owned_weight,
        };
        Some((Card::Artifact { artifact: id, level: level + 1 }, rarity * affinity))
    };
    content.artifacts.iter().filter_map(card).collect()
}
