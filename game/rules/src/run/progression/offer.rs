//! Card offers: the queue of pending ones, rerolling and banishing.

use super::{
    card::{open_gains, pool},
    deal::Hand,
};
use crate::{
    content::{CardRules, Content, Hero, Id, Stats},
    random::{Rng, Stream},
    run::{
        Card, Choice, Event, OfferKind, editing::hot_reload::Remap, player::build::Build,
        tick::TickContext,
    },
};
use std::collections::VecDeque;

/// The most cards that fit on the screen.
pub(crate) const MAX_CARDS: usize = 5;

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
            _ => false,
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

    pub(crate) fn open_talk(&mut self) {
        self.offer =
            Some(Offer { kind: OfferKind::Talk, cards: Vec::new(), rerolls: 0, banishes: 0 });
    }

    /// Opens the next queued offer, unless one is open.
    pub(crate) fn deal(&mut self, build: &Build, stats: &Stats, ctx: &mut TickContext) {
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
                Some(kind @ (OfferKind::Blessing | OfferKind::Mutation))
                    if pool(kind, build, stats.luck, ctx.content).is_empty() => {}
                Some(kind) => self.show(kind, Hand::default(), build, stats, ctx),
            }
        }
    }

    pub(crate) fn hot_reload(
        &mut self,
        build: &Build,
        stats: &Stats,
        map: &Remap,
        ctx: &mut TickContext,
    ) {
        self.hero = self.hero.and_then(|hero| map.id(hero));
        let Some(offer) = &mut self.offer else { return };
        let dealt = offer.cards.len();
        offer.cards.retain_mut(|card| match card {
            Card::Artifact { artifact, .. } | Card::Gain { artifact, .. } => map.update(artifact),
            Card::Mutation { mutation } => {
                map.update(mutation) && map.new.rules.mutations.is_some()
            }
            Card::Mastery { mastery } => map.update(mastery),
            Card::Blessing { effect } => map.update(effect),
            Card::Item { item } => map.update(item),
            Card::Contract => map.new.contract_terms(None).is_some(),
            _ => true,
        });
        if offer.cards.len() < dealt && offer.kind != OfferKind::Shop {
            self.deal_again(build, stats, ctx);
        }
        self.revise(build, stats, ctx);
    }

    /// Deals the open offer again if one of its cards is no longer legal.
    pub(crate) fn revise(&mut self, build: &Build, stats: &Stats, ctx: &mut TickContext) {
        let Some(offer) = &self.offer else { return };
        let (pool, combos) =
            (pool(offer.kind, build, stats.luck, ctx.content), build.ready_combos(ctx.content));
        let is_legal = |card: &Card| match *card {
            Card::Artifact { artifact, .. } if card.is_golden(ctx.content) => {
                combos.contains(&artifact) && offer.has_golden_cards_last(ctx.content)
            }
            Card::Mutation { .. } if offer.kind == OfferKind::Shop => true,
            Card::Mastery { mastery } => build.can_master(mastery, ctx.content),
            Card::Gain { .. } => open_gains(build, ctx.content).contains(card),
            Card::Artifact { .. } | Card::Blessing { .. } | Card::Mutation { .. } => {
                pool.iter().any(|(it, _)| it == card)
            }
            _ => true,
        };
        if !offer.cards.iter().all(is_legal) {
            self.deal_again(build, stats, ctx);
        }
    }

    fn deal_again(&mut self, build: &Build, stats: &Stats, ctx: &mut TickContext) {
        if let Some(offer) = self.offer.take() {
            self.owed.push_front(offer.kind);
            self.deal(build, stats, ctx);
        }
    }

    /// Applies a choice that the offer allows, and returns the card that was taken, if any.
    pub(crate) fn choose(
        &mut self,
        choice: Choice,
        build: &mut Build,
        stats: &Stats,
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
                self.show(
                    offer.kind,
                    Hand { seen: offer.cards, ..Hand::default() },
                    build,
                    stats,
                    ctx,
                );
            }
            Choice::Banish(index) => {
                self.banishes = offer.banishes - 1;
                if let Card::Artifact { artifact, .. } = offer.cards.remove(index) {
                    build.retired.push(artifact);
                }
                offer.cards.retain(|card| !card.is_golden(ctx.content));
                self.show(
                    offer.kind,
                    Hand { cards: offer.cards, gap: index, seen: Vec::new() },
                    build,
                    stats,
                    ctx,
                );
            }
            _ => {}
        }
        None
    }
}
