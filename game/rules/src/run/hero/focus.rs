//! What perfect dodges build up: stacks of Focus, and the riposte's charge.

use crate::{
    content::Content,
    run::Moment,
    time::{Tick, ticks},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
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

    pub(super) fn fade(&mut self, moment: &Moment) {
        if self.stacks > 0 && moment.now >= self.fades {
            self.stacks -= 1;
            self.fades = moment.now + ticks(moment.content.rules.perfect_dodge.focus_fades);
        }
    }

    /// Adds a stack, up to the attacker's limit, and returns whether a riposte was charged.
    pub(super) fn reward(&mut self, limit: u32, moment: &Moment) -> bool {
        let rules = &moment.content.rules.perfect_dodge;
        if self.stacks < limit.min(rules.most_focus) {
            self.stacks += 1;
        }
        self.fades = moment.now + ticks(rules.focus_fades);
        let is_charged = moment.now >= self.riposte_ready;
        if is_charged {
            self.riposte_ready = moment.now + ticks(rules.riposte_charge);
        }
        is_charged
    }

    pub(super) fn shake(&mut self, moment: &Moment) {
        self.stacks = self.stacks.saturating_sub(moment.content.rules.perfect_dodge.focus_lost);
    }
}
