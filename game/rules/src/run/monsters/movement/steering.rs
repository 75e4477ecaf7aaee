//! Level of detail for steering. Neighbour queries and obstacle avoidance are most of a monster's
//! cost, so only monsters near the hero update them every tick. The others repeat a cached step in
//! between, so they move just as smoothly.

use super::separation::Pressure;
use crate::{
    geometry::on_screen,
    run::{
        Monster,
        world::obstacles::{Body, Obstacles},
    },
    time::Tick,
};
use glam::Vec2;

/// Within this many metres of the hero, a monster updates its steering in every tick.
const CLOSE: f32 = 5.0;
/// Beyond this many metres from the hero, a monster is well out of sight.
const FAR: f32 = 24.0;
/// Stragglers usually despawn before this many metres, so only a huge crowd has monsters beyond it.
const DISTANT: f32 = 2.0 * FAR;
/// The ticks between steering updates at each lower level of detail.
const ON_SCREEN: Tick = 2;
const OFF_SCREEN: Tick = 4;
const FAR_OFF: Tick = 8;
const IN_THE_DISTANCE: Tick = 16;

#[derive(Clone, Debug, Default)]
pub(crate) struct SteeringCache {
    /// The cached step, in metres per tick.
    pub(crate) step: Vec2,
    /// The tick of the next steering update.
    pub(crate) due: Tick,
    /// The pressure from larger bodies since the last update.
    pub(crate) pending_pressure: Pressure,
    /// The monster touches no prop while it is within `room` metres of this position.
    pub(crate) checked: Vec2,
    pub(crate) room: f32,
}

impl SteeringCache {
    /// Invalidates the cached clearance. Call it when the props or the monster's body have changed.
    pub(crate) fn invalidate_clearance(&mut self) {
        (self.checked, self.room) = Default::default();
    }

    /// Like [`Obstacles::nearest_free`], but the cached clearance usually saves the query.
    #[inline]
    pub(crate) fn nearest_free(&mut self, place: Vec2, body: Body, obstacles: &Obstacles) -> Vec2 {
        if place.distance_squared(self.checked) < self.room * self.room {
            return place;
        }
        (self.checked, self.room) = (place, obstacles.room(place, body));
        if self.room > 0.0 { place } else { obstacles.nearest_free(place, body) }
    }
}

impl Monster {
    /// Schedules the next steering update, and returns the ticks between updates.
    pub(crate) fn schedule_steering(&mut self, hero: Vec2, now: Tick) -> Tick {
        let is_busy = self.attack.is_some() || self.is_boss();
        let squared = self.position.distance_squared(hero);
        let period = if is_busy || squared < CLOSE * CLOSE {
            1
        } else if on_screen(hero, self.position) {
            ON_SCREEN
        } else if squared < FAR * FAR {
            OFF_SCREEN
        } else if squared < DISTANT * DISTANT || !self.is_ordinary() {
            FAR_OFF
        } else {
            IN_THE_DISTANCE
        };
        // Updates are staggered by serial, so that all ticks cost the same.
        self.steering.due = now + period - now.wrapping_add(self.serial) % period;
        period
    }
}
