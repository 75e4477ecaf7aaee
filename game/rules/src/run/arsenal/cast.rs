//! Firing an attack: each delivery hits at once or launches shots.

use super::{Fight, Motion, Shot, Source, payload::Thrust};
use crate::{
    content::Delivery,
    geometry::{Shape, fanned, sunflower, turned},
    run::Event,
    time::{TICK, Tick, at_least_one_tick},
};
use glam::Vec2;
use std::f32::consts::TAU;

/// A drone that can't finish its hunt in this many seconds is recalled.
const LONGEST_HUNT: f32 = 20.0;
/// Ticks between the strikes of one cast.
const STRIKE_STAGGER: Tick = 5;

impl Fight<'_, '_> {
    /// Returns whether it fired: an attack that needs a target and has none doesn't.
    pub(super) fn cast(&mut self, source: Source, origin: Vec2, aim: Option<Vec2>) -> bool {
        let (attack, level) = (source.attack(self.moment.content), source.level);
        let count = attack.delivery.count().map_or(1, |count| count.count(level));
        let radius = attack.delivery.radius().map_or(0.0, |radius| radius.at(level));
        let marks = self.marks(attack, origin, aim, count as usize);
        if marks.is_empty() {
            return false;
        }
        self.moment.events.push(Event::Fire { source, position: origin });

        let (now, facing) = (self.moment.now, self.hero.facing);
        let toward = |mark: Vec2| (mark - origin).normalize_or(facing);
        let forward = toward(marks[0]);
        let shot = |position, heading, lasts: Tick, motion| Shot {
            source,
            position,
            previous: position,
            heading,
            radius,
            began: now,
            ends: now + lasts,
            motion,
            struck: Vec::new(),
        };
        let flight = |metres: f32, speed: f32| (metres / (speed * TICK)).ceil() as Tick;
        for nth in 0..count {
            // With more shots than marks, the marks are gone through again.
            let (mark, round) = (marks[nth as usize % marks.len()], nth / marks.len() as u32);
            let around = TAU * nth as f32 / count as f32;
            let launched = match &attack.delivery {
                Delivery::Hero => {
                    self.bless(source);
                    continue;
                }
                Delivery::Fan { angle, .. } => {
                    let (direction, half_angle) =
                        (turned(forward, around), angle.at(level).to_radians() / 2.0);
                    self.burst(source, Shape::Fan { apex: origin, direction, radius, half_angle });
                    continue;
                }
                Delivery::Ring { .. } => {
                    self.burst(source, Shape::Circle { centre: origin, radius });
                    continue;
                }
                Delivery::Projectile { pierce, range, speed, spread, .. } => {
                    let heading = fanned(toward(mark), round, *spread);
                    let metres = self.obstacles.clear_shot(origin, heading, range.at(level));
                    let motion =
                        Motion::Flying { speed: *speed, metres, pierce: Some(pierce.count(level)) };
                    shot(origin, heading, flight(metres, *speed), motion)
                }
                Delivery::Charge { range, speed, .. } => {
                    let abreast = (nth as f32 - (count - 1) as f32 / 2.0) * 1.9 * radius;
                    let motion =
                        Motion::Flying { speed: *speed, metres: range.at(level), pierce: None };
                    shot(
                        origin + forward.perp() * abreast,
                        forward,
                        flight(range.at(level), *speed),
                        motion,
                    )
                }
                Delivery::Strike { delay, .. } => {
                    let lasts = at_least_one_tick(*delay) + nth * STRIKE_STAGGER;
                    shot(mark + sunflower(round, radius), toward(mark), lasts, Motion::Falling)
                }
                Delivery::Orbit { distance, duration, turn, .. } => {
                    let (distance, spoke) = (distance.at(level), turned(forward, around));
                    let motion = Motion::Orbiting { distance, turn: at_least_one_tick(*turn) };
                    shot(
                        self.hero.position + spoke * distance,
                        spoke.perp(),
                        at_least_one_tick(duration.at(level)),
                        motion,
                    )
                }
                Delivery::Area { duration, interval, ahead, .. } => {
                    let motion =
                        Motion::Lingering { interval: at_least_one_tick(*interval), ahead: *ahead };
                    let centre = ahead.map_or(mark, |ahead| self.hero.position + facing * ahead);
                    shot(centre, forward, at_least_one_tick(duration.at(level)), motion)
                }
                Delivery::Drone { hits, speed, .. } => {
                    let motion = Motion::Hunting {
                        speed: *speed,
                        hits: hits.count(level),
                        prey: None,
                        coasts_until: now,
                    };
                    shot(origin, turned(forward, around), at_least_one_tick(LONGEST_HUNT), motion)
                }
            };
            self.launched.push(launched);
        }
        true
    }

    /// Hits everything in a shape at once.
    pub(super) fn burst(&mut self, source: Source, shape: Shape) {
        self.moment.events.push(Event::Burst { source, shape });
        self.hit_all(source, shape);
    }

    pub(super) fn hit_all(&mut self, source: Source, shape: Shape) {
        for index in self.horde.touching(shape).collect::<Vec<_>>() {
            self.hit(source, index, Thrust::From(shape.origin()));
        }
    }
}
