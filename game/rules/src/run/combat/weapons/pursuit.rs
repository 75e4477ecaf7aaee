//! Shots that steer: drones, homing projectiles, boomerangs, ricochets and beams.

use super::{CastOrigin, WeaponContext, payload::Knockback};
use crate::{
    geometry::{Shape, steered},
    run::{Monster, Motion, Shot},
    time::{TICK, Tick},
};
use glam::Vec2;

/// The ticks for which a drone flies on after a hit, before it turns to the next target.
const OVERSHOOT: Tick = 10;
/// The ticks for which a homing shot flies straight, so that a volley fans out before it converges.
const HOMING_DELAY: Tick = 10;
/// The ticks between target searches for a shot that has lost its target.
pub(super) const SEARCH_PERIOD: Tick = 4;

impl Shot {
    /// Moves a drone, and returns whether it is still active.
    pub(super) fn advance_drone(&mut self, combat: &mut WeaponContext) -> bool {
        let Motion::Hunting { speed, mut hits, mut target, mut coasts_until } = self.motion else {
            return false;
        };
        let (now, step) = (combat.ctx.now, speed * TICK);
        if now < coasts_until {
            self.position += self.heading * step;
            return true;
        }
        let tracked = if hits == 0 { None } else { self.track(target, combat) };
        target = tracked.map(|(serial, _)| serial);
        let goal = tracked.map_or(combat.hero.position, |(_, position)| position);
        let (toward, distance) = (goal - self.position).normalize_and_length();
        // The drone turns harder as it closes in, so that it never orbits its goal.
        self.heading = steered(self.heading, toward, 0.2 + 2.0 * step / distance.max(step));
        self.position += self.heading * step.min(distance);
        let has_arrived = distance <= step + self.radius / 2.0;
        match target {
            Some(serial) if has_arrived => {
                combat.burst(self.source, self.circle());
                self.already_hit.push(serial);
                (hits, target, coasts_until) = (hits - 1, None, now + OVERSHOOT);
            }
            None if has_arrived => return false,
            None => hits = 0,
            Some(_) => {}
        }
        self.motion = Motion::Hunting { speed, hits, target, coasts_until };
        true
    }

    /// Returns the serial and position of the drone's target. That is the current one while it
    /// lives, or else one that is unclaimed and not yet hit, or else any monster.
    pub(super) fn track(
        &self,
        target: Option<u32>,
        combat: &mut WeaponContext,
    ) -> Option<(u32, Vec2)> {
        if let Some(monster) = target.and_then(|serial| combat.horde.living(serial)) {
            return Some((monster.serial, monster.position));
        }
        let (attack, home) = (self.source.attack(combat.ctx.content), combat.hero.position);
        let excluded = [combat.output.claimed.as_slice(), &self.already_hit].concat();
        let monster = combat
            .targets(attack, home, 1, &excluded)
            .pop()
            .or_else(|| combat.targets(attack, home, 1, &[]).pop())?;
        let found = (monster.serial, monster.position);
        combat.output.claimed.push(found.0);
        Some(found)
    }

    /// Returns the serial of the monster that a drone or a companion is chasing.
    pub(super) fn chased_serial(&self) -> Option<u32> {
        if let Motion::Hunting { target, .. } | Motion::Following { target, .. } = self.motion {
            target
        } else {
            None
        }
    }

    /// Moves a homing shot, and returns whether it has pierce left.
    pub(super) fn advance_homing(
        &mut self,
        speed: f32,
        pierce: u32,
        target: Option<u32>,
        combat: &mut WeaponContext,
    ) -> bool {
        let (now, step) = (combat.ctx.now, speed * TICK);
        let fresh = || {
            let attack = self.source.attack(combat.ctx.content);
            combat.targets(attack, self.position, 1, &self.already_hit).pop()
        };
        let monster = (target.filter(|serial| !self.already_hit.contains(serial)))
            .and_then(|serial| combat.horde.living(serial))
            .or_else(|| self.age(now).is_multiple_of(SEARCH_PERIOD).then(fresh)?);
        self.motion = Motion::Homing { speed, pierce, target: monster.map(|it| it.serial) };
        if let Some(monster) = monster.filter(|_| now - self.began > HOMING_DELAY) {
            let (toward, distance) = (monster.position - self.position).normalize_and_length();
            self.heading = steered(self.heading, toward, 0.08 + 2.0 * step / distance.max(step));
        }
        self.position += self.heading * step;
        self.pass_through(Some(pierce), combat)
    }

    /// Moves a boomerang, and returns whether it has yet to reach the hero.
    pub(super) fn advance_boomerang(
        &mut self,
        speed: f32,
        metres: f32,
        combat: &mut WeaponContext,
    ) -> bool {
        let (home, mut step) = (combat.hero.position, speed * TICK);
        let (toward, distance) = (home - self.position).normalize_and_length();
        if metres > 0.0 {
            step = step.min(metres);
        } else {
            self.heading = steered(self.heading, toward, 0.3 + 2.0 * step / distance.max(step));
            step = step.min(distance);
        }
        self.position += self.heading * step;
        self.motion = Motion::Returning { speed, metres: (metres - step).max(0.0) };
        for index in self.swept(combat) {
            self.strike(index, Knockback::Along(self.heading), combat);
        }
        if metres > 0.0 && metres <= step {
            self.already_hit.clear();
        }
        metres > 0.0 || distance > step + combat.hero.radius
    }

    /// Moves a ricochet, and returns whether it has a monster left to fly at.
    pub(super) fn advance_ricochet(&mut self, combat: &mut WeaponContext) -> bool {
        let Motion::Bouncing { speed, bounces, range, target } = self.motion else { return false };
        let step = speed * TICK;
        let kept = target.and_then(|serial| combat.horde.index_of(serial));
        let living = kept.filter(|&index| combat.horde.monsters[index].removal.is_none());
        let Some(index) =
            living.or_else(|| combat.next_link(self.position, range, &self.already_hit))
        else {
            // A shot that was aimed by hand flies straight until a monster comes within a bounce.
            self.position += self.heading * step;
            let flown = self.age(combat.ctx.now) as f32 * step;
            return self.already_hit.is_empty()
                && flown < self.source.attack(combat.ctx.content).reach;
        };
        let Monster { position: goal, serial, radius, .. } = combat.horde.monsters[index];
        self.heading = (goal - self.position).normalize_or(self.heading);
        self.position = self.position.move_towards(goal, step);
        if self.position.distance(goal) > radius {
            self.motion = Motion::Bouncing { speed, bounces, range, target: Some(serial) };
            return true;
        }
        combat.burst(self.source, self.circle());
        self.already_hit.push(serial);
        self.motion =
            Motion::Bouncing { speed, bounces: bounces.saturating_sub(1), range, target: None };
        bounces > 0
    }

    /// Aims a beam and deals its hits. It keeps its target for as long as that is alive and in
    /// reach.
    pub(super) fn advance_beam(
        &mut self,
        range: f32,
        target: Option<u32>,
        combat: &mut WeaponContext,
    ) {
        let attack = self.source.attack(combat.ctx.content);
        if attack.trigger.starts_at_hero() {
            self.position = combat.hero.position;
        }
        let start = self.position;
        let kept = (target.and_then(|serial| combat.horde.living(serial))).filter(|it| {
            it.position.distance(start) <= attack.reach + it.radius && !it.is_immune()
        });
        let (goal, target) = match kept {
            Some(monster) => (monster.position, target),
            None => (combat.aim_points(attack, CastOrigin::at(start), 1).pop())
                .map_or((start, None), |aim_point| (aim_point.place, aim_point.target)),
        };
        self.heading = steered(self.heading, (goal - start).normalize_or(self.heading), 0.35);
        let length = combat.obstacles.cast_shot(start, self.heading, range);
        self.motion = Motion::Beaming { range, length, target };
        if self.is_hitting(combat.ctx) {
            let (direction, half_width) = (self.heading, self.radius);
            combat.hit_all(self.source, Shape::Lane { start, direction, length, half_width });
        }
    }
}
