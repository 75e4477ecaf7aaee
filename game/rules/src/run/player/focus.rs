//! What perfect dodges build up: stacks of Focus, and the riposte's charge.

use crate::{
    content::Content,
    run::tick::TickContext,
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

    /// Adds a stack, up to the attacker's limit, and returns whether this dodge is a riposte.
    pub(crate) fn reward(&mut self, limit: u32, ctx: &TickContext) -> bool {
        let rules = &ctx.content.rules.perfect_dodge;
        if self.stacks < limit.min(rules.most_focus) {
            self.stacks += 1;
        }
        self.fades = ctx.now + ticks(rules.focus_fades);
        let is_charged = ctx.now >= self.riposte_ready;
        if is_charged {
            self.riposte_ready = ctx.now + ticks(rules.riposte_charge);
        }
        is_charged
    }

    pub(crate) fn lose_stacks(&mut self, ctx: &TickContext) {
        self.stacks = self.stacks.saturating_sub(ctx.content.rules.perfect_dodge.focus_lost);
    }
}
