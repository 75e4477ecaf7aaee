//! Monsters coming out of the ground, and being removed when left far behind.

pub(crate) mod difficulty;
pub(crate) mod minute_events;
pub(crate) mod sandbox;
mod waves;

use super::{Horde, monster::Removal};
use crate::{
    arena::{Arena, Draw, Spawner},
    content::{self, Action, Content, Id, Scenario, Surge},
    geometry::turned,
    random::{Rng, Stream},
    run::{Hero, Monster, tick::TickContext, world::obstacles::Obstacles},
    time::{TICK, seconds, ticks},
};
use difficulty::Difficulty;
use glam::Vec2;
use std::f32::consts::{FRAC_PI_3, PI};

const TRIES_FOR_A_PLACE: usize = 12;
const MOST_EACH_TICK: f32 = 200.0;
/// Seconds.
const LONGEST_RUSH: f32 = 12.0;
/// Metres around a burrow.
const BURROW_MOUTH: f32 = 1.5;

#[derive(Clone)]
pub(crate) struct Spawning {
    pub(crate) rng: Rng,
    pub(crate) difficulty: Difficulty,
    pub(crate) last_surge: Option<Id<Surge>>,
    /// How many elites had fallen due when a spawner last raised one.
    pub(crate) elites: u32,
    /// The monsters that each of the arena's spawners has due; empty when they are off.
    pub(crate) owed: Vec<f32>,
    /// The size at which a scenario holds the crowd.
    pub(crate) held: u32,
}

impl Spawning {
    pub(crate) fn new(
        seed: u64,
        difficulty: Difficulty,
        scenario: &Scenario,
        arena: &Arena,
    ) -> Self {
        let owed = vec![0.0; if scenario.spawners { arena.spawners.len() } else { 0 }];
        Self {
            rng: Rng::new(seed, Stream::Spawns),
            difficulty,
            last_surge: None,
            elites: 0,
            owed,
            held: scenario.crowd,
        }
    }

    /// Whether monsters come by the clock, as they do outside a scenario.
    pub(crate) fn is_scheduled(&self) -> bool {
        !self.owed.is_empty()
    }

    /// Stops the spawners, or starts them.
    pub(crate) fn toggle(&mut self, arena: &Arena) {
        self.owed = vec![0.0; if self.is_scheduled() { 0 } else { arena.spawners.len() }];
    }

    /// How many more may be alive.
    pub(crate) fn room(&self, horde: &Horde, ctx: &TickContext) -> usize {
        let most = ctx.content.modes[self.difficulty.mode].most_alive.max(self.held);
        (most as usize).saturating_sub(horde.monsters.len())
    }

    pub(crate) fn ennoble(&mut self, monster: &mut Monster, ctx: &TickContext) {
        let affixes = ctx.content.rules.elites.as_ref().map_or(0, |rules| rules.affixes.len());
        if let Some(affix) = self.rng.weighted((0..affixes).map(|affix| (affix, 1.0))) {
            monster.ennoble(affix, ctx);
        }
    }

    /// Makes a spawner's monster an elite when one is due; otherwise the mode may take its XP.
    /// One that blows itself up is passed over, since an elite stays until it is killed.
    fn distinguish(&mut self, monster: &mut Monster, ctx: &TickContext) {
        let due = (ctx.content.rules.elites.as_ref())
            .map_or(0, |it| ((seconds(ctx.now) - it.from) / it.every + 1.0) as u32);
        let explodes = (ctx.content.monsters[monster.kind].attacks.iter())
            .any(|it| matches!(it.action, Action::Blast { explodes: true, .. }));
        let chance = ctx.content.modes[self.difficulty.mode].xp_chance;
        if due > self.elites && !explodes {
            self.elites = due;
            self.ennoble(monster, ctx);
        } else if chance < 1.0 {
            monster.has_xp = self.rng.chance(chance);
        }
    }

    /// Marks the monsters that have fallen too far behind.
    pub(crate) fn abandon_stragglers(&self, horde: &mut Horde, hero: &Hero, ctx: &TickContext) {
        let limit = ctx.content.rules.horde.removal_distance;
        if self.held > 0 {
            return;
        }
        for (index, monster) in horde.monsters.iter_mut().enumerate() {
            // One that runs straight on would stay at the arena's edge for good.
            let has_run_out =
                monster.course.is_some() && ctx.now > monster.risen + ticks(LONGEST_RUSH);
            if has_run_out {
                monster.course = None;
            }
            if monster.position.distance_squared(hero.position) > limit * limit
                && monster.is_ordinary()
                && monster.removal.is_none()
            {
                monster.removal = Some(Removal::Despawned);
                horde.notable.push(index);
            }
        }
        horde.notable.sort_unstable();
    }

    pub(crate) fn advance(
        &mut self,
        arena: &Arena,
        hero: &Hero,
        horde: &mut Horde,
        obstacles: &Obstacles,
        ctx: &mut TickContext,
    ) {
        self.hatch(horde, obstacles, ctx);
        let (rate, time) = (self.difficulty.now(ctx).spawn_rate, seconds(ctx.now));
        for (index, spawner) in arena.spawners.iter().enumerate().take(self.owed.len()) {
            if time < spawner.from || spawner.until.is_some_and(|until| time >= until) {
                continue;
            }
            let owed = (self.owed[index] + spawner.rate * rate * TICK).min(MOST_EACH_TICK);
            self.owed[index] = owed.fract();
            for _ in 0..self.room(horde, ctx).min(owed as usize) {
                let Some(kind) = self.draw(spawner, arena, ctx) else { break };
                let monster = self.difficulty.monster(kind, ctx);
                let place = |rng: &mut Rng| match spawner.burrow {
                    Some(burrow) => burrow + rng.in_ring(0.0, BURROW_MOUTH),
                    None => around(hero, rng, &ctx.content.rules.horde),
                };
                if let Some(mut monster) = self.raise(monster, place, hero, obstacles, ctx) {
                    self.distinguish(&mut monster, ctx);
                    monster.put_at(obstacles.nearest_free(monster.position, monster.body()));
                    horde.admit(monster, ctx);
                }
            }
        }
        self.hold_crowd(arena, hero, horde, obstacles, ctx);
    }

    /// Tops the crowd up, over a ring that is just large enough to pack it.
    fn hold_crowd(
        &mut self,
        arena: &Arena,
        hero: &Hero,
        horde: &mut Horde,
        obstacles: &Obstacles,
        ctx: &mut TickContext,
    ) {
        let missing = (self.held as usize).saturating_sub(horde.monsters.len());
        if missing == 0 {
            return;
        }
        // Made once, since after a mass death thousands rise in one tick.
        let kinds: Vec<_> = natives(arena, ctx.content)
            .map(|(kind, it)| (self.difficulty.monster(kind, ctx), it.spawn.weight))
            .collect();
        let inner = ctx.content.rules.horde.safe_distance;
        let outer = (inner * inner + self.held as f32 / PI).sqrt().min(arena.radius);
        for _ in 0..missing {
            let Some(monster) = self.rng.weighted(kinds.iter().map(|(it, weight)| (it, *weight)))
            else {
                return;
            };
            let place = |rng: &mut Rng| hero.position + rng.in_ring(inner, outer);
            if let Some(monster) = self.raise(monster.clone(), place, hero, obstacles, ctx) {
                horde.admit(monster, ctx);
            }
        }
    }

    fn draw(
        &mut self,
        spawner: &Spawner,
        arena: &Arena,
        ctx: &TickContext,
    ) -> Option<Id<content::Monster>> {
        let role = match &spawner.draws {
            Draw::Monster(id) => return ctx.content.monsters.find(id),
            Draw::Role(role) => *role,
        };
        let suitable = natives(arena, ctx.content)
            .filter(|(_, it)| it.role == role && ticks(it.spawn.from) <= ctx.now);
        self.rng.weighted(suitable.map(|(kind, it)| (kind, it.spawn.weight)))
    }

    /// Puts a monster at the first free `place` that isn't near the hero.
    fn raise(
        &mut self,
        mut monster: Monster,
        place: impl Fn(&mut Rng) -> Vec2,
        hero: &Hero,
        obstacles: &Obstacles,
        ctx: &TickContext,
    ) -> Option<Monster> {
        let rules = &ctx.content.rules.horde;
        let position = (0..TRIES_FOR_A_PLACE).map(|_| place(&mut self.rng)).find(|&position| {
            position.distance(hero.position) >= rules.safe_distance
                && obstacles.is_free(position, monster.body())
        })?;
        monster.put_at(position);
        monster.facing = (hero.position - position).normalize_or(Vec2::Y);
        Some(monster)
    }
}

/// The kinds that live in an arena at any time.
fn natives<'a>(
    arena: &'a Arena,
    content: &'a Content,
) -> impl Iterator<Item = (Id<content::Monster>, &'a content::Monster)> + Clone {
    content.monsters.iter().filter(|(_, it)| it.boss.is_none() && it.spawn.arenas.allows(&arena.id))
}

/// More often ahead of a hero who is moving, so that running is not safe.
fn around(hero: &Hero, rng: &mut Rng, rules: &content::HordeRules) -> Vec2 {
    let direction = match hero.velocity().try_normalize() {
        Some(heading) if rng.chance(rules.ahead) => {
            turned(heading, rng.between(-FRAC_PI_3, FRAC_PI_3))
        }
        _ => rng.direction(),
    };
    hero.position + direction * rng.between(rules.spawn_near, rules.spawn_far)
}
