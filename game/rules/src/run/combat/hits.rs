//! The one path by which monsters' attacks and traps do damage, to the hero, a totem or an ally.

use crate::{
    content::{Content, Id, Item, Monster, Pattern, Trap, Use},
    run::{
        Totem,
        player::{Player, defence::DodgeOutcome},
        tick::TickContext,
    },
};

/// An attack that lands in this tick.
#[derive(Clone, Copy)]
pub(crate) struct Hit {
    pub(crate) source: HitSource,
    /// The serial of the monster, which may have died since it threw a missile.
    pub(crate) attacker: Option<u32>,

    pub(crate) damage: f32,
    pub(crate) target: HitTarget,
    /// Whether dodging it can be perfect. It is false for what lingers, such as a sweeping beam.
    pub(crate) allows_perfect_dodge: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum HitSource {
    /// `pattern` is an index into the monster's attacks.
    Pattern {
        monster: Id<Monster>,
        pattern: usize,
    },
    Trap(Id<Trap>),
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
    pub(crate) fn pattern<'a>(&self, content: &'a Content) -> Option<&'a Pattern> {
        let HitSource::Pattern { monster, pattern } = self.source else { return None };
        Some(&content.monsters[monster].attacks[pattern])
    }

    /// Returns the most Focus that perfect dodges of it can build.
    pub(crate) fn focus_limit(&self, content: &Content) -> u32 {
        /// A trap is always there to be dodged, so it is worth little.
        const OF_TRAPS: u32 = 2;
        match self.source {
            HitSource::Pattern { monster, .. } => content.monsters[monster].focus_limit,
            HitSource::Trap(_) => OF_TRAPS,
        }
    }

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
