//! Frame pacing: the game updates once for each frame that is drawn, with the latest input.
//!
//! By default Fyrox updates whenever the event loop wakes, which on Wayland is at every move of the
//! mouse, and redraws at once, limited only by vsync.

use fyrox::{
    engine::{ApplicationLoopController, GraphicsContext},
    event::{Event, WindowEvent},
    event_loop::ControlFlow,
    plugin::PluginContext,
};
use gv_resources::platform::clock::{self, Instant};
use std::time::Duration;

/// The time between updates of a hidden window. Wayland never lets such a window draw, but audio
/// and signals must still be handled.
pub(crate) const HIDDEN_FRAME: Duration = Duration::from_millis(100);
/// Fyrox skips an update that is shorter than this many seconds.
pub(super) const MIN_UPDATE_SECONDS: f32 = 0.001;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    Updated,
    Drawn,
    Waiting,
}

#[derive(Debug, PartialEq)]
enum Step {
    Update,
    WaitUntil(Instant),
}

struct Schedule {
    phase: Phase,
    last_update: Instant,
    next_update: Instant,
}

impl Schedule {
    fn new(now: Instant) -> Self {
        Self { phase: Phase::Waiting, last_update: now, next_update: now }
    }

    fn on_draw(&mut self) {
        if self.phase == Phase::Updated {
            self.phase = Phase::Drawn;
        }
    }

    /// Decides what to do once the event loop has handled all its events. Frames are at least
    /// `interval` apart on average.
    fn on_idle(&mut self, now: Instant, interval: Duration) -> Step {
        let due = match self.phase {
            Phase::Updated => self.last_update + HIDDEN_FRAME,
            // Input has queued up while the frame waited for vsync, so the loop runs once more
            // first.
            Phase::Drawn => {
                self.phase = Phase::Waiting;
                return Step::WaitUntil(self.next_update.max(now));
            }
            Phase::Waiting => self.next_update,
        };
        if now < due {
            return Step::WaitUntil(due);
        }
        let next_update = (self.next_update + interval).clamp(now, now + interval);
        *self = Self { phase: Phase::Updated, last_update: now, next_update };
        Step::Update
    }
}

pub(crate) struct Pacer {
    schedule: Schedule,
    last_idle: Instant,
    /// Fyrox requests a redraw whenever the loop is idle and it has a window. To prevent that, the
    /// graphics context is moved here while the game waits.
    withheld: Option<GraphicsContext>,
}

impl Pacer {
    pub(crate) fn new() -> Self {
        let now = clock::now();
        Self { schedule: Schedule::new(now), last_idle: now, withheld: None }
    }

    /// Call this with every event, before Fyrox handles it.
    pub(crate) fn on_event(
        &mut self,
        event: &Event<()>,
        interval: Duration,
        context: &mut PluginContext,
    ) {
        if let Some(graphics) = self.withheld.take() {
            *context.graphics_context = graphics;
        }
        match event {
            Event::WindowEvent { event: WindowEvent::RedrawRequested, .. } => {
                self.schedule.on_draw()
            }
            Event::AboutToWait => self.on_idle(interval, context),
            _ => {}
        }
    }

    /// Fyrox adds the time since the loop was last idle to `lag` and updates by the sum, so setting
    /// `lag` decides whether it updates.
    fn on_idle(&mut self, interval: Duration, context: &mut PluginContext) {
        let now = clock::now();
        let skipped = std::mem::replace(&mut self.last_idle, now) - self.schedule.last_update;
        let wake = match self.schedule.on_idle(now, interval) {
            Step::Update => {
                *context.lag = skipped.as_secs_f32().max(MIN_UPDATE_SECONDS);
                now + HIDDEN_FRAME
            }
            Step::WaitUntil(due) => {
                *context.lag = f32::MIN;
                self.withheld = Some(take_graphics(context));
                due
            }
        };
        if let ApplicationLoopController::ActiveEventLoop(event_loop) = context.loop_controller {
            event_loop.set_control_flow(ControlFlow::WaitUntil(wake));
        }
    }
}

/// Takes the graphics context from Fyrox, so that it neither queries nor draws the window.
pub(crate) fn take_graphics(context: &mut PluginContext) -> GraphicsContext {
    std::mem::replace(context.graphics_context, GraphicsContext::Uninitialized(Default::default()))
}

#[cfg(test)]
mod tests {
    use super::*;

    const MILLISECOND: Duration = Duration::from_millis(1);

    /// Counts the updates in one second during which the loop wakes every millisecond, as it does
    /// with a fast mouse. The display allows a draw every `draw_period` milliseconds.
    fn updates_in_a_second(interval: Duration, draw_period: Option<u32>) -> usize {
        let start = clock::now();
        let mut schedule = Schedule::new(start);
        let is_update = |&nth: &u32| {
            if draw_period.is_some_and(|period| nth % period == 0) {
                schedule.on_draw();
            }
            schedule.on_idle(start + nth * MILLISECOND, interval) == Step::Update
        };
        (0..1000).filter(is_update).count()
    }

    #[test]
    fn a_fast_mouse_adds_no_updates_between_frames() {
        assert_eq!(updates_in_a_second(Duration::ZERO, Some(20)), 50);
    }

    #[test]
    fn the_interval_is_kept_where_vsync_does_not_block() {
        assert_eq!(
            updates_in_a_second(Duration::from_secs(1) / 30 + MILLISECOND / 100, Some(1)),
            30
        );
    }

    #[test]
    fn a_window_that_may_never_draw_is_still_updated_now_and_then() {
        assert_eq!(updates_in_a_second(Duration::ZERO, None), 10);
    }

    #[test]
    fn the_wait_for_a_capped_frame_comes_after_drawing_and_before_the_update() {
        let (start, interval) = (clock::now(), 33 * MILLISECOND);
        let mut schedule = Schedule::new(start);
        assert_eq!(schedule.on_idle(start, interval), Step::Update);
        schedule.on_draw();
        assert_eq!(
            schedule.on_idle(start + MILLISECOND, interval),
            Step::WaitUntil(start + interval)
        );
        assert_eq!(schedule.on_idle(start + interval, interval), Step::Update);
    }
}
