//! Monsters coming out of the ground, and being removed when left far behind.

use super::{Fate, Horde, Monster};
use crate::{
    arena::{Arena, Draw, Spawner},
    content::{self, Id, Mode},
    geometry::turned,
    random::{Dice, Stream},
    run::{Hero, Moment, obstacles::Obstacles},
    scenario::Scenario,
    time::{TICK, seconds, ticks},
};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::f32::consts::{FRAC_PI_3, PI};

const TRIES_FOR_A_PLACE: usize = 12;
const MOST_EACH_TICK: f32 = 200.0;
/// Metres around a burrow.
const BURROW_MOUTH: f32 = 1.5;

#[derive(Serialize, Deserialize)]
pub(in crate::run) struct Spawning {
    dice: Dice,
    mode: Id<Mode>,
    /// The monsters that each of the arena's spawners has due; empty when they are off.
    owed: Vec<f32>,
    /// The size at which a scenario holds the crowd.
    held: u32,
}

impl Spawning {
    pub(in crate::run) fn new(
        seed: u64,
        mode: Id<Mode>,
        scenario: &Scenario,
        arena: &Arena,
    ) -> Self {
        let owed = vec![0.0; if scenario.spawners { arena.spawners.len() } else { 0 }];
        Self { dice: Dice::new(seed, Stream::Spawns), mode, owed, held: scenario.crowd }
    }

    /// Marks the monsters that have fallen too far behind.
    pub(in crate::run) fn abandon_stragglers(
        &self,
        horde: &mut Horde,
        hero: &Hero,
        moment: &Moment,
    ) {
        let limit = moment.content.rules.horde.removal_distance;
        for monster in horde.monsters.iter_mut().filter(|_| self.held == 0) {
            if monster.position.distance_squared(hero.position) > limit * limit
                && monster.lair.is_none()
            {
                monster.fate.get_or_insert(Fate::Vanished);
            }
        }
    }

    pub(in crate::run) fn advance(
        &mut self,
        arena: &Arena,
        hero: &Hero,
        horde: &mut Horde,
        obstacles: &Obstacles,
        moment: &mut Moment,
    ) {
        let (mode, time) = (&moment.content.modes[self.mode], seconds(moment.now));
        for (index, spawner) in arena.spawners.iter().enumerate().take(self.owed.len()) {
            if time < spawner.from || spawner.until.is_some_and(|until| time >= until) {
                continue;
            }
            let owed = (self.owed[index] + spawner.rate * mode.spawn_rate.at(time) * TICK)
                .min(MOST_EACH_TICK);
            self.owed[index] = owed.fract();
            let room = (mode.most_alive as usize).saturating_sub(horde.monsters.len());
            for _ in 0..room.min(owed as usize) {
                let Some(kind) = self.draw(Some(spawner), arena, moment) else { break };
                let place = |dice: &mut Dice| match spawner.burrow {
                    Some(burrow) => burrow + dice.in_ring(0.0, BURROW_MOUTH),
                    None => around(hero, dice, &moment.content.rules.horde),
                };
                if let Some(monster) = self.raise(kind, place, hero, obstacles, moment) {
                    horde.admit(monster, moment);
                }
            }
        }
        self.hold_crowd(arena, hero, horde, obstacles, moment);
    }

    /// Tops the crowd up, over a ring that is just large enough to pack it.
    fn hold_crowd(
        &mut self,
        arena: &Arena,
        hero: &Hero,
        horde: &mut Horde,
        obstacles: &Obstacles,
        moment: &mut Moment,
    ) {
        let inner = moment.content.rules.horde.safe_distance;
        let outer = (inner * inner + self.held as f32 / PI).sqrt().min(arena.radius);
        for _ in horde.monsters.len()..self.held as usize {
            let Some(kind) = self.draw(None, arena, moment) else { return };
            let place = |dice: &mut Dice| hero.position + dice.in_ring(inner, outer);
            if let Some(monster) = self.raise(kind, place, hero, obstacles, moment) {
                horde.admit(monster, moment);
            }
        }
    }

    /// A kind for the spawner; with none, any that lives in this arena at any time.
    fn draw(
        &mut self,
        spawner: Option<&Spawner>,
        arena: &Arena,
        moment: &Moment,
    ) -> Option<Id<content::Monster>> {
        let monsters = &moment.content.monsters;
        let role = match spawner.map(|spawner| &spawner.draws) {
            Some(Draw::Monster(id)) => return monsters.find(id),
            Some(Draw::Role(role)) => Some(*role),
            None => None,
        };
        let suits = |it: &content::Monster| {
            role.is_none_or(|role| it.role == role && ticks(it.spawn.from) <= moment.now)
        };
        self.dice.weighted(
            (monsters.iter())
                .filter(|(_, it)| {
                    it.boss.is_none() && it.spawn.arenas.allows(&arena.id) && suits(it)
                })
                .map(|(id, it)| (id, it.spawn.weight)),
        )
    }

    /// A monster as strong as the hour, at the first free `place` that isn't near the hero.
    fn raise(
        &mut self,
        kind: Id<content::Monster>,
        place: impl Fn(&mut Dice) -> Vec2,
        hero: &Hero,
        obstacles: &Obstacles,
        moment: &Moment,
    ) -> Option<Monster> {
        let (rules, mode, time) =
            (&moment.content.rules.horde, &moment.content.modes[self.mode], seconds(moment.now));
        let mut monster = Monster::new(kind, Vec2::ZERO, moment)
            .grown(mode.monster_hp.at(time), mode.monster_damage.at(time));
        let position = (0..TRIES_FOR_A_PLACE).map(|_| place(&mut self.dice)).find(|&position| {
            position.distance(hero.position) >= rules.safe_distance
                && obstacles.is_free(position, monster.body())
        })?;
        monster.put_at(position);
        monster.facing = (hero.position - position).normalize_or(Vec2::Y);
        monster.risen = moment.now + ticks(rules.rise);
        Some(monster)
    }
}

/// More often ahead of a hero who is moving, so that running is not safe.
fn around(hero: &Hero, dice: &mut Dice, rules: &content::HordeRules) -> Vec2 {
    let direction = match hero.velocity().try_normalize() {
        Some(heading) if dice.chance(rules.ahead) => {
            turned(heading, dice.between(-FRAC_PI_3, FRAC_PI_3))
        }
        _ => dice.direction(),
    };
    hero.position + direction * dice.between(rules.spawn_near, rules.spawn_far)
}
