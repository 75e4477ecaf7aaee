//! Monsters' attacks and bosses' patterns: choosing one, and the phases that it goes through.

mod attacker;
pub(crate) mod missile;
mod telegraph;
pub(crate) mod tokens;

use super::{Horde, monster::Removal};
use crate::{
    content::{self, Action, Id, Pattern, Ration},
    geometry::{Shape, on_screen},
    run::{
        Hero, HitCause, Missile, Monster,
        combat::{
            damage::{Critical, DamageRoll},
            hits::Hit,
            structures::Structures,
        },
        tick::TickContext,
        world::obstacles::Obstacles,
    },
    time::{Tick, ticks},
};
use attacker::Attacker;
use glam::Vec2;
use tokens::AttackTokens;

/// This limit is far above real play. It keeps a runaway mod from hanging the game.
const MAX_MISSILES: usize = 4_096;

/// One monster's attack in progress.
#[derive(Clone, Debug)]
pub struct AttackState {
    /// An index into the monster's attacks.
    pub pattern: usize,
    pub phase: AttackPhase,
    /// The first tick of this phase. `ends` is the first tick of the next.
    pub began: Tick,
    pub ends: Tick,
    /// The area that the attack hits: its telegraph, or a beam's current position.
    pub(crate) shape: Shape,
    /// Copies of the shape, rotated about the attacker.
    pub(crate) copies: Vec<Shape>,
    /// Whether this attack is the second of a pair.
    pub(crate) is_second: bool,
    /// The angle through which a beam has yet to turn, in radians.
    pub sweep: f32,
    /// The number of wind-ups still to follow this one.
    pub(crate) repeats: u32,
    /// Whether a shot is aimed at the hero's predicted position.
    pub(crate) leads: bool,
    /// Whether a charge or a beam has reached the hero already.
    pub(crate) has_landed: bool,
    /// Whether a charge ends against a prop.
    pub(crate) will_crash: bool,
}

impl AttackState {
    pub fn shapes(&self) -> impl Iterator<Item = Shape> {
        std::iter::once(self.shape).chain(self.copies.iter().copied())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AttackPhase {
    WindUp,
    /// A leap, a charge or a beam is under way.
    Act,
    Recover,
    Stagger,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct MonsterAttacks {
    pub(crate) tokens: AttackTokens,
    pub(crate) missiles: Vec<Missile>,
    /// The number of shots wound up so far, which decides the shots that lead the hero.
    pub(crate) throws: u32,
}

/// The results of this tick's attacks that affect more than the attackers themselves.
struct AttackOutput {
    hits: Vec<Hit>,
    missiles: Vec<Missile>,
    explosions: Vec<(Shape, f32)>,
    structures: Structures,
    /// For each landed attack: the monster's kind, the pattern, the position and whether it may
    /// spawn a brood.
    landings: Vec<(Id<content::Monster>, usize, Vec2, bool)>,
}

impl MonsterAttacks {
    /// Advances every attack, starts new ones, and returns the hits that land in this tick.
    pub(crate) fn advance(
        &mut self,
        horde: &mut Horde,
        hero: &Hero,
        structures: Structures,
        obstacles: &Obstacles,
        ctx: &mut TickContext,
    ) -> Vec<Hit> {
        self.tokens.drop_expired(ctx.now, &ctx.content.rules.horde);
        let (hits, missiles, explosions, landings) = Default::default();
        let mut output = AttackOutput { hits, missiles, explosions, structures, landings };
        let alive = horde.monsters.len();
        let reaches: Vec<_> = ctx.content.monsters.iter().map(|(_, it)| reach(it)).collect();
        // Monsters that a bomb killed between ticks are still in the list.
        for monster in horde.monsters.iter_mut().filter(|monster| monster.removal.is_none()) {
            monster.previous = monster.position;
            if monster.attack.is_none() && !monster.is_within(reaches[monster.kind.index()], hero) {
                continue;
            }
            if monster.is_stunned(ctx.content)
                && monster.attack.as_ref().is_none_or(|it| it.phase == AttackPhase::WindUp)
            {
                monster.attack = None;
            } else if let Some(mut attack) = monster.attack.take() {
                let mut attacker = Attacker::new(monster, attack.pattern, hero, obstacles, ctx);
                if attacker.advance(&mut attack, &mut output) {
                    monster.attack = Some(attack);
                }
            } else if let Some(pattern) = self.choose(monster, alive, hero, obstacles, ctx) {
                self.begin(monster, pattern, hero, obstacles, ctx);
            }
        }

        self.missiles.append(&mut output.missiles);
        self.missiles.truncate(MAX_MISSILES);
        self.missiles.retain_mut(|missile| {
            missile.fly(hero, &mut output.hits, ctx)
                && !missile.strike(&mut output.structures, &mut output.hits)
        });
        for (kind, pattern, place, may_breed) in output.landings {
            horde.queue_aftermath(
                &ctx.content.monsters[kind].attacks[pattern].aftermath,
                kind,
                place,
                may_breed,
                ctx,
            );
        }
        for (shape, damage) in output.explosions {
            for index in horde.touching(shape).collect::<Vec<_>>() {
                let victim = &mut horde.monsters[index];
                if let Some(roll) =
                    DamageRoll::roll(damage, Critical::NEVER, victim.defences(ctx.content), ctx)
                {
                    victim.take_damage(roll, HitCause::Other, ctx);
                }
            }
        }
        let fury = horde.fury(ctx).damage;
        output
            .hits
            .iter_mut()
            .filter(|hit| !hit.is_on_structure())
            .for_each(|hit| hit.damage *= fury);
        output.hits
    }

    fn choose(
        &self,
        monster: &Monster,
        alive: usize,
        hero: &Hero,
        obstacles: &Obstacles,
        ctx: &mut TickContext,
    ) -> Option<usize> {
        let (now, content) = (ctx.now, ctx.content);
        let patterns = &content.monsters[monster.kind].attacks;
        let is_immune = monster.boss_state.as_ref().is_some_and(|it| it.is_immune);
        if now < monster.risen || is_immune || !monster.can_engage(hero, content) {
            return None;
        }
        let distance = monster.position.distance(monster.goal(hero));
        let is_possible = |&(_, pattern): &(usize, &Pattern)| {
            let is_shot = matches!(pattern.action, Action::Shot { .. });
            (pattern.min_range..=pattern.range).contains(&distance)
                && monster.hp <= monster.max_hp * pattern.hp_below
                && monster.boss_state.as_ref().is_none_or(|it| pattern.is_in_phase(it.phase))
                && monster
                    .second_lands(now)
                    .is_none_or(|lands| now + ticks(pattern.windup) <= lands)
                && (!is_shot || on_screen(monster.goal(hero), monster.position))
                && (!monster.needs_token(pattern)
                    || self.tokens.is_available(pattern, now, alive, &content.rules.horde))
                && monster.has_clear_line(pattern, hero, obstacles)
        };
        let possible = patterns.iter().enumerate().filter(is_possible);
        let weigh = |(index, pattern): (usize, &Pattern)| (index, pattern.weight);
        let is_ready = |index: usize| monster.ready.get(index).is_none_or(|&ready| now >= ready);
        let ready = possible.clone().filter(|&(index, _)| is_ready(index));
        ctx.rng.weighted(ready.map(weigh)).or_else(|| {
            // To finish a pair, a pattern that strikes only once may ignore its cooldown.
            monster.second_lands(now)?;
            ctx.rng.weighted(possible.filter(|(_, pattern)| pattern.times == 1).map(weigh))
        })
    }

    fn begin(
        &mut self,
        monster: &mut Monster,
        index: usize,
        hero: &Hero,
        obstacles: &Obstacles,
        ctx: &mut TickContext,
    ) {
        let pattern = &ctx.content.monsters[monster.kind].attacks[index];
        let nth_throw = self.throws.wrapping_add(1);
        let Some(attack) = Attacker::new(monster, index, hero, obstacles, ctx).begin(nth_throw)
        else {
            return;
        };
        if monster.needs_token(pattern) {
            self.tokens.reserve(pattern, ctx.now);
        }
        if matches!(pattern.action, Action::Shot { .. }) {
            self.throws = nth_throw;
        }
        monster.attack = Some(Box::new(attack));
    }
}

/// Returns the longest range of a kind's patterns. Most of a crowd is beyond it, so it is an early
/// out.
fn reach(kind: &content::Monster) -> f32 {
    kind.attacks.iter().map(|pattern| pattern.range).fold(0.0, f32::max)
}

impl Monster {
    fn is_within(&self, reach: f32, hero: &Hero) -> bool {
        self.position.distance_squared(self.goal(hero)) <= reach * reach
    }

    /// Whether the terrain lets a pattern get to the monster's target.
    fn has_clear_line(&self, pattern: &Pattern, hero: &Hero, obstacles: &Obstacles) -> bool {
        let (from, to) = (self.position, self.goal(hero));
        let is_charge = matches!(pattern.action, Action::Charge { .. });
        // Even a flier attacks only from where it can be shot.
        (pattern.crosses_walls() || obstacles.is_in_sight(from, to))
            && (!is_charge || obstacles.is_straight(from, to, self.body()))
    }

    fn needs_token(&self, pattern: &Pattern) -> bool {
        !self.is_boss() && pattern.ration == Ration::Usual
    }

    /// Returns the tick at which a pattern that starts now must land, if it is the second of a
    /// pair.
    fn second_lands(&self, now: Tick) -> Option<Tick> {
        self.boss_state.as_ref()?.second_lands.filter(|&lands| lands > now)
    }

    fn blow_up(&mut self) {
        // A boss never self-destructs, whatever its file says.
        if !self.is_boss() {
            self.removal = Some(Removal::Despawned);
        }
    }
}
