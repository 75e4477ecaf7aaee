//! What a player decides between ticks.

use super::{Assists, Card, Event, OfferKind, Run, SiteAction, player::Player, tick::Simulation};
use crate::content::{Character, Contract, Id, Use};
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
    /// Takes no card, or leaves a shop or a talk.
    Skip,
    Sell(usize),
    /// Uses an item from the bag, while the clock runs.
    Use(usize),
    /// Sets the percentage of maximum HP below which a healing potion is drunk, at any time.
    DrinkBelow(u8),
    /// Addresses the character beside the hero, or else uses the site there, while the clock runs. A
    /// nameless merchant opens the shop at once.
    Interact,
    /// Asks about the character's topic with this index, in a talk.
    Ask(usize),
    /// Signs one of the contracts that are offered, in a talk.
    Sign(usize),
    /// Opens the shop, in a talk with a merchant.
    Browse,
    /// Sets the assists, at any time.
    Assist(Assists),
}

/// What a choice may act on. It is looked up first, since it depends on the whole run.
struct InReach {
    character: Option<Id<Character>>,
    /// The contracts that the character offers.
    contracts: Vec<Id<Contract>>,
    /// The site that the interact control would use, with its action.
    site: Option<(usize, SiteAction)>,
}

impl Run {
    pub fn allows(&self, choice: Choice) -> bool {
        let (content, trade) = (&*self.content, &self.state.player.trade);
        match (self.offer(), choice) {
            (_, Choice::Assist(assists)) => assists.is_valid() && !self.is_over(),
            (_, Choice::DrinkBelow(percent)) => percent <= 100 && !self.is_over(),
            (None, Choice::Interact) => {
                !self.is_over()
                    && (self.is_anyone_in_reach()
                        || self.site_in_reach().is_some_and(|(_, it)| it.is_possible()))
            }
            (None, Choice::Use(slot)) => {
                !self.is_over()
                    && trade.bag.get(slot).is_some_and(|&it| content.items[it].used != Use::WhenHit)
            }
            (Some(offer), _) if offer.kind == OfferKind::Talk => {
                self.talk().is_some_and(|talk| self.allows_in_talk(choice, talk))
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
            let character = self.talk().map(|it| it.character).or(self.character_in_reach());
            let contracts = character.map(|id| self.contracts_offered(id)).unwrap_or_default();
            let site = self.site_in_reach().filter(|_| !self.is_anyone_in_reach());
            self.simulation().choose(choice, InReach { character, contracts, site });
        }
        &self.events
    }

    /// Whether the interact control would address a merchant or a character, and so not use a site.
    pub fn is_anyone_in_reach(&self) -> bool {
        self.merchant_in_reach().is_some() || self.character_in_reach().is_some()
    }
}

impl Simulation<'_> {
    fn choose(&mut self, choice: Choice, in_reach: InReach) {
        let (Player { hero, build, offers, trade, .. }, ctx) = (&mut *self.player, &mut self.ctx);
        match choice {
            Choice::Use(slot) => {
                let item = trade.bag.remove(slot);
                self.world.use_item(item, self.player, self.horde, ctx);
            }
            Choice::Sell(slot) => trade.sell(slot, hero, ctx.content),
            Choice::DrinkBelow(percent) => trade.drink_below = Some(percent),
            Choice::Assist(assists) => hero.assists = assists,
            Choice::Interact => match (in_reach.character, in_reach.site) {
                (Some(character), _) => self.begin_talk(character, &in_reach.contracts),
                (None, Some((index, action))) => self.act_at_site(index, action),
                (None, None) => self.open_shop(),
            },
            Choice::Ask(topic) => self.ask(topic),
            Choice::Sign(index) => self.sign(in_reach.contracts[index]),
            Choice::Browse => self.open_shop(),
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
        let Player { hero, offers, trade, talk, .. } = &mut *self.player;
        talk.take_if(|_| offers.offer.as_ref().is_none_or(|it| it.kind != OfferKind::Talk));
        trade.contract.iter_mut().for_each(|it| it.count(hero, &self.ctx));
        self.player.update_stats(&mut self.ctx);
        if !*self.is_won {
            self.player.deal(&mut self.ctx);
        }
        if let Some(trial) = self.director.trial_mut() {
            trial.count(self.ctx.events, self.ctx.content);
        }
        self.record_events();
    }

    fn open_shop(&mut self) {
        let Player { hero, build, offers, trade, .. } = &mut *self.player;
        trade.open_shop(hero, build, offers, &mut self.ctx);
        offers.offer.iter().for_each(|it| self.tally.meet_cards(&it.cards, self.ctx.content));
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
