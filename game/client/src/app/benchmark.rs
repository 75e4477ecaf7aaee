//! The rendering benchmark: times frames, then fast-forwards and restarts to measure memory growth.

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

/// The first frames initialise the GPU and start the scripts, so they are not timed.
const WARM_UP_FRAMES: u32 = 3;
/// Each timed frame plays one tick.
const TIMED_FRAMES: u32 = 120;
/// The ticks played in each frame after the timed ones.
const FAST_FORWARD_TICKS: Tick = 4 * TICKS_PER_SECOND;
const FRAMES_PER_MINUTE: u32 = 60 * TICKS_PER_SECOND / FAST_FORWARD_TICKS;
/// This is long enough for the crowd to close in on the hero again.
const FRAMES_PER_RESTART: u32 = 4;

pub struct Benchmark {
    minutes: u32,
    restarts: u32,
    /// The number of frames that have begun.
    frames: u32,
    frame_began: Instant,
    update: Duration,
}

#[derive(Default)]
pub struct Measurements {
    pub frames: Vec<TimedFrame>,
    /// Resident memory after the timed frames, and after each later one.
    pub megabytes: Vec<f64>,
    /// The highest resident memory after any frame.
    pub peak_megabytes: f64,
}

pub struct TimedFrame {
    /// The CPU time of the tick and of everything built from it: the draw list, the scene's nodes,
    /// the HUD's contents and the audio.
    pub update_ms: f64,
    pub frame_ms: f64,
    pub draw_calls: usize,
    pub scene_draw_calls: usize,
}

pub fn milliseconds(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1000.0
}

impl Benchmark {
    pub fn new(minutes: u32, restarts: u32) -> Self {
        Self { minutes, restarts, frames: 0, frame_began: clock::now(), update: Duration::ZERO }
    }

    /// Records the previous frame's measurements and plays this frame's ticks. Returns the number
    /// of ticks played.
    pub(super) fn begin_frame(
        &mut self,
        flow: &mut Flow,
        renderer: &Renderer,
        measurements: &mut Measurements,
    ) -> Result<Tick, Failure> {
        let (nth, frame) = (self.frames, self.frame_began.elapsed());
        let timed_until = WARM_UP_FRAMES + TIMED_FRAMES;
        let played_until = timed_until + self.minutes * FRAMES_PER_MINUTE;
        if nth > WARM_UP_FRAMES && nth <= timed_until {
            measurements.frames.push(self.timed(frame, renderer));
        }
        #[cfg(not(target_family = "wasm"))]
        if let Some(megabytes) = memory_stats::memory_stats().map(|it| it.physical_mem as f64 / 1e6)
        {
            measurements.peak_megabytes = measurements.peak_megabytes.max(megabytes);
            measurements.megabytes.extend((nth >= timed_until).then_some(megabytes));
        }
        (self.frames, self.frame_began) = (nth + 1, clock::now());

        if nth >= played_until + self.restarts * FRAMES_PER_RESTART {
            flow.exit = Some(Exit::Quit);
            return Ok(0);
        } else if nth >= played_until && (nth - played_until).is_multiple_of(FRAMES_PER_RESTART) {
            // The menus would ask first, and nobody is there to answer.
            flow.execute(Command::Start)?;
        }
        let ticks = if nth < timed_until { 1 } else { FAST_FORWARD_TICKS };
        (0..ticks).try_for_each(|_| flow.session.bot_play_tick())?;
        Ok(ticks)
    }

    /// Stops the update timer. Fyrox runs the scene's scripts later, and their time is added then.
    pub(super) fn end_update(&mut self) {
        self.update = self.frame_began.elapsed();
    }

    pub(crate) fn add_script_time(&mut self, scripts: Duration) {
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
