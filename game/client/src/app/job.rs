//! The jobs that a window is opened for: playing, taking screenshots or benchmarking.

use super::benchmark::{Benchmark, Measurements};
use crate::{
    flow::{Exit, Flow},
    ui::Screen,
};
use fyrox::renderer::Renderer;
use glam::UVec2;
use gv_render::Clock;
use gv_resources::failure::Failure;
use gv_rules::{
    run::{Input, Report},
    time::{TICK, Tick},
};
use image::RgbImage;

/// The frames to wait before a screenshot, so that scene nodes are placed, the interface is laid
/// out and shaders are compiled.
const WARM_UP_FRAMES: u32 = 6;

/// The screen age, in seconds, at which every menu's opening animation has finished.
const SETTLED_AGE: f32 = 3.0;

/// The time between the screenshots of a sequence. It is real time, so that slow motion shows.
const SEQUENCE_INTERVAL: f32 = 1.0 / 25.0;

/// A screenshot of a time after the run's end shows the scene so many seconds after that end.
const AFTERMATH_SECONDS: f32 = 1.2;

pub enum Job {
    Play,
    Screenshot {
        at: Tick,
        screen: Screen,
        size: UVec2,
        /// The number of screenshots to take, [`SEQUENCE_INTERVAL`] apart.
        count: usize,
        frames_waited: u32,
        /// The seconds that have been shown since the run ended.
        aftermath: f32,
    },
    Bench(Benchmark),
}

/// The results that the window returns to the command that opened it.
#[derive(Default)]
pub struct AppOutput {
    /// The report of the last run that was played.
    pub report: Option<Report>,
    pub exit: Option<Exit>,
    pub pictures: Vec<RgbImage>,
    pub measurements: Measurements,
    pub(super) failure: Option<Failure>,
}

impl Job {
    pub fn screenshot(at: Tick, screen: Screen, size: UVec2, count: usize) -> Self {
        Self::Screenshot { at, screen, size, count, frames_waited: 0, aftermath: 0.0 }
    }

    pub(super) fn is_play(&self) -> bool {
        matches!(self, Self::Play)
    }

    /// Returns the size of the off-screen target, if the job takes screenshots.
    pub(super) fn screenshot_size(&self) -> Option<UVec2> {
        if let Self::Screenshot { size, .. } = self { Some(*size) } else { None }
    }

    pub(super) fn is_screenshot_ready(&self) -> bool {
        matches!(self, Self::Screenshot { frames_waited: WARM_UP_FRAMES.., .. })
    }

    /// Runs one frame of an unattended job, at one tick a frame however long that takes. Returns
    /// the clock for the renderer.
    pub(crate) fn advance(
        &mut self,
        flow: &mut Flow,
        renderer: &Renderer,
        output: &mut AppOutput,
    ) -> Result<Clock, Failure> {
        let run = flow.session.run();
        let clock_for = |seconds| Clock { blend: 1.0, seconds, real_seconds: seconds };
        match self {
            Self::Play => return Ok(clock_for(0.0)),
            Self::Screenshot { count, .. } if !output.pictures.is_empty() => {
                flow.exit = (output.pictures.len() + 1 >= *count).then_some(Exit::Quit);
                flow.screen_age += SEQUENCE_INTERVAL;
                if !flow.is_running() {
                    return Ok(Clock { real_seconds: SEQUENCE_INTERVAL, ..clock_for(0.0) });
                }
                let session = &mut flow.session;
                let seconds = SEQUENCE_INTERVAL * session.speed();
                session.advance(SEQUENCE_INTERVAL, |_| Input::default())?;
                session.bot_resolve_offers()?;
                let blend = session.timestep.alpha();
                return Ok(Clock { blend, seconds, real_seconds: SEQUENCE_INTERVAL });
            }
            Self::Screenshot { at, count: 1, aftermath, .. }
                if run.is_over() && run.now() < *at && *aftermath < AFTERMATH_SECONDS =>
            {
                *aftermath += SEQUENCE_INTERVAL;
                return Ok(clock_for(SEQUENCE_INTERVAL));
            }
            Self::Screenshot { at, screen, count, frames_waited, .. }
                if run.now() >= *at || run.is_over() =>
            {
                // A sequence shows a menu from the moment that it opens.
                let age = if *count > 1 && *screen != Screen::Hud { 0.0 } else { SETTLED_AGE };
                (flow.screens, flow.screen_age) = (vec![*screen], age);
                flow.prepare(*screen);
                *frames_waited += 1;
                flow.exit = (*frames_waited >= WARM_UP_FRAMES && *count == 1).then_some(Exit::Quit);
                return Ok(clock_for(0.0));
            }
            Self::Screenshot { .. } => {}
            Self::Bench(benchmark) => {
                let ticks = benchmark.begin_frame(flow, renderer, &mut output.measurements)?;
                return Ok(clock_for(ticks as f32 * TICK));
            }
        }
        flow.session.bot_play_tick().map(|()| clock_for(TICK))
    }
}
