//! Shots that follow a monster: drones, homing projectiles and beams.

use super::{Fight, Motion, Origin, Shot};
use crate::{
    geometry::{Shape, steered},
    time::{TICK, Tick},
};
use glam::Vec2;

/// Ticks that a drone flies on after a strike, before it turns to the next.
const OVERSHOOT: Tick = 10;
/// Ticks that a homing shot flies straight, so that a volley opens out before it closes in.
const UNGUIDED: Tick = 10;
/// Ticks between the searches of a shot that has lost its prey.
const SEARCH: Tick = 4;

impl Shot {
    /// Returns whether it is still out.
    pub(super) fn hunt(&mut self, fight: &mut Fight) -> bool {
        let Motion::Hunting { speed, mut hits, mut prey, mut coasts_until } = self.motion else {
            return false;
        };
        let (now, step) = (fight.moment.now, speed * TICK);
        if now < coasts_until {
            self.position += self.heading * step;
            return true;
        }
        let quarry = if hits == 0 { None } else { self.track(prey, fight) };
        prey = quarry.map(|(serial, _)| serial);
        let goal = quarry.map_or(fight.hero.position, |(_, position)| position);
        let (toward, distance) = (goal - self.position).normalize_and_length();
        // It turns harder as it closes in, so that it never circles its goal.
        self.heading = steered(self.heading, toward, 0.2 + 2.0 * step / distance.max(step));
        self.position += self.heading * step.min(distance);
        let has_arrived = distance <= step + self.radius / 2.0;
        match prey {
            Some(serial) if has_arrived => {
                fight.burst(self.source, self.circle());
                self.struck.push(serial);
                (hits, prey, coasts_until) = (hits - 1, None, now + OVERSHOOT);
            }
            None if has_arrived => return false,
            None => hits = 0,
            Some(_) => {}
        }
        self.motion = Motion::Hunting { speed, hits, prey, coasts_until };
        true
    }

    /// The prey's serial and place: the same one while it lives, else a fresh one, else any.
    fn track(&self, prey: Option<u32>, fight: &mut Fight) -> Option<(u32, Vec2)> {
        if let Some(monster) = prey.and_then(|serial| fight.horde.living(serial)) {
            return Some((monster.serial, monster.position));
        }
        let (attack, home) = (self.source.attack(fight.moment.content), fight.hero.position);
        let spared = [fight.claimed.as_slice(), &self.struck].concat();
        let monster = fight
            .targets(attack, home, 1, &spared)
            .pop()
            .or_else(|| fight.targets(attack, home, 1, &[]).pop())?;
        let found = (monster.serial, monster.position);
        fight.claimed.push(found.0);
        Some(found)
    }

    /// The serial of the monster that a drone is after.
    pub(super) fn quarry(&self) -> Option<u32> {
        if let Motion::Hunting { prey, .. } = self.motion { prey } else { None }
    }

    /// Returns whether it has pierce left.
    pub(super) fn home(
        &mut self,
        speed: f32,
        pierce: u32,
        prey: Option<u32>,
        fight: &mut Fight,
    ) -> bool {
        let (now, step) = (fight.moment.now, speed * TICK);
        let fresh = || {
            let attack = self.source.attack(fight.moment.content);
            fight.targets(attack, self.position, 1, &self.struck).pop()
        };
        let monster = (prey.filter(|serial| !self.struck.contains(serial)))
            .and_then(|serial| fight.horde.living(serial))
            .or_else(|| self.age(now).is_multiple_of(SEARCH).then(fresh)?);
        self.motion = Motion::Homing { speed, pierce, prey: monster.map(|it| it.serial) };
        if let Some(monster) = monster.filter(|_| now - self.began > UNGUIDED) {
            let (toward, distance) = (monster.position - self.position).normalize_and_length();
            self.heading = steered(self.heading, toward, 0.08 + 2.0 * step / distance.max(step));
        }
        self.position += self.heading * step;
        self.pass_through(Some(pierce), fight)
    }

    /// A beam keeps its prey for as long as that lives and is in reach.
    pub(super) fn shine(&mut self, range: f32, prey: Option<u32>, fight: &mut Fight) {
        let attack = self.source.attack(fight.moment.content);
        if attack.trigger.leader().is_none() {
            self.position = fight.hero.position;
        }
        let start = self.position;
        let kept = (prey.and_then(|serial| fight.horde.living(serial))).filter(|it| {
            it.position.distance(start) <= attack.reach + it.radius && !it.is_warded()
        });
        let (goal, prey) = match kept {
            Some(monster) => (monster.position, prey),
            None => (fight.marks(attack, Origin::at(start), 1).pop())
                .map_or((start, None), |mark| (mark.place, mark.prey)),
        };
        self.heading = steered(self.heading, (goal - start).normalize_or(self.heading), 0.35);
        let length = fight.obstacles.clear_shot(start, self.heading, range);
        self.motion = Motion::Beaming { range, length, prey };
        if self.is_hitting(fight.moment) {
            let (direction, half_width) = (self.heading, self.radius);
            fight.hit_all(self.source, Shape::Lane { start, direction, length, half_width });
        }
    }
}
