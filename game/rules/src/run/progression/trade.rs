//! The bag, and the merchants who fill it.

use super::{card::mutation_pool, contract::SignedContract, offer::Offers};
use crate::{
    content::{Content, Id, Item, Mutation, Use},
    run::{Card, Event, Hero, editing::hot_reload::Remap, player::build::Build, tick::TickContext},
    time::{Tick, ticks},
};
use glam::Vec2;

/// The distance from a merchant or another character within which the hero can address it, in metres.
pub const CHARACTER_REACH: f32 = 2.5;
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
    /// The tick at which the wares were drawn.
    pub stocked: Tick,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Trade {
    pub(crate) bag: Vec<Id<Item>>,
    pub(crate) merchants: Vec<Merchant>,
    pub(crate) contract: Option<SignedContract>,
    /// The tick from which characters offer contracts again.
    pub(crate) next_contract: Tick,
    /// The player's own percentage, in place of the rules' `hurt_below`.
    pub(crate) drink_below: Option<u8>,
}

impl Merchant {
    /// The mutation that is for sale, unless the hero has it.
    pub fn mutation_card(&self, held: &[Id<Mutation>]) -> Option<Card> {
        self.mutation.filter(|it| !held.contains(it)).map(|mutation| Card::Mutation { mutation })
    }

    /// Draws the wares: one mutation, and items in the other places.
    fn restock(&mut self, hero: &Hero, build: &Build, ctx: &mut TickContext) {
        let pool = mutation_pool(build, hero.stats.luck, ctx.content);
        self.mutation = ctx.rng.weighted(pool.into_iter());
        self.wares = draw_wares(STOCK_SIZE - usize::from(self.mutation.is_some()), ctx);
        self.stocked = ctx.now;
    }

    /// Returns the tick at which the wares change, if they ever do.
    pub fn next_stock(&self, content: &Content) -> Option<Tick> {
        let period = ticks(content.rules.trade.as_ref()?.restock);
        (period > 0).then(|| self.stocked + period)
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
            Self::Contract => Some(content.contract_terms(None)?.price),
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
        self.contract.take_if(|it| {
            !it.id.as_mut().is_none_or(|id| map.update(id)) || it.terms(map.new).is_none()
        });
        let Some(rules) = &map.new.rules.trade else {
            return (self.bag, self.merchants) = Default::default();
        };
        for merchant in &mut self.merchants {
            merchant.has_contract &= rules.contract.is_some();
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
        let Some(rules) = &ctx.content.rules.trade else { return };
        let mut merchant = Merchant {
            position: altar,
            wares: Vec::new(),
            mutation: None,
            has_contract: rules.contract.is_some(),
            is_with_hero: altar.distance(hero.position) < APPROACH_DISTANCE,
            stocked: ctx.now,
        };
        merchant.restock(hero, build, ctx);
        self.merchants.push(merchant);
    }

    /// Removes merchants from waking altars and outside their hours, and changes their wares.
    pub(crate) fn advance(
        &mut self,
        is_open: bool,
        hero: &Hero,
        build: &Build,
        ctx: &mut TickContext,
    ) {
        self.merchants.retain(|_| is_open);
        for event in ctx.events.iter() {
            // The final boss may wake an altar whose own boss then dies before it comes.
            if let Event::AltarWake { position } | Event::BossSpawn { position, .. } = event {
                self.merchants.retain(|it| it.position.distance(*position) > LEAVE_DISTANCE)
            }
        }
        for merchant in &mut self.merchants {
            if merchant.next_stock(ctx.content).is_some_and(|due| ctx.now >= due) {
                merchant.restock(hero, build, ctx);
            }
        }
    }

    /// Returns the index in `merchants` of the nearest one in the hero's reach.
    pub(crate) fn in_reach(&self, hero: &Hero) -> Option<usize> {
        let distances =
            self.merchants.iter().map(|it| it.position.distance(hero.position)).enumerate();
        let near = distances.filter(|(_, distance)| *distance <= CHARACTER_REACH);
        near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }

    pub(crate) fn open_shop(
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
        hero.spend_gold(card.price(ctx.content).unwrap_or(0));
        if let Card::Item { item } = card {
            self.bag.push(item);
        } else if card == Card::Contract {
            self.contract = SignedContract::new(None, ctx);
            self.merchants
                .iter_mut()
                .filter(|it| it.is_with_hero)
                .for_each(|it| it.has_contract = false);
        }
    }

    pub(crate) fn sell(&mut self, slot: usize, hero: &mut Hero, content: &Content) {
        hero.refund_gold(content.items[self.bag.remove(slot)].resale(content));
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
    while wares.len() > count {
        let has_others = wares.iter().any(|&id| !items[id].staple);
        let weights = wares.iter().map(|&id| f32::from(!(has_others && items[id].staple)));
        let Some(left_out) = ctx.rng.weighted(weights.enumerate()) else { break };
        wares.remove(left_out);
    }
    wares.sort_by_key(|&item| items[item].price);
    wares
}
