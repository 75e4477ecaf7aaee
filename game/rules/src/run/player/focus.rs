//! What perfect dodges build up: stacks of Focus, and the riposte's charge.

use crate::{
    content::Content,
    run::{Hero, tick::TickContext},
    time::{Tick, ticks},
};

#[derive(Clone, Debug, Default)]
pub struct Focus {
    pub stacks: u32,
    /// The tick at which the next stack fades.
    pub(crate) fades: Tick,
    /// The tick from which a perfect dodge is a riposte.
    pub riposte_ready: Tick,
}

impl Focus {
    pub fn multiplier(&self, content: &Content) -> f32 {
        1.0 + self.stacks as f32 * content.rules.perfect_dodge.focus_bonus
    }

    pub(crate) fn fade(&mut self, ctx: &TickContext) {
        if self.stacks > 0 && ctx.now >= self.fades {
            self.stacks -= 1;
            self.fades = ctx.now + ticks(ctx.content.rules.perfect_dodge.focus_fades);
        }
    }
}

impl Hero {
    pub fn most_focus(&self, content: &Content) -> u32 {
        content.rules.perfect_dodge.most_focus.saturating_add(self.stats.extra_focus as u32)
    }

    /// The ticks that the riposte takes to charge.
    pub fn riposte_charge(&self, content: &Content) -> Tick {
        ticks(content.rules.perfect_dodge.riposte_charge / self.stats.riposte_rate)
    }

    /// Adds stacks, as far as they stay within the `limit`, and puts off their fading.
    pub(crate) fn gain_focus(&mut self, stacks: u32, limit: u32, ctx: &TickContext) {
        let (limit, focus) = (limit.min(self.most_focus(ctx.content)), &mut self.focus);
        focus.stacks = focus.stacks.saturating_add(stacks).min(limit).max(focus.stacks);
        focus.fades = ctx.now + ticks(ctx.content.rules.perfect_dodge.focus_fades);
    }

    /// Adds a stack, up to the attacker's limit, and returns whether this dodge is a riposte.
    pub(crate) fn reward_focus(&mut self, limit: u32, ctx: &TickContext) -> bool {
        self.gain_focus(1, limit + self.stats.extra_focus as u32, ctx);
        let is_charged = ctx.now >= self.focus.riposte_ready;
        if is_charged {
            self.focus.riposte_ready = ctx.now + self.riposte_charge(ctx.content);
        }
        is_charged
    }

    pub(crate) fn lose_focus(&mut self, ctx: &TickContext) {
        let lost = ctx.content.rules.perfect_dodge.focus_lost + self.stats.focus_loss as u32;
        self.focus.stacks = self.focus.stacks.saturating_sub(lost);
    }
}
