//! The dodge: its input buffer, its movement and its invincibility frames.

use crate::{
    run::{Event, Hero, Input, tick::TickContext},
    time::{Tick, at_least_one_tick, ticks},
};
use glam::Vec2;

#[derive(Clone, Debug)]
pub struct Dodge {
    pub began: Tick,
    pub(crate) origin: Vec2,
    pub is_perfect: bool,
    pub(crate) direction: Vec2,
    pub(crate) cost: f32,
}

impl Dodge {
    /// Returns this tick's movement. A dodge starts at three times the speed at which it ends.
    pub(crate) fn step(&self, ctx: &TickContext) -> Vec2 {
        let rules = &ctx.content.rules.dodge;
        let length = at_least_one_tick(rules.duration) as f32;
        let progress = ((ctx.now - self.began) as f32 + 0.5) / length;
        self.direction * rules.distance * (1.5 - progress) / length
    }

    pub(crate) fn is_invulnerable(&self, ctx: &TickContext) -> bool {
        ctx.now - self.began < ticks(ctx.content.rules.dodge.invulnerable)
    }

    pub(crate) fn can_become_perfect(&self, ctx: &TickContext) -> bool {
        !self.is_perfect && ctx.now - self.began <= ctx.content.rules.perfect_dodge.window_ticks
    }
}

impl Hero {
    /// Ends a finished dodge, and starts one if a press is still in the input buffer.
    pub(crate) fn update_dodge(&mut self, input: Input, ctx: &mut TickContext) {
        let (now, rules, cost) = (ctx.now, &ctx.content.rules.dodge, self.stats.dodge_cost);
        self.dodge.take_if(|dodge| now - dodge.began >= at_least_one_tick(rules.duration));
        let can_pay = self.mana >= cost;
        if input.dodge {
            self.press_expires = Some(now + rules.buffer_ticks);
            ctx.events.extend((!can_pay).then_some(Event::DodgeRefused));
        }
        self.press_expires.take_if(|expires| *expires < now);
        if can_pay && self.dodge.is_none() && self.press_expires.take().is_some() {
            let direction = input.movement.normalize_or(self.facing);
            self.dodge = Some(Dodge {
                began: now,
                origin: self.position,
                is_perfect: false,
                direction,
                cost,
            });
            self.facing = direction;
            self.mana -= cost;
            ctx.events.push(Event::Dodge);
        }
    }
}
