//! Firing an attack: each delivery hits at once or launches shots.

use super::{CastOrigin, WeaponContext, payload::Knockback, target::AimPoint};
use crate::{
    content::Delivery,
    geometry::{Shape, turned},
    run::{AttackSource, Event, Monster},
};
use glam::Vec2;
use std::f32::consts::TAU;

/// One firing of an attack.
pub(super) struct Cast {
    pub(super) source: AttackSource,
    pub(super) origin: CastOrigin,
    pub(super) count: u32,
    pub(super) radius: f32,
    /// A factor on how long its shots last.
    pub(super) duration: f32,
    /// The direction toward the first aim point.
    pub(super) forward: Vec2,
    aim_points: Vec<AimPoint>,
}

impl Cast {
    /// Returns the `nth` shot's aim point. With more shots than aim points they are reused in
    /// order, and the second value counts the completed rounds.
    pub(super) fn aim_point(&self, nth: u32) -> (AimPoint, u32) {
        (self.aim_points[nth as usize % self.aim_points.len()], nth / self.aim_points.len() as u32)
    }

    /// Returns the direction of the `nth` shot when the shots are spread evenly around a circle.
    pub(super) fn radial(&self, nth: u32) -> Vec2 {
        turned(self.forward, TAU * nth as f32 / self.count as f32)
    }
}

impl WeaponContext<'_, '_> {
    /// Fires an attack, and returns whether it fired. One that needs a target and has none doesn't.
    pub(super) fn cast(&mut self, source: AttackSource, origin: CastOrigin) -> bool {
        let Some(cast) = self.prepare(source, origin) else { return false };
        let Cast { source, count, radius, .. } = cast;
        self.ctx.events.push(Event::Fire { source, position: origin.place });
        self.apply_outcomes(source, origin);
        self.output.contagious = origin.victim;
        match &source.attack(self.ctx.content).delivery {
            Delivery::Hero => self.apply_to_hero(source),
            Delivery::Victim => {
                if let Some(index) = origin.victim.and_then(|serial| self.horde.index_of(serial)) {
                    let Monster { position: centre, radius, .. } = self.horde.monsters[index];
                    self.ctx
                        .events
                        .push(Event::Burst { source, shape: Shape::Circle { centre, radius } });
                    self.hit(source, index, Knockback::From(self.hero.position));
                }
            }
            Delivery::Ring { .. } => {
                self.burst(source, Shape::Circle { centre: origin.place, radius });
            }
            Delivery::Fan { angle, .. } => {
                let (apex, half_angle) = (origin.place, angle.at(source.level).to_radians() / 2.0);
                for direction in (0..count).map(|nth| cast.radial(nth)) {
                    self.burst(source, Shape::Fan { apex, direction, radius, half_angle });
                }
            }
            Delivery::Chain { jumps, range, .. } => {
                self.chain(&cast, jumps.count(source.level), range.at(source.level));
            }
            _ => {
                for nth in origin.standing..count {
                    let shot = self.launch(&cast, nth);
                    self.output.launched.extend(shot);
                }
            }
        }
        self.output.contagious = None;
        true
    }

    /// Returns how many shots an attack has and their radius, with the stats applied.
    pub(super) fn count_and_radius(&self, source: AttackSource) -> (u32, f32) {
        let (attack, stats) = (source.attack(self.ctx.content), self.stats_of(source.owner));
        let extra = if attack.takes_extra_shots() { stats.extra_shots as u32 } else { 0 };
        let count = attack.delivery.count().map_or(1, |count| count.count(source.level) + extra);
        (count, attack.delivery.radius().map_or(0.0, |radius| radius.at(source.level) * stats.area))
    }

    fn prepare(&mut self, source: AttackSource, origin: CastOrigin) -> Option<Cast> {
        let (attack, hero) = (source.attack(self.ctx.content), &*self.hero);
        let (delivery, (count, radius)) = (&attack.delivery, self.count_and_radius(source));
        if matches!(delivery, Delivery::Hero) && hero.position.distance(origin.place) > attack.reach
        {
            return None;
        }
        let aim_points = self.aim_points(attack, origin, count as usize);
        let forward = (aim_points.first()?.place - origin.place).normalize_or(hero.facing);
        self.casts = self.casts.wrapping_add(1);
        let source = AttackSource { cast: self.casts, ..source };
        let duration = self.stats_of(source.owner).duration;
        Some(Cast { source, origin, count, radius, duration, forward, aim_points })
    }

    /// Hits everything in a shape at once.
    pub(super) fn burst(&mut self, source: AttackSource, shape: Shape) {
        self.ctx.events.push(Event::Burst { source, shape });
        self.hit_all(source, shape);
    }

    pub(super) fn hit_all(&mut self, source: AttackSource, shape: Shape) {
        let victims = match &source.attack(self.ctx.content).victims {
            Some(max) => self.horde.nearest(shape, max.count(source.level) as usize),
            None => self.horde.touching(shape).collect(),
        };
        for index in victims {
            self.hit(source, index, Knockback::From(shape.origin()));
        }
    }
}
