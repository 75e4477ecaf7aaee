//! What a window is opened for: to be played, photographed or timed.

use super::flow::Flow;
use crate::{failure::Failure, ui::Screen};
use fyrox::renderer::Renderer;
use glam::UVec2;
use gv_rules::{run::Report, time::Tick};
use image::RgbImage;
use std::time::Instant;

/// Frames for new scripts to start, the interface to settle and shaders to compile.
const SETTLING_FRAMES: u32 = 6;

pub(crate) enum Job {
    /// With no seed, each run has a fresh one.
    Play {
        shows_title: bool,
        seed: Option<u64>,
    },
    Screenshot {
        at: Tick,
        screen: Screen,
        size: UVec2,
        frames_waited: u32,
    },
    Bench {
        frames: usize,
        frames_waited: u32,
        last_frame: Instant,
    },
}

/// What the window leaves for its command.
#[derive(Default)]
pub(crate) struct Ending {
    /// Of the last run that was played.
    pub(crate) report: Option<Report>,
    pub(crate) picture: Option<RgbImage>,
    pub(crate) frames: Vec<TimedFrame>,
    pub(super) has_opened: bool,
    pub(super) failure: Option<Failure>,
}

pub(crate) struct TimedFrame {
    pub(crate) milliseconds: f64,
    pub(crate) draw_calls: usize,
    pub(crate) scene_draw_calls: usize,
}

impl Job {
    pub(crate) fn screenshot(at: Tick, screen: Screen, size: UVec2) -> Self {
        Self::Screenshot { at, screen, size, frames_waited: 0 }
    }

    pub(crate) fn bench(frames: usize) -> Self {
        Self::Bench { frames, frames_waited: 0, last_frame: Instant::now() }
    }

    /// The size of a picture that is drawn off screen.
    pub(super) fn picture_size(&self) -> Option<UVec2> {
        if let Self::Screenshot { size, .. } = self { Some(*size) } else { None }
    }

    pub(super) fn is_picture_ready(&self) -> bool {
        matches!(self, Self::Screenshot { frames_waited: SETTLING_FRAMES.., .. })
    }

    /// One frame of a job that no person plays: a tick a frame, however long that takes. Returns
    /// whether the run moved on.
    pub(super) fn advance(
        &mut self,
        flow: &mut Flow,
        renderer: &Renderer,
        ending: &mut Ending,
    ) -> Result<bool, Failure> {
        let run = &flow.session.run;
        match self {
            Self::Play { .. } => return Ok(false),
            Self::Screenshot { at, screen, frames_waited, .. }
                if run.now() >= *at || run.is_over() =>
            {
                flow.screen = *screen;
                *frames_waited += 1;
                return Ok(false);
            }
            Self::Screenshot { .. } => {}
            Self::Bench { frames, frames_waited, last_frame } => {
                let milliseconds =
                    std::mem::replace(last_frame, Instant::now()).elapsed().as_secs_f64() * 1000.0;
                *frames_waited += 1;
                if *frames_waited > SETTLING_FRAMES {
                    let scenes = renderer.scene_data_map.values();
                    let scene_draw_calls =
                        scenes.map(|it| it.scene_data.statistics.geometry.draw_calls).sum();
                    let draw_calls = renderer.get_statistics().geometry.draw_calls;
                    ending.frames.push(TimedFrame { milliseconds, draw_calls, scene_draw_calls });
                }
                flow.wants_to_quit = ending.frames.len() >= *frames;
            }
        }
        flow.session.let_bot_play_tick().map(|()| true)
    }
}
