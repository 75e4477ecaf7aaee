//! All living monsters, in one flat array with a grid for finding neighbours.

mod ailments;
mod assault;
mod crowd;
mod difficulty;
mod gait;
mod grid;
mod missile;
mod monster;
mod muster;
mod ration;
mod retune;
mod sandbox;
mod separation;
mod spawning;
mod surges;
mod telegraph;

pub(super) use assault::Assaults;
pub use assault::{Assault, Phase};
pub(super) use difficulty::Difficulty;
pub use missile::Missile;
pub(super) use monster::Fate;
pub use monster::{Lair, Monster};
pub(super) use sandbox::Pack;
pub(super) use spawning::Spawning;

use super::{Event, Moment, Patch};
use crate::{
    content::{self, Aftermath, Id},
    geometry::Shape,
    sift,
    time::ticks,
};
use glam::Vec2;
use grid::Grid;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Horde {
    /// In the order of their serial numbers.
    pub(super) monsters: Vec<Monster>,
    next_serial: u32,
    /// Indices into `monsters`.
    pub(super) bosses: Vec<usize>,
    /// Puddles that are yet to reach the ground.
    pub(super) spills: Vec<Patch>,
    /// Called for earlier in this tick.
    #[serde(skip)]
    births: Vec<surges::Birth>,
    /// This tick's attacks on a totem or a tower: the shapes and damage of each.
    #[serde(skip)]
    pub(super) sieges: Vec<(Vec<Shape>, f32)>,
    #[serde(skip)]
    grid: Grid,
    /// Room for the indices of those that decide next.
    #[serde(skip)]
    due: Vec<usize>,
    /// Indices, noted while the crowd walks: bosses, elites and the fallen. Few of a crowd are, and
    /// this spares the end of the tick two passes over it.
    #[serde(skip)]
    pub(super) notable: Vec<usize>,
}

/// Far above real play; it keeps a runaway brood, event or wave from hanging the game.
pub(super) const MOST_BOSSES: usize = 16;

impl Horde {
    /// Whether a brood or an event may raise another boss.
    fn has_room_for_boss(&self, moment: &Moment) -> bool {
        self.bosses.len() < MOST_BOSSES && !moment.content.rules.compatibility.no_summoned_bosses
    }

    /// This tick's broods, as far as there is `room` in the crowd. Bosses need none.
    fn take_births(&mut self, room: usize, moment: &Moment) -> Vec<surges::Birth> {
        let is_boss = |birth: &surges::Birth| moment.content.monsters[birth.kind].boss.is_some();
        let births = self.births.drain(..).enumerate();
        births
            .filter(|(nth, birth)| *nth < room || is_boss(birth))
            .map(|(_, birth)| birth)
            .collect()
    }

    pub(super) fn admit(&mut self, mut monster: Monster, moment: &mut Moment) {
        monster.serial = self.next_serial;
        self.next_serial += 1;
        if monster.lair.is_some() {
            self.bosses.push(self.monsters.len());
            moment
                .events
                .push(Event::BossSpawn { monster: monster.kind, position: monster.position });
        }
        self.monsters.push(monster);
    }

    /// Calls for what a monster of this `kind` leaves at a place.
    pub(super) fn leave(
        &mut self,
        aftermath: &Aftermath,
        kind: Id<content::Monster>,
        place: Vec2,
        may_breed: bool,
        moment: &Moment,
    ) {
        if let Some(brood) = aftermath.brood.as_ref().filter(|_| may_breed) {
            let kind = brood.monster.as_ref().map_or(kind, |it| it.id());
            self.births.extend((0..brood.count).map(|nth| surges::Birth {
                kind,
                around: place,
                nth,
            }));
        }
        if let Some(puddle) = &aftermath.puddle
            && let Ok(rule) = moment.content.rules.ground_rule(&puddle.tag)
        {
            let ends = Some(moment.now + ticks(puddle.duration));
            self.spills.push(Patch { rule, centre: place, radius: puddle.radius, ends });
        }
    }

    /// Until the next [`index`](Self::index), the grid is then out of date.
    pub(super) fn remove_fallen(&mut self) {
        if self.notable.drain(..).any(|index| self.monsters[index].fate.is_some()) {
            self.monsters.retain(|monster| monster.fate.is_none());
            if !self.bosses.is_empty() {
                self.list_bosses();
            }
        }
    }

    fn list_bosses(&mut self) {
        self.bosses =
            (0..self.monsters.len()).filter(|&it| self.monsters[it].lair.is_some()).collect();
    }

    pub(super) fn index(&mut self) {
        self.grid.rebuild(&self.monsters);
    }

    pub(super) fn bosses(&self) -> impl Iterator<Item = &Monster> {
        self.bosses.iter().map(|&index| &self.monsters[index])
    }

    pub(super) fn bosses_mut(&mut self) -> impl Iterator<Item = &mut Monster> {
        let first = self.bosses.first().copied().unwrap_or(self.monsters.len());
        self.monsters[first..].iter_mut().filter(|monster| monster.lair.is_some())
    }

    pub(super) fn find(&self, serial: u32) -> Option<&Monster> {
        let index = self.monsters.binary_search_by_key(&serial, |monster| monster.serial).ok()?;
        Some(&self.monsters[index])
    }

    pub(super) fn living(&self, serial: u32) -> Option<&Monster> {
        self.find(serial).filter(|monster| monster.fate.is_none())
    }

    /// The indices of the living monsters whose bodies overlap the shape.
    pub(super) fn touching(&self, shape: Shape) -> impl Iterator<Item = usize> + use<> {
        let (low, high) = shape.bounds();
        let touches = |index: usize| {
            let monster = &self.monsters[index];
            (index, monster.fate.is_none() & (shape.distance(monster.position) <= monster.radius))
        };
        let mut found = Vec::new();
        sift(&mut found, self.grid.around(low, high).into_iter().map(touches));
        found.into_iter()
    }

    /// Like [`touching`](Self::touching), but only the `most` nearest to the shape's origin.
    pub(super) fn nearest(&self, shape: Shape, most: usize) -> Vec<usize> {
        let distance =
            |index: usize| self.monsters[index].position.distance_squared(shape.origin());
        let mut found: Vec<_> =
            self.touching(shape).filter(|&index| !self.monsters[index].is_warded()).collect();
        found.sort_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        found.truncate(most);
        found
    }

    /// Roughly how many monsters stand in a square: cheap enough to ask of many places.
    pub(super) fn crowding(&self, centre: Vec2, half_side: f32) -> usize {
        self.grid.rows(centre - half_side, centre + half_side).map(|row| row.len()).sum()
    }
}
