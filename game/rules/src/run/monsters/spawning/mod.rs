//! Spawning monsters, and despawning those that fall far behind.

pub(crate) mod difficulty;
pub(crate) mod minute_events;
pub(crate) mod sandbox;
mod waves;

use super::{Horde, monster::Removal};
use crate::{
    arena::{Arena, Draw},
    content::{self, Action, Content, Id, MinuteEvent, Scenario},
    geometry::turned,
    random::{Rng, Stream},
    run::{
        Hero, Monster,
        tick::TickContext,
        world::obstacles::{Body, Obstacles},
    },
    time::{TICK, seconds, ticks},
};
use difficulty::Difficulty;
use glam::Vec2;
use std::f32::consts::{FRAC_PI_3, PI};

const SPAWN_ATTEMPTS: usize = 12;
const MAX_SPAWNS_PER_TICK: f32 = 200.0;
/// How long a monster runs in a straight line before it starts to chase, in seconds.
const MAX_RUSH_SECONDS: f32 = 12.0;
/// The radius around a burrow in which monsters spawn, in metres.
const BURROW_RADIUS: f32 = 1.5;

#[derive(Clone)]
pub(crate) struct Spawning {
    pub(crate) rng: Rng,
    pub(crate) difficulty: Difficulty,
    pub(crate) last_minute_event: Option<Id<MinuteEvent>>,
    /// The number of elites that were due when a spawner last spawned one.
    pub(crate) elites: u32,
    /// The fractional spawn accumulator of each of the arena's spawners. It is empty while they are
    /// off.
    pub(crate) accumulators: Vec<f32>,
    /// The size at which a scenario keeps the crowd.
    pub(crate) crowd_size: u32,
}

impl Spawning {
    pub(crate) fn new(
        seed: u64,
        difficulty: Difficulty,
        scenario: &Scenario,
        arena: &Arena,
    ) -> Self {
        let accumulators = vec![0.0; if scenario.spawners { arena.spawners.len() } else { 0 }];
        Self {
            rng: Rng::new(seed, Stream::Spawns),
            difficulty,
            last_minute_event: None,
            elites: 0,
            accumulators,
            crowd_size: scenario.crowd,
        }
    }

    /// Whether monsters come by the clock, as they do outside a scenario.
    pub(crate) fn is_scheduled(&self) -> bool {
        !self.accumulators.is_empty()
    }

    /// Stops the spawners, or starts them.
    pub(crate) fn toggle(&mut self, arena: &Arena) {
        self.accumulators = vec![0.0; if self.is_scheduled() { 0 } else { arena.spawners.len() }];
    }

    /// Returns how many more monsters may be alive.
    pub(crate) fn room(&self, horde: &Horde, ctx: &TickContext) -> usize {
        let limit = ctx.content.modes[self.difficulty.mode].most_alive.max(self.crowd_size);
        (limit as usize).saturating_sub(horde.monsters.len())
    }

    pub(crate) fn make_elite(&mut self, monster: &mut Monster, ctx: &TickContext) {
        let affixes = ctx.content.rules.elites.as_ref().map_or(0, |rules| rules.affixes.len());
        if let Some(affix) = self.rng.weighted((0..affixes).map(|affix| (affix, 1.0))) {
            monster.make_elite(affix, ctx);
        }
    }

    /// Makes a spawner's monster an elite when one is due, or else rolls whether it carries XP. A
    /// monster that explodes or steals is never chosen, since an elite must stay until it is killed.
    fn roll_elite_or_xp(&mut self, monster: &mut Monster, ctx: &TickContext) {
        let due = (ctx.content.rules.elites.as_ref())
            .map_or(0, |it| ((seconds(ctx.now) - it.from) / it.every + 1.0) as u32);
        let kind = &ctx.content.monsters[monster.kind];
        let leaves = kind.steals.is_some()
            || kind
                .attacks
                .iter()
                .any(|it| matches!(it.action, Action::Blast { explodes: true, .. }));
        let chance = ctx.content.modes[self.difficulty.mode].xp_chance;
        if due > self.elites && !leaves {
            self.elites = due;
            self.make_elite(monster, ctx);
        } else if chance < 1.0 {
            monster.has_xp = self.rng.chance(chance);
        }
    }

    /// Marks the monsters that have fallen too far behind.
    pub(crate) fn despawn_stragglers(&self, horde: &mut Horde, hero: &Hero, ctx: &TickContext) {
        let limit = ctx.content.rules.horde.removal_distance;
        if self.crowd_size > 0 {
            return;
        }
        for (index, monster) in horde.monsters.iter_mut().enumerate() {
            // A monster that runs in a straight line would otherwise stay at the arena's edge
            // forever.
            let has_run_out = monster.rush_velocity.is_some()
                && ctx.content.monsters[monster.kind].steals.is_none()
                && ctx.now > monster.risen + ticks(MAX_RUSH_SECONDS);
            if has_run_out {
                monster.rush_velocity = None;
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

    /// Spawns what is due. `rate_factor` scales the spawners' rates.
    pub(crate) fn advance(
        &mut self,
        rate_factor: f32,
        arena: &Arena,
        hero: &Hero,
        horde: &mut Horde,
        obstacles: &Obstacles,
        ctx: &mut TickContext,
    ) {
        self.spawn_broods(horde, obstacles, ctx);
        let (rate, time) = (self.difficulty.now(ctx).spawn_rate * rate_factor, seconds(ctx.now));
        for (index, spawner) in arena.spawners.iter().enumerate().take(self.accumulators.len()) {
            if time < spawner.from || spawner.until.is_some_and(|until| time >= until) {
                continue;
            }
            let due =
                (self.accumulators[index] + spawner.rate * rate * TICK).min(MAX_SPAWNS_PER_TICK);
            self.accumulators[index] = due.fract();
            for _ in 0..self.room(horde, ctx).min(due as usize) {
                let Some(kind) = self.draw(&spawner.draws, arena, ctx) else { break };
                let monster = self.difficulty.monster(kind, ctx);
                let place = |rng: &mut Rng| match spawner.burrow {
                    Some(burrow) => burrow + rng.in_ring(0.0, BURROW_RADIUS),
                    None => around(hero, rng, &ctx.content.rules.horde),
                };
                // A monster that would be left behind on its way round a wall is a wasted spawn.
                let is_near = |position: Vec2| {
                    let limit = ctx.content.rules.horde.removal_distance;
                    let map = obstacles.map().filter(|_| spawner.burrow.is_none());
                    map.is_none_or(|map| map.walking_distance(position, hero.position) <= limit)
                };
                if let Some(mut monster) =
                    self.find_spawn_point(monster, place, is_near, hero, obstacles, ctx)
                {
                    self.roll_elite_or_xp(&mut monster, ctx);
                    monster.put_at(obstacles.nearest_free(monster.position, monster.body()));
                    horde.spawn(monster, ctx);
                }
            }
        }
        self.refill_crowd(arena, hero, horde, obstacles, ctx);
    }

    /// Refills a scenario's crowd, in a ring that is just large enough to hold it.
    fn refill_crowd(
        &mut self,
        arena: &Arena,
        hero: &Hero,
        horde: &mut Horde,
        obstacles: &Obstacles,
        ctx: &mut TickContext,
    ) {
        let missing = (self.crowd_size as usize).saturating_sub(horde.monsters.len());
        if missing == 0 {
            return;
        }
        // The prototypes are built once, since thousands spawn in one tick after a mass kill.
        let kinds: Vec<_> = arena_monsters(arena, ctx.content)
            .map(|(kind, it)| (self.difficulty.monster(kind, ctx), it.spawn.weight))
            .collect();
        let inner = ctx.content.rules.horde.safe_distance;
        let outer = (inner * inner + self.crowd_size as f32 / PI).sqrt().min(arena.radius);
        for _ in 0..missing {
            let Some(monster) = self.rng.weighted(kinds.iter().map(|(it, weight)| (it, *weight)))
            else {
                return;
            };
            let place = |rng: &mut Rng| hero.position + rng.in_ring(inner, outer);
            if let Some(monster) =
                self.find_spawn_point(monster.clone(), place, |_| true, hero, obstacles, ctx)
            {
                horde.spawn(monster, ctx);
            }
        }
    }

    pub(crate) fn draw(
        &mut self,
        draws: &Draw,
        arena: &Arena,
        ctx: &TickContext,
    ) -> Option<Id<content::Monster>> {
        let role = match draws {
            Draw::Monster(id) => return ctx.content.monsters.find(id),
            Draw::Role(role) => *role,
        };
        if let Some((main, share)) = ctx.content.wave_at(&arena.id, seconds(ctx.now))
            && ctx.content.monsters[main].role == role
            && self.rng.chance(share)
        {
            return Some(main);
        }
        let suitable = arena_monsters(arena, ctx.content)
            .filter(|(_, it)| it.role == role && it.spawn.is_due(ctx.now));
        self.rng.weighted(suitable.map(|(kind, it)| (kind, it.spawn.weight)))
    }

    /// Puts a monster at the first sampled `place` that is free and not near the hero.
    fn find_spawn_point(
        &mut self,
        mut monster: Monster,
        place: impl Fn(&mut Rng) -> Vec2,
        is_suitable: impl Fn(Vec2) -> bool,
        hero: &Hero,
        obstacles: &Obstacles,
        ctx: &TickContext,
    ) -> Option<Monster> {
        let rules = &ctx.content.rules.horde;
        let position = (0..SPAWN_ATTEMPTS).map(|_| place(&mut self.rng)).find(|&position| {
            position.distance(hero.position) >= rules.safe_distance
                && obstacles.is_free(position, Body { flies: false, ..monster.body() })
                && is_suitable(position)
        })?;
        monster.put_at(position);
        monster.facing = (hero.position - position).normalize_or(Vec2::Y);
        Some(monster)
    }
}

/// Returns the kinds of monster, bosses aside, that can spawn in an arena.
fn arena_monsters<'a>(
    arena: &'a Arena,
    content: &'a Content,
) -> impl Iterator<Item = (Id<content::Monster>, &'a content::Monster)> + Clone {
    content.monsters.iter().filter(|(_, it)| !it.is_boss() && it.spawn.arenas.allows(&arena.id))
}

/// Picks a spawn point around the hero. It favours the hero's heading, so that running away is not
/// safe.
fn around(hero: &Hero, rng: &mut Rng, rules: &content::HordeRules) -> Vec2 {
    let direction = match hero.velocity().try_normalize() {
        Some(heading) if rng.chance(rules.ahead) => {
            turned(heading, rng.between(-FRAC_PI_3, FRAC_PI_3))
        }
        _ => rng.direction(),
    };
    hero.position + direction * rng.between(rules.spawn_near, rules.spawn_far)
}
