//! Controls the window's full screen mode, cursor and input method, and sets its frame rate limit.

use super::HIDDEN_FRAME;
use crate::input::Controls;
use fyrox::{event::WindowEvent, window::Window};
use gv_resources::platform::clock::{self, Instant};
use gv_storage::settings::Settings;
use std::time::Duration;

/// The frame rate limit while another window has the focus. Only some desktops report occlusion.
const BACKGROUND_RATE: f32 = 30.0;
/// The frame rate limit when the monitor's refresh rate is unknown.
const FALLBACK_RATE: f32 = 240.0;
/// The limit is a little above the monitor's rate, so that vsync sets the pace wherever it works.
const VSYNC_MARGIN: f32 = 1.05;
/// The window is polled, since no event reports a change of monitor or, on X11, minimising.
const POLL_PERIOD: Duration = Duration::from_millis(500);

#[derive(Default)]
pub(crate) struct Display {
    is_full_screen: bool,
    is_typing: bool,
    is_pointer_hidden: bool,
    is_occluded: bool,
    is_minimised: bool,
    is_in_background: bool,
    /// The refresh rate of the window's monitor, in hertz.
    refresh_rate: Option<f32>,
    /// The player's frame rate limit, or 0 for none.
    frame_cap: u32,
    last_poll: Option<Instant>,
}

impl Display {
    pub(crate) fn on_window_event(&mut self, event: &WindowEvent) {
        match *event {
            WindowEvent::Occluded(is_occluded) => self.is_occluded = is_occluded,
            WindowEvent::Focused(true) => self.is_minimised = false,
            _ => {}
        }
    }

    pub(crate) fn update(
        &mut self,
        window: &Window,
        settings: &Settings,
        is_typing: bool,
        controls: &Controls,
    ) {
        if std::mem::replace(&mut self.is_full_screen, settings.full_screen) != self.is_full_screen
        {
            #[cfg(not(target_family = "wasm"))]
            window.set_fullscreen(
                self.is_full_screen.then_some(fyrox::window::Fullscreen::Borderless(None)),
            );
            #[cfg(target_family = "wasm")]
            super::canvas::set_full_screen(self.is_full_screen);
        }
        // Outside text entry, an input method would swallow the keys that move the hero.
        if std::mem::replace(&mut self.is_typing, is_typing) != is_typing {
            window.set_ime_allowed(is_typing);
        }
        let is_on_pad = controls.is_on_pad;
        if std::mem::replace(&mut self.is_pointer_hidden, is_on_pad) != is_on_pad {
            window.set_cursor_visible(!is_on_pad);
        }
        (self.frame_cap, self.is_in_background) = (settings.frame_cap, controls.is_in_background());
        if self.last_poll.is_none_or(|it| it.elapsed() >= POLL_PERIOD) {
            let millihertz = window.current_monitor().and_then(|it| it.refresh_rate_millihertz());
            // Virtual displays report rates such as 0 and 1.
            self.refresh_rate = millihertz.map(|it| it as f32 / 1000.0).filter(|it| *it >= 20.0);
            self.is_minimised = window.is_minimized() == Some(true);
            self.last_poll = Some(clock::now());
        }
    }

    /// Whether the frame rate is reduced because the window is hidden or in the background.
    pub(crate) fn is_throttled(&self) -> bool {
        self.is_occluded || self.is_minimised || self.is_in_background
    }

    /// Returns the shortest time between frames. Vsync alone is not enough: drivers can be set to
    /// ignore it, and many do for a hidden window.
    pub(crate) fn frame_interval(&self) -> Duration {
        if self.is_occluded || self.is_minimised {
            return HIDDEN_FRAME;
        }
        let limits = [
            (self.frame_cap > 0).then_some(self.frame_cap as f32),
            self.is_in_background.then_some(BACKGROUND_RATE),
        ];
        let monitor = self.refresh_rate.map_or(FALLBACK_RATE, |rate| rate * VSYNC_MARGIN);
        Duration::from_secs_f32(1.0 / limits.into_iter().flatten().fold(monitor, f32::min))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rate(display: &Display) -> f32 {
        display.frame_interval().as_secs_f32().recip().round()
    }

    #[test]
    fn frames_are_limited_by_the_monitor_the_cap_and_the_windows_visibility() {
        let mut display = Display::default();
        assert_eq!(rate(&display), 240.0);
        display.refresh_rate = Some(360.0);
        assert_eq!(rate(&display), 378.0);
        display.frame_cap = 90;
        assert_eq!(rate(&display), 90.0);
        display.is_in_background = true;
        assert_eq!(rate(&display), 30.0);
        display.on_window_event(&WindowEvent::Occluded(true));
        assert_eq!(rate(&display), 10.0);
        display.on_window_event(&WindowEvent::Occluded(false));
        assert_eq!(rate(&display), 30.0);
    }
}
