//! Monsters' projectiles.

use crate::{
    content::{Id, Monster},
    geometry::distance_to_segment,
    run::{
        Event, Hero,
        combat::{
            hits::{Hit, HitSource, HitTarget},
            structures::Structures,
        },
        tick::TickContext,
    },
    time::TICK,
};
use glam::Vec2;

#[derive(Clone, Debug)]
pub struct Missile {
    pub monster: Id<Monster>,
    /// The serial of the monster that threw it.
    pub(crate) thrower: Option<u32>,
    /// An index into the monster's attacks.
    pub pattern: usize,
    pub position: Vec2,
    /// The position one tick ago, for interpolation.
    pub previous: Vec2,
    /// The velocity, in metres per second.
    pub velocity: Vec2,
    pub radius: f32,
    pub(crate) damage: f32,
    pub(crate) metres_left: f32,
    /// Whether the missile has been dodged, after which it flies on harmlessly.
    pub(crate) is_spent: bool,
    /// Whether the missile was thrown at a totem or an ally.
    pub(crate) targets_structure: bool,
}

impl Missile {
    /// Moves the missile and tests it against the hero. Returns whether it is still in flight.
    pub(crate) fn fly(&mut self, hero: &Hero, hits: &mut Vec<Hit>, ctx: &mut TickContext) -> bool {
        let step = (self.velocity * TICK).clamp_length_max(self.metres_left);
        self.previous = self.position;
        self.position += step;
        self.metres_left -= self.velocity.length() * TICK;
        let has_range = self.metres_left > 0.0;
        if self.is_spent {
            return has_range;
        }
        let (monster, pattern, reach) = (self.monster, self.pattern, self.radius + hero.radius);
        let contact = hero.contact(
            |place| distance_to_segment(place, self.previous, self.position) <= reach,
            ctx,
        );
        if contact.is_some() || !has_range {
            ctx.events.push(Event::Strike { monster, pattern });
        }
        let Some(contact) = contact else { return has_range };
        hits.push(self.hit(contact));
        self.is_spent = true;
        has_range && (contact == HitTarget::DodgeOrigin || hero.lets_missiles_pass(ctx))
    }

    /// Returns whether the missile was thrown at a structure and has hit one in this tick.
    pub(crate) fn strike(&self, structures: &mut Structures, hits: &mut Vec<Hit>) -> bool {
        if !self.targets_structure {
            return false;
        }
        let distance =
            |place| distance_to_segment(place, self.previous, self.position) - self.radius;
        let targets = structures.hit_by(distance, self.damage);
        hits.extend(targets.iter().map(|&target| self.hit(target)));
        !targets.is_empty()
    }

    fn hit(&self, target: HitTarget) -> Hit {
        Hit {
            source: HitSource::Pattern { monster: self.monster, pattern: self.pattern },
            attacker: self.thrower,
            damage: self.damage,
            target,
            allows_perfect_dodge: true,
        }
    }
}
