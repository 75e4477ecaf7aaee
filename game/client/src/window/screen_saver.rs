//! Inhibits the screen saver, since desktops don't count using a pad or watching a replay as
//! activity.

use crate::input::Controls;

/// A pad keeps the screen on for this many seconds after its last use.
const PAD_IDLE_LIMIT: f64 = 300.0;

pub(crate) struct ScreenSaver {
    is_inhibited: bool,
    set_inhibited: Box<dyn Fn(bool)>,
}

#[cfg(target_family = "wasm")]
impl ScreenSaver {
    pub(crate) fn new() -> Self {
        Self { is_inhibited: false, set_inhibited: Box::new(super::canvas::keep_screen_on) }
    }
}

#[cfg(not(target_family = "wasm"))]
impl ScreenSaver {
    pub(crate) fn new() -> Self {
        use fyrox::core::log::Log;

        Self::with(|| {
            let inhibitor = (keepawake::Builder::default().display(true))
                .app_name("Project GV")
                .app_reverse_domain("project-gv")
                .reason("Playing")
                .create();
            inhibitor.inspect_err(|it| Log::warn(format!("The screen can't be kept on: {it}"))).ok()
        })
    }

    /// The screen stays on until the value that `inhibit` returns is dropped. Both happen on
    /// another thread, since the desktop may take seconds to answer.
    fn with<T>(inhibit: impl Fn() -> T + Send + 'static) -> Self {
        use gv_resources::{failure::catch_panic, platform::thread};

        let (requests, received) = std::sync::mpsc::channel::<bool>();
        thread::spawn("screen saver", move || {
            let mut inhibitor = None;
            for is_wanted in received.into_iter().chain([false]) {
                // Dropping the inhibitor panics if the desktop's service has stopped since.
                catch_panic(|| inhibitor = is_wanted.then(&inhibit));
            }
        });
        // The thread lives as long as this sender.
        Self { is_inhibited: false, set_inhibited: Box::new(move |it| _ = requests.send(it)) }
    }
}

impl ScreenSaver {
    /// `is_running` is whether a fight or a replay is going on.
    pub(crate) fn update(&mut self, is_running: bool, controls: &Controls) {
        let is_pad_in_use = controls.pad_idle_seconds().is_some_and(|it| it < PAD_IDLE_LIMIT);
        let is_wanted = (is_running || is_pad_in_use) && !controls.is_in_background();
        if std::mem::replace(&mut self.is_inhibited, is_wanted) != is_wanted {
            (self.set_inhibited)(is_wanted);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::event::WindowEvent;
    use std::sync::mpsc::{self, Sender};

    struct Inhibitor(Sender<&'static str>);

    impl Drop for Inhibitor {
        fn drop(&mut self) {
            self.0.send("released").unwrap();
        }
    }

    #[test]
    fn the_screen_is_kept_on_in_a_fight_and_in_a_pads_menus_but_not_for_an_absent_player() {
        let (calls, desktop) = mpsc::channel();
        let mut saver = ScreenSaver::with(move || {
            calls.send("inhibited").unwrap();
            Inhibitor(calls.clone())
        });
        let mut controls = Controls::default();
        let mut is_kept_on = |is_running, controls: &Controls| {
            saver.update(is_running, controls);
            saver.is_inhibited
        };
        assert!(!is_kept_on(false, &controls));
        assert!(is_kept_on(true, &controls));
        controls.on_button(0, gilrs::Button::Start, true);
        assert!(is_kept_on(false, &controls));
        controls.advance_clock(301.0);
        assert!(!is_kept_on(false, &controls));
        assert!(is_kept_on(true, &controls));
        [true, false]
            .into_iter()
            .for_each(|it| controls.on_window_event(&WindowEvent::Focused(it)));
        assert!(!is_kept_on(true, &controls));
        drop(saver);
        assert_eq!(Vec::from_iter(desktop), ["inhibited", "released", "inhibited", "released"]);
    }
}
