//! The hero's attacks. Every artifact is made of the same parts: a `trigger`, a `target`, a
//! delivery (`cast`, and `shot` for those that last) and a `payload`.

mod cast;
mod chain;
mod launch;
mod payload;
mod pursuit;
mod shot;
mod target;
pub(crate) mod trigger;

pub use shot::{Motion, Shot};

use crate::{
    content::{Artifact, Attack, Content, Id},
    run::{
        Hero,
        editing::hot_reload::Remap,
        monsters::Horde,
        player::{build::Build, defence::DodgeOutcome},
        tick::TickContext,
        world::obstacles::Obstacles,
    },
};
use glam::Vec2;
use std::mem::discriminant;
use trigger::Riposte;

/// These limits are far above real play. They keep a runaway mod from hanging the game.
pub(crate) const MAX_SHOTS: usize = 4_096;
const MAX_FOLLOW_UPS: usize = 256;

/// The attack and artifact that a shot or a hit comes from, at the strength it had when it fired.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AttackSource {
    pub artifact: Id<Artifact>,
    pub(crate) attack: usize,
    pub(crate) level: u32,
    pub(crate) boost: f32,
    /// The id of the cast, which all its shots share.
    pub(crate) cast: u32,
}

impl AttackSource {
    pub(crate) fn is_valid(&self, content: &Content) -> bool {
        let artifact = &content.artifacts[self.artifact];
        self.attack < artifact.attacks.len()
            && self.level <= content.rules.cards.top_level(artifact)
    }

    /// Remaps the artifact, and returns whether the attack still has the same index, id and
    /// delivery.
    fn hot_reload(&mut self, map: &Remap) -> bool {
        let was = self.attack(map.old);
        if !map.update(&mut self.artifact) {
            return false;
        }
        let artifact = &map.new.artifacts[self.artifact];
        self.level = self.level.min(map.new.rules.cards.top_level(artifact));
        (artifact.attacks.get(self.attack)).is_some_and(|is| {
            is.id == was.id && discriminant(&is.delivery) == discriminant(&was.delivery)
        })
    }

    pub fn attack<'a>(&self, content: &'a Content) -> &'a Attack {
        &content.artifacts[self.artifact].attacks[self.attack]
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Weapons {
    pub(crate) shots: Vec<Shot>,
    pub(crate) casts: u32,
    /// The casts in progress that have already added their charge to a gauge.
    pub(crate) charged: Vec<u32>,
    pub(crate) riposte: Riposte,
}

/// Where a cast starts.
#[derive(Clone, Copy)]
struct CastOrigin {
    place: Vec2,
    /// The serial of the monster whose hit triggered the cast. The cast doesn't aim at that
    /// monster.
    victim: Option<u32>,
}

impl CastOrigin {
    fn at(place: Vec2) -> Self {
        Self { place, victim: None }
    }
}

/// The state that the hero's attacks read and change in one tick.
pub(crate) struct WeaponContext<'a, 'm> {
    aim: Option<Vec2>,
    hero: &'a mut Hero,
    horde: &'a mut Horde,
    obstacles: &'a Obstacles,
    ctx: &'a mut TickContext<'m>,
    launched: Vec<Shot>,
    /// The serials of the monsters that drones are chasing, so that each drone picks a different
    /// one.
    claimed: Vec<u32>,
    /// The attacks triggered by this tick's hits, kills and shots.
    follow_ups: Vec<(AttackSource, CastOrigin)>,
    /// The casts that have hit in this tick and belong to attacks that fill a gauge.
    charging: Vec<AttackSource>,
    casts: u32,
}

impl<'a, 'm> WeaponContext<'a, 'm> {
    pub(crate) fn new(
        aim: Option<Vec2>,
        hero: &'a mut Hero,
        horde: &'a mut Horde,
        obstacles: &'a Obstacles,
        ctx: &'a mut TickContext<'m>,
    ) -> Self {
        let (launched, claimed, follow_ups, charging) = Default::default();
        Self { aim, hero, horde, obstacles, ctx, launched, claimed, follow_ups, charging, casts: 0 }
    }
}

impl Weapons {
    pub(crate) fn advance(
        &mut self,
        dodge_outcome: DodgeOutcome,
        build: &mut Build,
        combat: &mut WeaponContext,
    ) {
        if combat.hero.is_dead() {
            return;
        }
        combat.casts = self.casts;
        combat.claimed.extend(self.shots.iter().filter_map(Shot::chased_serial));
        self.shots.retain_mut(|shot| shot.advance(combat));
        let is_volley = self.riposte.is_volley(dodge_outcome, combat);
        for owned in &mut build.owned {
            combat.check_triggers(owned, dodge_outcome, is_volley);
        }
        for next in 0..MAX_FOLLOW_UPS {
            let Some(&(source, origin)) = combat.follow_ups.get(next) else { break };
            combat.cast(source, origin);
        }
        let room = MAX_SHOTS - self.shots.len();
        self.shots.extend(combat.launched.drain(..).take(room));
        self.fill_gauges(build, combat);
        self.casts = combat.casts;
    }

    pub(crate) fn hot_reload(&mut self, map: &Remap) {
        self.shots.retain_mut(|shot| shot.source.hot_reload(map));
    }

    fn fill_gauges(&mut self, build: &mut Build, combat: &WeaponContext) {
        for source in &combat.charging {
            let owned = build.owned.iter_mut().find(|owned| owned.artifact == source.artifact);
            if let Some(owned) = owned.filter(|_| !self.charged.contains(&source.cast)) {
                let gauge = combat.ctx.content.artifacts[owned.artifact].gauge;
                owned.charges = (owned.charges + 1).min(gauge);
                self.charged.push(source.cast);
            }
        }
        self.charged.retain(|&cast| self.shots.iter().any(|shot| shot.source.cast == cast));
    }
}
