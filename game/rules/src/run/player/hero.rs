//! The hero: stats, walking and mana.

use super::build::Build;
use crate::{
    content::{self, Content, Id, Role, Stat, Stats, modified},
    geometry::Shape,
    run::{
        Dodge, Event, Focus, Input,
        combat::status::{AppliedEffect, EffectStrength, StatusEffects},
        editing::hot_reload::Remap,
        monsters::Horde,
        tick::TickContext,
        world::obstacles::{Body, Obstacles},
    },
    time::{TICK, Tick},
};
use glam::Vec2;

/// The share of the hero's movement toward a monster that it blocks. Two or three abreast stop the
/// hero.
const BLOCKING: f32 = 0.7;

/// What took the hero's HP.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DamageCause {
    Monster(Id<content::Monster>),
    Night,
    Effect(Id<content::Effect>),
    /// The maximum fell, and HP fell with it. This never kills.
    MaxHp,
}

#[derive(Clone, Debug)]
pub struct Hero {
    pub kind: Id<content::Hero>,
    pub position: Vec2,
    /// The position one tick ago, for interpolation.
    pub previous: Vec2,
    pub facing: Vec2,
    pub radius: f32,
    /// The current stats, including levels, passives and effects.
    pub stats: Stats,
    /// The maximum HP without effects.
    pub(crate) lasting_max_hp: f32,
    pub hp: f32,
    pub shield: f32,
    pub mana: f32,
    pub gold: u32,
    pub dodge: Option<Dodge>,
    pub focus: Focus,
    /// The tick of the latest hit, and the kind of monster that dealt it.
    pub last_hit: Option<(Tick, Id<content::Monster>)>,
    /// What last took HP. After death, this is the cause of death.
    pub last_damage_cause: Option<DamageCause>,
    /// The input buffer: the last tick at which a dodge press still counts.
    pub(crate) press_expires: Option<Tick>,
    pub(crate) status: StatusEffects,
    pub(crate) is_invulnerable: bool,
}

impl Hero {
    pub(crate) fn new(
        kind: Id<content::Hero>,
        position: Vec2,
        is_invulnerable: bool,
        content: &Content,
    ) -> Self {
        let content::Hero { stats, radius, .. } = content.heroes[kind];
        Self {
            kind,
            position,
            previous: position,
            facing: Vec2::Y,
            radius,
            stats,
            lasting_max_hp: stats.max_hp,
            hp: stats.max_hp,
            shield: 0.0,
            mana: stats.max_mana,
            gold: 0,
            dodge: None,
            focus: Focus::default(),
            last_hit: None,
            last_damage_cause: None,
            press_expires: None,
            status: StatusEffects::default(),
            is_invulnerable,
        }
    }

    pub fn is_dead(&self) -> bool {
        self.hp <= 0.0
    }

    /// Returns the velocity over the last tick, in metres per second.
    pub fn velocity(&self) -> Vec2 {
        (self.position - self.previous) / TICK
    }

    pub(crate) fn body(&self) -> Body {
        Body { radius: self.radius, passes_small: false }
    }

    pub(crate) fn heal(&mut self, hp: f32) {
        if !self.is_dead() {
            self.hp = (self.hp + hp).min(self.stats.max_hp);
        }
    }

    pub(crate) fn apply_effect(&mut self, applied: AppliedEffect, ctx: &TickContext) {
        self.status.add(applied, ctx.content.heroes[self.kind].tags.set, EffectStrength::FULL, ctx);
    }

    /// Returns the hero's stats at a level, before any modifier.
    pub(crate) fn base_stats(&self, level: u32, content: &Content) -> Stats {
        let (mut base, gains) = (content.heroes[self.kind].stats, &content.rules.levels);
        base.max_hp += gains.max_hp * (level - 1) as f32;
        base.power *= 1.0 + gains.power * (level - 1) as f32;
        base
    }

    /// Recomputes the stats. A permanent rise in maximum HP adds as many HP. A change from an
    /// effect scales HP with the maximum, so that HP are as before when the effect ends.
    pub(crate) fn update_stats(&mut self, build: &Build, level: u32, ctx: &mut TickContext) {
        let content = ctx.content;
        let base = self.base_stats(level, content);
        let modifiers = || build.modifiers(content).chain(self.status.modifiers(content));
        let stats = base.map(|stat, value| modified(stat, value, modifiers()));
        let lasting = modified(Stat::MaxHp, base.max_hp, build.modifiers(content)).max(1.0);
        let (hp, old_max, old_lasting) = (self.hp, self.stats.max_hp, self.lasting_max_hp);
        (self.stats, self.lasting_max_hp) = (stats, lasting);
        if content.rules.compatibility.max_hp_effects_heal {
            self.heal((stats.max_hp - old_max).max(0.0));
        } else if (old_max, old_lasting) != (stats.max_hp, lasting) && !self.is_dead() {
            let unscaled = hp * (old_lasting / old_max) + (lasting - old_lasting).max(0.0);
            self.hp = (unscaled * (stats.max_hp / lasting)).clamp(f32::MIN_POSITIVE, stats.max_hp);
        }
        if self.hp < hp {
            ctx.events.push(Event::HeroHurt { cause: DamageCause::MaxHp, damage: hp - self.hp });
        }
    }

    pub(crate) fn hot_reload(
        &mut self,
        kind: Id<content::Hero>,
        build: &Build,
        level: u32,
        map: &Remap,
        ctx: &mut TickContext,
    ) {
        (self.kind, self.radius) = (kind, map.new.heroes[kind].radius);
        self.last_hit = self.last_hit.and_then(|(tick, monster)| Some((tick, map.id(monster)?)));
        self.last_damage_cause.take_if(|cause| match cause {
            DamageCause::Monster(monster) => !map.update(monster),
            DamageCause::Effect(effect) => !map.update(effect),
            DamageCause::Night | DamageCause::MaxHp => false,
        });
        self.focus.stacks = self.focus.stacks.min(map.new.rules.perfect_dodge.most_focus);
        self.status.hot_reload(map);
        self.update_stats(build, level, ctx);
        self.mana = self.mana.min(self.stats.max_mana);
    }

    pub fn is_invulnerable(&self) -> bool {
        self.is_invulnerable
    }

    pub(crate) fn recover(&mut self, build: &Build, level: u32, ctx: &mut TickContext) {
        for dose in self.status.advance(None, ctx) {
            if dose.damage > 0.0 && !self.is_dead() {
                let cause = DamageCause::Effect(dose.effect);
                ctx.events.push(Event::HeroHurt { cause, damage: dose.damage });
                self.take_damage(dose.damage, cause);
            }
            self.heal(dose.heal);
        }
        self.update_stats(build, level, ctx);
        self.heal(self.stats.regeneration * TICK);
        self.mana = (self.mana + self.stats.mana_regeneration * TICK).min(self.stats.max_mana);
        self.focus.fade(ctx);
    }

    /// Takes damage from the shield first, and then from HP.
    pub(super) fn take_damage(&mut self, damage: f32, cause: DamageCause) {
        let absorbed = damage.min(self.shield);
        self.shield -= absorbed;
        self.lose_hp(damage - absorbed, cause);
    }

    fn lose_hp(&mut self, hp: f32, cause: DamageCause) {
        if hp > 0.0 && !self.is_invulnerable && !self.is_dead() {
            (self.hp, self.last_damage_cause) = ((self.hp - hp).max(0.0), Some(cause));
        }
    }

    /// Applies the night's damage. `drain` is the share of maximum HP lost each second.
    pub(crate) fn apply_night_drain(&mut self, drain: f32, ctx: &mut TickContext) {
        let damage = self.stats.max_hp * drain * TICK;
        if damage > 0.0 && !self.is_dead() {
            ctx.events.push(Event::HeroHurt { cause: DamageCause::Night, damage });
            self.lose_hp(damage, DamageCause::Night);
        }
    }

    /// Returns the effect of each stack on the hero, and the tick at which it ends.
    pub fn effects(&self) -> impl Iterator<Item = (Id<content::Effect>, Tick)> {
        self.status.expiries()
    }

    /// Returns the colour of one of the hero's status effects.
    pub fn effect_colour(&self, content: &Content) -> Option<content::Colour> {
        self.status.colour(content)
    }

    pub(crate) fn act(
        &mut self,
        input: Input,
        horde: &Horde,
        obstacles: &Obstacles,
        ctx: &mut TickContext,
    ) {
        self.previous = self.position;
        self.update_dodge(input, ctx);
        let step = match &self.dodge {
            Some(dodge) => dodge.step(ctx),
            None => {
                self.facing = input.movement.normalize_or(self.facing);
                self.blocked(input.movement * self.stats.speed * TICK, horde, ctx.content)
            }
        };
        if step != Vec2::ZERO {
            self.position = obstacles.slide(self.position, step, self.body());
        }
    }

    /// Returns what is left of a step after monsters in the way have blocked it.
    fn blocked(&self, step: Vec2, horde: &Horde, content: &Content) -> Vec2 {
        let reach = Shape::Circle { centre: self.position, radius: self.radius + step.length() };
        (horde.touching(reach).map(|index| &horde.monsters[index]))
            .filter(|monster| content.monsters[monster.kind].role == Role::Melee)
            .fold(step, |step, monster| {
                let toward = (monster.position - self.position).normalize_or_zero();
                let firmness = if monster.is_boss() { 1.0 } else { BLOCKING };
                step - toward * step.dot(toward).max(0.0) * firmness
            })
    }
}
