//! A token bucket that limits how often something fires.

use crate::{
    content::{Limit, Trigger},
    time::{Tick, ticks},
};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cooldown {
    /// The tick at which the whole stock is back.
    pub(crate) full: Tick,
    pub(crate) uses: u32,
    /// The tick from which a timer is ready.
    pub(crate) timer: Tick,
}

impl Cooldown {
    /// Returns how many times it could fire now.
    pub(crate) fn stock_left(&self, limit: Limit, now: Tick) -> u32 {
        let missing = self.full.saturating_sub(now).div_ceil(ticks(limit.cooldown).max(1));
        let uses_left =
            if limit.uses == 0 { u32::MAX } else { limit.uses.saturating_sub(self.uses) };
        limit.stock.saturating_sub(missing).min(uses_left)
    }

    pub(crate) fn spend(&mut self, limit: Limit, now: Tick) {
        self.full = self.full.max(now) + ticks(limit.cooldown);
        self.uses = self.uses.saturating_add(1);
    }

    /// Shortens the waits to what a reloaded file allows.
    pub(crate) fn hot_reload(&mut self, limit: Limit, trigger: &Trigger, now: Tick) {
        let period = if let Trigger::Timer { period } = trigger { period.at(1) } else { 0.0 };
        self.full = self.full.min(now + ticks(limit.cooldown) * limit.stock);
        self.timer = self.timer.min(now + ticks(period));
    }
}
