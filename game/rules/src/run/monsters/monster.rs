//! One monster or boss.

use super::movement::steering::SteeringCache;
use crate::{
    content::{self, Artifact, Colour, Content, Effect, Id, Stat, Tags, load::number::LARGEST},
    geometry::on_screen,
    run::{
        AttackState, Event, Hero,
        combat::{
            damage::{Guard, Wound},
            status::{AppliedEffect, Grip, StatusEffects},
        },
        tick::TickContext,
        world::obstacles::Body,
    },
    time::{Tick, ticks},
};
use glam::Vec2;
use thin_vec::{ThinVec, thin_vec};

// A tick passes over the whole crowd several times, and a large crowd waits on memory. So the
// fields go by cache line: what every pass reads, what walking reads, and the rest.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub struct Monster {
    pub position: Vec2,
    /// Where it was a tick ago.
    pub previous: Vec2,
    pub attack: Option<Box<AttackState>>,
    /// Only a boss has one.
    pub boss_state: Option<Box<BossState>>,
    pub(crate) status: StatusEffects,
    /// The place of the totem or tower that it goes for, in place of the hero.
    pub(crate) structure_target: Option<Vec2>,
    pub radius: f32,
    pub(crate) removal: Option<Removal>,
    pub kind: Id<content::Monster>,
    /// For an elite, an index into the rules' affixes.
    pub(crate) affix: Option<u8>,

    pub(crate) steering: SteeringCache,
    /// The part of pushes and pulls that it has yet to travel.
    pub(crate) knockback: Vec2,
    pub facing: Vec2,
    /// Never used twice in a run.
    pub serial: u32,
    /// Metres a second, before effects.
    pub(crate) speed: f32,
    /// A dummy stands still, never attacks and loses no HP.
    pub(crate) is_dummy: bool,
    pub(crate) has_xp: bool,
    /// Whether it could be killed without end, and so gives no score, item, chest or merchant.
    pub(crate) is_unpaid: bool,

    pub hp: f32,
    pub max_hp: f32,
    /// It comes out of the ground between these two ticks.
    pub born: Tick,
    pub risen: Tick,
    pub last_hit: Option<Tick>,
    /// A factor on its XP and score: 0 for one of a brood.
    pub(crate) worth: u32,
    pub(crate) xp_shed: u32,
    /// The velocity of one that runs straight on, and follows nobody.
    pub(crate) course: Option<Vec2>,
    /// A factor on its damage.
    pub(crate) power: f32,
    /// For each pattern, the tick from which it is ready; empty until the first attack.
    pub(crate) ready: ThinVec<Tick>,
}

#[derive(Clone, Debug)]
pub struct BossState {
    pub altar: Vec2,
    pub is_enraged: bool,
    /// It neither attacks nor takes damage while it enters, or while the hero is too far from the altar.
    pub is_immune: bool,
    pub(crate) first_hit: Option<Tick>,
    /// When the second of a pair of patterns is to land.
    pub(crate) second_lands: Option<Tick>,
    /// Its shots are in flight until this tick.
    pub(crate) shots_end: Tick,
    /// The tick at which the window of controls closes, and how many it has seen.
    pub(crate) controls_reset: Tick,
    pub(crate) controls: usize,
}

/// Why a monster leaves at the end of this tick.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Removal {
    Killed { artifact: Option<Id<Artifact>> },
    Despawned,
}

impl Monster {
    pub(crate) fn new(kind: Id<content::Monster>, position: Vec2, ctx: &TickContext) -> Self {
        let definition = &ctx.content.monsters[kind];
        let boss = definition.boss.as_ref();
        let boss_state = || BossState {
            altar: position,
            is_enraged: false,
            is_immune: true,
            first_hit: None,
            second_lands: None,
            shots_end: 0,
            controls_reset: 0,
            controls: 0,
        };
        Self {
            serial: 0,
            kind,
            position,
            previous: position,
            facing: Vec2::Y,
            radius: definition.radius,
            hp: definition.hp,
            max_hp: definition.hp,
            born: ctx.now,
            risen: ctx.now + boss.map_or(0, |boss| ticks(boss.entrance.duration)),
            last_hit: None,
            attack: None,
            boss_state: boss.map(|_| Box::new(boss_state())),
            affix: None,
            structure_target: None,
            worth: 1,
            has_xp: true,
            is_unpaid: false,
            xp_shed: 0,
            speed: definition.speed,
            course: None,
            power: 1.0,
            knockback: Vec2::ZERO,
            steering: SteeringCache::default(),
            ready: ThinVec::new(),
            status: StatusEffects::default(),
            is_dummy: false,
            removal: None,
        }
    }

    pub(crate) fn grown(mut self, hp_factor: f32, damage_factor: f32) -> Self {
        self.max_hp = (self.max_hp * hp_factor).clamp(1.0, LARGEST);
        self.hp = self.max_hp;
        self.power = damage_factor;
        self
    }

    pub(crate) fn make_dummy(&mut self, content: &Content) {
        self.is_dummy = true;
        self.ready = thin_vec![Tick::MAX; content.monsters[self.kind].attacks.len()];
        self.risen = self.born;
        if let Some(boss_state) = &mut self.boss_state {
            boss_state.is_immune = false;
        }
    }

    /// Before it is admitted: a boss's altar comes along.
    pub(crate) fn put_at(&mut self, position: Vec2) {
        (self.position, self.previous) = (position, position);
        if let Some(boss_state) = &mut self.boss_state {
            boss_state.altar = position;
        }
    }

    /// The artifacts whose effects it bears, once for each effect and stack.
    #[inline]
    pub fn afflicters(&self) -> impl Iterator<Item = Id<Artifact>> {
        self.status.applied_effects().filter_map(|(applied, _)| applied.artifact)
    }

    /// The colour of an effect that it bears.
    #[inline]
    pub fn effect_colour(&self, content: &Content) -> Option<Colour> {
        self.status.colour(content)
    }

    /// The effects that it bears from one artifact, once for each stack.
    pub fn effects_from(&self, artifact: Id<Artifact>) -> impl Iterator<Item = Id<Effect>> {
        let own =
            self.status.applied_effects().filter(move |(it, _)| it.artifact == Some(artifact));
        own.map(|(applied, _)| applied.effect)
    }

    /// For an elite, the effect that names and colours its affix.
    #[inline]
    pub fn affix_effect(&self, content: &Content) -> Option<Id<Effect>> {
        Some(content.rules.elites.as_ref()?.affixes[usize::from(self.affix?)].effect.id())
    }

    /// The place of what it goes for.
    pub(crate) fn goal(&self, hero: &Hero) -> Vec2 {
        self.structure_target.unwrap_or(hero.position)
    }

    /// Its radius against that of its kind.
    #[inline]
    pub fn size(&self, content: &Content) -> f32 {
        self.radius / content.monsters[self.kind].radius
    }

    #[inline]
    pub fn is_boss(&self) -> bool {
        self.boss_state.is_some()
    }

    /// Neither a boss nor an elite.
    pub(crate) fn is_ordinary(&self) -> bool {
        !self.is_boss() && self.affix.is_none()
    }

    pub(crate) fn xp(&self, content: &Content) -> u32 {
        content.monsters[self.kind].xp * self.worth * u32::from(self.has_xp)
    }

    /// Points for killing it, before any multiplier.
    pub(crate) fn score(&self, content: &Content) -> f32 {
        if self.is_unpaid { 0.0 } else { content.monsters[self.kind].score * self.worth as f32 }
    }

    /// A boss attacks only what it shares the screen with.
    pub(crate) fn can_engage(&self, hero: &Hero, content: &Content) -> bool {
        !self.is_boss()
            || on_screen(self.goal(hero), self.position)
            || content.rules.compatibility.bosses_attack_unseen
    }

    pub fn is_stunned(&self, content: &Content) -> bool {
        self.status.stuns(content)
    }

    pub(crate) fn body(&self) -> Body {
        Body { radius: self.radius, passes_small: self.is_boss() }
    }

    pub(crate) fn is_immune(&self) -> bool {
        self.boss_state.as_ref().is_some_and(|boss_state| boss_state.is_immune)
    }

    pub(crate) fn tags(&self, content: &Content) -> Tags {
        let definition = &content.monsters[self.kind];
        definition.tags.set
            | content.races[definition.race.id()].tags.set
            | self.status.tags(content)
    }

    pub(crate) fn guard(&self, content: &Content) -> Guard {
        let definition = &content.monsters[self.kind];
        Guard {
            evasion: self.status.modified(Stat::Evasion, definition.evasion, content),
            defence: self.status.modified(Stat::Defence, definition.defence, content),
        }
    }

    pub(crate) fn damage(&self, pattern: usize, content: &Content) -> f32 {
        let power = self.status.modified(Stat::Power, self.power, content);
        content.monsters[self.kind].attacks[pattern].damage * power
    }

    fn control_resistance(&self, content: &Content) -> f32 {
        content.races[content.monsters[self.kind].race.id()].control_resistance
    }

    /// Counts one control, and returns the share of it that takes hold: on a boss, ever less.
    pub(crate) fn brace(&mut self, ctx: &TickContext) -> f32 {
        let (Some(boss_state), rules) = (&mut self.boss_state, &ctx.content.rules.bosses) else {
            return 1.0;
        };
        if ctx.now >= boss_state.controls_reset {
            (boss_state.controls_reset, boss_state.controls) =
                (ctx.now + ticks(rules.control_window), 0);
        }
        boss_state.controls += 1;
        rules.control_shares.get(boss_state.controls - 1).copied().unwrap_or(0.0)
    }

    pub(crate) fn push(&mut self, metres: Vec2, content: &Content) {
        const FARTHEST: f32 = 20.0;
        let felt = metres * (1.0 - self.control_resistance(content));
        self.knockback = (self.knockback + felt).clamp_length_max(FARTHEST);
    }

    /// A control effect lasts the grip's `hold`, less the race's resistance.
    pub(crate) fn apply_effect(&mut self, applied: AppliedEffect, grip: Grip, ctx: &TickContext) {
        // So that a stun or a slow holds at once.
        self.steering.due = ctx.now;
        let (tags, resistance) = (self.tags(ctx.content), self.control_resistance(ctx.content));
        self.status.add(applied, tags, Grip { hold: grip.hold * (1.0 - resistance), ..grip }, ctx);
    }

    /// Takes on an effect that comes by itself and not with a hit, bracing if it is control.
    pub(crate) fn catch(&mut self, applied: AppliedEffect, potency: f32, ctx: &TickContext) {
        let is_control = ctx.content.effects[applied.effect].control;
        let hold = if is_control { self.brace(ctx) } else { 1.0 };
        self.apply_effect(applied, Grip { hold, potency }, ctx);
    }

    pub(crate) fn suffer(
        &mut self,
        Wound { damage, critical }: Wound,
        artifact: Option<Id<Artifact>>,
        ctx: &mut TickContext,
    ) {
        if self.removal.is_some() || self.is_immune() {
            return;
        }
        let (serial, monster, position) = (self.serial, self.kind, self.position);
        let taken = if self.is_dummy { damage } else { damage.min(self.hp) };
        if !self.is_dummy {
            self.hp -= taken;
        }
        self.last_hit = Some(ctx.now);
        if let Some(boss_state) = &mut self.boss_state {
            boss_state.first_hit.get_or_insert(ctx.now);
        }
        if self.hp <= 0.0 {
            self.removal = Some(Removal::Killed { artifact });
        }
        ctx.events.push(Event::MonsterHit {
            serial,
            monster,
            position,
            damage,
            taken,
            critical,
            artifact,
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::mem::offset_of;

    #[test]
    #[cfg(target_pointer_width = "64")]
    fn its_three_groups_of_fields_each_fill_one_cache_line() {
        let ends = [offset_of!(Monster, steering), offset_of!(Monster, hp), size_of::<Monster>()];
        assert_eq!(ends, [64, 128, 192]);
    }
}
