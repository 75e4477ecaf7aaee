//! What a player decides between ticks.

use super::{Card, Event, Moment, Offer, OfferKind, Run, State};
use crate::content::Use;
use serde::{Deserialize, Serialize};

/// Cards and the bag's slots are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Choice {
    /// Takes the card; in a shop, buys it.
    Pick(usize),
    Reroll,
    /// Takes the card's artifact out of the pool for this run, and deals another in its place.
    Banish(usize),
    /// Takes no card; in a shop, leaves.
    Skip,
    Sell(usize),
    /// Uses an item from the bag, while the clock runs.
    Use(usize),
    /// Sets the percentage of maximum HP below which a healing potion is drunk, at any time.
    DrinkBelow(u8),
    /// Opens the shop of the merchant beside the hero, while the clock runs.
    Interact,
}

impl Run {
    pub fn allows(&self, choice: Choice) -> bool {
        let (content, trade) = (&*self.content, &self.state.trade);
        match (self.offer(), choice) {
            (_, Choice::DrinkBelow(percent)) => percent <= 100 && !self.is_over(),
            (None, Choice::Interact) => !self.is_over() && self.merchant_in_reach().is_some(),
            (None, Choice::Use(slot)) => {
                !self.is_over()
                    && trade.bag.get(slot).is_some_and(|&it| content.items[it].used != Use::WhenHit)
            }
            (Some(offer), Choice::Pick(index)) if offer.kind == OfferKind::Shop => offer
                .cards
                .get(index)
                .is_some_and(|&card| trade.can_buy(card, self.hero(), content)),
            (Some(offer), Choice::Sell(slot)) => {
                offer.kind == OfferKind::Shop && slot < trade.bag.len()
            }
            (offer, _) => offer.is_some_and(|offer| offer.allows(choice, content)),
        }
    }

    /// The player stops here. At the ending that is to finish, and so to win; at any other time it
    /// changes nothing.
    pub fn leave(&mut self) {
        let finish = |offer: &Offer| offer.cards.iter().position(|card| *card == Card::Finish);
        if let Some(place) = self.offer().and_then(finish) {
            self.choose(Choice::Pick(place));
        }
    }

    /// Carries a choice out, and returns what came of it: nothing, if it isn't [allowed](Self::allows).
    pub fn choose(&mut self, choice: Choice) -> &[Event] {
        self.events.clear();
        if !self.allows(choice) {
            return &self.events;
        }
        self.record_choice(choice);
        let state = &mut self.state;
        let State { now, dice, hero, experience, build, dealer, score, horde, .. } = state;
        let State { trade, loot, orbs, tally, mission, is_won, .. } = state;
        let moment =
            &mut Moment { now: *now, content: &self.content, dice, events: &mut self.events };
        let cards = &moment.content.rules.cards;
        match choice {
            Choice::Use(slot) => loot.apply(trade.bag.remove(slot), hero, horde, orbs, moment),
            Choice::Sell(slot) => trade.sell(slot, hero, moment.content),
            Choice::DrinkBelow(percent) => trade.drink_below = Some(percent),
            Choice::Interact => trade.interact(hero, dealer, moment),
            _ => match dealer.choose(choice, build, moment) {
                Some(card @ Card::Artifact { artifact, .. }) => {
                    build.advance(artifact, moment.content);
                    moment.events.extend(
                        card.is_golden(moment.content).then_some(Event::Combo { artifact }),
                    );
                }
                Some(Card::Blessing { effect }) => build.blessings.push(effect),
                Some(Card::Heal) => hero.heal(hero.stats.max_hp * cards.heal),
                Some(Card::Gold) => hero.gold = hero.gold.saturating_add(cards.gold),
                Some(Card::Score) => score.earn(cards.score, hero, horde, moment),
                Some(card @ (Card::Item { .. } | Card::Contract)) => trade.buy(card, hero, moment),
                Some(Card::Finish) => *is_won = true,
                Some(Card::KeepGoing) | None => {}
            },
        }
        hero.update_stats(build, experience.level, moment);
        if !*is_won {
            dealer.deal(build, moment);
        }
        mission.iter_mut().for_each(|it| it.count(&self.events, &self.content));
        tally.record(*now, &self.events, horde.monsters.len());
        &self.events
    }
}
