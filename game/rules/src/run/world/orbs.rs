//! XP orbs. No XP is ever lost: too many orbs merge into fewer, larger ones.

use crate::{
    run::{Event, Hero, tick::TickContext},
    time::TICK,
};
use glam::Vec2;
use std::cmp::Reverse;

/// The acceleration of an orb in flight, in metres per second squared, so that the hero can't
/// outrun it.
const ACCELERATION: f32 = 45.0;
/// The cell size of the first merging pass, in metres.
const FIRST_MERGE_CELL: f32 = 1.5;

#[derive(Clone, Debug)]
pub struct Orb {
    pub position: Vec2,
    /// The position one tick ago, for interpolation.
    pub previous: Vec2,
    pub xp: u64,
    /// The speed, which is zero until the hero has come near.
    pub speed: f32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Orbs {
    pub(crate) all: Vec<Orb>,
}

impl Orbs {
    pub(crate) fn drop_at(&mut self, position: Vec2, xp: u64) {
        if xp > 0 {
            self.all.push(Orb { position, previous: position, xp, speed: 0.0 });
        }
    }

    /// Drops an orb that flies to the hero at once.
    pub(crate) fn send_from(&mut self, position: Vec2, xp: u64) {
        if xp > 0 {
            self.all.push(Orb { position, previous: position, xp, speed: ACCELERATION * TICK });
        }
    }

    pub(crate) fn attract_all(&mut self) {
        self.all.iter_mut().for_each(|orb| orb.speed += ACCELERATION * TICK);
    }

    /// Moves the attracted orbs toward the hero, and returns the XP of those that arrive.
    pub(crate) fn fly(&mut self, hero: &Hero, ctx: &mut TickContext) -> u64 {
        let reach = hero.stats.pickup_radius.max(hero.radius);
        let mut xp = 0;
        self.all.retain_mut(|orb| {
            orb.previous = orb.position;
            if orb.speed == 0.0 && orb.position.distance_squared(hero.position) > reach * reach {
                return true;
            }
            orb.speed += ACCELERATION * TICK;
            orb.position = orb.position.move_towards(hero.position, orb.speed * TICK);
            let has_arrived = orb.position.distance(hero.position) <= hero.radius;
            xp += if has_arrived { orb.xp } else { 0 };
            !has_arrived
        });
        if xp > 0 {
            ctx.events.push(Event::OrbCollected { xp });
        }
        let max = ctx.content.rules.levels.most_orbs as usize;
        if self.all.len() > max {
            self.merge_down_to(max * 3 / 4);
        }
        xp
    }

    /// Merges the orbs in each cell of an ever coarser grid. The largest orb of a cell stays where
    /// it is, so none is moved into a prop. Once the cells are wider than the arena, four resting
    /// orbs are left.
    fn merge_down_to(&mut self, wanted: usize) {
        let mut size = FIRST_MERGE_CELL;
        while self.all.len() > wanted && size < 1_000.0 {
            let cell =
                |orb: &Orb| (orb.speed > 0.0, (orb.position / size).floor().as_ivec2().to_array());
            let mut placed: Vec<_> = self.all.drain(..).map(|orb| (cell(&orb), orb)).collect();
            placed.sort_by_key(|(cell, orb)| (*cell, Reverse(orb.xp)));
            placed.dedup_by(|(cell, orb), (its_cell, richest)| {
                richest.xp += if cell == its_cell { orb.xp } else { 0 };
                cell == its_cell
            });
            self.all.extend(placed.into_iter().map(|(_, orb)| orb));
            size *= 1.5;
        }
    }
}
