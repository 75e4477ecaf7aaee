//! Times a fight against dummies that can die.

use super::{Targets, rounded, start, step};
use crate::{
    content::Content,
    run::{PickOrder, Run},
    time::{TICKS_PER_SECOND, Tick},
};
use std::sync::Arc;

/// A longer fight is not played to its end.
const LONGEST_FIGHT: Tick = 3_600 * TICKS_PER_SECOND;
/// The targets never die if their HP reach no new low for so long: they are out of range, or they
/// heal as fast as they are hurt.
const STALEMATE: Tick = 300 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TimeToKill {
    /// The seconds until the last target died.
    Measured(f64),
    /// The seconds that it would take at the pace of the first hour.
    Estimated(f64),
    Never,
}

impl TimeToKill {
    pub fn seconds(self) -> Option<f64> {
        match self {
            Self::Measured(seconds) | Self::Estimated(seconds) => Some(seconds),
            Self::Never => None,
        }
    }
}

/// Plays the fight out, so that shields, healing, executions and a boss's phases all count. The
/// targets have the HP of their file, and what they summon need not die.
pub fn time_to_kill(
    content: &Arc<Content>,
    build: &PickOrder,
    targets: Targets,
) -> Result<TimeToKill, String> {
    let mut run = start(content, build, targets)?;
    let hp_left = |run: &Run| {
        let alive = run.monsters().iter().take_while(|it| it.serial < targets.count());
        alive.map(|it| f64::from(it.hp)).reduce(|sum, hp| sum + hp)
    };
    let seconds = |ticks| f64::from(ticks) / f64::from(TICKS_PER_SECOND);
    let whole = hp_left(&run).unwrap_or(0.0);
    let (mut lowest, mut lowest_at) = (whole, 0);
    for tick in 1..=LONGEST_FIGHT {
        run.restrain_monsters();
        step(&mut run);
        match hp_left(&run) {
            None => return Ok(TimeToKill::Measured(rounded(seconds(tick)))),
            Some(hp) if hp < lowest => (lowest, lowest_at) = (hp, tick),
            Some(_) if tick - lowest_at >= STALEMATE => return Ok(TimeToKill::Never),
            Some(_) => {}
        }
    }
    Ok(TimeToKill::Estimated((seconds(LONGEST_FIGHT) * whole / (whole - lowest)).round()))
}
