//! Automatic quality: watches the GPU's load and picks the highest quality that it can sustain.

use gv_resources::quality::Quality;

/// The target frame time, in seconds. Faster frames are not worth a lower quality.
const TARGET_FRAME: f32 = 1.0 / 60.0;
/// The first frames at each quality compile shaders, so their times are ignored.
const WARM_UP_FRAMES: usize = 3;
/// Frame times are judged by their median over this many seconds, so that one hitch is ignored.
const PERIOD: f32 = 2.0;
const MIN_FRAMES: usize = 3;
/// A frame is late above this fraction of its time budget. The GPU limits below are fractions of
/// the same budget.
const LATE_FRAME: f32 = 1.25;
const BUSY_GPU: f32 = 0.6;
/// This is low because the next quality up costs two or three times as much.
const IDLE_GPU: f32 = 0.3;
/// The seconds of light load needed before the quality rises. The delay doubles with each rise, so
/// that a machine on the edge of two qualities soon settles.
const FIRST_RAISE_DELAY: f32 = 10.0;

#[derive(Clone, Copy)]
pub(super) struct FrameLoad {
    /// The seconds since the last frame, including any wait for vsync or the frame cap.
    pub(super) interval: f32,
    /// The shortest interval that the monitor and the frame cap allow.
    pub(super) shortest_interval: f32,
    /// The GPU time of a recent frame, in seconds, if the driver has timer queries.
    pub(super) gpu: Option<f32>,
}

pub(super) struct AutomaticQuality {
    pub(super) quality: Quality,
    highest: Quality,
    warm_up_left: usize,
    frames: Vec<FrameLoad>,
    light_seconds: f32,
    raise_delay: f32,
}

fn median(values: impl Iterator<Item = f32>) -> Option<f32> {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f32::total_cmp);
    values.get(values.len() / 2).copied()
}

impl AutomaticQuality {
    pub(super) fn new(highest: Quality) -> Self {
        Self {
            quality: highest,
            highest,
            warm_up_left: WARM_UP_FRAMES,
            frames: Vec::new(),
            light_seconds: 0.0,
            raise_delay: FIRST_RAISE_DELAY,
        }
    }

    /// Records one frame. A change of quality compiles shaders, so in a fight the quality only
    /// drops.
    pub(super) fn observe(&mut self, frame: FrameLoad, is_in_fight: bool) {
        if self.warm_up_left > 0 {
            self.warm_up_left -= 1;
            return;
        }
        self.frames.push(frame);
        let seconds: f32 = self.frames.iter().map(|it| it.interval).sum();
        if seconds >= PERIOD && self.frames.len() >= MIN_FRAMES {
            self.evaluate(seconds, frame.shortest_interval.max(TARGET_FRAME));
        }
        if !is_in_fight && self.light_seconds >= self.raise_delay && self.quality < self.highest {
            self.raise_delay *= 2.0;
            self.change_to(self.quality.higher());
        }
    }

    /// Late frames alone don't lower the quality, since the CPU or a compositor may be the cause.
    fn evaluate(&mut self, seconds: f32, budget: f32) {
        let frames = std::mem::take(&mut self.frames);
        let is_late = median(frames.iter().map(|it| it.interval)) > Some(LATE_FRAME * budget);
        let gpu_share = median(frames.iter().filter_map(|it| it.gpu)).map(|it| it / budget);
        let is_light = gpu_share.map_or(!is_late, |share| share < IDLE_GPU);
        self.light_seconds = if is_light { self.light_seconds + seconds } else { 0.0 };
        if is_late && gpu_share.is_none_or(|share| share > BUSY_GPU) {
            self.change_to(self.quality.lower());
        }
    }

    fn change_to(&mut self, quality: Option<Quality>) {
        if let Some(quality) = quality {
            *self = Self { quality, raise_delay: self.raise_delay, ..Self::new(self.highest) };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Quality::*, *};

    /// A simulated GPU and display, whose vsync rounds each frame up to whole refreshes.
    struct Machine {
        automatic: AutomaticQuality,
        refresh: f32,
        has_timer: bool,
        is_in_fight: bool,
        changes: usize,
    }

    impl Machine {
        fn new(hertz: f32) -> Self {
            let automatic = AutomaticQuality::new(High);
            Self { automatic, refresh: 1.0 / hertz, has_timer: true, is_in_fight: true, changes: 0 }
        }

        /// Plays for `seconds`. `milliseconds` holds the GPU time of a frame at low, medium and
        /// high quality.
        fn play(&mut self, mut seconds: f32, milliseconds: [f32; 3]) -> Quality {
            while seconds > 0.0 {
                let before = self.automatic.quality;
                let gpu = milliseconds[before as usize] / 1000.0;
                let interval = (gpu / self.refresh).ceil() * self.refresh;
                let gpu = self.has_timer.then_some(gpu);
                let frame = FrameLoad { interval, shortest_interval: self.refresh, gpu };
                self.automatic.observe(frame, self.is_in_fight);
                self.changes += usize::from(self.automatic.quality != before);
                seconds -= interval;
            }
            self.automatic.quality
        }
    }

    const QUIET: [f32; 3] = [1.0, 3.0, 9.0];
    const CROWDED: [f32; 3] = [9.0, 24.0, 50.0];

    #[test]
    fn the_quality_drops_late_in_a_run_and_comes_back_only_outside_the_fight() {
        let mut machine = Machine::new(60.0);
        assert_eq!(machine.play(60.0, QUIET), High);
        assert_eq!(machine.play(8.0, CROWDED), Low);
        assert_eq!(machine.play(60.0, QUIET), Low);
        machine.is_in_fight = false;
        assert_eq!(machine.play(30.0, QUIET), High);
    }

    #[test]
    fn a_fast_gpu_stays_high_behind_a_slow_display_or_a_throttling_compositor() {
        assert_eq!(Machine::new(30.0).play(30.0, QUIET), High);
        let mut automatic = AutomaticQuality::new(High);
        let frame = FrameLoad { interval: 0.05, shortest_interval: 1.0 / 60.0, gpu: Some(0.003) };
        (0..600).for_each(|_| automatic.observe(frame, true));
        assert_eq!(automatic.quality, High);
    }

    #[test]
    fn a_hitch_changes_nothing() {
        let mut machine = Machine::new(60.0);
        machine.play(5.0, QUIET);
        machine.play(1.0, [1500.0; 3]);
        assert_eq!((machine.play(10.0, QUIET), machine.changes), (High, 0));
    }

    #[test]
    fn with_no_gpu_timer_a_machine_on_the_edge_tries_ever_more_rarely() {
        let mut machine = Machine { has_timer: false, is_in_fight: false, ..Machine::new(60.0) };
        assert_eq!(machine.play(600.0, [4.0, 12.0, 30.0]), Medium);
        assert_eq!(machine.changes, 11);
    }

    #[test]
    fn the_quality_never_passes_its_limit() {
        let automatic = AutomaticQuality::new(Medium);
        let mut machine = Machine { automatic, is_in_fight: false, ..Machine::new(60.0) };
        assert_eq!(machine.play(120.0, QUIET), Medium);
    }
}
