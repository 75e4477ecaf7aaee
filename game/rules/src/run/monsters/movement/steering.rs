//! What a walking monster keeps between ticks. Looking at its neighbours and finding its way is
//! most of what a monster costs, so only those near the hero do it every tick. The others hold
//! their step in between, and so move as smoothly.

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

/// Metres from the hero within which a monster decides in every tick.
const CLOSE: f32 = 5.0;
/// Metres from the hero beyond which a monster is well out of sight.
const FAR: f32 = 24.0;
/// Metres beyond which stragglers are usually removed, so that only a vast crowd has any.
const DISTANT: f32 = 2.0 * FAR;
/// Ticks between the decisions of the others.
const ON_SCREEN: Tick = 2;
const OFF_SCREEN: Tick = 4;
const FAR_OFF: Tick = 8;
const IN_THE_DISTANCE: Tick = 16;

#[derive(Clone, Debug, Default)]
pub(crate) struct SteeringCache {
    /// Metres a tick.
    pub(crate) step: Vec2,
    /// The tick of its next decision.
    pub(crate) due: Tick,
    /// From larger bodies, since its last decision.
    pub(crate) pressed: Pressure,
    /// It touches no prop while it is within `room` metres of this place.
    pub(crate) checked: Vec2,
    pub(crate) room: f32,
}

impl SteeringCache {
    /// For when the props or its body have changed.
    pub(crate) fn forget_room(&mut self) {
        (self.checked, self.room) = Default::default();
    }

    /// Like [`Obstacles::nearest_free`], which it seldom has to ask.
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
    /// Sets when it decides next, and returns the ticks between its decisions.
    pub(crate) fn plan_next_decision(&mut self, hero: Vec2, now: Tick) -> Tick {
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
        // They take turns, so that all ticks cost the same.
        self.steering.due = now + period - now.wrapping_add(self.serial) % period;
        period
    }
}
