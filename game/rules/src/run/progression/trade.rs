//! The bag, the merchants who fill it, and their contract.

use super::{card::mutation_pool, offer::Offers};
use crate::{
    content::{Content, Id, Item, Mutation, Use},
    run::{
        Card, Event, Hero, OfferKind, editing::hot_reload::Remap, player::build::Build,
        tick::TickContext,
    },
    time::{Tick, ticks},
};
use glam::Vec2;

/// The distance from a merchant within which the hero can open the shop, in metres.
pub const MERCHANT_REACH: f32 = 2.5;
/// A shop that opens on approach does so within the first distance, in metres, and opens again only
/// after the hero has gone beyond the second.
const APPROACH_DISTANCE: f32 = 1.6;
const LEAVE_DISTANCE: f32 = 4.0;
/// The number of items and mutations that a merchant sells, which is as many as fit on the screen beside the
/// contract.
const STOCK_SIZE: usize = 4;

#[derive(Clone, Debug)]
pub struct Merchant {
    pub position: Vec2,
    pub(crate) wares: Vec<Id<Item>>,
    pub(crate) mutation: Option<Id<Mutation>>,
    pub(crate) has_contract: bool,
    /// Whether the hero has yet to walk away since the last visit, or since the merchant appeared.
    pub(crate) is_with_hero: bool,
}

#[derive(Clone, Debug)]
pub struct Contract {
    pub perfect_dodges_left: u32,
    pub ends: Tick,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Trade {
    pub(crate) bag: Vec<Id<Item>>,
    pub(crate) merchants: Vec<Merchant>,
    pub(crate) contract: Option<Contract>,
    /// The player's own percentage, in place of the rules' `hurt_below`.
    pub(crate) drink_below: Option<u8>,
}

impl Merchant {
    /// The mutation that is for sale, unless the hero has it.
    pub fn mutation_card(&self, held: &[Id<Mutation>]) -> Option<Card> {
        self.mutation.filter(|it| !held.contains(it)).map(|mutation| Card::Mutation { mutation })
    }

    fn cards(&self, can_sign: bool, build: &Build) -> Vec<Card> {
        let items = self.wares.iter().map(|&item| Card::Item { item });
        items
            .chain(self.mutation_card(&build.mutations))
            .chain((self.has_contract && can_sign).then_some(Card::Contract))
            .collect()
    }
}

impl Card {
    /// Returns the price in gold, for a card that a merchant sells.
    pub fn price(self, content: &Content) -> Option<u32> {
        match self {
            Self::Item { item } => Some(content.items[item].price),
            Self::Mutation { mutation } => {
                Some(content.rules.mutations.as_ref()?.of(content.mutations[mutation].rarity).price)
            }
            Self::Contract => Some(content.rules.trade.as_ref()?.contract.price),
            _ => None,
        }
    }
}

impl Item {
    /// Returns the gold that a merchant pays for the item.
    pub fn resale(&self, content: &Content) -> u32 {
        (self.price as f32 * content.rules.trade.as_ref().map_or(0.0, |rules| rules.resale)).round()
            as u32
    }
}

impl Trade {
    pub(crate) fn hot_reload(&mut self, map: &Remap) {
        let Some(rules) = &map.new.rules.trade else {
            return *self = Self { drink_below: self.drink_below, ..Self::default() };
        };
        for merchant in &mut self.merchants {
            merchant.wares.retain_mut(|item| map.update(item));
            let has_price = map.new.rules.mutations.is_some();
            merchant.mutation = merchant.mutation.and_then(|it| map.id(it)).filter(|_| has_price);
        }
        self.bag.retain_mut(|item| map.update(item));
        self.bag.truncate(rules.bag_slots as usize);
    }

    pub(crate) fn spawn_merchant(
        &mut self,
        altar: Vec2,
        hero: &Hero,
        build: &Build,
        ctx: &mut TickContext,
    ) {
        if ctx.content.rules.trade.is_some() {
            let mutation =
                ctx.rng.weighted(mutation_pool(build, hero.stats.luck, ctx.content).into_iter());
            self.merchants.push(Merchant {
                position: altar,
                wares: draw_wares(STOCK_SIZE - usize::from(mutation.is_some()), ctx),
                mutation,
                has_contract: true,
                is_with_hero: altar.distance(hero.position) < APPROACH_DISTANCE,
            });
        }
    }

    /// Removes merchants from waking altars, and tracks the contract.
    pub(crate) fn advance(&mut self, hero: &mut Hero, offers: &mut Offers, ctx: &mut TickContext) {
        let Some(rules) = &ctx.content.rules.trade else { return };
        for event in ctx.events.iter() {
            match (event, &mut self.contract) {
                // The final boss may wake an altar whose own boss then dies before it comes.
                (Event::AltarWake { position } | Event::BossSpawn { position, .. }, _) => {
                    self.merchants.retain(|it| it.position.distance(*position) > LEAVE_DISTANCE)
                }
                (Event::PerfectDodge { .. }, Some(contract)) => contract.perfect_dodges_left -= 1,
                _ => {}
            }
        }
        if let Some(contract) =
            self.contract.take_if(|it| it.perfect_dodges_left == 0 || ctx.now >= it.ends)
        {
            let is_kept = contract.perfect_dodges_left == 0;
            ctx.events.push(Event::ContractEnd { is_kept });
            if is_kept {
                hero.earn_gold(rules.contract.reward as f32);
                offers.enqueue(OfferKind::Chest);
            }
        }
    }

    /// Returns the index in `merchants` of the nearest one in the hero's reach.
    pub(crate) fn in_reach(&self, hero: &Hero) -> Option<usize> {
        let distances =
            self.merchants.iter().map(|it| it.position.distance(hero.position)).enumerate();
        let near = distances.filter(|(_, distance)| *distance <= MERCHANT_REACH);
        near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }

    pub(crate) fn interact(
        &mut self,
        hero: &Hero,
        build: &Build,
        offers: &mut Offers,
        ctx: &mut TickContext,
    ) {
        let Some(chosen) = self.in_reach(hero) else { return };
        for (index, merchant) in self.merchants.iter_mut().enumerate() {
            merchant.is_with_hero = index == chosen;
        }
        offers.open_shop(self.merchants[chosen].cards(self.contract.is_none(), build), ctx);
    }

    /// Opens a shop for a hero who walks up to it, once no other offer is open.
    pub(crate) fn open_shop_on_approach(
        &mut self,
        hero: &Hero,
        build: &Build,
        offers: &mut Offers,
        ctx: &mut TickContext,
    ) {
        if offers.offer.is_some() {
            return;
        }
        let mut wares = None;
        for merchant in &mut self.merchants {
            let distance = merchant.position.distance(hero.position);
            if distance < APPROACH_DISTANCE && !merchant.is_with_hero {
                wares = Some(merchant.cards(self.contract.is_none(), build));
            }
            merchant.is_with_hero =
                distance < if merchant.is_with_hero { LEAVE_DISTANCE } else { APPROACH_DISTANCE };
        }
        if let Some(wares) = wares {
            offers.open_shop(wares, ctx);
        }
    }

    pub(crate) fn can_buy(
        &self,
        card: Card,
        hero: &Hero,
        build: &Build,
        content: &Content,
    ) -> bool {
        let slots = content.rules.trade.as_ref().map_or(0, |rules| rules.bag_slots as usize);
        let has_room = match card {
            Card::Contract => self.contract.is_none(),
            Card::Mutation { mutation } => !build.mutations.contains(&mutation),
            _ => self.bag.len() < slots,
        };
        has_room && card.price(content).is_some_and(|price| price <= hero.gold)
    }

    /// Pays for a card, and takes an item or the contract. The build takes a mutation.
    pub(crate) fn buy(&mut self, card: Card, hero: &mut Hero, ctx: &TickContext) {
        hero.gold -= card.price(ctx.content).unwrap_or(0);
        if let Card::Item { item } = card {
            self.bag.push(item);
        } else if let (Card::Contract, Some(rules)) = (card, &ctx.content.rules.trade) {
            let ends = ctx.now + ticks(rules.contract.duration);
            self.contract =
                Some(Contract { perfect_dodges_left: rules.contract.perfect_dodges, ends });
            self.merchants
                .iter_mut()
                .filter(|it| it.is_with_hero)
                .for_each(|it| it.has_contract = false);
        }
    }

    pub(crate) fn sell(&mut self, slot: usize, hero: &mut Hero, content: &Content) {
        hero.gold = hero.gold.saturating_add(content.items[self.bag.remove(slot)].resale(content));
    }

    /// Removes and returns the first item in the bag with this kind of use.
    pub(crate) fn take(&mut self, used: Use, content: &Content) -> Option<Id<Item>> {
        Some(self.bag.remove(self.bag.iter().position(|&item| content.items[item].used == used)?))
    }

    /// Returns the share of maximum HP below which a healing potion is drunk.
    pub(crate) fn hurt_below(&self, content: &Content) -> f32 {
        let usual = content.rules.trade.as_ref().map_or(0.0, |rules| rules.hurt_below);
        self.drink_below.map_or(usual, |percent| f32::from(percent) / 100.0)
    }

    /// Takes a healing potion from the bag if the hero's HP are below the threshold.
    pub(crate) fn take_needed_potion(
        &mut self,
        hero: &Hero,
        content: &Content,
    ) -> Option<Id<Item>> {
        let is_hurt = !hero.is_dead() && hero.hp < hero.stats.max_hp * self.hurt_below(content);
        is_hurt.then(|| self.take(Use::WhenHurt, content))?
    }
}

/// Draws a merchant's stock from the items that have a price, and sorts it by price.
fn draw_wares(count: usize, ctx: &mut TickContext) -> Vec<Id<Item>> {
    let items = &ctx.content.items;
    let mut wares: Vec<_> = items.iter().filter(|(_, it)| it.price > 0).map(|(id, _)| id).collect();
    while wares.len() > count
        && let Some(left_out) = ctx.rng.weighted((0..wares.len()).map(|index| (index, 1.0)))
    {
        wares.remove(left_out);
    }
    wares.sort_by_key(|&item| items[item].price);
    wares
}
