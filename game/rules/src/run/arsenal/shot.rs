//! The hero's attacks that last more than a tick.

use super::{Fight, Source, payload::Thrust};
use crate::{
    geometry::{Shape, distance_to_segment, steered, turned},
    time::{TICK, Tick},
};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

/// Ticks that a drone flies on after a strike, before it turns to the next.
const OVERSHOOT: Tick = 10;
/// The share of the way to its place ahead of the hero that a travelling area covers in a tick.
const DRIFT: f32 = 0.12;

#[derive(Debug, Serialize, Deserialize)]
pub struct Shot {
    pub source: Source,
    pub position: Vec2,
    /// Where it was a tick ago.
    pub previous: Vec2,
    pub heading: Vec2,
    pub radius: f32,
    pub began: Tick,
    pub ends: Tick,
    pub motion: Motion,
    /// The serials of the monsters that it won't hit again.
    pub(super) struck: Vec<u32>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Motion {
    /// Straight on. With no limit to its `pierce` it is a charge, and pushes to the sides.
    Flying {
        speed: f32,
        metres: f32,
        pierce: Option<u32>,
    },
    /// Lands when it ends.
    Falling,
    Orbiting {
        distance: f32,
        turn: Tick,
    },
    Lingering {
        interval: Tick,
        ahead: Option<f32>,
    },
    /// With no `hits` left, it is on its way home.
    Hunting {
        speed: f32,
        hits: u32,
        prey: Option<u32>,
        coasts_until: Tick,
    },
}

impl Shot {
    /// Returns whether it goes on.
    pub(super) fn advance(&mut self, fight: &mut Fight) -> bool {
        let now = fight.moment.now;
        self.previous = self.position;
        let goes_on = match self.motion {
            Motion::Flying { speed, metres, pierce } => self.fly(speed, metres, pierce, fight),
            Motion::Falling => {
                if now >= self.ends {
                    fight.burst(self.source, self.circle());
                }
                true
            }
            Motion::Orbiting { distance, turn } => {
                self.orbit(distance, turn, fight);
                true
            }
            Motion::Lingering { interval, ahead } => {
                if let Some(ahead) = ahead {
                    self.position =
                        self.position.lerp(fight.hero.position + fight.hero.facing * ahead, DRIFT);
                }
                if (now - self.began - 1).is_multiple_of(interval) {
                    fight.hit_all(self.source, self.circle());
                }
                true
            }
            Motion::Hunting { .. } => self.hunt(fight),
        };
        goes_on && now < self.ends
    }

    fn circle(&self) -> Shape {
        Shape::Circle { centre: self.position, radius: self.radius }
    }

    /// The monsters anywhere along this tick's path that it hasn't hit yet, in the order met.
    fn swept(&self, fight: &Fight) -> Vec<usize> {
        let (from, to, monsters) = (self.previous, self.position, &fight.horde.monsters);
        let around = Shape::Circle {
            centre: from.midpoint(to),
            radius: self.radius + from.distance(to) / 2.0,
        };
        let mut met: Vec<_> = (fight.horde.touching(around))
            .filter(|&index| {
                let monster = &monsters[index];
                distance_to_segment(monster.position, from, to) <= self.radius + monster.radius
                    && !self.struck.contains(&monster.serial)
            })
            .collect();
        let along = |index: usize| monsters[index].position.dot(self.heading);
        met.sort_by(|&a, &b| along(a).total_cmp(&along(b)));
        met
    }

    fn strike(&mut self, index: usize, thrust: Thrust, fight: &mut Fight) {
        self.struck.push(fight.horde.monsters[index].serial);
        fight.hit(self.source, index, thrust);
    }

    fn fly(&mut self, speed: f32, metres: f32, pierce: Option<u32>, fight: &mut Fight) -> bool {
        let step = metres.min(speed * TICK);
        self.position += self.heading * step;
        self.motion = Motion::Flying { speed, metres: metres - step, pierce };
        for index in self.swept(fight) {
            let side = self.heading.perp_dot(fight.horde.monsters[index].position - self.position);
            let aside = (self.heading.perp() * side.signum() + self.heading * 0.4).normalize();
            self.strike(
                index,
                Thrust::Along(if pierce.is_some() { self.heading } else { aside }),
                fight,
            );
            if pierce.is_some_and(|pierce| self.struck.len() > pierce as usize) {
                return false;
            }
        }
        true
    }

    fn orbit(&mut self, distance: f32, turn: Tick, fight: &mut Fight) {
        if (fight.moment.now - self.began).is_multiple_of(turn) {
            self.struck.clear();
        }
        self.heading = turned(self.heading, TAU / turn as f32).normalize();
        self.position = fight.hero.position - self.heading.perp() * distance;
        for index in self.swept(fight) {
            self.strike(index, Thrust::From(fight.hero.position), fight);
        }
    }

    /// Returns whether it is still out.
    fn hunt(&mut self, fight: &mut Fight) -> bool {
        let Motion::Hunting { speed, mut hits, mut prey, mut coasts_until } = self.motion else {
            return false;
        };
        let (now, step) = (fight.moment.now, speed * TICK);
        if now < coasts_until {
            self.position += self.heading * step;
            return true;
        }
        let quarry = if hits == 0 { None } else { self.quarry(prey, fight) };
        prey = quarry.map(|(serial, _)| serial);
        let goal = quarry.map_or(fight.hero.position, |(_, position)| position);
        let (toward, distance) = (goal - self.position).normalize_and_length();
        // It turns harder as it closes in, so that it never circles its goal.
        self.heading = steered(self.heading, toward, 0.2 + 2.0 * step / distance.max(step));
        self.position += self.heading * step.min(distance);
        let has_arrived = distance <= step + self.radius / 2.0;
        match prey {
            Some(serial) if has_arrived => {
                fight.burst(self.source, self.circle());
                self.struck.push(serial);
                (hits, prey, coasts_until) = (hits - 1, None, now + OVERSHOOT);
            }
            None if has_arrived => return false,
            None => hits = 0,
            Some(_) => {}
        }
        self.motion = Motion::Hunting { speed, hits, prey, coasts_until };
        true
    }

    /// The prey's serial and place: the same one while it lives, else a fresh one, else any.
    fn quarry(&self, prey: Option<u32>, fight: &mut Fight) -> Option<(u32, Vec2)> {
        if let Some(monster) = prey.and_then(|serial| fight.horde.living(serial)) {
            return Some((monster.serial, monster.position));
        }
        let (attack, home) = (self.source.attack(fight.moment.content), fight.hero.position);
        let spared = [fight.claimed.as_slice(), &self.struck].concat();
        let monster = fight
            .targets(attack, home, 1, &spared)
            .pop()
            .or_else(|| fight.targets(attack, home, 1, &[]).pop())?;
        let found = (monster.serial, monster.position);
        fight.claimed.push(found.0);
        Some(found)
    }

    pub(super) fn prey(&self) -> Option<u32> {
        if let Motion::Hunting { prey, .. } = self.motion { prey } else { None }
    }
}
