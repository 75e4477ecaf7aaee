//! Shots that follow a monster: drones, homing projectiles and beams.

use super::{Origin, WeaponContext};
use crate::{
    geometry::{Shape, steered},
    run::{Motion, Shot},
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
    pub(super) fn hunt(&mut self, combat: &mut WeaponContext) -> bool {
        let Motion::Hunting { speed, mut hits, mut target, mut coasts_until } = self.motion else {
            return false;
        };
        let (now, step) = (combat.ctx.now, speed * TICK);
        if now < coasts_until {
            self.position += self.heading * step;
            return true;
        }
        let quarry = if hits == 0 { None } else { self.track(target, combat) };
        target = quarry.map(|(serial, _)| serial);
        let goal = quarry.map_or(combat.hero.position, |(_, position)| position);
        let (toward, distance) = (goal - self.position).normalize_and_length();
        // It turns harder as it closes in, so that it never circles its goal.
        self.heading = steered(self.heading, toward, 0.2 + 2.0 * step / distance.max(step));
        self.position += self.heading * step.min(distance);
        let has_arrived = distance <= step + self.radius / 2.0;
        match target {
            Some(serial) if has_arrived => {
                combat.burst(self.source, self.circle());
                self.struck.push(serial);
                (hits, target, coasts_until) = (hits - 1, None, now + OVERSHOOT);
            }
            None if has_arrived => return false,
            None => hits = 0,
            Some(_) => {}
        }
        self.motion = Motion::Hunting { speed, hits, target, coasts_until };
        true
    }

    /// The prey's serial and place: the same one while it lives, else a fresh one, else any.
    fn track(&self, target: Option<u32>, combat: &mut WeaponContext) -> Option<(u32, Vec2)> {
        if let Some(monster) = target.and_then(|serial| combat.horde.living(serial)) {
            return Some((monster.serial, monster.position));
        }
        let (attack, home) = (self.source.attack(combat.ctx.content), combat.hero.position);
        let spared = [combat.claimed.as_slice(), &self.struck].concat();
        let monster = combat
            .targets(attack, home, 1, &spared)
            .pop()
            .or_else(|| combat.targets(attack, home, 1, &[]).pop())?;
        let found = (monster.serial, monster.position);
        combat.claimed.push(found.0);
        Some(found)
    }

    /// The serial of the monster that a drone is after.
    pub(super) fn quarry(&self) -> Option<u32> {
        if let Motion::Hunting { target, .. } = self.motion { target } else { None }
    }

    /// Returns whether it has pierce left.
    pub(super) fn home(
        &mut self,
        speed: f32,
        pierce: u32,
        target: Option<u32>,
        combat: &mut WeaponContext,
    ) -> bool {
        let (now, step) = (combat.ctx.now, speed * TICK);
        let fresh = || {
            let attack = self.source.attack(combat.ctx.content);
            combat.targets(attack, self.position, 1, &self.struck).pop()
        };
        let monster = (target.filter(|serial| !self.struck.contains(serial)))
            .and_then(|serial| combat.horde.living(serial))
            .or_else(|| self.age(now).is_multiple_of(SEARCH).then(fresh)?);
        self.motion = Motion::Homing { speed, pierce, target: monster.map(|it| it.serial) };
        if let Some(monster) = monster.filter(|_| now - self.began > UNGUIDED) {
            let (toward, distance) = (monster.position - self.position).normalize_and_length();
            self.heading = steered(self.heading, toward, 0.08 + 2.0 * step / distance.max(step));
        }
        self.position += self.heading * step;
        self.pass_through(Some(pierce), combat)
    }

    /// A beam keeps its prey for as long as that lives and is in reach.
    pub(super) fn shine(&mut self, range: f32, target: Option<u32>, combat: &mut WeaponContext) {
        let attack = self.source.attack(combat.ctx.content);
        if attack.trigger.leader().is_none() {
            self.position = combat.hero.position;
        }
        let start = self.position;
        let kept = (target.and_then(|serial| combat.horde.living(serial))).filter(|it| {
            it.position.distance(start) <= attack.reach + it.radius && !it.is_immune()
        });
        let (goal, target) = match kept {
            Some(monster) => (monster.position, target),
            None => (combat.marks(attack, Origin::at(start), 1).pop())
                .map_or((start, None), |mark| (mark.place, mark.target)),
        };
        self.heading = steered(self.heading, (goal - start).normalize_or(self.heading), 0.35);
        let length = combat.obstacles.clear_shot(start, self.heading, range);
        self.motion = Motion::Beaming { range, length, target };
        if self.is_hitting(combat.ctx) {
            let (direction, half_width) = (self.heading, self.radius);
            combat.hit_all(self.source, Shape::Lane { start, direction, length, half_width });
        }
    }
}
