//! The hero's attacks that last more than a tick.

use super::{CastOrigin, WeaponContext, payload::Knockback};
use crate::{
    content::{Delivery, Trigger},
    geometry::{Shape, distance_to_segment, turned},
    run::{AttackSource, tick::TickContext},
    time::{TICK, Tick},
};
use glam::Vec2;
use std::f32::consts::TAU;

/// The share of the distance to its position ahead of the hero that a moving area covers in a tick.
const FOLLOW_RATE: f32 = 0.12;
/// The radius within which a monster sets a mine off, in metres.
const MINE_PAD: f32 = 0.6;
/// The ticks between a mine's looks for a monster.
const MINE_PERIOD: Tick = 3;

#[derive(Clone, Debug)]
pub struct Shot {
    pub source: AttackSource,
    pub position: Vec2,
    /// The position one tick ago, for interpolation.
    pub previous: Vec2,
    pub heading: Vec2,
    pub radius: f32,
    pub began: Tick,
    pub ends: Tick,
    pub motion: Motion,
    /// The serials of the monsters that the shot has hit, and won't hit again.
    pub(crate) already_hit: Vec<u32>,
}

#[derive(Clone, Copy, Debug)]
pub enum Motion {
    /// Flies straight. With unlimited `pierce` it is a charge, which pushes monsters aside.
    Flying {
        speed: f32,
        metres: f32,
        pierce: Option<u32>,
    },
    /// Curves toward its target.
    Homing {
        speed: f32,
        pierce: u32,
        target: Option<u32>,
    },
    /// Lands when the shot ends, either from the sky or in an arc from where it was thrown.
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
    /// A drone. With no `hits` left, it returns to the hero.
    Hunting {
        speed: f32,
        hits: u32,
        target: Option<u32>,
        coasts_until: Tick,
    },
    /// A beam that extends `length` metres along its heading, up to its `range` or to a prop.
    Beaming {
        range: f32,
        length: f32,
        target: Option<u32>,
    },
    Standing,
    /// A boomerang. With no `metres` left to fly out, it is on its way back to the hero.
    Returning {
        speed: f32,
        metres: f32,
    },
    /// A ricochet, which bounces at most `range` metres at a time.
    Bouncing {
        speed: f32,
        bounces: u32,
        range: f32,
        target: Option<u32>,
    },
    /// A mine, which can go off from the tick `armed`.
    Waiting {
        armed: Tick,
    },
    /// An aura.
    Surrounding,
    /// A companion, which can bite from the tick `bites`. Its `rank` gives its place beside the hero.
    Following {
        hp: f32,
        target: Option<u32>,
        bites: Tick,
        rank: u32,
    },
    /// A decoy, which draws the monsters within `lure` metres.
    Luring {
        hp: f32,
        lure: f32,
    },
}

impl Shot {
    /// Advances the shot by one tick, and returns whether it is still active.
    pub(super) fn advance(&mut self, combat: &mut WeaponContext) -> bool {
        let (now, rules) = (combat.ctx.now, &combat.ctx.content.rules);
        self.previous = self.position;
        let goes_on = match self.motion {
            Motion::Flying { speed, metres, pierce } => self.fly(speed, metres, pierce, combat),
            Motion::Homing { speed, pierce, target } => {
                self.advance_homing(speed, pierce, target, combat)
            }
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
                        .lerp(combat.hero.position + combat.hero.facing * ahead, FOLLOW_RATE);
                }
                if self.is_hitting(combat.ctx) {
                    combat.hit_all(self.source, self.circle());
                }
                true
            }
            Motion::Hunting { .. } => self.advance_drone(combat),
            Motion::Beaming { range, target, .. } => {
                self.advance_beam(range, target, combat);
                true
            }
            Motion::Standing | Motion::Luring { .. } => true,
            Motion::Returning { speed, metres } => self.advance_boomerang(speed, metres, combat),
            Motion::Bouncing { .. } => self.advance_ricochet(combat),
            Motion::Waiting { armed } => self.wait(armed, combat),
            Motion::Surrounding => {
                self.position = combat.hero.position;
                if self.is_hitting(combat.ctx) {
                    combat.hit_all(self.source, self.circle());
                }
                true
            }
            Motion::Following { .. } => {
                self.advance_companion(combat);
                true
            }
        };
        let goes_on = goes_on && now < self.ends;
        combat.queue_followers(
            self.source,
            CastOrigin::at(self.position),
            |trigger| match trigger {
                Trigger::During { period, .. } => {
                    rules.period(period.at(self.source.level)).is_due(self.age(now))
                }
                Trigger::End { .. } => !goes_on,
                _ => false,
            },
        );
        goes_on
    }

    /// Returns the age in ticks, which is 0 on the tick after the launch.
    pub(super) fn age(&self, now: Tick) -> Tick {
        now - self.began - 1
    }

    /// Whether an area, an aura or a beam hits in this tick.
    pub(super) fn is_hitting(&self, ctx: &TickContext) -> bool {
        match self.source.attack(ctx.content).delivery {
            Delivery::Area { interval, .. }
            | Delivery::Aura { interval, .. }
            | Delivery::Beam { interval, .. } => {
                ctx.content.rules.period(interval).is_due(self.age(ctx.now))
            }
            _ => false,
        }
    }

    pub(super) fn circle(&self) -> Shape {
        Shape::Circle { centre: self.position, radius: self.radius }
    }

    /// A swept circle test. Returns the monsters along this tick's path that the shot hasn't hit
    /// yet, in the order in which it meets them.
    pub(super) fn swept(&self, combat: &WeaponContext) -> Vec<usize> {
        let (from, to, monsters) = (self.previous, self.position, &combat.horde.monsters);
        let around = Shape::Circle {
            centre: from.midpoint(to),
            radius: self.radius + from.distance(to) / 2.0,
        };
        let mut met: Vec<_> = (combat.horde.touching(around))
            .filter(|&index| {
                let monster = &monsters[index];
                distance_to_segment(monster.position, from, to) <= self.radius + monster.radius
                    && !self.already_hit.contains(&monster.serial)
            })
            .collect();
        let along = |index: usize| monsters[index].position.dot(self.heading);
        met.sort_by(|&a, &b| along(a).total_cmp(&along(b)));
        met
    }

    pub(super) fn strike(
        &mut self,
        index: usize,
        knockback: Knockback,
        combat: &mut WeaponContext,
    ) {
        self.already_hit.push(combat.horde.monsters[index].serial);
        combat.hit(self.source, index, knockback);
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

    /// Hits the monsters on this tick's path, and returns whether the shot has pierce left.
    pub(super) fn pass_through(&mut self, pierce: Option<u32>, combat: &mut WeaponContext) -> bool {
        for index in self.swept(combat) {
            let side = self.heading.perp_dot(combat.horde.monsters[index].position - self.position);
            let aside = (self.heading.perp() * side.signum() + self.heading * 0.4).normalize();
            self.strike(
                index,
                Knockback::Along(if pierce.is_some() { self.heading } else { aside }),
                combat,
            );
            if pierce.is_some_and(|pierce| self.already_hit.len() > pierce as usize) {
                return false;
            }
        }
        true
    }

    /// Sets a mine off if it is stepped on or its time is up, and returns whether it still waits.
    fn wait(&mut self, armed: Tick, combat: &mut WeaponContext) -> bool {
        let now = combat.ctx.now;
        let pad = Shape::Circle { centre: self.position, radius: self.radius.min(MINE_PAD) };
        let is_watching = now >= armed && self.age(now).is_multiple_of(MINE_PERIOD);
        let goes_off =
            now >= self.ends || (is_watching && combat.horde.touching(pad).next().is_some());
        if goes_off {
            combat.burst(self.source, self.circle());
        }
        !goes_off
    }

    fn orbit(&mut self, distance: f32, turn: Tick, combat: &mut WeaponContext) {
        if (combat.ctx.now - self.began).is_multiple_of(turn) {
            self.already_hit.clear();
        }
        self.heading = turned(self.heading, TAU / turn as f32).normalize();
        self.position = combat.hero.position - self.heading.perp() * distance;
        for index in self.swept(combat) {
            self.strike(index, Knockback::From(combat.hero.position), combat);
        }
    }
}
