//! Times frames in the window, and then plays on at speed to see whether memory grows.

use crate::{
    flow::{Exit, Flow},
    ui::Command,
};
use fyrox::renderer::Renderer;
use gv_resources::{
    failure::Failure,
    platform::clock::{self, Instant},
};
use gv_rules::time::{TICKS_PER_SECOND, Tick};
use std::time::Duration;

/// The first frames set the GPU up, and start the scripts.
const SETTLING_FRAMES: u32 = 3;
/// Each plays one tick.
const TIMED_FRAMES: u32 = 120;
/// Ticks in each later frame.
const STRIDE: Tick = 4 * TICKS_PER_SECOND;
const FRAMES_A_MINUTE: u32 = 60 * TICKS_PER_SECOND / STRIDE;
/// Enough for the crowd to close in again.
const FRAMES_A_RESTART: u32 = 4;

pub struct Stopwatch {
    minutes: u32,
    restarts: u32,
    /// The frames that have begun.
    frames: u32,
    frame_began: Instant,
    update: Duration,
}

#[derive(Default)]
pub struct Readings {
    pub frames: Vec<TimedFrame>,
    /// Resident memory after the timed frames, and after each later one.
    pub megabytes: Vec<f64>,
    /// The most after any frame.
    pub most_megabytes: f64,
}

pub struct TimedFrame {
    /// The tick, and all that the game makes of it: the draw list, the scene's nodes, the HUD's
    /// contents and the sound.
    pub update_ms: f64,
    pub frame_ms: f64,
    pub draw_calls: usize,
    pub scene_draw_calls: usize,
}

pub fn milliseconds(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1000.0
}

impl Stopwatch {
    pub fn new(minutes: u32, restarts: u32) -> Self {
        Self { minutes, restarts, frames: 0, frame_began: clock::now(), update: Duration::ZERO }
    }

    /// Reads the last frame off, and plays this one's ticks. Returns how many those were.
    pub(super) fn begin_frame(
        &mut self,
        flow: &mut Flow,
        renderer: &Renderer,
        readings: &mut Readings,
    ) -> Result<Tick, Failure> {
        let (nth, frame) = (self.frames, self.frame_began.elapsed());
        let timed_until = SETTLING_FRAMES + TIMED_FRAMES;
        let played_until = timed_until + self.minutes * FRAMES_A_MINUTE;
        if nth > SETTLING_FRAMES && nth <= timed_until {
            readings.frames.push(self.timed(frame, renderer));
        }
        if let Some(megabytes) = memory_stats::memory_stats().map(|it| it.physical_mem as f64 / 1e6)
        {
            readings.most_megabytes = readings.most_megabytes.max(megabytes);
            readings.megabytes.extend((nth >= timed_until).then_some(megabytes));
        }
        (self.frames, self.frame_began) = (nth + 1, clock::now());

        if nth >= played_until + self.restarts * FRAMES_A_RESTART {
            flow.exit = Some(Exit::Quit);
            return Ok(0);
        } else if nth >= played_until && (nth - played_until).is_multiple_of(FRAMES_A_RESTART) {
            flow.obey(Command::Start)?;
        }
        let ticks = if nth < timed_until { 1 } else { STRIDE };
        (0..ticks).try_for_each(|_| flow.session.let_bot_play_tick())?;
        Ok(ticks)
    }

    /// The game has done its own part of the frame; Fyrox is yet to run the scene's scripts.
    pub(super) fn stop(&mut self) {
        self.update = self.frame_began.elapsed();
    }

    pub(crate) fn add(&mut self, scripts: Duration) {
        self.update += scripts;
    }

    fn timed(&self, frame: Duration, renderer: &Renderer) -> TimedFrame {
        let scenes = renderer.scene_data_map.values();
        TimedFrame {
            update_ms: milliseconds(self.update),
            frame_ms: milliseconds(frame),
            draw_calls: renderer.get_statistics().geometry.draw_calls,
            scene_draw_calls: scenes.map(|it| it.scene_data.statistics.geometry.draw_calls).sum(),
        }
    }
}
