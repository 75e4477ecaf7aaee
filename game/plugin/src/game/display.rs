//! The window itself: full screen, the pointer, the input method, and the cap on frames.

use crate::settings::Settings;
use fyrox::window::{Fullscreen, Window};
use std::{
    thread,
    time::{Duration, Instant},
};

#[derive(Default)]
pub(super) struct Display {
    is_full: bool,
    is_typing: bool,
    is_pointer_hidden: bool,
    next_frame: Option<Instant>,
}

impl Display {
    pub(super) fn follow(
        &mut self,
        window: &Window,
        settings: &Settings,
        is_typing: bool,
        is_on_pad: bool,
    ) {
        if std::mem::replace(&mut self.is_full, settings.full_screen) != self.is_full {
            window.set_fullscreen(self.is_full.then_some(Fullscreen::Borderless(None)));
        }
        // At any other time an input method would swallow the keys that move the hero.
        if std::mem::replace(&mut self.is_typing, is_typing) != is_typing {
            window.set_ime_allowed(is_typing);
        }
        if std::mem::replace(&mut self.is_pointer_hidden, is_on_pad) != is_on_pad {
            window.set_cursor_visible(!is_on_pad);
        }
    }

    /// Fyrox sets vsync once, so it stays on, and a cap holds the frames below the display's rate.
    pub(super) fn keep_to(&mut self, frame_cap: u32) {
        let now = Instant::now();
        let due = self.next_frame.map_or(now, |due| due.max(now));
        thread::sleep(due - now);
        self.next_frame = Duration::from_secs(1).checked_div(frame_cap).map(|frame| due + frame);
    }
}
