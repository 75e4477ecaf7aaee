//! The starting position and motion of each shot of a cast.

use super::{WeaponContext, cast::Cast};
use crate::{
    content::{Delivery, Growth},
    geometry::{fanned, sunflower},
    run::{Motion, Shot},
    time::{MAX_SECONDS, TICK, Tick, at_least_one_tick, ticks},
};

/// A drone, a boomerang or a ricochet that is still under way after this many seconds is removed.
const MAX_FLIGHT_SECONDS: f32 = 20.0;
/// The delay between the strikes of one cast, in ticks.
const STRIKE_STAGGER: Tick = 5;
/// Each drone flies outward this many ticks longer than the one before, so that they spread out.
const DRONE_STAGGER: Tick = 6;
const MAX_DRONE_STAGGER: Tick = 30;
/// The distance from a cast's origin to its tower, in metres.
const TOWER_DISTANCE: f32 = 2.0;

fn flight_ticks(metres: f32, speed: f32) -> Tick {
    (metres / (speed * TICK)).ceil() as Tick
}

impl WeaponContext<'_, '_> {
    /// Creates the `nth` shot of a cast. Returns `None` for an instant delivery.
    pub(super) fn launch(&mut self, cast: &Cast, nth: u32) -> Option<Shot> {
        let Cast { source, count, radius, forward, .. } = *cast;
        let (origin, level, now) = (cast.origin.place, source.level, self.ctx.now);
        let (aim_point, round) = cast.aim_point(nth);
        let toward = (aim_point.place - origin).normalize_or(self.hero.facing);
        let lasting = |seconds: &Growth| at_least_one_tick(seconds.at(level) * cast.duration);
        let staying =
            |seconds: &Option<Growth>| seconds.as_ref().map_or(ticks(MAX_SECONDS), lasting);
        let (position, heading, lasts, motion) = match &source.attack(self.ctx.content).delivery {
            Delivery::Hero
            | Delivery::Victim
            | Delivery::Fan { .. }
            | Delivery::Ring { .. }
            | Delivery::Chain { .. } => {
                return None;
            }
            &Delivery::Projectile {
                ref pierce, ref range, speed, spread, around, homing, ..
            } => {
                let heading = if around { cast.radial(nth) } else { fanned(toward, round, spread) };
                let (pierce, range) = (pierce.count(level), range.at(level));
                let (metres, motion) = if homing {
                    (range, Motion::Homing { speed, pierce, target: aim_point.target })
                } else {
                    let metres = self.obstacles.cast_shot(origin, heading, range);
                    (metres, Motion::Flying { speed, metres, pierce: Some(pierce) })
                };
                (origin, heading, flight_ticks(metres, speed), motion)
            }
            &Delivery::Charge { ref range, speed, run_up, .. } => {
                let metres = range.at(level);
                let abreast = (nth as f32 - (count - 1) as f32 / 2.0) * 1.9 * radius;
                // The charges run in a wedge formation.
                let behind = metres * run_up + abreast.abs() * 0.5;
                let start = origin + forward.perp() * abreast - forward * behind;
                let motion = Motion::Flying { speed, metres, pierce: None };
                (start, forward, flight_ticks(metres, speed), motion)
            }
            Delivery::Strike { delay, lobbed, .. } => {
                let lasts = at_least_one_tick(*delay) + nth * STRIKE_STAGGER;
                let motion = Motion::Falling { thrown_from: lobbed.then_some(origin) };
                (aim_point.place + sunflower(round, radius), toward, lasts, motion)
            }
            Delivery::Orbit { distance, duration, turn, .. } => {
                let (distance, radial) = (distance.at(level), cast.radial(nth));
                let motion = Motion::Orbiting { distance, turn: at_least_one_tick(*turn) };
                let lasts = lasting(duration);
                (self.hero.position + radial * distance, radial.perp(), lasts, motion)
            }
            &Delivery::Area { ref duration, ahead, .. } => {
                let motion = Motion::Lingering { ahead };
                let centre =
                    ahead.map_or(aim_point.place, |it| self.hero.position + self.hero.facing * it);
                (centre, forward, lasting(duration), motion)
            }
            &Delivery::Drone { ref hits, speed, .. } => {
                let hits = hits.count(level);
                let coasts_until = now + (nth * DRONE_STAGGER).min(MAX_DRONE_STAGGER);
                let motion = Motion::Hunting { speed, hits, target: None, coasts_until };
                (origin, cast.radial(nth), at_least_one_tick(MAX_FLIGHT_SECONDS), motion)
            }
            Delivery::Beam { range, duration, .. } => {
                let range = range.at(level);
                let motion = Motion::Beaming { range, length: 0.0, target: aim_point.target };
                (origin, toward, lasting(duration), motion)
            }
            Delivery::Tower { duration } => {
                // A tower is never placed toward the camera, where it would hide the hero.
                let side = self.ctx.rng.direction();
                let beside = origin + side.with_y(-side.y.abs()) * TOWER_DISTANCE;
                let place = self.obstacles.nearest_free(beside, self.hero.body());
                (place, forward, lasting(duration), Motion::Standing)
            }
            &Delivery::Boomerang { ref range, speed, spread, .. } => {
                let motion = Motion::Returning { speed, metres: range.at(level) };
                (origin, fanned(toward, round, spread), ticks(MAX_FLIGHT_SECONDS), motion)
            }
            &Delivery::Ricochet { ref bounces, ref range, speed, .. } => {
                let (bounces, range) = (bounces.count(level), range.at(level));
                let motion = Motion::Bouncing { speed, bounces, range, target: aim_point.target };
                (origin, toward, ticks(MAX_FLIGHT_SECONDS), motion)
            }
            Delivery::Mine { duration, delay, .. } => {
                let place = self
                    .obstacles
                    .nearest_free(aim_point.place + sunflower(round, radius), self.hero.body());
                (place, forward, lasting(duration), Motion::Waiting { armed: now + ticks(*delay) })
            }
            Delivery::Aura { duration, .. } => {
                (self.hero.position, forward, staying(duration), Motion::Surrounding)
            }
            Delivery::Companion { hp, duration, .. } => {
                let place =
                    self.obstacles.nearest_free(origin + cast.radial(nth), self.hero.body());
                let motion =
                    Motion::Following { hp: hp.at(level), target: None, bites: now, rank: nth };
                (place, cast.radial(nth), staying(duration), motion)
            }
            Delivery::Decoy { lure, hp, duration } => {
                let starts_at_hero = source.attack(self.ctx.content).trigger.starts_at_hero();
                let dodge = self.hero.dodge.as_ref().filter(|_| starts_at_hero);
                let motion = Motion::Luring { hp: hp.at(level), lure: lure.at(level) };
                (
                    dodge.map_or(origin, |dodge| dodge.origin),
                    self.hero.facing,
                    lasting(duration),
                    motion,
                )
            }
        };
        let (previous, ends, already_hit) = (position, now + lasts, Vec::new());
        Some(Shot {
            source,
            position,
            previous,
            heading,
            radius,
            began: now,
            ends,
            motion,
            already_hit,
        })
    }
}
