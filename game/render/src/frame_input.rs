//! What the renderer is told about one frame.

use glam::{Vec2, Vec3};
use gv_rules::run::{Event, Run};

#[derive(Clone, Copy)]
pub struct FrameInput<'a> {
    pub run: &'a Run,
    /// What has happened since the last frame.
    pub events: &'a [Event],
    pub clock: Clock,
    /// Whether this is the run's first frame, or it has jumped. All effects then start afresh.
    pub is_new_run: bool,
    pub viewpoint: Viewpoint,
    /// In pixels.
    pub size: Vec2,
}

/// Where the camera is.
#[derive(Clone, Copy, PartialEq)]
pub enum Viewpoint {
    /// It follows the hero, and shakes at heavy hits.
    Hero,
    /// The same, framed for the title screen and with no damage numbers.
    Title,
    /// Anywhere above the ground, and turned any way.
    Free { eye: Vec3, target: Vec3 },
}

#[derive(Clone, Copy, Default)]
pub struct Clock {
    /// How far the frame lies between the last two ticks, from 0 to 1.
    pub blend: f32,
    /// The frame's length in the run's time: less in slow motion, none in a menu.
    pub seconds: f32,
    pub real_seconds: f32,
}
