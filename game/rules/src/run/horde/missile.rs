//! What monsters throw.

use crate::{
    content::{Id, Monster},
    geometry::distance_to_segment,
    run::{
        Event, Hero, Moment,
        hero::{Blow, Contact},
    },
    time::TICK,
};
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Missile {
    pub monster: Id<Monster>,
    /// An index into the monster's attacks.
    pub pattern: usize,
    pub position: Vec2,
    /// Where it was a tick ago.
    pub previous: Vec2,
    /// Metres a second.
    pub velocity: Vec2,
    pub radius: f32,
    pub(in crate::run) damage: f32,
    pub(super) metres_left: f32,
    /// Once dodged, it flies on harmlessly.
    pub(crate) is_spent: bool,
    /// Whether it was thrown at a totem or a tower.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(in crate::run) is_lured: bool,
}

impl Missile {
    /// Returns whether it flies on.
    pub(super) fn fly(&mut self, hero: &Hero, blows: &mut Vec<Blow>, moment: &mut Moment) -> bool {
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
            moment,
        );
        if contact.is_some() || !has_range {
            moment.events.push(Event::Strike { monster, pattern });
        }
        let Some(contact) = contact else { return has_range };
        blows.push(Blow { monster, pattern, damage: self.damage, contact, is_sudden: true });
        self.is_spent = true;
        has_range && (contact == Contact::DodgeOrigin || hero.is_untouchable(moment))
    }
}
