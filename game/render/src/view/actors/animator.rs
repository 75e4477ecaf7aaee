//! Softens the changes of clip and direction of those whom the player watches closely.

use glam::Vec2;
use gv_resources::models::Pose;

/// Seconds.
const CROSSFADE: f32 = 0.1;

#[derive(Default)]
pub(super) struct Animator {
    clip: String,
    shown: Pose,
    /// The pose that is being left, and the seconds of that which remain.
    leaving: (Pose, f32),
    facing: Option<Vec2>,
}

impl Animator {
    pub(super) fn pose(&mut self, clip: &str, pose: Pose, seconds: f32) -> Pose {
        if self.clip != clip {
            self.leaving = (self.shown, if self.clip.is_empty() { 0.0 } else { CROSSFADE });
            clip.clone_into(&mut self.clip);
        }
        let (old, left) = &mut self.leaving;
        *left -= seconds;
        self.shown = if *left > 0.0 { old.toward(pose, 1.0 - *left / CROSSFADE) } else { pose };
        self.shown
    }

    /// `speed` is in radians a second.
    pub(super) fn facing(&mut self, wanted: Vec2, speed: f32, seconds: f32) -> Vec2 {
        *self.facing.insert(
            self.facing.map_or(wanted, |facing| facing.rotate_towards(wanted, speed * seconds)),
        )
    }
}
