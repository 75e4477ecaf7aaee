//! Card offers: the queue of pending ones, dealing, rerolling and banishing.

use super::card::pool;
use crate::{
    content::{CardRules, Content, Hero, Id},
    random::{Rng, Stream},
    run::{
        Card, Choice, Event, OfferKind, editing::hot_reload::Remap, player::build::Build,
        tick::TickContext,
    },
};
use std::collections::VecDeque;

/// The number of cards in an offer, not counting golden ones.
const OFFER_SIZE: usize = 3;
/// The most cards that fit on the screen.
pub(crate) const MAX_CARDS: usize = 5;
const FALLBACKS: [Card; OFFER_SIZE] = [Card::Heal, Card::Gold, Card::Score];

#[derive(Clone, Debug)]
pub struct Offer {
    pub kind: OfferKind,
    pub cards: Vec<Card>,
    pub rerolls: u32,
    pub banishes: u32,
}

impl Offer {
    /// Whether the golden cards come last, which banishing relies on.
    pub(crate) fn has_golden_cards_last(&self, content: &Content) -> bool {
        self.cards.iter().map(|card| card.is_golden(content)).is_sorted()
    }

    pub(crate) fn allows(&self, choice: Choice, content: &Content) -> bool {
        match choice {
            Choice::Pick(index) => index < self.cards.len(),
            Choice::Reroll => self.rerolls > 0,
            Choice::Banish(index) => {
                let can_go =
                    |card: &Card| matches!(card, Card::Artifact { .. }) && !card.is_golden(content);
                self.banishes > 0 && self.cards.get(index).is_some_and(can_go)
            }
            Choice::Skip => !matches!(self.kind, OfferKind::Opening | OfferKind::Ending),
            Choice::Sell(_) | Choice::Use(_) | Choice::DrinkBelow(_) | Choice::Interact => false,
        }
    }
}

#[derive(Clone)]
pub(crate) struct Offers {
    pub(crate) rng: Rng,
    /// The hero whose signature artifact is among the opening cards.
    pub(crate) hero: Option<Id<Hero>>,
    pub(crate) owed: VecDeque<OfferKind>,
    pub(crate) rerolls: u32,
    pub(crate) banishes: u32,
    /// Counts the offers dealt, so that golden cards take turns when not all of them fit.
    pub(crate) turn: u32,
    /// Whether the gold and score cards are left out, since a trial's levels could be farmed
    /// endlessly.
    pub(crate) only_heals: bool,
    pub(crate) offer: Option<Offer>,
}

impl Offers {
    /// Creates the queue. If a hero is given, it starts with the opening choice.
    pub(crate) fn new(seed: u64, hero: Option<Id<Hero>>, rules: &CardRules) -> Self {
        let (rng, owed) =
            (Rng::new(seed, Stream::Offers), hero.iter().map(|_| OfferKind::Opening).collect());
        Self {
            rng,
            hero,
            owed,
            rerolls: rules.rerolls,
            banishes: rules.banishes,
            turn: 0,
            only_heals: false,
            offer: None,
        }
    }

    /// Queues an offer. The ending goes to the front, since the run may finish before the others
    /// are needed.
    pub(crate) fn enqueue(&mut self, kind: OfferKind) {
        if kind == OfferKind::Ending {
            self.owed.push_front(kind)
        } else {
            self.owed.push_back(kind)
        }
    }

    pub(crate) fn open_shop(&mut self, cards: Vec<Card>, ctx: &mut TickContext) {
        ctx.events.push(Event::Shop);
        self.offer = Some(Offer { kind: OfferKind::Shop, cards, rerolls: 0, banishes: 0 });
    }

    /// Opens the next queued offer, unless one is open.
    pub(crate) fn deal(&mut self, build: &Build, ctx: &mut TickContext) {
        while self.offer.is_none() {
            match self.owed.pop_front() {
                None => return,
                Some(kind @ OfferKind::Ending) => {
                    ctx.events.push(Event::Victory);
                    self.offer = Some(Offer {
                        kind,
                        cards: vec![Card::Finish, Card::KeepGoing],
                        rerolls: 0,
                        banishes: 0,
                    });
                }
                Some(kind @ OfferKind::Blessing) if pool(kind, build, ctx.content).is_empty() => {}
                Some(kind) => self.show(kind, Vec::new(), 0, &[], build, ctx),
            }
        }
    }

    pub(crate) fn hot_reload(&mut self, build: &Build, map: &Remap, ctx: &mut TickContext) {
        self.hero = self.hero.and_then(|hero| map.id(hero));
        let Some(offer) = &mut self.offer else { return };
        let dealt = offer.cards.len();
        offer.cards.retain_mut(|card| match card {
            Card::Artifact { artifact, .. } => map.update(artifact),
            Card::Blessing { effect } => map.update(effect),
            Card::Item { item } => map.update(item),
            _ => true,
        });
        if offer.cards.len() < dealt && offer.kind != OfferKind::Shop {
            self.deal_again(build, ctx);
        }
        self.revise(build, ctx);
    }

    /// Deals the open offer again if one of its cards is no longer legal.
    pub(crate) fn revise(&mut self, build: &Build, ctx: &mut TickContext) {
        let Some(offer) = &self.offer else { return };
        let (pool, combos) =
            (pool(offer.kind, build, ctx.content), build.ready_combos(ctx.content));
        let is_legal = |card: &Card| match *card {
            Card::Artifact { artifact, .. } if card.is_golden(ctx.content) => {
                combos.contains(&artifact) && offer.has_golden_cards_last(ctx.content)
            }
            Card::Artifact { .. } | Card::Blessing { .. } => pool.iter().any(|(it, _)| it == card),
            _ => true,
        };
        if !offer.cards.iter().all(is_legal) {
            self.deal_again(build, ctx);
        }
    }

    fn deal_again(&mut self, build: &Build, ctx: &mut TickContext) {
        if let Some(offer) = self.offer.take() {
            self.owed.push_front(offer.kind);
            self.deal(build, ctx);
        }
    }

    /// Applies a choice that the offer allows, and returns the card that was taken, if any.
    pub(crate) fn choose(
        &mut self,
        choice: Choice,
        build: &mut Build,
        ctx: &mut TickContext,
    ) -> Option<Card> {
        let mut offer = self.offer.take()?;
        match choice {
            Choice::Pick(index) => {
                let card = offer.cards[index];
                ctx.events.push(Event::Pick { card });
                // A shop stays open.
                self.offer = (offer.kind == OfferKind::Shop).then_some(offer);
                return Some(card);
            }
            Choice::Reroll => {
                self.rerolls = offer.rerolls - 1;
                self.show(offer.kind, Vec::new(), 0, &offer.cards, build, ctx);
            }
            Choice::Banish(index) => {
                self.banishes = offer.banishes - 1;
                if let Card::Artifact { artifact, .. } = offer.cards.remove(index) {
                    build.retired.push(artifact);
                }
                offer.cards.retain(|card| !card.is_golden(ctx.content));
                self.show(offer.kind, offer.cards, index, &[], build, ctx);
            }
            Choice::Skip
            | Choice::Sell(_)
            | Choice::Use(_)
            | Choice::DrinkBelow(_)
            | Choice::Interact => {}
        }
        None
    }

    /// Deals the missing cards at the index `gap`, and opens the offer. Cards in `seen` are dealt
    /// again only if there are no others.
    fn show(
        &mut self,
        kind: OfferKind,
        mut cards: Vec<Card>,
        gap: usize,
        seen: &[Card],
        build: &Build,
        ctx: &mut TickContext,
    ) {
        let (content, kept) = (ctx.content, cards.len());
        let pool = pool(kind, build, content);
        let opener = self.hero.filter(|_| kind == OfferKind::Opening);
        if let Some(signature) = opener.and_then(|hero| content.heroes[hero].signature.as_ref()) {
            let card = Card::Artifact { artifact: signature.id(), level: 1 };
            if !cards.contains(&card) && pool.iter().any(|(other, _)| *other == card) {
                cards.push(card);
            }
        }
        let fallbacks = &FALLBACKS[..if self.only_heals { 1 } else { OFFER_SIZE }];
        while cards.len() < OFFER_SIZE {
            let undealt = pool.iter().copied().filter(|(card, _)| !cards.contains(card));
            let drawn =
                (self.rng.weighted(undealt.clone().filter(|(card, _)| !seen.contains(card))))
                    .or_else(|| self.rng.weighted(undealt))
                    .or_else(|| fallbacks.iter().copied().find(|card| !cards.contains(card)));
            let Some(drawn) = drawn else { break };
            cards.push(drawn);
        }
        cards[gap..].rotate_left(kept - gap);
        if matches!(kind, OfferKind::Level | OfferKind::Chest) {
            self.turn = self.turn.wrapping_add((kept == 0).into());
            let mut combos = build.ready_combos(content);
            let room = MAX_CARDS - cards.len();
            if combos.len() > room {
                // The first combo keeps its index, since replays pick cards by index.
                let others = &mut combos[1..];
                others.rotate_left(self.turn as usize % others.len());
            }
            cards.extend(
                combos.into_iter().take(room).map(|artifact| Card::Artifact { artifact, level: 1 }),
            );
        }
        ctx.events.push(Event::Offer { cards: cards.clone() });
        let banishes = if kind == OfferKind::Blessing { 0 } else { self.banishes };
        self.offer = Some(Offer { kind, cards, rerolls: self.rerolls, banishes });
    }
}
