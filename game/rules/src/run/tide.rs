//! The tide, which closes fords and opens them again.

use super::{Event, tick::Simulation};
use crate::{terrain::TIDE_SECONDS, time::ticks};

impl Simulation<'_> {
    /// Turns the tide when that is due. A rising one carries all that is in a ford to the bank.
    pub(super) fn turn_tide(&mut self) {
        let (Some(tide), now) = (self.arena.terrain.tide(), self.ctx.now) else { return };
        let is_high = tide.is_high(now);
        if !is_high && tide.turns_in(now) == ticks(TIDE_SECONDS) {
            self.ctx.events.push(Event::TideWarning);
        }
        if self.obstacles.set_tide(is_high) {
            self.ctx.events.push(Event::Tide { is_high });
            self.move_out_of_obstacles();
        }
    }
}
