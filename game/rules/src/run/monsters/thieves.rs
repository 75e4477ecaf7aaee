//! Monsters that run for orbs, and then away with them.

use super::Horde;
use crate::run::{
    Event, Hero, Monster,
    tick::TickContext,
    world::{obstacles::Obstacles, orbs::Orbs},
};
use crate::time::Tick;

/// The metres within which a thief notices an orb, and within which it takes one.
const SIGHT: f32 = 14.0;
const GRASP: f32 = 0.9;
/// The ticks between a thief's decisions.
const PERIOD: Tick = 6;

#[derive(Clone, Debug)]
pub(crate) struct Thief {
    pub(crate) serial: u32,
    pub(crate) orbs: u32,
    pub(crate) xp: u64,
}

impl Horde {
    /// Lets each thief take an orb, and sets its course. With nothing to take, it hunts the hero.
    pub(crate) fn steal(
        &mut self,
        hero: &Hero,
        orbs: &mut Orbs,
        obstacles: &Obstacles,
        ctx: &mut TickContext,
    ) {
        let mut thieves = std::mem::take(&mut self.thieves);
        thieves.retain_mut(|thief| {
            let Some(index) = self.index_of(thief.serial) else { return false };
            let monster = &mut self.monsters[index];
            let Some(theft) = &ctx.content.monsters[monster.kind].steals else {
                monster.rush_velocity = None;
                return false;
            };
            if monster.removal.is_some()
                || !ctx.now.wrapping_add(thief.serial).is_multiple_of(PERIOD)
            {
                return true;
            }
            let is_full = thief.orbs >= theft.orbs;
            let heading = match (!is_full).then(|| monster.nearest_orb(orbs, obstacles)).flatten() {
                Some(orb) if orbs.all[orb].position.distance(monster.position) <= GRASP => {
                    (thief.orbs, thief.xp) = (thief.orbs + 1, thief.xp + orbs.all.remove(orb).xp);
                    ctx.events
                        .push(Event::Theft { monster: monster.kind, position: monster.position });
                    return true;
                }
                Some(orb) => Some(orbs.all[orb].position - monster.position),
                None => (thief.orbs > 0).then_some(monster.position - hero.position),
            };
            monster.rush_velocity =
                heading.map(|it| it.normalize_or(monster.facing) * monster.speed);
            true
        });
        self.thieves = thieves;
    }

    /// Returns the XP that a monster has stolen.
    pub(crate) fn stolen_xp(&self, serial: u32) -> u64 {
        let found = self.thieves.binary_search_by_key(&serial, |thief| thief.serial);
        found.map_or(0, |index| self.thieves[index].xp)
    }
}

impl Monster {
    /// Returns the index of the nearest orb that lies still, if the monster can run straight to it.
    fn nearest_orb(&self, orbs: &Orbs, obstacles: &Obstacles) -> Option<usize> {
        let resting = orbs.all.iter().enumerate().filter(|(_, orb)| orb.speed == 0.0);
        let distances =
            resting.map(|(index, orb)| (index, orb.position.distance_squared(self.position)));
        let (index, squared) = distances.min_by(|a, b| a.1.total_cmp(&b.1))?;
        let is_near = squared <= SIGHT * SIGHT;
        (is_near && obstacles.is_straight(self.position, orbs.all[index].position, self.body()))
            .then_some(index)
    }
}
