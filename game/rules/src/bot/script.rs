//! The scripted input of a scenario.

use crate::{content::ScriptedInput, run::Input, time::Tick};
use glam::Vec2;

/// Plays a scenario's inputs, which must be in the order of their ticks.
#[derive(Clone)]
pub(crate) struct Script {
    pub(super) inputs: Vec<ScriptedInput>,
    pub(super) played: usize,
    pub(super) movement: Vec2,
}

impl Script {
    pub(super) fn new(inputs: Vec<ScriptedInput>) -> Self {
        Self { inputs, played: 0, movement: Vec2::ZERO }
    }

    /// Whether the interact control is pressed before this tick. Each press counts once.
    pub(super) fn take_interact(&mut self, now: Tick) -> bool {
        let due = self.inputs.iter_mut().skip(self.played).take_while(|entry| entry.tick <= now);
        due.fold(false, |is_pressed, entry| is_pressed | std::mem::take(&mut entry.interact))
    }

    pub(super) fn input(&mut self, now: Tick) -> Input {
        let mut dodge = false;
        while let Some(entry) = self.inputs.get(self.played).filter(|entry| entry.tick <= now) {
            self.movement = entry.movement.map_or(self.movement, Vec2::from);
            dodge |= entry.dodge;
            self.played += 1;
        }
        Input { movement: self.movement, aim: None, dodge }
    }
}
