//! The window's lifecycle: opening, operating system events, and every way in which it can close.

use super::App;
use crate::window;
use fyrox::{
    engine::GraphicsContext,
    event::{Event, WindowEvent},
    plugin::PluginContext,
    window::WindowLevel,
};
use gv_resources::failure::Failure;
use gv_storage::crash;
use std::time::Duration;

impl App {
    pub(super) fn on_window_opened(&mut self, context: &mut PluginContext) -> Result<(), Failure> {
        let graphics = context.graphics_context.as_initialized_mut();
        window::mark_window_opened(&graphics.window);
        crash::set_gpu_description(
            self.renderer.attach(&mut graphics.renderer, self.job.is_play())?,
        );
        self.choose_quality();
        Ok(())
    }

    pub(super) fn on_os_event(&mut self, event: &Event<()>, context: &mut PluginContext) {
        let interval =
            if self.job.is_play() { self.display.frame_interval() } else { Duration::ZERO };
        self.pacer.on_event(event, interval, context);
        #[cfg(target_family = "wasm")]
        self.on_page_event(event, context);
        match event {
            Event::Resumed => window::fit_window_to_monitor(context),
            Event::WindowEvent { event: WindowEvent::Destroyed, .. } => window::mark_window_lost(),
            Event::WindowEvent { event, .. } => {
                self.controls.on_window_event(event);
                self.display.on_window_event(event);
                // X11 ignores the level of a window that it has not yet shown.
                if self.flow.user.keeps_running
                    && let WindowEvent::Focused(_) = event
                    && let GraphicsContext::Initialized(graphics) = &*context.graphics_context
                {
                    graphics.window.set_window_level(WindowLevel::AlwaysOnTop);
                }
            }
            Event::LoopExiting => self.close(),
            _ => {}
        }
        if window::is_window_lost() {
            // Any use of a destroyed window can panic, even dropping it, so it is leaked.
            std::mem::forget(window::take_graphics(context));
        }
        if window::is_window_lost() || self.quit_signal.is_raised() {
            self.close();
            context.loop_controller.exit();
        }
    }

    /// Saves the run, so that it can be continued however the window was closed.
    pub(super) fn close(&mut self) {
        if std::mem::replace(&mut self.has_closed, true) {
            return;
        }
        let mut output = self.output.borrow_mut();
        if !self.job.is_play() {
            if window::is_window_lost() && self.flow.exit.is_none() {
                output.failure.get_or_insert(Failure::System("the window was lost".into()));
            }
            output.report = Some(self.flow.session.run().report());
            return;
        }
        if let Err(error) = self.flow.suspend_or_finish() {
            output.failure.get_or_insert(error.into());
        }
        (output.report, output.exit) = (self.flow.last_report.take(), self.flow.exit);
    }
}

impl Drop for App {
    fn drop(&mut self) {
        if window::is_unwinding_from_system_failure() {
            self.close();
        }
    }
}
