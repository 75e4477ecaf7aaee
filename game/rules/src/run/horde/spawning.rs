//! Monsters coming out of the ground, and being removed when left far behind.

use super::{Difficulty, Fate, Horde, Monster};
use crate::{
    arena::{Arena, Draw, Spawner},
    content::{self, Action, Content, Id, Surge},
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
/// Seconds.
const LONGEST_RUSH: f32 = 12.0;
/// Metres around a burrow.
const BURROW_MOUTH: f32 = 1.5;

#[derive(Clone, Serialize, Deserialize)]
pub(in crate::run) struct Spawning {
    pub(in crate::run) dice: Dice,
    pub(in crate::run) difficulty: Difficulty,
    pub(super) last_surge: Option<Id<Surge>>,
    /// How many elites had fallen due when a spawner last raised one.
    elites: u32,
    /// The monsters that each of the arena's spawners has due; empty when they are off.
    owed: Vec<f32>,
    /// The size at which a scenario holds the crowd.
    held: u32,
}

impl Spawning {
    pub(in crate::run) fn new(
        seed: u64,
        difficulty: Difficulty,
        scenario: &Scenario,
        arena: &Arena,
    ) -> Self {
        let owed = vec![0.0; if scenario.spawners { arena.spawners.len() } else { 0 }];
        Self {
            dice: Dice::new(seed, Stream::Spawns),
            difficulty,
            last_surge: None,
            elites: 0,
            owed,
            held: scenario.crowd,
        }
    }

    /// Whether monsters come by the clock, as they do outside a scenario.
    pub(in crate::run) fn is_scheduled(&self) -> bool {
        !self.owed.is_empty()
    }

    /// Stops the spawners, or starts them.
    pub(in crate::run) fn toggle(&mut self, arena: &Arena) {
        self.owed = vec![0.0; if self.is_scheduled() { 0 } else { arena.spawners.len() }];
    }

    /// How many more may be alive.
    pub(super) fn room(&self, horde: &Horde, moment: &Moment) -> usize {
        let most = moment.content.modes[self.difficulty.mode].most_alive.max(self.held);
        (most as usize).saturating_sub(horde.monsters.len())
    }

    pub(super) fn ennoble(&mut self, monster: &mut Monster, moment: &Moment) {
        let affixes = moment.content.rules.elites.as_ref().map_or(0, |rules| rules.affixes.len());
        if let Some(affix) = self.dice.weighted((0..affixes).map(|affix| (affix, 1.0))) {
            monster.ennoble(affix, moment);
        }
    }

    /// Makes a spawner's monster an elite when one is due; otherwise the mode may take its XP.
    /// One that blows itself up is passed over, since an elite stays until it is killed.
    fn distinguish(&mut self, monster: &mut Monster, moment: &Moment) {
        let due = (moment.content.rules.elites.as_ref())
            .map_or(0, |it| ((seconds(moment.now) - it.from) / it.every + 1.0) as u32);
        let explodes = (moment.content.monsters[monster.kind].attacks.iter())
            .any(|it| matches!(it.action, Action::Blast { explodes: true, .. }));
        let chance = moment.content.modes[self.difficulty.mode].xp_chance;
        if due > self.elites && !explodes {
            self.elites = due;
            self.ennoble(monster, moment);
        } else if chance < 1.0 {
            monster.has_xp = self.dice.chance(chance);
        }
    }

    /// Marks the monsters that have fallen too far behind.
    pub(in crate::run) fn abandon_stragglers(
        &self,
        horde: &mut Horde,
        hero: &Hero,
        moment: &Moment,
    ) {
        let limit = moment.content.rules.horde.removal_distance;
        if self.held > 0 {
            return;
        }
        for (index, monster) in horde.monsters.iter_mut().enumerate() {
            // One that runs straight on would stay at the arena's edge for good.
            let has_run_out =
                monster.course.is_some() && moment.now > monster.risen + ticks(LONGEST_RUSH);
            if has_run_out {
                monster.course = None;
            }
            if monster.position.distance_squared(hero.position) > limit * limit
                && monster.is_ordinary()
                && monster.fate.is_none()
            {
                monster.fate = Some(Fate::Vanished);
                horde.notable.push(index);
            }
        }
        horde.notable.sort_unstable();
    }

    pub(in crate::run) fn advance(
        &mut self,
        arena: &Arena,
        hero: &Hero,
        horde: &mut Horde,
        obstacles: &Obstacles,
        moment: &mut Moment,
    ) {
        self.hatch(horde, obstacles, moment);
        let (rate, time) = (self.difficulty.now(moment).spawn_rate, seconds(moment.now));
        for (index, spawner) in arena.spawners.iter().enumerate().take(self.owed.len()) {
            if time < spawner.from || spawner.until.is_some_and(|until| time >= until) {
                continue;
            }
            let owed = (self.owed[index] + spawner.rate * rate * TICK).min(MOST_EACH_TICK);
            self.owed[index] = owed.fract();
            for _ in 0..self.room(horde, moment).min(owed as usize) {
                let Some(kind) = self.draw(spawner, arena, moment) else { break };
                let monster = self.difficulty.monster(kind, moment);
                let place = |dice: &mut Dice| match spawner.burrow {
                    Some(burrow) => burrow + dice.in_ring(0.0, BURROW_MOUTH),
                    None => around(hero, dice, &moment.content.rules.horde),
                };
                if let Some(mut monster) = self.raise(monster, place, hero, obstacles, moment) {
                    self.distinguish(&mut monster, moment);
                    monster.put_at(obstacles.nearest_free(monster.position, monster.body()));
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
        let missing = (self.held as usize).saturating_sub(horde.monsters.len());
        if missing == 0 {
            return;
        }
        // Made once, since after a mass death thousands rise in one tick.
        let kinds: Vec<_> = natives(arena, moment.content)
            .map(|(kind, it)| (self.difficulty.monster(kind, moment), it.spawn.weight))
            .collect();
        let inner = moment.content.rules.horde.safe_distance;
        let outer = (inner * inner + self.held as f32 / PI).sqrt().min(arena.radius);
        for _ in 0..missing {
            let Some(monster) = self.dice.weighted(kinds.iter().map(|(it, weight)| (it, *weight)))
            else {
                return;
            };
            let place = |dice: &mut Dice| hero.position + dice.in_ring(inner, outer);
            if let Some(monster) = self.raise(monster.clone(), place, hero, obstacles, moment) {
                horde.admit(monster, moment);
            }
        }
    }

    fn draw(
        &mut self,
        spawner: &Spawner,
        arena: &Arena,
        moment: &Moment,
    ) -> Option<Id<content::Monster>> {
        let role = match &spawner.draws {
            Draw::Monster(id) => return moment.content.monsters.find(id),
            Draw::Role(role) => *role,
        };
        let suitable = natives(arena, moment.content)
            .filter(|(_, it)| it.role == role && ticks(it.spawn.from) <= moment.now);
        self.dice.weighted(suitable.map(|(kind, it)| (kind, it.spawn.weight)))
    }

    /// Puts a monster at the first free `place` that isn't near the hero.
    fn raise(
        &mut self,
        mut monster: Monster,
        place: impl Fn(&mut Dice) -> Vec2,
        hero: &Hero,
        obstacles: &Obstacles,
        moment: &Moment,
    ) -> Option<Monster> {
        let rules = &moment.content.rules.horde;
        let position = (0..TRIES_FOR_A_PLACE).map(|_| place(&mut self.dice)).find(|&position| {
            position.distance(hero.position) >= rules.safe_distance
                && obstacles.is_free(position, monster.body())
        })?;
        monster.put_at(position);
        monster.facing = (hero.position - position).normalize_or(Vec2::Y);
        Some(monster)
    }
}

/// The kinds that live in an arena at any time.
fn natives<'a>(
    arena: &'a Arena,
    content: &'a Content,
) -> impl Iterator<Item = (Id<content::Monster>, &'a content::Monster)> + Clone {
    content.monsters.iter().filter(|(_, it)| it.boss.is_none() && it.spawn.arenas.allows(&arena.id))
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
