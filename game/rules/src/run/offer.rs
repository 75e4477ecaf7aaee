//! Cards: which are dealt, and what may be done with them.

use super::{Event, Moment, build::Build};
use crate::{
    content::{Artifact, CardRules, Content, Grade, Hero, Id},
    random::{Dice, Stream},
};
use serde::{Deserialize, Serialize};

/// The cards of an offer, not counting a golden one.
const HAND: usize = 3;
const FALLBACKS: [Card; HAND] = [Card::Heal, Card::Gold, Card::Score];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Card {
    /// The artifact at this level: 1 is a new one.
    Artifact {
        artifact: Id<Artifact>,
        level: u32,
    },
    Heal,
    Gold,
    Score,
}

impl Card {
    pub fn id(self, content: &Content) -> &str {
        match self {
            Self::Artifact { artifact, .. } => content.artifacts.name(artifact),
            Self::Heal => "heal",
            Self::Gold => "gold",
            Self::Score => "score",
        }
    }

    /// Whether it completes a combo.
    pub fn is_golden(self, content: &Content) -> bool {
        matches!(self, Self::Artifact { artifact, level: 1 }
            if content.artifacts[artifact].grade == Grade::Combo)
    }
}

/// Cards are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Choice {
    Pick(usize),
    Reroll,
    /// Takes the card's artifact out of the pool for this run, and deals another in its place.
    Banish(usize),
    Skip,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Offer {
    pub cards: Vec<Card>,
    /// The run's first choice, which is of attacks only.
    pub is_opening: bool,
    pub rerolls: u32,
    pub banishes: u32,
}

impl Offer {
    pub fn allows(&self, choice: Choice, content: &Content) -> bool {
        match choice {
            Choice::Pick(index) => index < self.cards.len(),
            Choice::Reroll => self.rerolls > 0,
            Choice::Banish(index) => {
                let can_go = |card: &Card| !FALLBACKS.contains(card) && !card.is_golden(content);
                self.banishes > 0 && self.cards.get(index).is_some_and(can_go)
            }
            Choice::Skip => !self.is_opening,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Dealer {
    dice: Dice,
    /// The hero whose opening choice is still to be made.
    opening: Option<Id<Hero>>,
    /// Offers earned by levels and not yet answered.
    pub(super) owed: u32,
    rerolls: u32,
    banishes: u32,
    pub(super) offer: Option<Offer>,
}

impl Dealer {
    pub(super) fn new(seed: u64, opening: Option<Id<Hero>>, rules: &CardRules) -> Self {
        let (dice, rerolls, banishes) =
            (Dice::new(seed, Stream::Offers), rules.rerolls, rules.banishes);
        Self { dice, opening, owed: 0, rerolls, banishes, offer: None }
    }

    /// Opens the next offer, if one is owed and none is open.
    pub(super) fn deal(&mut self, build: &Build, moment: &mut Moment) {
        if self.offer.is_none() && (self.opening.is_some() || self.owed > 0) {
            self.show(Vec::new(), 0, &[], build, moment);
        }
    }

    /// Returns the card that was taken, if one was.
    pub(super) fn choose(
        &mut self,
        choice: Choice,
        build: &mut Build,
        moment: &mut Moment,
    ) -> Option<Card> {
        let mut cards = self.offer.take_if(|offer| offer.allows(choice, moment.content))?.cards;
        match choice {
            Choice::Pick(index) => {
                self.settle();
                moment.events.push(Event::Pick { card: cards[index] });
                return Some(cards[index]);
            }
            Choice::Skip => self.settle(),
            Choice::Reroll => {
                self.rerolls -= 1;
                self.show(Vec::new(), 0, &cards, build, moment);
            }
            Choice::Banish(index) => {
                self.banishes -= 1;
                if let Card::Artifact { artifact, .. } = cards.remove(index) {
                    build.retired.push(artifact);
                }
                cards.retain(|card| !card.is_golden(moment.content));
                self.show(cards, index, &[], build, moment);
            }
        }
        None
    }

    fn settle(&mut self) {
        if self.opening.take().is_none() {
            self.owed -= 1;
        }
    }

    /// Fills up the cards from the place `gap` on, and opens the offer. Those `seen` come again
    /// only for want of others.
    fn show(
        &mut self,
        mut cards: Vec<Card>,
        gap: usize,
        seen: &[Card],
        build: &Build,
        moment: &mut Moment,
    ) {
        let content = moment.content;
        let kept = cards.len();
        let pool = pool(build, self.opening.is_some(), content);
        if let Some(signature) =
            self.opening.and_then(|hero| content.heroes[hero].signature.as_ref())
        {
            let card = Card::Artifact { artifact: signature.id(), level: 1 };
            if !cards.contains(&card) && pool.iter().any(|(other, _)| *other == card) {
                cards.push(card);
            }
        }
        while cards.len() < HAND {
            let undealt = pool.iter().copied().filter(|(card, _)| !cards.contains(card));
            let drawn =
                (self.dice.weighted(undealt.clone().filter(|(card, _)| !seen.contains(card))))
                    .or_else(|| self.dice.weighted(undealt))
                    .or_else(|| FALLBACKS.into_iter().find(|card| !cards.contains(card)));
            cards.extend(drawn);
        }
        cards[gap..].rotate_left(kept - gap);
        if self.opening.is_none() {
            cards.extend(
                build.ready_combo(content).map(|artifact| Card::Artifact { artifact, level: 1 }),
            );
        }
        moment.events.push(Event::Offer { cards: cards.clone() });
        let (is_opening, rerolls, banishes) = (self.opening.is_some(), self.rerolls, self.banishes);
        self.offer = Some(Offer { cards, is_opening, rerolls, banishes });
    }
}

/// Every legal card with its weight.
fn pool(build: &Build, is_opening: bool, content: &Content) -> Vec<(Card, f32)> {
    let rules = &content.rules.cards;
    let card = |(id, artifact): (Id<Artifact>, &Artifact)| {
        let level = build.level(id);
        let is_legal = match level {
            0 => artifact.grade != Grade::Combo && build.has_room(artifact.slot, content),
            _ => level < rules.top_level(artifact),
        };
        if !is_legal || build.retired.contains(&id) || (is_opening && !artifact.can_open_a_run()) {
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
