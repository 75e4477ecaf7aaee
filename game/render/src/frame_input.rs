//! The renderer's input for one frame.

use crate::camera::Lens;
use glam::{Vec2, Vec3};
use gv_rules::run::{Event, Run};

#[derive(Clone, Copy)]
pub struct FrameInput<'a> {
    pub run: &'a Run,
    /// The events since the last frame.
    pub events: &'a [Event],
    pub clock: Clock,
    /// Whether this is the run's first frame, or the run has jumped. All effects are then reset.
    pub is_new_run: bool,
    pub viewpoint: Viewpoint,
    /// The size of the frame, in pixels.
    pub size: Vec2,
}

/// Where the camera is.
#[derive(Clone, Copy, PartialEq)]
pub enum Viewpoint {
    /// The camera follows the hero, and shakes at heavy hits.
    Hero,
    /// As `Hero`, but framed for the title screen and with no damage numbers.
    Title,
    /// The camera is anywhere above the ground, and looks in any direction.
    Free { eye: Vec3, target: Vec3, lens: Lens },
}

#[derive(Clone, Copy, Default)]
pub struct Clock {
    /// The interpolation alpha of the fixed timestep: how far the frame lies between the last two
    /// ticks, from 0 to 1.
    pub blend: f32,
    /// The frame's length in game time, which is shorter in slow motion and zero in a menu.
    pub seconds: f32,
    pub real_seconds: f32,
}
