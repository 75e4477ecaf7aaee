//! The starting position and motion of each shot of a cast.

use super::{WeaponContext, cast::Cast};
use crate::{
    content::Delivery,
    geometry::{fanned, sunflower},
    run::{Motion, Shot},
    time::{TICK, Tick, at_least_one_tick},
};

/// A drone that hasn't used up its hits after this many seconds is removed.
const MAX_DRONE_SECONDS: f32 = 20.0;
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
        let (position, heading, lasts, motion) = match &source.attack(self.ctx.content).delivery {
            Delivery::Hero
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
                let lasts = at_least_one_tick(duration.at(level));
                (self.hero.position + radial * distance, radial.perp(), lasts, motion)
            }
            &Delivery::Area { ref duration, ahead, .. } => {
                let motion = Motion::Lingering { ahead };
                let centre =
                    ahead.map_or(aim_point.place, |it| self.hero.position + self.hero.facing * it);
                (centre, forward, at_least_one_tick(duration.at(level)), motion)
            }
            &Delivery::Drone { ref hits, speed, .. } => {
                let hits = hits.count(level);
                let coasts_until = now + (nth * DRONE_STAGGER).min(MAX_DRONE_STAGGER);
                let motion = Motion::Hunting { speed, hits, target: None, coasts_until };
                (origin, cast.radial(nth), at_least_one_tick(MAX_DRONE_SECONDS), motion)
            }
            Delivery::Beam { range, duration, .. } => {
                let range = range.at(level);
                let motion = Motion::Beaming { range, length: 0.0, target: aim_point.target };
                (origin, toward, at_least_one_tick(duration.at(level)), motion)
            }
            Delivery::Tower { duration } => {
                // A tower is never placed toward the camera, where it would hide the hero.
                let side = self.ctx.rng.direction();
                let beside = origin + side.with_y(-side.y.abs()) * TOWER_DISTANCE;
                let place = self.obstacles.nearest_free(beside, self.hero.body());
                (place, forward, at_least_one_tick(duration.at(level)), Motion::Standing)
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
