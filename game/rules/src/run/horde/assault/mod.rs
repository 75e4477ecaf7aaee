//! Monsters' attacks and bosses' patterns: choosing one, and the phases that it goes through.

mod attacker;

use super::{Fate, Horde, Missile, Monster, ration::Rations};
use crate::{
    content::{self, Action, Id, Pattern, Ration},
    geometry::{Shape, on_screen},
    run::{Hero, Moment, damage::Wound, hero::Blow, obstacles::Obstacles},
    time::{Tick, ticks},
};
use attacker::Attacker;
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// Far above real play; it keeps a runaway mod from hanging the game.
const MOST_MISSILES: usize = 4_096;

/// One monster's attack in progress.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Assault {
    /// An index into the monster's attacks.
    pub pattern: usize,
    pub phase: Phase,
    /// The phase's first tick, and the next phase's.
    pub began: Tick,
    pub ends: Tick,
    /// What it hits: the telegraph, or where a beam is now.
    pub(crate) shape: Shape,
    /// The same again, turned about the attacker.
    copies: Vec<Shape>,
    /// Whether it is the second of a pair.
    is_second: bool,
    /// Radians through which a beam has yet to turn.
    pub sweep: f32,
    /// Wind-ups that are still to follow this one.
    repeats: u32,
    /// Whether a shot is aimed where the hero is going.
    leads: bool,
    /// Whether a charge or a beam has reached the hero already.
    has_landed: bool,
    /// Whether a charge ends against a prop.
    will_crash: bool,
}

impl Assault {
    pub fn shapes(&self) -> impl Iterator<Item = Shape> {
        std::iter::once(self.shape).chain(self.copies.iter().copied())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Phase {
    WindUp,
    /// A leap, a charge or a beam is under way.
    Act,
    Recover,
    Stagger,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(in crate::run) struct Assaults {
    rations: Rations,
    pub(in crate::run) missiles: Vec<Missile>,
    /// Shots wound up so far, for those of which every so many leads the hero.
    throws: u32,
}

/// What this tick's attacks bring about beyond their own monsters.
#[derive(Default)]
struct Fallout {
    blows: Vec<Blow>,
    missiles: Vec<Missile>,
    explosions: Vec<(Shape, f32)>,
    sieges: Vec<(Vec<Shape>, f32)>,
    /// Whose pattern has landed where, and whether the attacker may have a brood.
    landings: Vec<(Id<content::Monster>, usize, Vec2, bool)>,
}

impl Assaults {
    /// Moves every attack on, starts new ones, and returns those that reach the hero.
    pub(in crate::run) fn advance(
        &mut self,
        horde: &mut Horde,
        hero: &Hero,
        obstacles: &Obstacles,
        moment: &mut Moment,
    ) -> Vec<Blow> {
        self.rations.forget_past(moment.now, &moment.content.rules.horde);
        let (mut fallout, alive) = (Fallout::default(), horde.monsters.len());
        let reaches: Vec<_> = moment.content.monsters.iter().map(|(_, it)| reach(it)).collect();
        // What a bomb has killed between ticks is still there.
        for monster in horde.monsters.iter_mut().filter(|monster| monster.fate.is_none()) {
            monster.previous = monster.position;
            if monster.assault.is_none() && !monster.is_within(reaches[monster.kind.index()], hero)
            {
                continue;
            }
            if monster.is_stunned(moment.content)
                && monster.assault.as_ref().is_none_or(|it| it.phase == Phase::WindUp)
            {
                monster.assault = None;
            } else if let Some(mut assault) = monster.assault.take() {
                let mut attacker = Attacker::new(monster, assault.pattern, hero, obstacles, moment);
                if attacker.advance(&mut assault, &mut fallout) {
                    monster.assault = Some(assault);
                }
            } else if let Some(pattern) = self.choose(monster, alive, hero, moment) {
                self.begin(monster, pattern, hero, obstacles, moment);
            }
        }
        horde.sieges = fallout.sieges;
        self.missiles.append(&mut fallout.missiles);
        self.missiles.truncate(MOST_MISSILES);
        self.missiles.retain_mut(|missile| missile.fly(hero, &mut fallout.blows, moment));
        for (kind, pattern, place, may_breed) in fallout.landings {
            horde.leave(
                &moment.content.monsters[kind].attacks[pattern].aftermath,
                kind,
                place,
                may_breed,
                moment,
            );
        }
        for (shape, damage) in fallout.explosions {
            for index in horde.touching(shape).collect::<Vec<_>>() {
                let victim = &mut horde.monsters[index];
                if let Some(wound) = Wound::roll(damage, 0.0, victim.guard(moment.content), moment)
                {
                    victim.suffer(wound, None, moment);
                }
            }
        }
        let fury = horde.fury(moment).damage;
        fallout.blows.iter_mut().for_each(|blow| blow.damage *= fury);
        fallout.blows
    }

    fn choose(
        &self,
        monster: &Monster,
        alive: usize,
        hero: &Hero,
        moment: &mut Moment,
    ) -> Option<usize> {
        let (now, content) = (moment.now, moment.content);
        let patterns = &content.monsters[monster.kind].attacks;
        if now < monster.risen || monster.is_warded() || !monster.can_engage(hero, content) {
            return None;
        }
        let distance = monster.position.distance(monster.goal(hero));
        let is_possible = |&(_, pattern): &(usize, &Pattern)| {
            let is_shot = matches!(pattern.action, Action::Shot { .. });
            (pattern.min_range..=pattern.range).contains(&distance)
                && monster.hp <= monster.max_hp * pattern.hp_below
                && monster
                    .second_lands(now)
                    .is_none_or(|lands| now + ticks(pattern.windup) <= lands)
                && (!is_shot || on_screen(monster.goal(hero), monster.position))
                && (!monster.waits_for_turn(pattern)
                    || self.rations.admits(pattern, now, alive, &content.rules.horde))
        };
        let possible = patterns.iter().enumerate().filter(is_possible);
        let weigh = |(index, pattern): (usize, &Pattern)| (index, pattern.weight);
        let is_ready = |index: usize| monster.ready.get(index).is_none_or(|&ready| now >= ready);
        let ready = possible.clone().filter(|&(index, _)| is_ready(index));
        moment.dice.weighted(ready.map(weigh)).or_else(|| {
            // Rather than leave a pair unfinished, a single blow cuts its cooldown short.
            monster.second_lands(now)?;
            moment.dice.weighted(possible.filter(|(_, pattern)| pattern.times == 1).map(weigh))
        })
    }

    fn begin(
        &mut self,
        monster: &mut Monster,
        index: usize,
        hero: &Hero,
        obstacles: &Obstacles,
        moment: &mut Moment,
    ) {
        let pattern = &moment.content.monsters[monster.kind].attacks[index];
        let nth_throw = self.throws.wrapping_add(1);
        let Some(assault) = Attacker::new(monster, index, hero, obstacles, moment).begin(nth_throw)
        else {
            return;
        };
        if monster.waits_for_turn(pattern) {
            self.rations.book(pattern, moment.now);
        }
        if matches!(pattern.action, Action::Shot { .. }) {
            self.throws = nth_throw;
        }
        monster.assault = Some(Box::new(assault));
    }
}

/// The longest range of a kind's patterns. Nearly all of a crowd is beyond it, so this is asked first.
fn reach(kind: &content::Monster) -> f32 {
    kind.attacks.iter().map(|pattern| pattern.range).fold(0.0, f32::max)
}

impl Monster {
    fn is_within(&self, reach: f32, hero: &Hero) -> bool {
        self.position.distance_squared(self.goal(hero)) <= reach * reach
    }

    fn waits_for_turn(&self, pattern: &Pattern) -> bool {
        self.lair.is_none() && pattern.ration == Ration::Usual
    }

    /// The tick at which a pattern that starts now must land, if it is the second of a pair.
    fn second_lands(&self, now: Tick) -> Option<Tick> {
        self.lair.as_ref()?.second_lands.filter(|&lands| lands > now)
    }

    fn blow_up(&mut self) {
        // A boss is never removed, whatever its file says.
        if self.lair.is_none() {
            self.fate = Some(Fate::Vanished);
        }
    }
}
