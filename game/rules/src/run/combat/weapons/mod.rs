//! The hero's attacks, whoever owns them. Each is made of the same parts:
//!
//! | part | files |
//! | --- | --- |
//! | when | `trigger` for timers and dodges, `reaction` for events, `sustain` for `always` |
//! | if | `gate`: the condition, the chance, the cooldown and the scaling |
//! | at what | `target` |
//! | in what form | `cast` and `chain`; `launch`, `shot`, `pursuit` and `companion` for what lasts |
//! | what | `payload` at each hit, and `outcome` once as it fires |

mod cast;
mod chain;
mod companion;
mod gate;
mod launch;
mod outcome;
mod payload;
mod pursuit;
mod reaction;
mod shot;
mod source;
mod sustain;
mod target;
pub(crate) mod trigger;
pub(crate) mod trigger_state;

pub use shot::{Motion, Shot};
pub use source::AttackSource;
use source::MAX_DEPTH;

use crate::{
    content::{Id, Item, Owner, Stats, Tags},
    run::{
        Hero,
        editing::hot_reload::Remap,
        monsters::Horde,
        player::{Player, build::Build, defence::DodgeOutcome, stats::LimitedModifiers},
        situation::Situation,
        tick::TickContext,
        world::obstacles::Obstacles,
    },
};
use glam::Vec2;
use trigger::Riposte;
use trigger_state::TriggerState;

/// These limits are far above real play. They keep a runaway mod from hanging the game.
pub(crate) const MAX_SHOTS: usize = 4_096;
const MAX_FOLLOW_UPS: usize = 256;

#[derive(Clone, Debug, Default)]
pub(crate) struct Weapons {
    pub(crate) shots: Vec<Shot>,
    pub(crate) casts: u32,
    /// The casts in progress that have already added their charge to a gauge.
    pub(crate) charged: Vec<u32>,
    pub(crate) riposte: Riposte,
}

/// Where a cast starts, and what its trigger knows.
#[derive(Clone, Copy, Default)]
struct CastOrigin {
    place: Vec2,
    /// The serial of the monster that the trigger names.
    victim: Option<u32>,
    /// Whether the cast starts at that monster, and so doesn't aim at it.
    is_at_victim: bool,
    /// For the [`Situation`] in which the attack's condition is tested.
    past_tags: Tags,
    hit_by: Option<Owner>,
    /// The shots that the attack has already, and so doesn't launch.
    standing: u32,
}

impl CastOrigin {
    fn at(place: Vec2) -> Self {
        Self { place, ..Self::default() }
    }

    fn at_victim(place: Vec2, serial: u32) -> Self {
        Self { place, victim: Some(serial), is_at_victim: true, ..Self::default() }
    }

    fn excluded(&self) -> Option<u32> {
        self.victim.filter(|_| self.is_at_victim)
    }
}

/// The state that the hero's attacks read and change in one phase of a tick.
struct WeaponContext<'a, 'm> {
    aim: Option<Vec2>,
    hero: &'a mut Hero,
    level: u32,
    triggers: &'a mut TriggerState,
    horde: &'a mut Horde,
    obstacles: &'a Obstacles,
    ctx: &'a mut TickContext<'m>,
    limited: LimitedModifiers<'m>,
    casts: u32,
    output: Output,
}

/// What a phase's attacks have set in motion.
#[derive(Default)]
struct Output {
    launched: Vec<Shot>,
    /// The serials of the monsters that drones and companions are chasing, so that each picks a
    /// different one.
    claimed: Vec<u32>,
    /// The attacks triggered by hits, kills and shots, and how many of them have been cast.
    follow_ups: Vec<(AttackSource, CastOrigin)>,
    followed: usize,
    /// The casts that have hit and belong to attacks that fill a gauge.
    charging: Vec<AttackSource>,
    /// The owners of the modifiers that have been reported as acting on a victim.
    boosters: Vec<Owner>,
    /// The monster whose ailments the cast under way spreads.
    contagious: Option<u32>,
    resets_timers: bool,
    drops: Vec<(Id<Item>, Vec2)>,
}

/// What a phase of the hero's attacks is given.
pub(crate) struct Battlefield<'a, 'm> {
    pub(crate) aim: Option<Vec2>,
    pub(crate) horde: &'a mut Horde,
    pub(crate) obstacles: &'a Obstacles,
    pub(crate) ctx: &'a mut TickContext<'m>,
}

impl Player {
    /// Moves the shots, and fires what timers and the dodge trigger. Returns the items that were
    /// dropped, each with its place.
    pub(crate) fn fire_weapons(
        &mut self,
        dodge: DodgeOutcome,
        field: Battlefield,
    ) -> Vec<(Id<Item>, Vec2)> {
        if self.hero.is_dead() {
            return Vec::new();
        }
        self.fight(field, |weapons, build, combat| {
            combat.output.claimed.extend(weapons.shots.iter().filter_map(Shot::chased_serial));
            weapons.shots.retain_mut(|shot| shot.advance(combat));
            let is_volley = weapons.riposte.is_volley(dodge, combat);
            for owned in &mut build.owned {
                combat.poll_artifact(owned, dodge, is_volley);
            }
            let held = combat.held(build);
            held[build.owned.len()..].iter().for_each(|perk| combat.poll_perk(*perk, dodge));
            combat.sustain(&held, &mut weapons.shots);
        })
    }

    /// Fires what this tick's events trigger. Returns the items that were dropped.
    pub(crate) fn react(&mut self, field: Battlefield) -> Vec<(Id<Item>, Vec2)> {
        self.fight(field, |_, build, combat| combat.react(&combat.held(build)))
    }

    /// Runs one phase of attacks, and then what they have set in motion.
    fn fight(
        &mut self,
        Battlefield { aim, horde, obstacles, ctx }: Battlefield,
        phase: impl FnOnce(&mut Weapons, &mut Build, &mut WeaponContext),
    ) -> Vec<(Id<Item>, Vec2)> {
        let Self { hero, experience, build, weapons, triggers, .. } = self;
        let limited = LimitedModifiers::new(hero, build, ctx.content);
        let (level, casts, output) = (experience.level, weapons.casts, Output::default());
        let mut combat = WeaponContext {
            aim,
            hero,
            level,
            triggers,
            horde,
            obstacles,
            ctx,
            limited,
            casts,
            output,
        };
        phase(weapons, build, &mut combat);
        combat.cast_follow_ups();
        let room = MAX_SHOTS - weapons.shots.len();
        weapons.shots.extend(combat.output.launched.drain(..).take(room));
        weapons.fill_gauges(build, &combat);
        weapons.casts = combat.casts;
        if combat.output.resets_timers {
            build.owned.iter_mut().for_each(|owned| owned.ready.fill(0));
        }
        combat.output.drops
    }
}

impl WeaponContext<'_, '_> {
    fn situation(&self) -> Situation<'_> {
        Situation::new(self.hero, self.level, self.ctx.now, self.ctx.content)
    }

    /// Returns the stats of an owner's attacks, whoever they hit.
    fn stats_of(&self, owner: Owner) -> Stats {
        self.limited.apply(
            &self.hero.stats,
            &Situation { source: Some(owner), ..self.situation() },
            |_| {},
        )
    }

    /// Returns the first attack of all that the hero holds: the artifacts, and then the blessings,
    /// the mutations, the hero itself and the effects on it.
    fn held(&self, build: &Build) -> Vec<AttackSource> {
        let artifacts = build
            .owned
            .iter()
            .map(|it| AttackSource { boost: it.boost, ..AttackSource::new(it.owner(), it.level) });
        let perks = build.perks().chain([Owner::Hero(self.hero.kind)]);
        let mut held: Vec<_> =
            artifacts.chain(perks.map(|owner| AttackSource::new(owner, 1))).collect();
        for (applied, _) in self.hero.status.applied_effects() {
            let owner = Owner::Effect(applied.effect);
            if held.iter().all(|it| it.owner != owner) {
                held.push(AttackSource::new(owner, applied.level));
            }
        }
        held
    }
}

impl Weapons {
    pub(crate) fn hot_reload(&mut self, map: &Remap) {
        self.shots.retain_mut(|shot| shot.source.hot_reload(map));
    }

    fn fill_gauges(&mut self, build: &mut Build, combat: &WeaponContext) {
        let content = combat.ctx.content;
        for source in &combat.output.charging {
            let artifact = source.owner.artifact(content);
            let owned = build.owned.iter_mut().find(|owned| Some(owned.artifact) == artifact);
            if let Some(owned) = owned.filter(|_| !self.charged.contains(&source.cast)) {
                owned.charges = (owned.charges + 1).min(content.artifacts[owned.artifact].gauge);
                self.charged.push(source.cast);
            }
        }
        self.charged.retain(|&cast| self.shots.iter().any(|shot| shot.source.cast == cast));
    }
}
