//! The hero's attacks that last more than a tick.

use super::{Origin, WeaponContext, payload::Thrust};
use crate::{
    content::{Delivery, Trigger},
    geometry::{Shape, distance_to_segment, turned},
    run::{Source, tick::TickContext},
    time::{TICK, Tick},
};
use glam::Vec2;
use std::f32::consts::TAU;

/// The share of the way to its place ahead of the hero that a travelling area covers in a tick.
const DRIFT: f32 = 0.12;

#[derive(Clone, Debug)]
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
    pub(crate) struck: Vec<u32>,
}

#[derive(Clone, Copy, Debug)]
pub enum Motion {
    /// Straight on. With no limit to its `pierce` it is a charge, and pushes to the sides.
    Flying {
        speed: f32,
        metres: f32,
        pierce: Option<u32>,
    },
    /// Curves toward its prey.
    Homing {
        speed: f32,
        pierce: u32,
        target: Option<u32>,
    },
    /// Lands when it ends: from the sky, or in an arc from where it was thrown.
    Falling {
        thrown_from: Option<Vec2>,
    },
    Orbiting {
        distance: f32,
        turn: Tick,
    },
    Lingering {
        ahead: Option<f32>,
    },
    /// With no `hits` left, it is on its way home.
    Hunting {
        speed: f32,
        hits: u32,
        target: Option<u32>,
        coasts_until: Tick,
    },
    /// Shines `length` metres along its heading: as far as its `range`, or a prop.
    Beaming {
        range: f32,
        length: f32,
        target: Option<u32>,
    },
    Standing,
}

impl Shot {
    /// Returns whether it goes on.
    pub(super) fn advance(&mut self, combat: &mut WeaponContext) -> bool {
        let (now, rules) = (combat.ctx.now, &combat.ctx.content.rules);
        self.previous = self.position;
        let goes_on = match self.motion {
            Motion::Flying { speed, metres, pierce } => self.fly(speed, metres, pierce, combat),
            Motion::Homing { speed, pierce, target } => self.home(speed, pierce, target, combat),
            Motion::Falling { .. } => {
                if now >= self.ends {
                    combat.burst(self.source, self.circle());
                }
                true
            }
            Motion::Orbiting { distance, turn } => {
                self.orbit(distance, turn, combat);
                true
            }
            Motion::Lingering { ahead } => {
                if let Some(ahead) = ahead {
                    self.position = self
                        .position
                        .lerp(combat.hero.position + combat.hero.facing * ahead, DRIFT);
                }
                if self.is_hitting(combat.ctx) {
                    combat.hit_all(self.source, self.circle());
                }
                true
            }
            Motion::Hunting { .. } => self.hunt(combat),
            Motion::Beaming { range, target, .. } => {
                self.shine(range, target, combat);
                true
            }
            Motion::Standing => true,
        };
        let goes_on = goes_on && now < self.ends;
        combat.set_off_followers(self.source, Origin::at(self.position), |trigger| match trigger {
            Trigger::During { period, .. } => {
                rules.period(period.at(self.source.level)).is_due(self.age(now))
            }
            Trigger::End { .. } => !goes_on,
            _ => false,
        });
        goes_on
    }

    /// It is 0 on its first tick of play, which follows the tick of its launch.
    pub(super) fn age(&self, now: Tick) -> Tick {
        now - self.began - 1
    }

    /// Whether an area or a beam hits in this tick.
    pub(super) fn is_hitting(&self, ctx: &TickContext) -> bool {
        match self.source.attack(ctx.content).delivery {
            Delivery::Area { interval, .. } | Delivery::Beam { interval, .. } => {
                ctx.content.rules.period(interval).is_due(self.age(ctx.now))
            }
            _ => false,
        }
    }

    pub(super) fn circle(&self) -> Shape {
        Shape::Circle { centre: self.position, radius: self.radius }
    }

    /// The monsters anywhere along this tick's path that it hasn't hit yet, in the order met.
    fn swept(&self, combat: &WeaponContext) -> Vec<usize> {
        let (from, to, monsters) = (self.previous, self.position, &combat.horde.monsters);
        let around = Shape::Circle {
            centre: from.midpoint(to),
            radius: self.radius + from.distance(to) / 2.0,
        };
        let mut met: Vec<_> = (combat.horde.touching(around))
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

    fn strike(&mut self, index: usize, thrust: Thrust, combat: &mut WeaponContext) {
        self.struck.push(combat.horde.monsters[index].serial);
        combat.hit(self.source, index, thrust);
    }

    fn fly(
        &mut self,
        speed: f32,
        metres: f32,
        pierce: Option<u32>,
        combat: &mut WeaponContext,
    ) -> bool {
        let step = metres.min(speed * TICK);
        self.position += self.heading * step;
        self.motion = Motion::Flying { speed, metres: metres - step, pierce };
        self.pass_through(pierce, combat)
    }

    /// Hits what lies on this tick's path, and returns whether it has pierce left.
    pub(super) fn pass_through(&mut self, pierce: Option<u32>, combat: &mut WeaponContext) -> bool {
        for index in self.swept(combat) {
            let side = self.heading.perp_dot(combat.horde.monsters[index].position - self.position);
            let aside = (self.heading.perp() * side.signum() + self.heading * 0.4).normalize();
            self.strike(
                index,
                Thrust::Along(if pierce.is_some() { self.heading } else { aside }),
                combat,
            );
            if pierce.is_some_and(|pierce| self.struck.len() > pierce as usize) {
                return false;
            }
        }
        true
    }

    fn orbit(&mut self, distance: f32, turn: Tick, combat: &mut WeaponContext) {
        if (combat.ctx.now - self.began).is_multiple_of(turn) {
            self.struck.clear();
        }
        self.heading = turned(self.heading, TAU / turn as f32).normalize();
        self.position = combat.hero.position - self.heading.perp() * distance;
        for index in self.swept(combat) {
            self.strike(index, Thrust::From(combat.hero.position), combat);
        }
    }
}
