//! The bag, the merchants who fill it, and their contract.

use super::{
    Card, Event, Hero, Moment, OfferKind,
    hero::{Blow, Contact},
    offer::Dealer,
    retune::Remap,
};
use crate::{
    content::{Content, Id, Item, Use},
    time::{Tick, ticks},
};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// Metres from a merchant within which the hero can open the shop.
pub const MERCHANT_REACH: f32 = 2.5;
/// Metres: a shop that opens on approach does so for a hero this near, and again only after one has
/// been this far.
const GREETING: f32 = 1.6;
const PARTING: f32 = 4.0;
/// A merchant has as many items as lie beside the contract on one screen.
const WARES: usize = 4;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Merchant {
    pub position: Vec2,
    wares: Vec<Id<Item>>,
    has_contract: bool,
    /// Whether the hero has yet to walk away from a visit, or from where the merchant came.
    is_with_hero: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Contract {
    pub perfect_dodges_left: u32,
    pub ends: Tick,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Trade {
    pub(super) bag: Vec<Id<Item>>,
    pub(super) merchants: Vec<Merchant>,
    pub(super) contract: Option<Contract>,
    /// The player's own percentage, in place of the rules' `hurt_below`.
    pub(super) drink_below: Option<u8>,
}

impl Merchant {
    fn cards(&self, can_sign: bool) -> Vec<Card> {
        let items = self.wares.iter().map(|&item| Card::Item { item });
        items.chain((self.has_contract && can_sign).then_some(Card::Contract)).collect()
    }
}

impl Card {
    /// In gold, for what a merchant sells.
    pub fn price(self, content: &Content) -> Option<u32> {
        match self {
            Self::Item { item } => Some(content.items[item].price),
            Self::Contract => Some(content.rules.trade.as_ref()?.contract.price),
            _ => None,
        }
    }
}

impl Item {
    /// The gold that a merchant pays for it.
    pub fn resale(&self, content: &Content) -> u32 {
        (self.price as f32 * content.rules.trade.as_ref().map_or(0.0, |rules| rules.resale)).round()
            as u32
    }
}

impl Trade {
    pub(super) fn retune(&mut self, map: &Remap) {
        let Some(rules) = &map.new.rules.trade else {
            return *self = Self { drink_below: self.drink_below, ..Self::default() };
        };
        self.merchants.iter_mut().for_each(|it| it.wares.retain_mut(|item| map.carry(item)));
        self.bag.retain_mut(|item| map.carry(item));
        self.bag.truncate(rules.bag_slots as usize);
    }

    pub(super) fn invite(&mut self, altar: Vec2, hero: &Hero, moment: &mut Moment) {
        if moment.content.rules.trade.is_some() {
            self.merchants.push(Merchant {
                position: altar,
                wares: draw_wares(moment),
                has_contract: true,
                is_with_hero: altar.distance(hero.position) < GREETING,
            });
        }
    }

    /// Sends merchants away from waking altars, and keeps count of the contract.
    pub(super) fn advance(&mut self, hero: &mut Hero, dealer: &mut Dealer, moment: &mut Moment) {
        let Some(rules) = &moment.content.rules.trade else { return };
        for event in moment.events.iter() {
            match (event, &mut self.contract) {
                // The final boss may wake an altar whose own boss then dies before it comes.
                (Event::AltarWake { position } | Event::BossSpawn { position, .. }, _) => {
                    self.merchants.retain(|it| it.position.distance(*position) > PARTING)
                }
                (Event::PerfectDodge { .. }, Some(contract)) => contract.perfect_dodges_left -= 1,
                _ => {}
            }
        }
        if let Some(contract) =
            self.contract.take_if(|it| it.perfect_dodges_left == 0 || moment.now >= it.ends)
        {
            let is_kept = contract.perfect_dodges_left == 0;
            moment.events.push(Event::ContractEnd { is_kept });
            if is_kept {
                hero.gold = hero.gold.saturating_add(rules.contract.reward);
                dealer.owe(OfferKind::Chest);
            }
        }
    }

    /// The place in `merchants` of the nearest one that the hero can reach.
    pub(super) fn in_reach(&self, hero: &Hero) -> Option<usize> {
        let distances =
            self.merchants.iter().map(|it| it.position.distance(hero.position)).enumerate();
        let near = distances.filter(|(_, distance)| *distance <= MERCHANT_REACH);
        near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }

    pub(super) fn interact(&mut self, hero: &Hero, dealer: &mut Dealer, moment: &mut Moment) {
        let Some(chosen) = self.in_reach(hero) else { return };
        for (index, merchant) in self.merchants.iter_mut().enumerate() {
            merchant.is_with_hero = index == chosen;
        }
        dealer.open_shop(self.merchants[chosen].cards(self.contract.is_none()), moment);
    }

    /// Opens a shop for a hero who walks up to it, once no other offer is open.
    pub(super) fn greet(&mut self, hero: &Hero, dealer: &mut Dealer, moment: &mut Moment) {
        if dealer.offer.is_some() {
            return;
        }
        let mut wares = None;
        for merchant in &mut self.merchants {
            let distance = merchant.position.distance(hero.position);
            if distance < GREETING && !merchant.is_with_hero {
                wares = Some(merchant.cards(self.contract.is_none()));
            }
            merchant.is_with_hero =
                distance < if merchant.is_with_hero { PARTING } else { GREETING };
        }
        if let Some(wares) = wares {
            dealer.open_shop(wares, moment);
        }
    }

    pub(super) fn can_buy(&self, card: Card, hero: &Hero, content: &Content) -> bool {
        let slots = content.rules.trade.as_ref().map_or(0, |rules| rules.bag_slots as usize);
        let has_room =
            if card == Card::Contract { self.contract.is_none() } else { self.bag.len() < slots };
        has_room && card.price(content).is_some_and(|price| price <= hero.gold)
    }

    pub(super) fn buy(&mut self, card: Card, hero: &mut Hero, moment: &Moment) {
        hero.gold -= card.price(moment.content).unwrap_or(0);
        if let Card::Item { item } = card {
            self.bag.push(item);
        } else if let Some(rules) = &moment.content.rules.trade {
            let ends = moment.now + ticks(rules.contract.duration);
            self.contract =
                Some(Contract { perfect_dodges_left: rules.contract.perfect_dodges, ends });
            self.merchants
                .iter_mut()
                .filter(|it| it.is_with_hero)
                .for_each(|it| it.has_contract = false);
        }
    }

    pub(super) fn sell(&mut self, slot: usize, hero: &mut Hero, content: &Content) {
        hero.gold = hero.gold.saturating_add(content.items[self.bag.remove(slot)].resale(content));
    }

    fn take(&mut self, used: Use, content: &Content) -> Option<Id<Item>> {
        Some(self.bag.remove(self.bag.iter().position(|&item| content.items[item].used == used)?))
    }

    /// Spends a charm on the blows that would hit, and returns it.
    pub(super) fn ward_off(
        &mut self,
        blows: &mut Vec<Blow>,
        hero: &Hero,
        moment: &Moment,
    ) -> Option<Id<Item>> {
        let would_hit =
            blows.iter().any(|blow| blow.contact == Contact::Hero) && hero.is_exposed(moment);
        let charm = would_hit.then(|| self.take(Use::WhenHit, moment.content))??;
        blows.clear();
        Some(charm)
    }

    /// A share of maximum HP.
    pub(super) fn hurt_below(&self, content: &Content) -> f32 {
        let usual = content.rules.trade.as_ref().map_or(0.0, |rules| rules.hurt_below);
        self.drink_below.map_or(usual, |percent| f32::from(percent) / 100.0)
    }

    /// The potion that a hurt hero drinks without being asked.
    pub(super) fn remedy(&mut self, hero: &Hero, content: &Content) -> Option<Id<Item>> {
        let is_hurt = !hero.is_dead() && hero.hp < hero.stats.max_hp * self.hurt_below(content);
        is_hurt.then(|| self.take(Use::WhenHurt, content))?
    }
}

/// Some of the items that have a price, the cheapest first.
fn draw_wares(moment: &mut Moment) -> Vec<Id<Item>> {
    let items = &moment.content.items;
    let mut wares: Vec<_> = items.iter().filter(|(_, it)| it.price > 0).map(|(id, _)| id).collect();
    while wares.len() > WARES
        && let Some(left_out) = moment.dice.weighted((0..wares.len()).map(|index| (index, 1.0)))
    {
        wares.remove(left_out);
    }
    wares.sort_by_key(|&item| items[item].price);
    wares
}
