//! The hero's allies: how a companion hunts and follows, and how any of them takes a hit.

use super::{WeaponContext, pursuit::SEARCH_PERIOD};
use crate::{
    content::Delivery,
    geometry::{Shape, steered, sunflower, turned},
    run::{Event, Motion, Shot, tick::TickContext},
    time::{TICK, at_least_one_tick},
};
use glam::Vec2;

/// The distance from a victim's edge at which a companion stops and bites, in metres.
const BITE_DISTANCE: f32 = 0.5;
/// The distance between the places of idle companions, in metres.
const SPACING: f32 = 2.2;
/// How much faster a companion runs while it is out of its reach of the hero.
const CATCH_UP: f32 = 2.0;

impl Shot {
    /// Whether it counts for the scaling by companions.
    pub(crate) fn is_companion(&self) -> bool {
        matches!(self.motion, Motion::Following { .. } | Motion::Standing)
    }

    pub(crate) fn take_hit(&mut self, damage: f32, ctx: &mut TickContext) {
        let is_fatal = match &mut self.motion {
            Motion::Following { hp, .. } | Motion::Luring { hp, .. } => {
                *hp = (*hp - damage).max(0.0);
                *hp <= 0.0
            }
            _ => true,
        };
        if is_fatal {
            self.ends = ctx.now;
        }
        ctx.events.push(Event::AllyHit { source: self.source, position: self.position, is_fatal });
    }

    pub(super) fn advance_companion(&mut self, combat: &mut WeaponContext) {
        let (now, attack) = (combat.ctx.now, self.source.attack(combat.ctx.content));
        let (
            Motion::Following { hp, target, mut bites, rank },
            &Delivery::Companion { speed, interval, .. },
        ) = (self.motion, &attack.delivery)
        else {
            return;
        };
        let home = combat.hero.position;
        let is_in_reach = |serial: &u32| {
            let monster = combat.horde.living(*serial);
            monster.is_some_and(|it| {
                !it.is_immune() && it.position.distance(home) <= attack.reach + it.radius
            })
        };
        let target = target.filter(is_in_reach).or_else(|| {
            let is_searching = (self.age(now) + rank).is_multiple_of(SEARCH_PERIOD);
            Some(is_searching.then(|| self.track(None, combat))??.0)
        });
        let victim = target.and_then(|serial| combat.horde.find(serial));
        let (goal, stops_at) = match victim {
            Some(victim) => (victim.position, victim.radius + BITE_DISTANCE),
            // Each cast has its own bearing, or companions of the same rank would stand in one place.
            None => (
                home + turned(sunflower(rank + 2, SPACING), (self.source.cast % 44) as f32),
                BITE_DISTANCE,
            ),
        };
        let haste = if self.position.distance(home) > attack.reach { CATCH_UP } else { 1.0 };
        let (toward, distance) = (goal - self.position).normalize_and_length();
        let (body, step) = (combat.hero.body(), (speed * haste * TICK).min(distance - stops_at));
        if step > 0.0 {
            // It shares the horde's flow field to the hero, and needs none of its own.
            let is_straight = combat.obstacles.is_straight(self.position, goal, body);
            let way = match is_straight {
                true => combat.obstacles.steer_around(self.position, goal, body),
                false => combat.obstacles.way_to(self.position, home, body),
            };
            self.position = combat.obstacles.nearest_free(self.position + way * step, body);
        }
        if toward != Vec2::ZERO && (step > 0.0 || target.is_some()) {
            self.heading = steered(self.heading, toward, 0.3);
        }
        if target.is_some() && now >= bites && distance <= stops_at + BITE_DISTANCE {
            bites = now + at_least_one_tick(interval);
            combat.burst(self.source, Shape::Circle { centre: goal, radius: self.radius });
        }
        self.motion = Motion::Following { hp, target, bites, rank };
    }
}
