//! What a player decides between ticks.

use super::{Card, Event, OfferKind, Run, SiteAction, player::Player, tick::Simulation};
use crate::content::Use;
use serde::{Deserialize, Serialize};

/// A decision made between ticks. Cards and the bag's slots are counted from 0. Replays store the
/// variants by name, so one that is renamed must keep its stored name.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Choice {
    /// Takes the card, or buys it in a shop.
    Pick(usize),
    Reroll,
    /// Takes the card's artifact out of the pool for this run, and deals another in its place.
    Banish(usize),
    /// Takes no card, or leaves a shop.
    Skip,
    Sell(usize),
    /// Uses an item from the bag, while the clock runs.
    Use(usize),
    /// Sets the percentage of maximum HP below which a healing potion is drunk, at any time.
    DrinkBelow(u8),
    /// Opens the shop of the merchant beside the hero, or else uses the site there, while the clock runs.
    Interact,
}

impl Run {
    pub fn allows(&self, choice: Choice) -> bool {
        let (content, trade) = (&*self.content, &self.state.player.trade);
        match (self.offer(), choice) {
            (_, Choice::DrinkBelow(percent)) => percent <= 100 && !self.is_over(),
            (None, Choice::Interact) => {
                !self.is_over()
                    && (self.merchant_in_reach().is_some()
                        || self.site_in_reach().is_some_and(|(_, it)| it.is_possible()))
            }
            (None, Choice::Use(slot)) => {
                !self.is_over()
                    && trade.bag.get(slot).is_some_and(|&it| content.items[it].used != Use::WhenHit)
            }
            (Some(offer), Choice::Pick(index)) if offer.kind == OfferKind::Shop => {
                offer.cards.get(index).is_some_and(|&card| {
                    trade.can_buy(card, self.hero(), &self.state.player.build, content)
                })
            }
            (Some(offer), Choice::Sell(slot)) => {
                offer.kind == OfferKind::Shop && slot < trade.bag.len()
            }
            (offer, _) => offer.is_some_and(|offer| offer.allows(choice, content)),
        }
    }

    /// Applies a choice and returns its events. A choice that isn't [allowed](Self::allows) does
    /// nothing.
    pub fn choose(&mut self, choice: Choice) -> &[Event] {
        self.events.clear();
        if self.allows(choice) {
            let site = self.site_in_reach().filter(|_| self.merchant_in_reach().is_none());
            self.simulation().choose(choice, site);
        }
        &self.events
    }
}

impl Simulation<'_> {
    /// `site` is the one that the interact control would use, with its action.
    fn choose(&mut self, choice: Choice, site: Option<(usize, SiteAction)>) {
        let (Player { hero, build, offers, trade, .. }, ctx) = (&mut *self.player, &mut self.ctx);
        match choice {
            Choice::Use(slot) => {
                let item = trade.bag.remove(slot);
                self.world.use_item(item, self.player, self.horde, ctx);
            }
            Choice::Sell(slot) => trade.sell(slot, hero, ctx.content),
            Choice::DrinkBelow(percent) => trade.drink_below = Some(percent),
            Choice::Interact => match site {
                Some((index, action)) => self.act_at_site(index, action),
                None => trade.interact(hero, build, offers, ctx),
            },
            Choice::Pick(_) | Choice::Reroll | Choice::Banish(_) | Choice::Skip => {
                let is_shop = offers.offer.as_ref().is_some_and(|it| it.kind == OfferKind::Shop);
                if let Some(card) = offers.choose(choice, build, &hero.stats, ctx) {
                    if is_shop {
                        trade.buy(card, hero, ctx);
                    }
                    self.take_card(card);
                }
            }
        }
        self.player.update_stats(&mut self.ctx);
        if !*self.is_won {
            self.player.deal(&mut self.ctx);
        }
        if let Some(trial) = self.director.trial_mut() {
            trial.count(self.ctx.events, self.ctx.content);
        }
        self.record_events();
    }

    fn take_card(&mut self, card: Card) {
        let (Player { hero, build, score, .. }, ctx) = (&mut *self.player, &mut self.ctx);
        let rules = &ctx.content.rules.cards;
        match card {
            Card::Artifact { artifact, .. } => {
                build.advance(artifact, ctx.content);
                ctx.events.extend(card.is_golden(ctx.content).then_some(Event::Combo { artifact }));
            }
            Card::Blessing { effect } => build.blessings.push(effect),
            Card::Mutation { mutation } => build.mutations.push(mutation),
            Card::Mastery { mastery } => build.master(mastery, ctx.content),
            Card::Gain { artifact, gain } => build.add_gain(artifact, gain),
            Card::Heal => hero.heal(hero.stats.max_hp * rules.heal),
            Card::Gold => hero.earn_gold(rules.gold as f32),
            Card::Score => score.earn(rules.score, hero, self.horde, ctx),

            Card::Finish => *self.is_won = true,
            Card::Item { .. } | Card::Contract | Card::KeepGoing => {}
        }
    }
}
