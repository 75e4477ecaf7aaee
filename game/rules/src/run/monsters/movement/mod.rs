//! Monster movement: seeking the hero, getting round props and walls, and separating from each other.

pub(crate) mod separation;
pub(crate) mod steering;

use super::Horde;
use crate::{
    content::{Content, Locomotion, Role, Stat},
    extend_branchless,
    geometry::{steered, turned},
    run::{AttackPhase, Hero, Monster, tick::TickContext, world::obstacles::Obstacles},
    time::{TICK, Tick, ticks},
};
use glam::Vec2;
use separation::{Pressure, separation_pressure};
use std::ops::Range;

/// The limit on separation, in metres per tick, so that a squeezed crowd spreads out and doesn't
/// explode.
const MAX_SEPARATION_STEP: f32 = 0.12;
/// How hard a monster brakes for each metre that it overlaps those in front. Without braking,
/// the back of a crowd crushes its middle.
const BRAKING: f32 = 7.0;
/// The share of the remaining knockback that is travelled in each tick.
const KNOCKBACK_RATE: f32 = 0.2;
/// The limit on knockback, in metres per tick. It is less than any prop's width, to prevent
/// tunnelling.
const MAX_KNOCKBACK_STEP: f32 = 0.5;
/// The share of its speed at which a ranged monster circles.
const CIRCLING: f32 = 0.4;
/// The share of the way to its heading that a monster turns in a tick.
const TURNING: f32 = 0.2;
/// Monsters steer and then move in batches of this size, while they are still in the L1 cache.
const BATCH: usize = 64;
/// A monster that flanks comes straight for the last so many metres.
const FLANKING_DISTANCE: f32 = 3.5;

impl Horde {
    pub(crate) fn walk(&mut self, hero: &Hero, obstacles: &mut Obstacles, ctx: &mut TickContext) {
        let speed_factor = self.fury(ctx).speed;
        let mut first = 0;
        while first < self.monsters.len() {
            // A boss ends a batch, since it may smash a prop in the way of those after it.
            let boss = self.bosses.iter().find(|&&boss| boss >= first);
            let batch = first..boss.map_or(self.monsters.len(), |it| it + 1).min(first + BATCH);
            self.update_steering(batch.clone(), speed_factor, hero, obstacles, ctx);
            self.move_batch(batch.clone(), hero, obstacles, ctx);
            first = batch.end;
        }
    }

    fn update_steering(
        &mut self,
        batch: Range<usize>,
        speed_factor: f32,
        hero: &Hero,
        obstacles: &Obstacles,
        ctx: &TickContext,
    ) {
        let is_due = |it: &Monster| (ctx.now >= it.steering.due) | it.attack.is_some();
        self.due.clear();
        extend_branchless(
            &mut self.due,
            batch.clone().zip(self.monsters[batch].iter().map(is_due)),
        );
        self.grid.prefetch_around(&self.due);
        for &index in &self.due {
            let pressure =
                separation_pressure(&self.grid, index, hero.position, |other, pressure| {
                    self.monsters[other].steering.pending_pressure += pressure
                });
            self.monsters[index].steer(pressure, speed_factor, hero, obstacles, ctx);
        }
    }

    fn move_batch(
        &mut self,
        batch: Range<usize>,
        hero: &Hero,
        obstacles: &mut Obstacles,
        ctx: &mut TickContext,
    ) {
        for (index, monster) in batch.clone().zip(&mut self.monsters[batch]) {
            if monster.removal.is_some() || !monster.is_ordinary() {
                self.notable.push(index);
            }
            let step = monster.steering.step + monster.spend_knockback();
            let is_anchored = monster.is_anchored(ctx);
            if monster.is_boss() {
                monster.move_boss(
                    if is_anchored { Vec2::ZERO } else { step },
                    hero,
                    obstacles,
                    ctx,
                );
            } else if !is_anchored {
                let position = outside_hero(hero, monster.position + step, monster.radius);
                monster.position =
                    monster.steering.nearest_free(position, monster.body(), obstacles);
            }
        }
    }
}

/// Pushes a body out of the hero's, except during a dodge, which passes through monsters.
fn outside_hero(hero: &Hero, position: Vec2, radius: f32) -> Vec2 {
    let (offset, touching) = (position - hero.position, hero.radius + radius);
    if offset.length_squared() >= touching * touching || hero.dodge.is_some() {
        return position;
    }
    position.move_towards(
        hero.position + offset.normalize_or(Vec2::X) * touching,
        MAX_KNOCKBACK_STEP / 2.0,
    )
}

impl Monster {
    /// Computes the step that the monster takes in each tick until its next steering update.
    fn steer(
        &mut self,
        mut pressure: Pressure,
        speed_factor: f32,
        hero: &Hero,
        obstacles: &Obstacles,
        ctx: &TickContext,
    ) {
        pressure += std::mem::take(&mut self.steering.pending_pressure);
        let period = self.schedule_steering(hero.position, ctx.now);
        self.dig_or_surface(ctx);
        self.steering.step = if self.is_anchored(ctx) {
            Vec2::ZERO
        } else if self.is_boss() {
            self.boss_stride(hero, obstacles, ctx)
        } else {
            let min_speed = match ctx.content.monsters[self.kind].role {
                _ if self.rush_velocity.is_some() => 1.0,
                _ if self.locomotion != Locomotion::Walk => 0.6,
                Role::Bomber => 0.6,
                _ => 0.0,
            };
            let brake = (1.0 - pressure.ahead * BRAKING).max(min_speed);
            // Most of a large crowd is jammed, and can skip the search for a direction.
            let stride = if brake > 0.0 {
                self.stride(period, hero, obstacles, ctx) * brake * speed_factor
            } else {
                Vec2::ZERO
            };
            stride + (pressure.push / period as f32).clamp_length_max(MAX_SEPARATION_STEP)
        };
    }

    /// A burrower is above the ground from its strike until one of its attacks is ready again.
    fn dig_or_surface(&mut self, ctx: &TickContext) {
        let definition = &ctx.content.monsters[self.kind];
        if definition.movement != Locomotion::Burrow || self.is_dummy {
            return;
        }
        let is_ready = |index: usize| self.ready.get(index).is_none_or(|&ready| ctx.now >= ready);
        let is_under = match &self.attack {
            Some(attack) => {
                attack.phase == AttackPhase::WindUp && self.locomotion == Locomotion::Burrow
            }
            None => {
                self.locomotion == Locomotion::Burrow || (0..definition.attacks.len()).all(is_ready)
            }
        };
        self.locomotion = if is_under { Locomotion::Burrow } else { Locomotion::Walk };
    }

    /// Like [`stride`](Self::stride). A boss is far wider than the room that walls leave it, so it
    /// also leans away from them.
    fn boss_stride(&mut self, hero: &Hero, obstacles: &Obstacles, ctx: &TickContext) -> Vec2 {
        let stride = self.stride(1, hero, obstacles, ctx)
            * self.phase(ctx.content).map_or(1.0, |it| it.speed);
        obstacles.map().map_or(stride, |map| {
            let overlap = (1.0 - map.room(self.position) / self.radius).clamp(0.0, 0.6);
            stride + map.normal(self.position) * overlap * stride.length()
        })
    }

    /// Returns the direction toward a goal that nothing but props is in the way of.
    fn approach(&self, goal: Vec2, obstacles: &Obstacles, content: &Content) -> Vec2 {
        let (degrees, offset) = (content.monsters[self.kind].flanks, goal - self.position);
        let side = if self.serial.is_multiple_of(2) { 1.0 } else { -1.0 };
        let flank = (degrees > 0.0 && offset.length() > FLANKING_DISTANCE)
            .then(|| {
                self.position
                    + turned(offset, side * degrees.to_radians()).normalize() * FLANKING_DISTANCE
            })
            .filter(|&flank| obstacles.is_straight(self.position, flank, self.body()))
            .filter(|&flank| obstacles.is_straight(flank, goal, self.body()));
        obstacles.steer_around(self.position, flank.unwrap_or(goal), self.body())
    }

    /// Returns the part of the knockback that the monster travels in this tick.
    fn spend_knockback(&mut self) -> Vec2 {
        if self.knockback == Vec2::ZERO {
            return Vec2::ZERO;
        }
        let part = (self.knockback * KNOCKBACK_RATE).clamp_length_max(MAX_KNOCKBACK_STEP);
        self.knockback =
            if part.length_squared() > 1e-6 { self.knockback - part } else { Vec2::ZERO };
        part
    }

    /// Whether the monster can't be moved. An attacker stays put, so that its telegraph stays
    /// accurate.
    #[inline]
    fn is_anchored(&self, ctx: &TickContext) -> bool {
        let Some(attack) = &self.attack else {
            return self.is_dummy || (self.is_boss() && ctx.now < self.risen);
        };
        let pattern = &ctx.content.monsters[self.kind].attacks[attack.pattern];
        match attack.phase {
            AttackPhase::WindUp => ctx.now >= attack.began + ticks(pattern.chases),
            AttackPhase::Act => true,
            AttackPhase::Recover | AttackPhase::Stagger => self.is_boss(),
        }
    }

    /// Returns the step that the monster would take without neighbours, and turns it that way for
    /// `period` ticks.
    fn stride(
        &mut self,
        period: Tick,
        hero: &Hero,
        obstacles: &Obstacles,
        ctx: &TickContext,
    ) -> Vec2 {
        let is_resting =
            self.attack.as_ref().is_some_and(|attack| attack.phase != AttackPhase::WindUp);
        if is_resting || ctx.now < self.risen || self.is_stunned(ctx.content) {
            return Vec2::ZERO;
        }
        let definition = &ctx.content.monsters[self.kind];
        let step_length = self.status.modified(Stat::Speed, self.speed, ctx.content) * TICK;
        if let Some(rush_velocity) = self.rush_velocity {
            self.facing =
                obstacles.steer_around(self.position, self.position + rush_velocity, self.body());
            return self.facing
                * self.status.modified(Stat::Speed, rush_velocity.length(), ctx.content)
                * TICK;
        }
        let goal = match &self.boss_state {
            Some(boss_state) if boss_state.is_immune => boss_state.altar,
            _ => self.goal(hero),
        };
        let (toward, distance) = (goal - self.position).normalize_and_length();
        // With a prop or a wall in its line of fire the monster keeps walking around it, so that the hero
        // can't hide.
        if definition.role == Role::Ranged
            && distance < definition.keeps_distance
            && obstacles.cast_shot(self.position, toward, distance) >= distance
        {
            let sideways = if self.serial.is_multiple_of(2) { CIRCLING } else { -CIRCLING };
            let backward = (definition.keeps_distance - distance - 1.0).clamp(0.0, 0.7);
            self.facing = toward;
            return (toward.perp() * sideways - toward * backward) * step_length;
        }
        let way = (obstacles.detour(self.position, goal, self.body()))
            .unwrap_or_else(|| self.approach(goal, obstacles, ctx.content));
        self.facing = steered(self.facing, way, TURNING * period as f32);
        let standoff = if self.is_boss() && goal == hero.position {
            self.standoff(hero, ctx.content)
        } else {
            0.0
        };
        let gap = (distance - self.radius - hero.radius - standoff).max(0.0);
        // A large body may touch its goal through a wall, and must still go round.
        let is_apart = gap < step_length && !obstacles.is_in_sight(self.position, goal);
        way * if is_apart { step_length } else { step_length.min(gap) }
    }

    /// Moves a boss with the character controller, within its leash, and smashes small props under
    /// it.
    fn move_boss(
        &mut self,
        step: Vec2,
        hero: &Hero,
        obstacles: &mut Obstacles,
        ctx: &mut TickContext,
    ) {
        let (rules, body) = (&ctx.content.rules.bosses, self.body());
        let Some(boss_state) = &mut self.boss_state else { return };
        // A boss that can hit can be hit, so it stays vulnerable until its attack is over.
        let is_attacking = (self.attack.is_some() || ctx.now < boss_state.shots_end)
            && !ctx.content.rules.compatibility.bosses_attack_unseen;
        let is_far = hero.position.distance(boss_state.altar) > rules.duel_distance;
        boss_state.is_immune = ctx.now < self.risen || (is_far && !is_attacking);
        if step != Vec2::ZERO {
            // The way round a wall may lead beyond the leash, and the hero must not be safe there.
            let leash = match obstacles.map() {
                None => rules.leash,
                Some(map) if !map.is_straight(self.position, hero.position) => f32::MAX,
                Some(_) if boss_state.is_immune => f32::MAX,
                Some(_) => rules.leash.max(self.position.distance(boss_state.altar)),
            };
            let goal = boss_state.altar
                + (self.position + step - boss_state.altar).clamp_length_max(leash);
            self.position = obstacles.slide(self.position, goal - self.position, body);
        }
        obstacles.smash_small_props(self.position, self.radius, ctx);
    }
}
