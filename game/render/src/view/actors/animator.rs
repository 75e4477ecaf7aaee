//! Crossfades between animation clips and smooths turning, for the hero, allies and bosses.

use glam::Vec2;
use gv_resources::models::Pose;

/// The length of a crossfade, in seconds.
const CROSSFADE_SECONDS: f32 = 0.1;

#[derive(Default)]
pub(crate) struct Animator {
    clip: String,
    shown: Pose,
    /// The pose that is being faded out, and the seconds of the crossfade that remain.
    fading_out: (Pose, f32),
    facing: Option<Vec2>,
}

impl Animator {
    pub(crate) fn pose(&mut self, clip: &str, pose: Pose, seconds: f32) -> Pose {
        if self.clip != clip {
            self.fading_out =
                (self.shown, if self.clip.is_empty() { 0.0 } else { CROSSFADE_SECONDS });
            clip.clone_into(&mut self.clip);
        }
        let (old, left) = &mut self.fading_out;
        *left -= seconds;
        self.shown =
            if *left > 0.0 { old.toward(pose, 1.0 - *left / CROSSFADE_SECONDS) } else { pose };
        self.shown
    }

    /// Turns toward `wanted` at `speed` radians a second, and returns the new facing.
    pub(crate) fn facing(&mut self, wanted: Vec2, speed: f32, seconds: f32) -> Vec2 {
        *self.facing.insert(
            self.facing.map_or(wanted, |facing| facing.rotate_towards(wanted, speed * seconds)),
        )
    }
}
