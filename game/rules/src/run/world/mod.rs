//! What is in the arena besides the hero and the monsters.

pub(crate) mod characters;
pub(crate) mod ground;
pub(crate) mod loot;
pub(crate) mod obstacles;
pub(crate) mod orbs;
pub(crate) mod sites;
pub(crate) mod traps;

use super::{OfferKind, monsters::Horde, player::Player, tick::TickContext};
use crate::content::{Id, Item};
use ground::Ground;
use loot::Loot;
use orbs::Orbs;
use sites::SiteState;

/// What lies on the ground. Props are not part of it, since they are rebuilt from the seed.
#[derive(Clone)]
pub(crate) struct World {
    pub(crate) ground: Ground,
    pub(crate) orbs: Orbs,
    pub(crate) loot: Loot,
    pub(crate) sites: Vec<SiteState>,
}

impl World {
    pub(crate) fn use_item(
        &mut self,
        item: Id<Item>,
        player: &mut Player,
        horde: &mut Horde,
        ctx: &mut TickContext,
    ) {
        self.loot.apply(item, &mut player.hero, horde, &mut self.orbs, ctx);
        if ctx.content.items[item].offers_mutation {
            player.offers.enqueue(OfferKind::Mutation);
        }
    }
}
