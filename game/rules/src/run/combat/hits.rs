//! The one path by which monsters' attacks do damage, to the hero, a totem or an ally.

use crate::{
    content::{Id, Item, Monster, Use},
    run::{
        Totem,
        player::{Player, defence::DodgeOutcome},
        tick::TickContext,
    },
};

/// An attack that lands in this tick.
#[derive(Clone, Copy)]
pub(crate) struct Hit {
    pub(crate) monster: Id<Monster>,
    /// The serial of the monster, which may have died since it threw a missile.
    pub(crate) attacker: Option<u32>,
    /// An index into the monster's attacks.
    pub(crate) pattern: usize,
    pub(crate) damage: f32,
    pub(crate) target: HitTarget,
    /// Whether dodging it can be perfect. It is false for what lingers, such as a sweeping beam.
    pub(crate) allows_perfect_dodge: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum HitTarget {
    Hero,
    /// The place that the hero has just dodged from. A hit there does no harm, but makes the dodge
    /// perfect.
    DodgeOrigin,
    Totem,
    /// An index into the hero's shots, since a tower, a companion and a decoy are shots.
    Shot(usize),
}

impl Hit {
    pub(crate) fn is_on_structure(&self) -> bool {
        matches!(self.target, HitTarget::Totem | HitTarget::Shot(_))
    }
}

/// What this tick's hits mean for the phases that follow.
pub(crate) struct HitOutcome {
    pub(crate) dodge: DodgeOutcome,
    /// The item that was spent to block the hits on the hero.
    pub(crate) charm: Option<Id<Item>>,
}

pub(crate) fn resolve_hits(
    mut hits: Vec<Hit>,
    player: &mut Player,
    mut totem: Option<&mut Totem>,
    ctx: &mut TickContext,
) -> HitOutcome {
    let Player { hero, weapons, trade, .. } = player;
    hero.evade(&mut hits, ctx);
    // This is asked once, so that all hits of one tick count before the grace period begins.
    let is_exposed = hero.is_exposed(ctx);
    let hurts_hero =
        |hits: &[Hit]| is_exposed && hits.iter().any(|hit| hit.target == HitTarget::Hero);
    let charm = hurts_hero(&hits).then(|| trade.take(Use::WhenHit, ctx.content)).flatten();
    hits.retain(|hit| charm.is_none() || hit.is_on_structure());
    for hit in &hits {
        match hit.target {
            HitTarget::Hero if is_exposed => hero.take_hit(hit, ctx),
            HitTarget::Hero | HitTarget::DodgeOrigin => {}
            HitTarget::Totem => totem.iter_mut().for_each(|totem| totem.take_hit(hit, ctx)),
            HitTarget::Shot(index) => weapons.shots[index].take_hit(hit.damage, ctx),
        }
    }
    if hurts_hero(&hits) {
        hero.lose_focus(ctx);
        return HitOutcome { dodge: DodgeOutcome::None, charm };
    }
    HitOutcome { dodge: hero.judge_dodge(&hits, ctx), charm }
}
