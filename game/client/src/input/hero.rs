//! Converts the state of the controls into the rules' input for one tick.

use super::Controls;
use gv_render::Camera;
use gv_rules::run::{Input, Run};

impl Controls {
    /// Returns one tick's input, and consumes any pending dodge.
    pub(crate) fn hero_input(&mut self, camera: &Camera, run: &Run) -> Input {
        let toward = |pointer| camera.ground_at(pointer) - run.hero().position;
        Input {
            movement: self.movement_pointer().map_or(self.movement(), toward),
            aim: self.aim_stick().or(self.aiming_pointer().map(toward)),
            dodge: self.take_dodge(),
        }
    }
}
