//! How monsters walk: toward the hero, round props, and apart from each other.

use super::{
    Horde, Monster, Phase,
    separation::{Pressure, jostle},
};
use crate::{
    content::{Role, Stat},
    geometry::steered,
    run::{Hero, Moment, obstacles::Obstacles},
    sift,
    time::{TICK, Tick, ticks},
};
use glam::Vec2;
use std::ops::Range;

/// Metres a tick, so that a squeezed crowd spreads out and doesn't explode.
const FASTEST_SPREAD: f32 = 0.12;
/// How hard a monster brakes for each metre that it overlaps those in front. Without braking,
/// the back of a crowd crushes its middle.
const BRAKING: f32 = 7.0;
/// The share of a shove that is travelled in each tick.
const SHOVE_RATE: f32 = 0.2;
/// Metres a tick: less than any prop is wide.
const FASTEST_SHOVE: f32 = 0.5;
/// The share of its speed at which a ranged monster circles.
const CIRCLING: f32 = 0.4;
/// The share of the way to its heading that a monster turns in a tick.
const TURNING: f32 = 0.2;
/// So many decide and then step, while the nearest cache still holds them.
const BATCH: usize = 64;

impl Horde {
    pub(in crate::run) fn walk(
        &mut self,
        hero: &Hero,
        obstacles: &mut Obstacles,
        moment: &mut Moment,
    ) {
        let haste = self.fury(moment).speed;
        let mut first = 0;
        while first < self.monsters.len() {
            // A boss ends a batch, since it may smash a prop in the way of those after it.
            let boss = self.bosses.iter().find(|&&boss| boss >= first);
            let batch = first..boss.map_or(self.monsters.len(), |it| it + 1).min(first + BATCH);
            self.let_decide(batch.clone(), haste, hero, obstacles, moment);
            self.let_step(batch.clone(), hero, obstacles, moment);
            first = batch.end;
        }
    }

    fn let_decide(
        &mut self,
        batch: Range<usize>,
        haste: f32,
        hero: &Hero,
        obstacles: &Obstacles,
        moment: &Moment,
    ) {
        let is_due = |it: &Monster| (moment.now >= it.gait.due) | it.assault.is_some();
        self.due.clear();
        sift(&mut self.due, batch.clone().zip(self.monsters[batch].iter().map(is_due)));
        self.grid.fetch_around(&self.due);
        for &index in &self.due {
            let pressure = jostle(&self.grid, index, hero.position, |other, pressure| {
                self.monsters[other].gait.pressed += pressure
            });
            self.monsters[index].decide(pressure, haste, hero, obstacles, moment);
        }
    }

    fn let_step(
        &mut self,
        batch: Range<usize>,
        hero: &Hero,
        obstacles: &mut Obstacles,
        moment: &mut Moment,
    ) {
        for (index, monster) in batch.clone().zip(&mut self.monsters[batch]) {
            if monster.fate.is_some() || !monster.is_ordinary() {
                self.notable.push(index);
            }
            let step = monster.gait.step + monster.spend_shove();
            let is_anchored = monster.is_anchored(moment);
            if monster.lair.is_some() {
                monster.tread(if is_anchored { Vec2::ZERO } else { step }, hero, obstacles, moment);
            } else if !is_anchored {
                let position = beside(hero, monster.position + step, monster.radius);
                monster.position = monster.gait.nearest_free(position, monster.body(), obstacles);
            }
        }
    }
}

/// Keeps a body out of the hero's, except that a dodge passes through.
fn beside(hero: &Hero, position: Vec2, radius: f32) -> Vec2 {
    let (offset, touching) = (position - hero.position, hero.radius + radius);
    if offset.length_squared() >= touching * touching || hero.dodge.is_some() {
        return position;
    }
    position
        .move_towards(hero.position + offset.normalize_or(Vec2::X) * touching, FASTEST_SHOVE / 2.0)
}

impl Monster {
    /// Settles the step that it takes until its next decision.
    fn decide(
        &mut self,
        mut pressure: Pressure,
        haste: f32,
        hero: &Hero,
        obstacles: &Obstacles,
        moment: &Moment,
    ) {
        pressure += std::mem::take(&mut self.gait.pressed);
        let period = self.plan_next_decision(hero.position, moment.now);
        self.gait.step = if self.is_anchored(moment) {
            Vec2::ZERO
        } else if self.lair.is_some() {
            self.stride(period, hero, obstacles, moment)
        } else {
            let least = match moment.content.monsters[self.kind].role {
                _ if self.course.is_some() => 1.0,
                Role::Bomber => 0.6,
                _ => 0.0,
            };
            let brake = (1.0 - pressure.ahead * BRAKING).max(least);
            // Most of a large crowd is jammed, and has no way to find.
            let stride = if brake > 0.0 {
                self.stride(period, hero, obstacles, moment) * brake * haste
            } else {
                Vec2::ZERO
            };
            stride + (pressure.push / period as f32).clamp_length_max(FASTEST_SPREAD)
        };
    }

    /// The part of its shove that it travels in this tick.
    fn spend_shove(&mut self) -> Vec2 {
        if self.shove == Vec2::ZERO {
            return Vec2::ZERO;
        }
        let part = (self.shove * SHOVE_RATE).clamp_length_max(FASTEST_SHOVE);
        self.shove = if part.length_squared() > 1e-6 { self.shove - part } else { Vec2::ZERO };
        part
    }

    /// An attacker stands its ground, so that its telegraph stays true.
    #[inline]
    fn is_anchored(&self, moment: &Moment) -> bool {
        let Some(assault) = &self.assault else {
            return self.is_dummy || (self.lair.is_some() && moment.now < self.risen);
        };
        let pattern = &moment.content.monsters[self.kind].attacks[assault.pattern];
        match assault.phase {
            Phase::WindUp => moment.now >= assault.began + ticks(pattern.chases),
            Phase::Act => true,
            Phase::Recover | Phase::Stagger => self.lair.is_some(),
        }
    }

    /// The step that it would take by itself, which it also turns toward for a `period`.
    fn stride(
        &mut self,
        period: Tick,
        hero: &Hero,
        obstacles: &Obstacles,
        moment: &Moment,
    ) -> Vec2 {
        let is_resting =
            self.assault.as_ref().is_some_and(|assault| assault.phase != Phase::WindUp);
        if is_resting || moment.now < self.risen || self.is_stunned(moment.content) {
            return Vec2::ZERO;
        }
        let definition = &moment.content.monsters[self.kind];
        let pace = self.status.modified(Stat::Speed, self.speed, moment.content) * TICK;
        if let Some(course) = self.course {
            self.facing = obstacles.flow(self.position, self.position + course, self.body());
            return self.facing
                * self.status.modified(Stat::Speed, course.length(), moment.content)
                * TICK;
        }
        let goal = match &self.lair {
            Some(lair) if lair.is_warded => lair.altar,
            _ => self.goal(hero),
        };
        let (toward, distance) = (goal - self.position).normalize_and_length();
        // With a prop in its line of fire it walks on round that, so that nothing hides the hero.
        if definition.role == Role::Ranged
            && distance < definition.keeps_distance
            && obstacles.clear_shot(self.position, toward, distance) >= distance
        {
            let sideways = if self.serial.is_multiple_of(2) { CIRCLING } else { -CIRCLING };
            let backward = (definition.keeps_distance - distance - 1.0).clamp(0.0, 0.7);
            self.facing = toward;
            return (toward.perp() * sideways - toward * backward) * pace;
        }
        let way = obstacles.flow(self.position, goal, self.body());
        self.facing = steered(self.facing, way, TURNING * period as f32);
        way * pace.min((distance - self.radius - hero.radius).max(0.0))
    }

    /// A boss's step: on its leash, through the character controller, and over small props.
    fn tread(&mut self, step: Vec2, hero: &Hero, obstacles: &mut Obstacles, moment: &mut Moment) {
        let (rules, body) = (&moment.content.rules.bosses, self.body());
        let Some(lair) = &mut self.lair else { return };
        // A boss that can hit can be hit, so it stays in reach until its attack is over.
        let is_attacking = (self.assault.is_some() || moment.now < lair.shots_end)
            && !moment.content.rules.compatibility.bosses_attack_unseen;
        let is_far = hero.position.distance(lair.altar) > rules.duel_distance;
        lair.is_warded = moment.now < self.risen || (is_far && !is_attacking);
        if step != Vec2::ZERO {
            let goal =
                lair.altar + (self.position + step - lair.altar).clamp_length_max(rules.leash);
            self.position = obstacles.slide(self.position, goal - self.position, body);
        }
        obstacles.crush(self.position, self.radius, moment);
    }
}
