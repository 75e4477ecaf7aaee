//! One monster or boss.

use super::{movement::steering::SteeringCache, reactions::ReactionState};
use crate::{
    content::{
        self, Colour, Content, Effect, Id, Locomotion, Owner, Phase, Stat, Tags, load::number,
    },
    geometry::on_screen,
    run::{
        AttackPhase, AttackState, Event, Hero, HitCause,
        combat::{
            damage::{DamageRoll, Defences},
            status::{AppliedEffect, EffectStrength, StatusEffects},
        },
        tick::TickContext,
        world::obstacles::Body,
    },
    time::{Tick, ticks},
};
use glam::Vec2;
use thin_vec::{ThinVec, thin_vec};

// A tick passes over the whole crowd several times, and a large crowd is bound by memory. So the
// fields are grouped by cache line: those that every pass reads, those that movement reads, and the
// rest.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub struct Monster {
    pub position: Vec2,
    /// The position one tick ago, for interpolation.
    pub previous: Vec2,
    pub attack: Option<Box<AttackState>>,
    /// This is `Some` only for a boss.
    pub boss_state: Option<Box<BossState>>,
    pub(crate) status: StatusEffects,
    /// The position of the totem or ally that the monster targets instead of the hero.
    pub(crate) structure_target: Option<Vec2>,
    pub radius: f32,
    pub(crate) removal: Option<Removal>,
    pub kind: Id<content::Monster>,
    /// For an elite, an index into the rules' affixes.
    pub(crate) affix: Option<u8>,

    pub(crate) steering: SteeringCache,
    /// The displacement from pushes and pulls that the monster has yet to travel.
    pub(crate) knockback: Vec2,
    pub facing: Vec2,
    /// An id that is never reused within a run.
    pub serial: u32,
    /// The speed before effects, in metres per second.
    pub(crate) speed: f32,
    /// A dummy stands still, never attacks and loses no HP.
    pub(crate) is_dummy: bool,
    pub(crate) has_xp: bool,
    /// Whether the monster could be farmed endlessly, and so gives no score, item, chest or
    /// merchant.
    pub(crate) is_unpaid: bool,
    /// How it moves now. A burrower that has come up walks.
    pub locomotion: Locomotion,

    pub hp: f32,
    pub max_hp: f32,
    /// The monster comes out of the ground between this tick and `risen`.
    pub born: Tick,
    pub risen: Tick,
    pub last_hit: Option<Tick>,
    /// A factor on the monster's XP and score. It is 0 for a member of a brood.
    pub(crate) worth: u32,
    pub(crate) xp_shed: u32,
    /// The velocity of a monster that runs in a straight line instead of chasing a target.
    pub(crate) rush_velocity: Option<Vec2>,
    /// A factor on the monster's damage.
    pub(crate) power: f32,
    /// For each pattern, the tick at which its cooldown ends. It is empty until the first attack.
    pub(crate) ready: ThinVec<Tick>,
    /// This is `None` until the monster reacts or gains a shield.
    pub(crate) reactions: Option<Box<ReactionState>>,
}

#[derive(Clone, Debug)]
pub struct BossState {
    pub altar: Vec2,
    pub is_enraged: bool,
    /// A boss neither attacks nor takes damage during its entrance, or while the hero is too far
    /// from its altar.
    pub is_immune: bool,
    pub(crate) first_hit: Option<Tick>,
    /// When the second of a pair of patterns is to land.
    pub(crate) second_lands: Option<Tick>,
    /// The boss has shots in flight until this tick.
    pub(crate) shots_end: Tick,
    /// The tick at which diminishing returns on crowd control reset. `controls` counts the controls
    /// until then.
    pub(crate) controls_reset: Tick,
    pub(crate) controls: usize,
    /// The number of its phase, from 1.
    pub phase: u32,
    /// The tick at which that phase began. Its entrance lasts until the monster's `risen`.
    pub phase_began: Tick,
    /// A factor on its points and its bounty.
    pub reward_factor: f32,
}

/// Why a monster is removed at the end of this tick.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Removal {
    Killed { owner: Option<Owner> },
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
            phase: 1,
            phase_began: ctx.now,
            reward_factor: 1.0,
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
            locomotion: definition.movement,
            xp_shed: 0,
            speed: definition.speed,
            rush_velocity: None,
            power: 1.0,
            knockback: Vec2::ZERO,
            steering: SteeringCache::default(),
            ready: ThinVec::new(),
            reactions: None,
            status: StatusEffects::default(),
            is_dummy: false,
            removal: None,
        }
    }

    pub(crate) fn scaled(mut self, hp_factor: f32, damage_factor: f32) -> Self {
        self.max_hp = (self.max_hp * hp_factor).clamp(1.0, number::MAX);
        self.hp = self.max_hp;
        self.power = damage_factor;
        self
    }

    pub(crate) fn make_dummy(&mut self, content: &Content) {
        self.is_dummy = true;
        if self.locomotion == Locomotion::Burrow {
            self.locomotion = Locomotion::Walk;
        }
        self.ready = thin_vec![Tick::MAX; content.monsters[self.kind].attacks.len()];
        self.risen = self.born;
        if let Some(boss_state) = &mut self.boss_state {
            boss_state.is_immune = false;
        }
    }

    /// Positions a monster that has not been added to the horde yet. A boss's altar moves with it.
    pub(crate) fn put_at(&mut self, position: Vec2) {
        (self.position, self.previous) = (position, position);
        if let Some(boss_state) = &mut self.boss_state {
            boss_state.altar = position;
        }
    }

    /// Returns the owners whose effects are on the monster, once for each effect and stack.
    #[inline]
    pub fn effect_owners(&self) -> impl Iterator<Item = Owner> {
        self.status.applied_effects().filter_map(|(applied, _)| applied.owner)
    }

    /// Returns the colour of one of the monster's status effects.
    #[inline]
    pub fn effect_colour(&self, content: &Content) -> Option<Colour> {
        self.status.colour(content)
    }

    /// Returns the monster's status effects from one owner, once for each stack.
    pub fn effects_from(&self, owner: Owner) -> impl Iterator<Item = Id<Effect>> {
        let own = self.status.applied_effects().filter(move |(it, _)| it.owner == Some(owner));
        own.map(|(applied, _)| applied.effect)
    }

    /// For an elite, the effect that names and colours its affix.
    #[inline]
    pub fn affix_effect(&self, content: &Content) -> Option<Id<Effect>> {
        Some(content.rules.elites.as_ref()?.affixes[usize::from(self.affix?)].effect.id())
    }

    /// Returns the position of the monster's target.
    pub(crate) fn goal(&self, hero: &Hero) -> Vec2 {
        self.structure_target.unwrap_or(hero.position)
    }

    /// Returns the monster's radius relative to that of its kind.
    #[inline]
    pub fn size(&self, content: &Content) -> f32 {
        self.radius / content.monsters[self.kind].radius
    }

    #[inline]
    pub fn is_boss(&self) -> bool {
        self.boss_state.is_some()
    }

    /// Returns the gap that a boss keeps to the hero. It is never so wide that an attack is out of range.
    pub(crate) fn standoff(&self, hero: &Hero, content: &Content) -> f32 {
        const MARGIN: f32 = 0.1;
        let gaps = content.monsters[self.kind]
            .attacks
            .iter()
            .map(|it| it.range - self.radius - hero.radius - MARGIN);
        gaps.fold(content.rules.bosses.standoff, f32::min).max(0.0)
    }

    /// Whether the monster is neither a boss nor an elite.
    pub(crate) fn is_ordinary(&self) -> bool {
        !self.is_boss() && self.affix.is_none()
    }

    pub(crate) fn xp(&self, content: &Content) -> u32 {
        content.monsters[self.kind].xp * self.worth * u32::from(self.has_xp)
    }

    /// Returns the points for killing the monster, before any multiplier.
    pub(crate) fn score(&self, content: &Content) -> f32 {
        if self.is_unpaid { 0.0 } else { content.monsters[self.kind].score * self.worth as f32 }
    }

    /// Whether the monster may attack. A boss attacks only while it is on its target's screen.
    pub(crate) fn can_engage(&self, hero: &Hero, content: &Content) -> bool {
        !self.is_boss()
            || on_screen(self.goal(hero), self.position)
            || content.rules.compatibility.bosses_attack_unseen
    }

    pub fn is_stunned(&self, content: &Content) -> bool {
        self.status.stuns(content)
    }

    pub(crate) fn body(&self) -> Body {
        Body {
            radius: self.radius,
            passes_small: self.is_boss(),
            flies: self.locomotion == Locomotion::Fly,
        }
    }

    /// Returns a boss's phase, unless it is in its first.
    pub fn phase<'a>(&self, content: &'a Content) -> Option<&'a Phase> {
        let number = self.boss_state.as_ref()?.phase;
        content.monsters[self.kind].boss.as_ref()?.phase(number)
    }

    /// Returns its shield, if it has one and holds it up.
    pub fn raised_guard<'a>(&self, content: &'a Content) -> Option<&'a content::Guard> {
        let guard = content.monsters[self.kind].guard.as_ref()?;
        let is_reeling = (self.attack.as_ref())
            .is_some_and(|it| matches!(it.phase, AttackPhase::Recover | AttackPhase::Stagger));
        (!is_reeling && !self.is_stunned(content)).then_some(guard)
    }

    pub(crate) fn is_immune(&self) -> bool {
        self.locomotion == Locomotion::Burrow
            || self.boss_state.as_ref().is_some_and(|boss_state| boss_state.is_immune)
    }

    pub(crate) fn tags(&self, content: &Content) -> Tags {
        let definition = &content.monsters[self.kind];
        definition.tags.set
            | content.races[definition.race.id()].tags.set
            | self.status.tags(content)
    }

    pub(crate) fn defences(&self, content: &Content) -> Defences {
        let definition = &content.monsters[self.kind];
        Defences {
            evasion: self.status.modified(Stat::Evasion, definition.evasion, content),
            defence: self.status.modified(Stat::Defence, definition.defence, content),
            damage_taken: self.status.modified(Stat::DamageTaken, 1.0, content),
        }
    }

    pub(crate) fn damage(&self, pattern: usize, content: &Content) -> f32 {
        let power = self.status.modified(Stat::Power, self.power, content);
        content.monsters[self.kind].attacks[pattern].damage
            * power
            * self.phase(content).map_or(1.0, |phase| phase.damage)
    }

    fn control_resistance(&self, content: &Content) -> f32 {
        content.races[content.monsters[self.kind].race.id()].control_resistance
    }

    /// Counts one crowd control, and returns the share of it that applies. Bosses have diminishing
    /// returns.
    pub(crate) fn count_control(&mut self, ctx: &TickContext) -> f32 {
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
        const MAX_KNOCKBACK: f32 = 20.0;
        let felt = metres * (1.0 - self.control_resistance(content));
        self.knockback = (self.knockback + felt).clamp_length_max(MAX_KNOCKBACK);
    }

    /// Applies an effect. Crowd control lasts its `control_share`, reduced by the race's
    /// resistance.
    pub(crate) fn apply_effect(
        &mut self,
        applied: AppliedEffect,
        effect_strength: EffectStrength,
        ctx: &TickContext,
    ) {
        // Steering is updated at once, so that a stun or a slow takes effect immediately.
        self.steering.due = ctx.now;
        let (tags, resistance) = (self.tags(ctx.content), self.control_resistance(ctx.content));
        self.status.add(
            applied,
            tags,
            EffectStrength {
                control_share: effect_strength.control_share * (1.0 - resistance),
                ..effect_strength
            },
            ctx,
        );
    }

    /// Applies an effect that doesn't come from a hit, with diminishing returns if it is crowd
    /// control.
    pub(crate) fn apply_ambient_effect(
        &mut self,
        applied: AppliedEffect,
        potency: f32,
        ctx: &TickContext,
    ) {
        let is_control = ctx.content.effects[applied.effect].control;
        let control_share = if is_control { self.count_control(ctx) } else { 1.0 };
        self.apply_effect(
            applied,
            EffectStrength { control_share, potency, ..EffectStrength::FULL },
            ctx,
        );
    }

    /// Returns the damage without overkill.
    pub(crate) fn take_damage(
        &mut self,
        DamageRoll { damage, critical }: DamageRoll,
        cause: HitCause,
        ctx: &mut TickContext,
    ) -> f32 {
        if self.removal.is_some() || self.is_immune() {
            return 0.0;
        }
        let (serial, monster, position) = (self.serial, self.kind, self.position);
        let absorbed = self.reactions.as_mut().map_or(0.0, |state| state.absorb(damage));
        let lost = if self.is_dummy { damage - absorbed } else { (damage - absorbed).min(self.hp) };
        if !self.is_dummy {
            self.hp -= lost;
        }
        let (taken, is_kill) = (absorbed + lost, self.hp <= 0.0);
        self.last_hit = Some(ctx.now);
        if let Some(boss_state) = &mut self.boss_state {
            boss_state.first_hit.get_or_insert(ctx.now);
        }
        if is_kill {
            self.removal = Some(Removal::Killed { owner: cause.owner() });
        }
        ctx.events.push(Event::MonsterHit {
            serial,
            monster,
            position,
            damage,
            taken,
            critical,
            is_kill,
            cause,
        });
        taken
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
