//! All living monsters, in one flat array with a grid for finding neighbours.

pub(crate) mod attacks;
mod effects;
pub(crate) mod grid;
mod hot_reload;
pub(crate) mod monster;
pub(crate) mod movement;
mod phases;
pub(crate) mod reactions;
pub(crate) mod spawning;
pub(crate) mod thieves;

use super::{Event, Monster, Patch, tick::TickContext};
use crate::{
    content::{self, Aftermath, Brood, Id},
    extend_branchless,
    geometry::Shape,
    time::ticks,
};
use glam::Vec2;
use grid::Grid;
use spawning::minute_events::BroodSpawn;
use thieves::Thief;

#[derive(Clone, Default)]
pub(crate) struct Horde {
    /// The monsters, sorted by serial.
    pub(crate) monsters: Vec<Monster>,
    pub(crate) next_serial: u32,
    /// The bosses' indices in `monsters`.
    pub(crate) bosses: Vec<usize>,
    /// The puddles that have yet to be added to the ground.
    pub(crate) new_puddles: Vec<Patch>,
    /// The brood spawns queued earlier in this tick.
    pub(crate) broods: Vec<BroodSpawn>,

    /// Whether any monster goes for something other than the hero.
    pub(crate) is_distracted: bool,
    /// The monsters that steal, sorted by serial.
    pub(crate) thieves: Vec<Thief>,
    pub(crate) grid: Grid,
    /// A scratch buffer for the indices of the monsters whose steering is due for an update.
    pub(crate) due: Vec<usize>,
    /// The indices of bosses, elites and monsters to remove, collected during movement. They are
    /// few, so this saves two passes over the crowd at the end of the tick.
    pub(crate) notable: Vec<usize>,
}

/// This limit is far above real play. It keeps a runaway brood, event or wave from hanging the
/// game.
pub(crate) const MAX_BOSSES: usize = 16;

impl Horde {
    /// Whether a brood or an event may spawn another boss.
    fn has_room_for_boss(&self, ctx: &TickContext) -> bool {
        self.bosses.len() < MAX_BOSSES && !ctx.content.rules.compatibility.no_summoned_bosses
    }

    /// Takes this tick's brood spawns, as far as there is `room` in the crowd. Bosses need no room.
    fn take_broods(&mut self, room: usize, ctx: &TickContext) -> Vec<BroodSpawn> {
        let is_boss = |brood: &BroodSpawn| ctx.content.monsters[brood.kind].is_boss();
        let broods = self.broods.drain(..).enumerate();
        broods
            .filter(|(nth, brood)| *nth < room || is_boss(brood))
            .map(|(_, brood)| brood)
            .collect()
    }

    pub(crate) fn spawn(&mut self, mut monster: Monster, ctx: &mut TickContext) {
        monster.serial = self.next_serial;
        self.next_serial += 1;
        if monster.is_boss() {
            self.bosses.push(self.monsters.len());
            ctx.events.push(Event::BossSpawn { monster: monster.kind, position: monster.position });
        }
        if ctx.content.monsters[monster.kind].steals.is_some() && !monster.is_dummy {
            self.thieves.push(Thief { serial: monster.serial, orbs: 0, xp: 0 });
        }
        self.monsters.push(monster);
    }

    /// Queues a brood. Unless it names a monster, it is of this `kind`.
    pub(crate) fn queue_brood(&mut self, brood: &Brood, kind: Id<content::Monster>, around: Vec2) {
        let kind = brood.monster.as_ref().map_or(kind, |it| it.id());
        self.broods.extend((0..brood.count).map(|nth| BroodSpawn { kind, around, nth }));
    }

    /// Queues the brood and the puddle that a monster of this `kind` leaves at a position.
    pub(crate) fn queue_aftermath(
        &mut self,
        aftermath: &Aftermath,
        kind: Id<content::Monster>,
        place: Vec2,
        may_breed: bool,
        ctx: &TickContext,
    ) {
        if let Some(brood) = aftermath.brood.as_ref().filter(|_| may_breed) {
            self.queue_brood(brood, kind, place);
        }
        if let Some(puddle) = &aftermath.puddle
            && let Ok(rule) = ctx.content.rules.ground_rule(&puddle.tag)
        {
            let ends = Some(ctx.now + ticks(puddle.duration));
            self.new_puddles.push(Patch { rule, centre: place, radius: puddle.radius, ends });
        }
    }

    /// Removes the killed and despawned monsters. The grid is stale until the next
    /// [`rebuild_grid`](Self::rebuild_grid).
    pub(crate) fn remove_dead(&mut self) {
        if self.notable.drain(..).any(|index| self.monsters[index].removal.is_some()) {
            self.monsters.retain(|monster| monster.removal.is_none());
            if !self.bosses.is_empty() {
                self.list_bosses();
            }
        }
    }

    fn list_bosses(&mut self) {
        self.bosses = (0..self.monsters.len()).filter(|&it| self.monsters[it].is_boss()).collect();
    }

    pub(crate) fn rebuild_grid(&mut self, spacing: f32) {
        self.grid.rebuild(&self.monsters, spacing / 2.0);
    }

    pub(crate) fn bosses(&self) -> impl Iterator<Item = &Monster> {
        self.bosses.iter().map(|&index| &self.monsters[index])
    }

    pub(crate) fn bosses_mut(&mut self) -> impl Iterator<Item = &mut Monster> {
        let first = self.bosses.first().copied().unwrap_or(self.monsters.len());
        self.monsters[first..].iter_mut().filter(|monster| monster.is_boss())
    }

    pub(crate) fn index_of(&self, serial: u32) -> Option<usize> {
        self.monsters.binary_search_by_key(&serial, |monster| monster.serial).ok()
    }

    pub(crate) fn find(&self, serial: u32) -> Option<&Monster> {
        Some(&self.monsters[self.index_of(serial)?])
    }

    pub(crate) fn living(&self, serial: u32) -> Option<&Monster> {
        self.find(serial).filter(|monster| monster.removal.is_none())
    }

    /// Returns the indices of the living monsters whose bodies overlap the shape.
    pub(crate) fn touching(&self, shape: Shape) -> impl Iterator<Item = usize> + use<> {
        let (low, high) = shape.bounds();
        let touches = |index: usize| {
            let monster = &self.monsters[index];
            (
                index,
                monster.removal.is_none() & (shape.distance(monster.position) <= monster.radius),
            )
        };
        let mut found = Vec::new();
        extend_branchless(&mut found, self.grid.around(low, high).into_iter().map(touches));
        found.into_iter()
    }

    /// Like [`touching`](Self::touching), but keeps only the `max` nearest to the shape's origin.
    pub(crate) fn nearest(&self, shape: Shape, max: usize) -> Vec<usize> {
        let distance =
            |index: usize| self.monsters[index].position.distance_squared(shape.origin());
        let mut found: Vec<_> =
            self.touching(shape).filter(|&index| !self.monsters[index].is_immune()).collect();
        found.sort_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        found.truncate(max);
        found
    }

    /// Estimates the number of monsters in a square. It is cheap enough to call for many positions.
    pub(crate) fn crowding(&self, centre: Vec2, half_side: f32) -> usize {
        self.grid.rows(centre - half_side, centre + half_side).map(|row| row.len()).sum()
    }
}
