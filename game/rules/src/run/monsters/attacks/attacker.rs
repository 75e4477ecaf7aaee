//! The state machine of one monster's attack, from its wind-up to its recovery.

use super::AttackOutput;
use crate::{
    content::{Action, Centre, Pattern},
    geometry::{Shape, fanned, on_screen, turned},
    run::{
        AttackPhase, AttackState, Event, Hero, Missile, Monster,
        combat::hits::{Hit, HitSource, HitTarget},
        tick::TickContext,
        world::obstacles::Obstacles,
    },
    time::{TICK, Tick, at_least_one_tick, ticks},
};
use glam::Vec2;

pub(crate) struct Attacker<'a, 'm> {
    monster: &'a mut Monster,
    index: usize,
    pattern: &'m Pattern,
    hero: &'a Hero,
    obstacles: &'a Obstacles,
    ctx: &'a mut TickContext<'m>,
}

impl AttackState {
    fn enter(&mut self, phase: AttackPhase, now: Tick, length: Tick) {
        (self.phase, self.began, self.ends) = (phase, now, now + length);
    }
}

impl<'a, 'm> Attacker<'a, 'm> {
    pub(crate) fn new(
        monster: &'a mut Monster,
        index: usize,
        hero: &'a Hero,
        obstacles: &'a Obstacles,
        ctx: &'a mut TickContext<'m>,
    ) -> Self {
        let pattern = &ctx.content.monsters[monster.kind].attacks[index];
        Self { monster, index, pattern, hero, obstacles, ctx }
    }

    /// Starts the attack. Returns `None` for a lunge that a prop would cut short, so that the
    /// monster keeps walking. For a shot, `nth_throw` is its number in the run.
    pub(crate) fn begin(&mut self, nth_throw: u32) -> Option<AttackState> {
        let facing = self.monster.facing;
        let leads = matches!(self.pattern.action, Action::Shot { leads_every, .. }
            if nth_throw.is_multiple_of(leads_every));
        let aim_point = self.aim_point(leads, ticks(self.pattern.windup));
        let mut attack = AttackState {
            pattern: self.index,
            phase: AttackPhase::WindUp,
            began: 0,
            ends: 0,
            shape: Shape::Circle { centre: aim_point, radius: 0.0 },
            copies: Vec::new(),
            is_second: false,
            sweep: 0.0,
            repeats: self.pattern.times - 1,
            leads,
            has_landed: false,
            will_crash: false,
        };
        self.aim(&mut attack, aim_point);
        if matches!(self.pattern.action, Action::Lunge { .. })
            && !attack.shape.contains(self.goal())
        {
            self.monster.facing = facing;
            return None;
        }
        self.wind_up(&mut attack);
        if let Some(lands) = self.monster.second_lands(self.ctx.now) {
            (attack.ends, attack.is_second) = (lands, true);
        }
        Some(attack)
    }

    /// Advances the attack by one tick, and returns whether it continues.
    pub(crate) fn advance(&mut self, attack: &mut AttackState, output: &mut AttackOutput) -> bool {
        let now = self.ctx.now;
        match attack.phase {
            AttackPhase::WindUp if now < attack.ends => self.track(attack),
            // The shot is cancelled if the monster went off its target's screen during the wind-up.
            AttackPhase::WindUp
                if matches!(self.pattern.action, Action::Shot { .. })
                    && !on_screen(self.goal(), self.monster.position) =>
            {
                attack.enter(AttackPhase::Recover, now, 0);
            }
            AttackPhase::WindUp => self.release(attack, output),
            AttackPhase::Act => self.act(attack, output),
            AttackPhase::Recover | AttackPhase::Stagger if now < attack.ends => {}
            AttackPhase::Recover | AttackPhase::Stagger => {
                let is_enraged = self
                    .monster
                    .boss_state
                    .as_ref()
                    .is_some_and(|boss_state| boss_state.is_enraged);
                let factor =
                    self.monster.phase(self.ctx.content).map_or(1.0, |phase| phase.cooldown);
                let ready = &mut self.monster.ready;
                ready.resize(ready.len().max(self.index + 1), 0);
                ready[self.index] =
                    now + ticks(self.pattern.cooldown * factor) / if is_enraged { 2 } else { 1 };
                return false;
            }
        }
        true
    }

    /// Turns the monster to a target, and computes the attack's shapes. The shape on the target is
    /// computed last, so that the monster ends up facing it.
    fn aim(&mut self, attack: &mut AttackState, target: Vec2) {
        let (from, facing) = (self.monster.position, self.monster.facing);
        let mut shape_toward = |target: Vec2| {
            self.monster.facing = (target - from).normalize_or(facing);
            self.monster.telegraph(&self.pattern.action, target, self.obstacles, self.ctx)
        };
        let (count, apart) = match self.pattern.action {
            Action::Shot { count, spread, .. } => (count, spread),
            _ => (self.pattern.copies, self.pattern.copies_apart),
        };
        let aside = (1..count).map(|nth| from + fanned(target - from, nth, apart));
        attack.copies = aside.map(&mut shape_toward).collect();
        attack.shape = shape_toward(target);
    }

    fn wind_up(&mut self, attack: &mut AttackState) {
        if let Action::Beam { sweep, .. } = self.pattern.action {
            attack.sweep =
                sweep.to_radians().copysign(self.monster.facing.perp_dot(self.hero.velocity()));
        }
        attack.enter(AttackPhase::WindUp, self.ctx.now, at_least_one_tick(self.pattern.windup));
        let (monster, position) = (self.monster.kind, self.monster.position);
        self.ctx.events.push(Event::WindUp { monster, pattern: self.index, position });
    }

    /// Tracks the hero for as long as the pattern allows. A circle placed on the hero doesn't move.
    fn track(&mut self, attack: &mut AttackState) {
        let following = ticks(self.pattern.aims.max(self.pattern.chases));
        if self.ctx.now > attack.began + following {
            return;
        }
        if !matches!(self.pattern.action, Action::Blast { centre: Centre::Hero, .. }) {
            self.aim(attack, self.aim_point(attack.leads, attack.ends - self.ctx.now));
        }
    }

    /// Returns the target's position or, for a leading shot that leaves after `wait`, the hero's
    /// predicted position.
    fn aim_point(&self, leads: bool, wait: Tick) -> Vec2 {
        let place = self.goal();
        let leads = leads && self.monster.structure_target.is_none();
        let (true, Action::Shot { speed, .. }) = (leads, &self.pattern.action) else {
            return place;
        };
        let flight = place.distance(self.monster.position) / speed;
        let velocity = self.hero.velocity().clamp_length_max(self.hero.stats.speed);
        place + velocity * (wait as f32 * TICK + flight)
    }

    fn release(&mut self, attack: &mut AttackState, output: &mut AttackOutput) {
        let (now, monster, shape) = (self.ctx.now, self.monster.kind, attack.shape);
        // A spread of shots has a telegraph for each shot, but only one release event.
        for shape in attack.shapes().take(self.pattern.copies as usize) {
            self.ctx.events.push(Event::Release { monster, pattern: self.index, shape });
            let place = self.obstacles.nearest_free(shape.origin(), self.hero.body());
            output.landings.push((monster, self.index, place, self.monster.worth > 0));
        }
        if self.monster.structure_target.is_some()
            && !matches!(self.pattern.action, Action::Shot { .. })
        {
            let distance =
                |place| attack.shapes().map(|it| it.distance(place)).fold(f32::MAX, f32::min);
            let targets = output.structures.hit_by(distance, self.damage());
            output.hits.extend(targets.into_iter().map(|target| self.hit(target, true)));
        }
        if !matches!(self.pattern.action, Action::Shot { .. } | Action::Charge { .. }) {
            attack.has_landed = self.land(&Vec::from_iter(attack.shapes()), true, output);
            self.report_strike();
        }
        match self.pattern.action {
            Action::Lunge { length, speed, .. } | Action::Charge { length, speed, .. } => {
                let (travel, will_crash) =
                    self.monster.run_up(&self.pattern.action, length, self.obstacles, self.ctx);
                attack.will_crash = will_crash;
                attack.enter(AttackPhase::Act, now, (travel / (speed * TICK)).ceil() as Tick);
                return self.act(attack, output);
            }
            Action::Beam { duration, .. } => {
                return attack.enter(AttackPhase::Act, now, at_least_one_tick(duration));
            }
            Action::Blast { blinks: true, .. } => self.blink(shape.origin()),
            Action::Blast { explodes: true, .. } => {
                self.monster.blow_up();
                output.explosions.push((shape, self.damage()));
            }
            Action::Shot { radius, length, speed, count, spread, .. } => {
                if let Some(boss_state) = &mut self.monster.boss_state {
                    boss_state.shots_end =
                        boss_state.shots_end.max(now + ticks(length / speed) + 1);
                }
                output.missiles.extend((0..count).map(|nth| {
                    let (position, heading) =
                        (self.monster.position, fanned(self.monster.facing, nth, spread));
                    Missile {
                        monster,
                        thrower: Some(self.monster.serial),
                        pattern: self.index,
                        position,
                        previous: position,
                        velocity: heading * speed,
                        radius,
                        damage: self.damage(),
                        metres_left: self.obstacles.cast_shot(position, heading, length),
                        is_spent: false,
                        targets_structure: self.monster.structure_target.is_some(),
                    }
                }));
            }
            Action::Blast { .. } | Action::Fan { .. } | Action::Line { .. } => {}
        }
        self.finish(attack);
    }

    /// Winds up again if the pattern repeats, or else recovers. The first of a pair has no
    /// recovery.
    fn finish(&mut self, attack: &mut AttackState) {
        if attack.repeats > 0 && self.monster.can_engage(self.hero, self.ctx.content) {
            (attack.repeats, attack.has_landed) = (attack.repeats - 1, false);
            self.aim(attack, self.goal());
            return self.wind_up(attack);
        }
        let (now, boss) = (self.ctx.now, &self.ctx.content.monsters[self.monster.kind].boss);
        let of_phase = self.monster.phase(self.ctx.content).and_then(|phase| phase.pairs);
        let pairs = boss.as_ref().map_or(0, |boss| ticks(of_phase.unwrap_or(boss.pairs)));
        let mut rest = ticks(self.pattern.recovery);
        // An attack with an active phase leaves no time for a fair second wind-up, so it can only
        // end a pair.
        let opens_pair = pairs > 0 && !attack.is_second && attack.phase == AttackPhase::WindUp;
        if let Some(boss_state) = self.monster.boss_state.as_mut().filter(|_| opens_pair) {
            (boss_state.second_lands, rest) = (Some(now + pairs), 0);
        }
        attack.enter(AttackPhase::Recover, now, rest);
    }

    fn blink(&mut self, mut place: Vec2) {
        if let Some(boss_state) = &self.monster.boss_state {
            place = boss_state.altar
                + (place - boss_state.altar).clamp_length_max(self.ctx.content.rules.bosses.leash);
        }
        self.monster.position = self.obstacles.nearest_free(place, self.monster.body());
        self.monster.previous = self.monster.position;
    }

    fn act(&mut self, attack: &mut AttackState, output: &mut AttackOutput) {
        let now = self.ctx.now;
        let mut is_done = now >= attack.ends;

        match self.pattern.action {
            Action::Lunge { speed, .. } => {
                self.rush(attack.shape, speed);
                let touching = self.monster.radius + self.hero.radius + speed * TICK;
                is_done |= self.hero.dodge.is_none()
                    && self.hero.position.distance(self.monster.position) < touching;
            }
            Action::Charge { speed, stagger, .. } => {
                let passed = self.rush(attack.shape, speed);
                if !attack.has_landed {
                    attack.has_landed = self.land(&[passed], true, output);
                    if attack.has_landed || is_done {
                        self.report_strike();
                    }
                }
                if is_done && attack.will_crash {
                    return attack.enter(AttackPhase::Stagger, now, ticks(stagger));
                }
            }
            _ => self.sweep(attack, output),
        }
        if is_done {
            self.finish(attack);
        }
    }

    /// Moves along the lane, and returns the part of it that the body swept in this tick.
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

    fn sweep(&mut self, attack: &mut AttackState, output: &mut AttackOutput) {
        let turn = attack.sweep / (attack.ends + 1 - self.ctx.now) as f32;
        attack.sweep -= turn;
        self.aim(attack, self.monster.position + turned(self.monster.facing, turn));
        if !attack.has_landed
            && !self.hero.is_dodge_invulnerable(self.ctx)
            && attack.shapes().any(|shape| shape.contains(self.hero.position))
        {
            attack.has_landed = self.land(&Vec::from_iter(attack.shapes()), false, output);
        }
    }

    /// Adds a hit if the shapes cover the hero or the origin of a dodge, and returns whether they
    /// do.
    fn land(
        &mut self,
        shapes: &[Shape],
        allows_perfect_dodge: bool,
        output: &mut AttackOutput,
    ) -> bool {
        let covers =
            |place| shapes.iter().any(|shape| shape.contains(place)) && !self.is_sheltered(place);
        let contact = self.hero.contact(covers, self.ctx);
        output.hits.extend(contact.map(|target| self.hit(target, allows_perfect_dodge)));
        contact.is_some()
    }

    fn hit(&self, target: HitTarget, allows_perfect_dodge: bool) -> Hit {
        Hit {
            source: HitSource::Pattern { monster: self.monster.kind, pattern: self.index },
            attacker: Some(self.monster.serial),
            damage: self.damage(),
            target,
            allows_perfect_dodge,
        }
    }

    /// Whether a prop shields this position from a beam. A beam is wider than a tree trunk, so its
    /// edge would otherwise reach around the prop.
    fn is_sheltered(&self, place: Vec2) -> bool {
        let from = self.monster.position;
        let (toward, distance) = (place - from).normalize_and_length();
        matches!(self.pattern.action, Action::Beam { .. })
            && self.obstacles.cast_shot(from, toward, distance) < distance
    }

    fn report_strike(&mut self) {
        self.ctx.events.push(Event::Strike { monster: self.monster.kind, pattern: self.index });
    }

    fn goal(&self) -> Vec2 {
        self.monster.goal(self.hero)
    }

    fn damage(&self) -> f32 {
        self.monster.damage(self.index, self.ctx.content)
    }
}
