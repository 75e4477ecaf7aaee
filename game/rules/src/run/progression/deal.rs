//! Which cards an offer holds.

use super::{
    card::{open_gains, open_masteries, pool},
    offer::{MAX_CARDS, Offers},
};
use crate::{
    content::{Content, Stats},
    run::{Card, Event, Offer, OfferKind, player::build::Build, tick::TickContext},
};

/// The number of cards in an offer, not counting golden ones and the hero's extra card.
const OFFER_SIZE: usize = 3;
/// The places that are kept for golden cards, so that those which don't fit can take turns.
const GOLDEN_PLACES: usize = 2;
const MASTERIES_AT_ONCE: usize = 2;
const FALLBACKS: [Card; OFFER_SIZE] = [Card::Heal, Card::Gold, Card::Score];

/// What is left of an earlier deal of the same offer.
#[derive(Default)]
pub(super) struct Hand {
    /// The cards that stay.
    pub(super) cards: Vec<Card>,
    /// The index at which the new cards go.
    pub(super) gap: usize,
    /// Cards that are dealt again only if there are no others.
    pub(super) seen: Vec<Card>,
}

impl Offers {
    /// Deals the missing cards, and opens the offer.
    pub(super) fn show(
        &mut self,
        kind: OfferKind,
        mut hand: Hand,
        build: &Build,
        stats: &Stats,
        ctx: &mut TickContext,
    ) {
        let (content, kept) = (ctx.content, hand.cards.len());
        let is_upgrade = matches!(kind, OfferKind::Level | OfferKind::Chest);
        let combos = if is_upgrade { build.ready_combos(content) } else { Vec::new() };
        let size = (OFFER_SIZE + stats.extra_cards as usize)
            .min(MAX_CARDS - combos.len().min(GOLDEN_PLACES));
        let pool = pool(kind, build, stats.luck, content);
        let opener = self.hero.filter(|_| kind == OfferKind::Opening);
        if let Some(signature) = opener.and_then(|hero| content.heroes[hero].signature.as_ref()) {
            let card = Card::Artifact { artifact: signature.id(), level: 1 };
            if !hand.cards.contains(&card) && pool.iter().any(|(other, _)| *other == card) {
                hand.cards.push(card);
            }
        }
        if is_upgrade && kept == 0 {
            self.deal_masteries(
                &mut hand,
                kind == OfferKind::Chest || pool.len() < size,
                build,
                content,
            );
        }
        self.fill(&mut hand, size, &pool);
        if is_upgrade && hand.cards.len() < size {
            let gains: Vec<_> =
                open_gains(build, content).into_iter().map(|card| (card, 1.0)).collect();
            self.fill(&mut hand, size, &gains);
        }
        let Hand { mut cards, gap, .. } = hand;
        // Where the rules have gains, a short offer is better than one with cards that nobody wants.
        if cards.is_empty() || (content.rules.cards.gains.is_empty() && kind != OfferKind::Mutation)
        {
            let fallbacks = &FALLBACKS[..if self.only_heals { 1 } else { OFFER_SIZE }];
            let missing: Vec<_> = fallbacks.iter().filter(|card| !cards.contains(card)).collect();
            cards.extend(missing.into_iter().take(OFFER_SIZE.saturating_sub(cards.len())));
        }
        cards[gap..].rotate_left(kept - gap);
        if is_upgrade {
            self.turn = self.turn.wrapping_add((kept == 0).into());
            let (mut combos, room) = (combos, MAX_CARDS - cards.len());
            if combos.len() > room.max(1) {
                // The first combo keeps its index, since replays pick cards by index.
                let others = &mut combos[1..];
                others.rotate_left(self.turn as usize % others.len());
            }
            cards.extend(
                combos.into_iter().take(room).map(|artifact| Card::Artifact { artifact, level: 1 }),
            );
        }
        ctx.events.push(Event::Offer { cards: cards.clone() });
        let can_banish = !matches!(kind, OfferKind::Blessing | OfferKind::Mutation);
        let banishes = if can_banish { self.banishes } else { 0 };
        self.offer = Some(Offer { kind, cards, rerolls: self.rerolls, banishes });
    }

    /// Draws from the pool until the hand has `size` cards, or the pool is used up.
    fn fill(&mut self, hand: &mut Hand, size: usize, pool: &[(Card, f32)]) {
        while hand.cards.len() < size {
            let undealt = pool.iter().copied().filter(|(card, _)| !hand.cards.contains(card));
            let unseen = undealt.clone().filter(|(card, _)| !hand.seen.contains(card));
            let Some(drawn) = self.rng.weighted(unseen).or_else(|| self.rng.weighted(undealt))
            else {
                return;
            };
            hand.cards.push(drawn);
        }
    }

    /// Deals the masteries of one artifact side by side, so that they are a choice between them.
    fn deal_masteries(
        &mut self,
        hand: &mut Hand,
        is_certain: bool,
        build: &Build,
        content: &Content,
    ) {
        let open = open_masteries(build, content);
        if open.is_empty() || !(is_certain || self.rng.chance(content.rules.cards.mastery_chance)) {
            return;
        }
        let all = open.iter().map(|cards| (cards, 1.0));
        let unseen =
            all.clone().filter(|(cards, _)| cards.iter().any(|it| !hand.seen.contains(it)));
        let drawn =
            self.rng.weighted(unseen).or_else(|| self.rng.weighted(all.filter(|_| is_certain)));
        let pool: Vec<_> = drawn.into_iter().flatten().map(|&card| (card, 1.0)).collect();
        self.fill(hand, MASTERIES_AT_ONCE, &pool);
    }
}
