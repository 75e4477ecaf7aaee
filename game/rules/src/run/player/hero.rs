//! The hero: stats, walking and mana.

use super::{assists::Assists, build::Build, dodge::DodgeSupply};
use crate::{
    content::{self, Content, Id, Locomotion, Role, Stats},
    geometry::Shape,
    run::{
        AttackPhase, Dodge, Event, Focus, Input, Monster, Shot,
        combat::status::{AppliedEffect, EffectStrength, StatusEffects},
        editing::hot_reload::Remap,
        monsters::Horde,
        situation::Surroundings,
        tick::TickContext,
        world::obstacles::{Body, Obstacles},
    },
    time::{TICK, Tick},
};
use glam::Vec2;

/// The share of the hero's movement toward a monster that it blocks. Two or three abreast stop the
/// hero.
const BLOCKING: f32 = 0.7;
/// The limit on the speed that slippery ground keeps from a dodge, as a factor on that of a walk.
const MAX_SLIDE_SPEED: f32 = 1.5;
/// The metres in a tick below which a slide ends.
const MIN_SLIDE_STEP: f32 = 0.001;
/// The metres a second at which the hero is eased out of the gap round a boss.
const STANDOFF_SPEED: f32 = 7.0;

/// What took the hero's HP.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DamageCause {
    Monster(Id<content::Monster>),
    Trap(Id<content::Trap>),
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
    /// The gold that was spent or lost in this run, less what sales gave back.
    pub(crate) gold_spent: u32,
    pub assists: Assists,
    /// Whether any tick was played with an assist.
    pub was_assisted: bool,
    pub dodge: Option<Dodge>,
    pub(crate) dodge_supply: DodgeSupply,
    pub focus: Focus,
    /// The tick after the last one in which the hero moved.
    pub(crate) still_since: Tick,
    pub(crate) surroundings: Surroundings,
    /// HP that lifesteal has earned, and that have yet to be regained.
    pub(crate) stolen_hp: f32,
    /// The tick of the latest hit, and the kind of monster that dealt it, unless a trap did.
    pub last_hit: Option<(Tick, Option<Id<content::Monster>>)>,
    /// What last took HP. After death, this is the cause of death.
    pub last_damage_cause: Option<DamageCause>,
    /// The input buffer: the last tick at which a dodge press still counts.
    pub(crate) press_expires: Option<Tick>,
    pub(crate) status: StatusEffects,
    pub(crate) is_invulnerable: bool,
}

impl Hero {
    /// HP are low under this share of their maximum.
    pub const LOW_SHARE: f32 = 0.3;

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
            gold_spent: 0,
            assists: Assists::NONE,
            was_assisted: false,
            dodge: None,
            dodge_supply: DodgeSupply::default(),
            focus: Focus::default(),
            still_since: 0,
            surroundings: Surroundings::default(),
            stolen_hp: 0.0,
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

    /// Whether the player is to be warned of low HP.
    pub fn is_low(&self) -> bool {
        !self.is_dead() && self.hp < Self::LOW_SHARE * self.stats.max_hp
    }

    /// Returns the velocity over the last tick, in metres per second.
    pub fn velocity(&self) -> Vec2 {
        (self.position - self.previous) / TICK
    }

    pub(crate) fn body(&self) -> Body {
        Body::walker(self.radius)
    }

    pub(crate) fn heal(&mut self, hp: f32) {
        if !self.is_dead() {
            self.hp = (self.hp + hp * self.stats.healing).min(self.stats.max_hp);
        }
    }

    /// Earns HP by lifesteal. No more are kept than can be regained in a second.
    pub(crate) fn steal_hp(&mut self, hp: f32, content: &Content) {
        self.stolen_hp =
            (self.stolen_hp + hp).min(self.stats.max_hp * content.rules.damage.lifesteal_cap);
    }

    pub(crate) fn earn_gold(&mut self, gold: f32) {
        self.gold = self.gold.saturating_add((gold * self.stats.gold_gain).round() as u32);
    }

    /// The hero must have the gold.
    pub(crate) fn spend_gold(&mut self, gold: u32) {
        self.gold -= gold;
        self.gold_spent = self.gold_spent.saturating_add(gold);
    }

    /// Gives back gold that was spent, so that buying and selling earns nothing.
    pub(crate) fn refund_gold(&mut self, gold: u32) {
        self.gold = self.gold.saturating_add(gold);
        self.gold_spent = self.gold_spent.saturating_sub(gold);
    }

    /// Returns all the gold of this run, whether the hero still has it or not.
    pub fn gold_earned(&self) -> u32 {
        self.gold.saturating_add(self.gold_spent)
    }

    pub(crate) fn look_around(&mut self, horde: &Horde, shots: &[Shot]) {
        let near = Shape::Circle { centre: self.position, radius: Surroundings::NEAR };
        self.surroundings = Surroundings {
            nearby: horde.touching(near).count() as u32,
            companions: shots.iter().filter(|shot| shot.is_companion()).count() as u32,
            is_boss_alive: !horde.bosses.is_empty(),
        };
    }

    pub(crate) fn apply_effect(&mut self, applied: AppliedEffect, ctx: &TickContext) {
        self.status.add(applied, ctx.content.heroes[self.kind].tags.set, EffectStrength::FULL, ctx);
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
        self.last_hit =
            self.last_hit.map(|(tick, monster)| (tick, monster.and_then(|it| map.id(it))));
        self.last_damage_cause.take_if(|cause| match cause {
            DamageCause::Monster(monster) => !map.update(monster),
            DamageCause::Trap(trap) => !map.update(trap),
            DamageCause::Effect(effect) => !map.update(effect),
            DamageCause::Night | DamageCause::MaxHp => false,
        });
        self.status.hot_reload(map);
        self.update_stats(build, level, ctx);
        self.focus.stacks = self.focus.stacks.min(self.most_focus(map.new));
        self.mana = self.mana.min(self.stats.max_mana);
    }

    pub fn is_invulnerable(&self) -> bool {
        self.is_invulnerable
    }

    pub(crate) fn recover(&mut self, build: &Build, level: u32, ctx: &mut TickContext) {
        for dose in self.status.advance(None, ctx) {
            if dose.damage > 0.0 && !self.is_dead() {
                let cause = DamageCause::Effect(dose.effect);
                let damage = dose.damage * self.assists.damage_factor();
                ctx.events.push(Event::HeroHurt { cause, damage });
                self.take_damage(damage, cause, ctx);
            }
            self.heal(dose.heal);
        }
        self.update_stats(build, level, ctx);
        self.heal(self.stats.regeneration * TICK);
        let stolen =
            self.stolen_hp.min(self.stats.max_hp * ctx.content.rules.damage.lifesteal_cap * TICK);
        self.stolen_hp -= stolen;
        self.heal(stolen);
        self.mana = (self.mana + self.stats.mana_regeneration * TICK).min(self.stats.max_mana);
        self.focus.fade(ctx);
        self.focus.stacks = self.focus.stacks.min(self.most_focus(ctx.content));
    }

    /// Takes damage from the shield first, and then from HP.
    pub(super) fn take_damage(&mut self, damage: f32, cause: DamageCause, ctx: &mut TickContext) {
        let absorbed = damage.min(self.shield);
        self.shield -= absorbed;
        ctx.events.extend((absorbed > 0.0 && self.shield <= 0.0).then_some(Event::ShieldBreak));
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

    /// Walks or dodges. `slide` is that of the ground under the hero, in seconds.
    pub(crate) fn act(
        &mut self,
        input: Input,
        slide: f32,
        horde: &Horde,
        obstacles: &Obstacles,
        ctx: &mut TickContext,
    ) {
        let (start, last_step) = (self.position, self.position - self.previous);
        self.previous = start;
        self.was_assisted |= self.assists != Assists::NONE;
        self.update_dodge(input, ctx);
        let step = self.dodge_step(horde, obstacles, ctx).unwrap_or_else(|| {
            self.facing = input.movement.normalize_or(self.facing);
            let mut step = input.movement * self.stats.speed * TICK;
            if slide > 0.0 {
                let momentum =
                    last_step.clamp_length_max(MAX_SLIDE_SPEED * self.stats.speed * TICK);
                step = momentum.lerp(step, (2.0 * TICK / slide).min(1.0));
                // Momentum only ever decays, so without this the hero would never stand still.
                if input.movement == Vec2::ZERO && step.length() < MIN_SLIDE_STEP {
                    step = Vec2::ZERO;
                }
            }
            self.outside_standoff(self.blocked(step, horde, ctx.content), horde, ctx.content)
        });
        if step != Vec2::ZERO {
            self.position = obstacles.slide(self.position, step, self.body());
        }
        if self.position != start {
            self.still_since = ctx.now + 1;
        }
    }

    /// Bends a step so that it leads out of the gap round each boss. A boss has none while its
    /// attack goes on, or a charge would shove the hero along its path.
    fn outside_standoff(&self, step: Vec2, horde: &Horde, content: &Content) -> Vec2 {
        let is_acting =
            |it: &Monster| it.attack.as_ref().is_some_and(|it| it.phase == AttackPhase::Act);
        horde.bosses().filter(|it| !is_acting(it)).fold(step, |step, boss| {
            let standoff = boss.standoff(self, content);
            let offset = self.position + step - boss.position;
            let overlap = boss.radius + self.radius + standoff - offset.length();
            if standoff == 0.0 || overlap < MIN_SLIDE_STEP {
                return step;
            }
            let outward = offset.normalize_or(Vec2::Y);
            let inward = (-step.dot(outward)).max(0.0);
            step + outward * overlap.min(inward + STANDOFF_SPEED * TICK)
        })
    }

    /// Returns what is left of a step after monsters in the way have blocked it.
    fn blocked(&self, step: Vec2, horde: &Horde, content: &Content) -> Vec2 {
        let reach = Shape::Circle { centre: self.position, radius: self.radius + step.length() };
        (horde.touching(reach).map(|index| &horde.monsters[index]))
            .filter(|it| {
                content.monsters[it.kind].role == Role::Melee && it.locomotion == Locomotion::Walk
            })
            .fold(step, |step, monster| {
                let toward = (monster.position - self.position).normalize_or_zero();
                let firmness = if monster.is_boss() { 1.0 } else { BLOCKING };
                step - toward * step.dot(toward).max(0.0) * firmness
            })
    }
}
