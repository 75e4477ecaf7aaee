//! One monster carrying out one pattern, from its wind-up to its recovery.

use super::{Assault, Fallout, Missile, Monster, Phase};
use crate::{
    content::{Action, Centre, Pattern},
    geometry::{Shape, fanned, on_screen, turned},
    run::{Event, Hero, Moment, hero::Blow, obstacles::Obstacles},
    time::{TICK, Tick, at_least_one_tick, ticks},
};
use glam::Vec2;

pub(super) struct Attacker<'a, 'm> {
    monster: &'a mut Monster,
    index: usize,
    pattern: &'m Pattern,
    hero: &'a Hero,
    obstacles: &'a Obstacles,
    moment: &'a mut Moment<'m>,
}

impl Assault {
    fn enter(&mut self, phase: Phase, now: Tick, length: Tick) {
        (self.phase, self.began, self.ends) = (phase, now, now + length);
    }
}

impl<'a, 'm> Attacker<'a, 'm> {
    pub(super) fn new(
        monster: &'a mut Monster,
        index: usize,
        hero: &'a Hero,
        obstacles: &'a Obstacles,
        moment: &'a mut Moment<'m>,
    ) -> Self {
        let pattern = &moment.content.monsters[monster.kind].attacks[index];
        Self { monster, index, pattern, hero, obstacles, moment }
    }

    /// `None` for a lunge that a prop would stop short: the monster had better walk on.
    /// If it is a shot, it is the run's `nth_throw`.
    pub(super) fn begin(&mut self, nth_throw: u32) -> Option<Assault> {
        let facing = self.monster.facing;
        let leads = matches!(self.pattern.action, Action::Shot { leads_every, .. }
            if nth_throw.is_multiple_of(leads_every));
        let mark = self.mark(leads, ticks(self.pattern.windup));
        let mut assault = Assault {
            pattern: self.index,
            phase: Phase::WindUp,
            began: 0,
            ends: 0,
            shape: Shape::Circle { centre: mark, radius: 0.0 },
            copies: Vec::new(),
            is_second: false,
            sweep: 0.0,
            repeats: self.pattern.times - 1,
            leads,
            has_landed: false,
            will_crash: false,
        };
        self.aim(&mut assault, mark);
        if matches!(self.pattern.action, Action::Lunge { .. })
            && !assault.shape.contains(self.goal())
        {
            self.monster.facing = facing;
            return None;
        }
        self.wind_up(&mut assault);
        if let Some(lands) = self.monster.second_lands(self.moment.now) {
            (assault.ends, assault.is_second) = (lands, true);
        }
        Some(assault)
    }

    /// Returns whether the attack goes on.
    pub(super) fn advance(&mut self, assault: &mut Assault, fallout: &mut Fallout) -> bool {
        let now = self.moment.now;
        match assault.phase {
            Phase::WindUp if now < assault.ends => self.track(assault),
            // Its target has left it off screen while it wound up.
            Phase::WindUp
                if matches!(self.pattern.action, Action::Shot { .. })
                    && !on_screen(self.goal(), self.monster.position) =>
            {
                assault.enter(Phase::Recover, now, 0);
            }
            Phase::WindUp => self.release(assault, fallout),
            Phase::Act => self.act(assault, fallout),
            Phase::Recover | Phase::Stagger if now < assault.ends => {}
            Phase::Recover | Phase::Stagger => {
                let is_enraged = self.monster.lair.as_ref().is_some_and(|lair| lair.is_enraged);
                let ready = &mut self.monster.ready;
                ready.resize(ready.len().max(self.index + 1), 0);
                ready[self.index] =
                    now + ticks(self.pattern.cooldown) / if is_enraged { 2 } else { 1 };
                return false;
            }
        }
        true
    }

    /// Turns the monster to a target, and lays the shapes out. The one on the target comes last,
    /// since that is the way the monster is left facing.
    fn aim(&mut self, assault: &mut Assault, target: Vec2) {
        let (from, facing) = (self.monster.position, self.monster.facing);
        let mut shape_toward = |target: Vec2| {
            self.monster.facing = (target - from).normalize_or(facing);
            self.monster.telegraph(&self.pattern.action, target, self.obstacles, self.moment)
        };
        let (count, apart) = match self.pattern.action {
            Action::Shot { count, spread, .. } => (count, spread),
            _ => (self.pattern.copies, self.pattern.copies_apart),
        };
        let aside = (1..count).map(|nth| from + fanned(target - from, nth, apart));
        assault.copies = aside.map(&mut shape_toward).collect();
        assault.shape = shape_toward(target);
    }

    fn wind_up(&mut self, assault: &mut Assault) {
        if let Action::Beam { sweep, .. } = self.pattern.action {
            assault.sweep =
                sweep.to_radians().copysign(self.monster.facing.perp_dot(self.hero.velocity()));
        }
        assault.enter(Phase::WindUp, self.moment.now, at_least_one_tick(self.pattern.windup));
        let (monster, position) = (self.monster.kind, self.monster.position);
        self.moment.events.push(Event::WindUp { monster, pattern: self.index, position });
    }

    /// Follows the hero for as long as the pattern allows. A circle on the hero stays where it is.
    fn track(&mut self, assault: &mut Assault) {
        let following = ticks(self.pattern.aims.max(self.pattern.chases));
        if self.moment.now > assault.began + following {
            return;
        }
        if !matches!(self.pattern.action, Action::Blast { centre: Centre::Hero, .. }) {
            self.aim(assault, self.mark(assault.leads, assault.ends - self.moment.now));
        }
    }

    /// Its goal, or where a shot that leads and leaves after `wait` would meet the hero.
    fn mark(&self, leads: bool, wait: Tick) -> Vec2 {
        let place = self.goal();
        let leads = leads && self.monster.lure.is_none();
        let (true, Action::Shot { speed, .. }) = (leads, &self.pattern.action) else {
            return place;
        };
        let flight = place.distance(self.monster.position) / speed;
        let velocity = self.hero.velocity().clamp_length_max(self.hero.stats.speed);
        place + velocity * (wait as f32 * TICK + flight)
    }

    fn release(&mut self, assault: &mut Assault, fallout: &mut Fallout) {
        let (now, monster, shape) = (self.moment.now, self.monster.kind, assault.shape);
        // A spread of shots shows a lane for each, but is one throw.
        for shape in assault.shapes().take(self.pattern.copies as usize) {
            self.moment.events.push(Event::Release { monster, pattern: self.index, shape });
            let place = self.obstacles.nearest_free(shape.origin(), self.hero.body());
            fallout.landings.push((monster, self.index, place, self.monster.worth > 0));
        }
        if self.monster.lure.is_some() && !matches!(self.pattern.action, Action::Shot { .. }) {
            fallout.sieges.push((assault.shapes().collect(), self.damage()));
        }
        if !matches!(self.pattern.action, Action::Shot { .. } | Action::Charge { .. }) {
            assault.has_landed = self.land(&Vec::from_iter(assault.shapes()), true, fallout);
            self.report_strike();
        }
        match self.pattern.action {
            Action::Lunge { length, speed, .. } | Action::Charge { length, speed, .. } => {
                let (travel, will_crash) =
                    self.monster.run_up(&self.pattern.action, length, self.obstacles, self.moment);
                assault.will_crash = will_crash;
                assault.enter(Phase::Act, now, (travel / (speed * TICK)).ceil() as Tick);
                return self.act(assault, fallout);
            }
            Action::Beam { duration, .. } => {
                return assault.enter(Phase::Act, now, at_least_one_tick(duration));
            }
            Action::Blast { blinks: true, .. } => self.blink(shape.origin()),
            Action::Blast { explodes: true, .. } => {
                self.monster.blow_up();
                fallout.explosions.push((shape, self.damage()));
            }
            Action::Shot { radius, length, speed, count, spread, .. } => {
                if let Some(lair) = &mut self.monster.lair {
                    lair.shots_end = lair.shots_end.max(now + ticks(length / speed) + 1);
                }
                fallout.missiles.extend((0..count).map(|nth| {
                    let (position, heading) =
                        (self.monster.position, fanned(self.monster.facing, nth, spread));
                    Missile {
                        monster,
                        pattern: self.index,
                        position,
                        previous: position,
                        velocity: heading * speed,
                        radius,
                        damage: self.damage(),
                        metres_left: self.obstacles.clear_shot(position, heading, length),
                        is_spent: false,
                        is_lured: self.monster.lure.is_some(),
                    }
                }));
            }
            Action::Blast { .. } | Action::Fan { .. } | Action::Line { .. } => {}
        }
        self.finish(assault);
    }

    /// Winds up again if the pattern repeats, or else rests: not at all after the first of a pair.
    fn finish(&mut self, assault: &mut Assault) {
        if assault.repeats > 0 && self.monster.can_engage(self.hero, self.moment.content) {
            (assault.repeats, assault.has_landed) = (assault.repeats - 1, false);
            self.aim(assault, self.goal());
            return self.wind_up(assault);
        }
        let (now, boss) = (self.moment.now, &self.moment.content.monsters[self.monster.kind].boss);
        let pairs = boss.as_ref().map_or(0, |boss| ticks(boss.pairs));
        let mut rest = ticks(self.pattern.recovery);
        // What goes on after it lands leaves no time for a fair wind-up, so it can only end a pair.
        let opens_pair = pairs > 0 && !assault.is_second && assault.phase == Phase::WindUp;
        if let Some(lair) = self.monster.lair.as_mut().filter(|_| opens_pair) {
            (lair.second_lands, rest) = (Some(now + pairs), 0);
        }
        assault.enter(Phase::Recover, now, rest);
    }

    fn blink(&mut self, mut place: Vec2) {
        if let Some(lair) = &self.monster.lair {
            place = lair.altar
                + (place - lair.altar).clamp_length_max(self.moment.content.rules.bosses.leash);
        }
        self.monster.position = self.obstacles.nearest_free(place, self.monster.body());
        self.monster.previous = self.monster.position;
    }

    fn act(&mut self, assault: &mut Assault, fallout: &mut Fallout) {
        let now = self.moment.now;
        let mut is_done = now >= assault.ends;

        match self.pattern.action {
            Action::Lunge { speed, .. } => {
                self.rush(assault.shape, speed);
                let touching = self.monster.radius + self.hero.radius + speed * TICK;
                is_done |= self.hero.dodge.is_none()
                    && self.hero.position.distance(self.monster.position) < touching;
            }
            Action::Charge { speed, stagger, .. } => {
                let passed = self.rush(assault.shape, speed);
                if !assault.has_landed {
                    assault.has_landed = self.land(&[passed], true, fallout);
                    if assault.has_landed || is_done {
                        self.report_strike();
                    }
                }
                if is_done && assault.will_crash {
                    return assault.enter(Phase::Stagger, now, ticks(stagger));
                }
            }
            _ => self.sweep(assault, fallout),
        }
        if is_done {
            self.finish(assault);
        }
    }

    /// Moves down the lane, and returns the part of it that the body has just passed over.
    fn rush(&mut self, lane: Shape, speed: f32) -> Shape {
        let Shape::Lane { start, direction, length, half_width } = lane else { return lane };
        let from = self.monster.position;
        let left = length - (from - start).dot(direction);
        let step = (speed * TICK).min(left - self.monster.radius).max(0.0);
        self.monster.position =
            self.obstacles.nearest_free(from + direction * step, self.monster.body());
        Shape::Lane {
            start: from,
            direction,
            length: left.min(step + self.monster.radius),
            half_width,
        }
    }

    fn sweep(&mut self, assault: &mut Assault, fallout: &mut Fallout) {
        let turn = assault.sweep / (assault.ends + 1 - self.moment.now) as f32;
        assault.sweep -= turn;
        self.aim(assault, self.monster.position + turned(self.monster.facing, turn));
        if !assault.has_landed
            && !self.hero.is_untouchable(self.moment)
            && assault.shapes().any(|shape| shape.contains(self.hero.position))
        {
            assault.has_landed = self.land(&Vec::from_iter(assault.shapes()), false, fallout);
        }
    }

    /// Returns whether the shapes concerned the hero.
    fn land(&mut self, shapes: &[Shape], is_sudden: bool, fallout: &mut Fallout) -> bool {
        let covers =
            |place| shapes.iter().any(|shape| shape.contains(place)) && !self.is_sheltered(place);
        let contact = self.hero.contact(covers, self.moment);
        let (monster, pattern, damage) = (self.monster.kind, self.index, self.damage());
        fallout.blows.extend(contact.map(|contact| Blow {
            monster,
            pattern,
            damage,
            contact,
            is_sudden,
        }));
        contact.is_some()
    }

    /// A beam is wider than a trunk, so its edge would reach round what is meant to block it.
    fn is_sheltered(&self, place: Vec2) -> bool {
        let from = self.monster.position;
        let (toward, distance) = (place - from).normalize_and_length();
        matches!(self.pattern.action, Action::Beam { .. })
            && self.obstacles.clear_shot(from, toward, distance) < distance
    }

    fn report_strike(&mut self) {
        self.moment.events.push(Event::Strike { monster: self.monster.kind, pattern: self.index });
    }

    fn goal(&self) -> Vec2 {
        self.monster.goal(self.hero)
    }

    fn damage(&self) -> f32 {
        self.monster.damage(self.index, self.moment.content)
    }
}
