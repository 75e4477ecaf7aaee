//! What a window is opened for: to be played, photographed or timed.

use super::stopwatch::{Readings, Stopwatch};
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

/// Frames for the scene's nodes to be placed, the interface to settle and shaders to compile.
const SETTLING_FRAMES: u32 = 6;

/// Seconds after which a menu has finished coming in.
const SETTLED_AGE: f32 = 3.0;

/// Real seconds, so slow motion shows.
const FILM_FRAME: f32 = 1.0 / 25.0;

pub enum Job {
    Play,
    Screenshot {
        at: Tick,
        screen: Screen,
        size: UVec2,
        /// How many pictures to take, each a [film's frame](FILM_FRAME) after the last.
        count: usize,
        frames_waited: u32,
    },
    Bench(Stopwatch),
}

/// What the window leaves for its command.
#[derive(Default)]
pub struct Ending {
    /// Of the last run that was played.
    pub report: Option<Report>,
    pub exit: Option<Exit>,
    pub pictures: Vec<RgbImage>,
    pub readings: Readings,
    pub(super) failure: Option<Failure>,
}

impl Job {
    pub fn screenshot(at: Tick, screen: Screen, size: UVec2, count: usize) -> Self {
        Self::Screenshot { at, screen, size, count, frames_waited: 0 }
    }

    pub(super) fn is_play(&self) -> bool {
        matches!(self, Self::Play)
    }

    /// The size of a picture that is drawn off screen.
    pub(super) fn picture_size(&self) -> Option<UVec2> {
        if let Self::Screenshot { size, .. } = self { Some(*size) } else { None }
    }

    pub(super) fn is_picture_ready(&self) -> bool {
        matches!(self, Self::Screenshot { frames_waited: SETTLING_FRAMES.., .. })
    }

    /// One frame of a job that no person plays: a tick a frame, however long that takes. Returns
    /// how far the view should move on.
    pub(crate) fn advance(
        &mut self,
        flow: &mut Flow,
        renderer: &Renderer,
        ending: &mut Ending,
    ) -> Result<Clock, Failure> {
        let run = flow.session.run();
        let lasting = |seconds| Clock { blend: 1.0, seconds, real_seconds: seconds };
        match self {
            Self::Play => return Ok(lasting(0.0)),
            Self::Screenshot { count, .. } if !ending.pictures.is_empty() => {
                let (session, is_last) = (&mut flow.session, ending.pictures.len() + 1 >= *count);
                let seconds = FILM_FRAME * session.speed();
                session.pass(FILM_FRAME, |_| Input::default())?;
                session.let_bot_choose()?;
                let blend = session.pace.blend();
                flow.exit = is_last.then_some(Exit::Quit);
                return Ok(Clock { blend, seconds, real_seconds: FILM_FRAME });
            }
            Self::Screenshot { at, screen, count, frames_waited, .. }
                if run.now() >= *at || run.is_over() =>
            {
                (flow.screens, flow.screen_age) = (vec![*screen], SETTLED_AGE);
                *frames_waited += 1;
                flow.exit =
                    (*frames_waited >= SETTLING_FRAMES && *count == 1).then_some(Exit::Quit);
                return Ok(lasting(0.0));
            }
            Self::Screenshot { .. } => {}
            Self::Bench(stopwatch) => {
                let ticks = stopwatch.begin_frame(flow, renderer, &mut ending.readings)?;
                return Ok(lasting(ticks as f32 * TICK));
            }
        }
        flow.session.let_bot_play_tick().map(|()| lasting(TICK))
    }
}
