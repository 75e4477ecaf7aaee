//! The dodge: its input buffer, what it costs, how each style moves, and its invincibility frames.

use crate::{
    content::{Content, DodgeStyle, Limit},
    geometry::Shape,
    run::{
        Event, Hero, Input, combat::cooldown::Cooldown, monsters::Horde, tick::TickContext,
        world::obstacles::Obstacles,
    },
    time::{Tick, at_least_one_tick, ticks},
};
use glam::Vec2;

/// How far beyond the hero's body a grab reaches, in metres.
const GRAB_REACH: f32 = 0.6;

#[derive(Clone, Debug)]
pub struct Dodge {
    pub began: Tick,
    pub origin: Vec2,
    pub is_perfect: bool,
    pub direction: Vec2,
    pub(crate) cost: f32,
    /// Whether a grab has seized a monster, which ends its movement.
    pub has_grabbed: bool,
}

/// What limits the next dodge, beside mana.
#[derive(Clone, Debug, Default)]
pub(crate) struct DodgeSupply {
    /// The dodges of the current chain.
    pub(crate) in_a_row: u32,
    /// The tick from which a new chain can begin.
    pub(crate) rested: Tick,
    pub(crate) charges: Cooldown,
}

/// A hero's dodge with the rules' defaults and the stats applied.
#[derive(Clone, Copy)]
pub struct DodgeProfile {
    pub style: DodgeStyle,
    pub distance: f32,
    pub duration: Tick,
    pub invulnerable: Tick,
    /// An attack that lands within this many ticks of the start makes the dodge perfect.
    pub window: Tick,
}

impl Hero {
    pub fn dodge_profile(&self, content: &Content) -> DodgeProfile {
        let (own, rules) = (&content.heroes[self.kind].dodge, &content.rules);
        let distance = if own.style == DodgeStyle::Parry {
            0.0
        } else {
            own.distance.unwrap_or(rules.dodge.distance)
        };
        let window = rules.perfect_dodge.window_ticks as f32 * self.stats.dodge_window;
        let window = (window * self.assists.window_factor()).round() as Tick;
        // A window ends with its dodge, so the assist makes a short dodge last long enough for it.
        let least = if self.assists.window_factor() > 1.0 { window + 1 } else { 0 };
        DodgeProfile {
            style: own.style,
            distance: distance * self.stats.dodge_distance,
            duration: at_least_one_tick(own.duration.unwrap_or(rules.dodge.duration)).max(least),
            invulnerable: ticks(own.invulnerable.unwrap_or(rules.dodge.invulnerable)).max(least),
            window,
        }
    }

    /// Returns the dodges that are left of the current chain.
    pub fn chain_left(&self, now: Tick, content: &Content) -> u32 {
        let used = if now >= self.dodge_supply.rested { 0 } else { self.dodge_supply.in_a_row };
        content.heroes[self.kind].dodge.chain.saturating_sub(used)
    }

    /// Returns the spare dodges, which are used when mana is short.
    pub fn dodge_charges_left(&self, now: Tick, content: &Content) -> u32 {
        self.dodge_supply.charges.stock_left(self.charge_limit(content), now)
    }

    fn charge_limit(&self, content: &Content) -> Limit {
        Limit {
            cooldown: content.rules.dodge.recharge,
            stock: self.stats.dodge_charges as u32,
            uses: 0,
        }
    }

    /// Whether a dodge could begin, once the one under way has ended.
    pub fn can_dodge(&self, now: Tick, content: &Content) -> bool {
        let after =
            self.dodge.as_ref().map_or(now, |it| it.began + self.dodge_profile(content).duration);
        (self.mana >= self.stats.dodge_cost || self.dodge_charges_left(now, content) > 0)
            && self.chain_left(now.max(after), content) > 0
    }

    pub(crate) fn is_dodge_invulnerable(&self, ctx: &TickContext) -> bool {
        self.dodge
            .as_ref()
            .is_some_and(|it| ctx.now - it.began < self.dodge_profile(ctx.content).invulnerable)
    }

    /// Whether a dodge is under way, and began no longer ago than the perfect window.
    pub(crate) fn is_in_dodge_window(&self, ctx: &TickContext) -> bool {
        self.dodge
            .as_ref()
            .is_some_and(|it| ctx.now - it.began <= self.dodge_profile(ctx.content).window)
    }

    /// Whether a missile that reaches the hero now flies on.
    pub(crate) fn lets_missiles_pass(&self, ctx: &TickContext) -> bool {
        self.is_dodge_invulnerable(ctx)
            && ctx.content.heroes[self.kind].dodge.style != DodgeStyle::Parry
    }

    /// Ends a finished dodge, and starts one if a press is still in the input buffer.
    pub(crate) fn update_dodge(&mut self, input: Input, ctx: &mut TickContext) {
        let (now, content) = (ctx.now, ctx.content);
        let duration = self.dodge_profile(content).duration;
        if self.dodge.take_if(|dodge| now - dodge.began >= duration).is_some() {
            ctx.events.push(Event::DodgeEnd);
        }
        let can_dodge = self.can_dodge(now, content);
        if input.dodge {
            self.press_expires = Some(now + content.rules.dodge.buffer_ticks);
            ctx.events.extend((!can_dodge).then_some(Event::DodgeRefused));
        }
        self.press_expires.take_if(|expires| *expires < now);
        if can_dodge && self.dodge.is_none() && self.press_expires.take().is_some() {
            let (direction, cost) =
                (input.movement.normalize_or(self.facing), self.pay_for_dodge(ctx));
            let (began, origin) = (now, self.position);
            self.dodge = Some(Dodge {
                began,
                origin,
                is_perfect: false,
                direction,
                cost,
                has_grabbed: false,
            });
            self.facing = direction;
            let supply = &mut self.dodge_supply;
            supply.in_a_row = if now >= supply.rested { 1 } else { supply.in_a_row + 1 };
            supply.rested = now + duration + ticks(content.heroes[self.kind].dodge.rest);
            ctx.events.push(Event::Dodge);
        }
    }

    /// Spends mana or else a charge, and returns the mana that was spent.
    fn pay_for_dodge(&mut self, ctx: &TickContext) -> f32 {
        let (cost, limit) = (self.stats.dodge_cost, self.charge_limit(ctx.content));
        if self.mana < cost {
            self.dodge_supply.charges.spend(limit, ctx.now);
            return 0.0;
        }
        self.mana -= cost;
        cost
    }

    /// Returns how the dodge moves the hero in this tick, or `None` if the hero is free to walk.
    pub(super) fn dodge_step(
        &mut self,
        horde: &Horde,
        obstacles: &Obstacles,
        ctx: &mut TickContext,
    ) -> Option<Vec2> {
        let &Dodge { began, direction, has_grabbed, .. } = self.dodge.as_ref()?;
        let DodgeProfile { style, distance, duration, .. } = self.dodge_profile(ctx.content);
        let length = duration as f32;
        let progress = ((ctx.now - began) as f32 + 0.5) / length;
        // A roll starts at three times the speed at which it ends.
        let rolled = direction * distance * (1.5 - progress) / length;
        match style {
            DodgeStyle::Roll => Some(rolled),
            DodgeStyle::Parry => Some(Vec2::ZERO),
            DodgeStyle::Leap => Some(direction * distance / length),
            DodgeStyle::Grab if has_grabbed || self.grab(direction, horde, ctx) => Some(Vec2::ZERO),
            DodgeStyle::Grab => Some(rolled),
            DodgeStyle::Blink if ctx.now == began => {
                self.position =
                    obstacles.nearest_free(self.position + direction * distance, self.body());
                self.previous = self.position;
                Some(Vec2::ZERO)
            }
            DodgeStyle::Blink => None,
        }
    }

    /// Seizes the nearest monster in front, and returns whether there was one.
    fn grab(&mut self, direction: Vec2, horde: &Horde, ctx: &mut TickContext) -> bool {
        let reach = Shape::Circle { centre: self.position, radius: self.radius + GRAB_REACH };
        let mut near =
            horde.nearest(reach, usize::MAX).into_iter().map(|index| &horde.monsters[index]);
        let seized = near.find(|monster| (monster.position - self.position).dot(direction) > 0.0);
        if let Some((monster, dodge)) = seized.zip(self.dodge.as_mut()) {
            dodge.has_grabbed = true;
            ctx.events.push(Event::Grab { serial: monster.serial, position: monster.position });
        }
        seized.is_some()
    }
}
