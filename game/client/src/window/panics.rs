//! Fyrox and its dependencies panic on driver and display failures. This module tells those panics
//! from the game's own bugs, which alone get a crash report.

use fyrox::{core::log::Log, window::Window};
use gv_resources::failure::{Failure, panic_message};
use std::{
    cell::Cell,
    panic::{self, AssertUnwindSafe},
};

const NO_OPENGL: &str = "Project GV needs OpenGL 3.3, and this display doesn't offer it.";

#[derive(Clone, Copy, Debug, PartialEq)]
enum WindowState {
    Opening,
    Open,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Cause {
    NoOpenGl,
    /// The driver rejected a resource that the renderer needs, or a finished frame.
    GraphicsDriver,
    WindowLost,
    /// The game survives this on another thread or during shutdown.
    SoundDriver,
    Bug,
}

thread_local! {
    static WINDOW: Cell<WindowState> = const { Cell::new(WindowState::Opening) };
    /// The cause of the latest panic on this thread.
    static CAUSE: Cell<Cause> = const { Cell::new(Cause::Bug) };
}

pub(crate) fn mark_window_opened(window: &Window) {
    WINDOW.set(WindowState::Open);
    #[cfg(target_os = "linux")]
    if let Err(error) = super::x11::watch(window) {
        Log::warn(format!("A run can't be saved if the X server stops: {error}"));
    }
    #[cfg(not(target_os = "linux"))]
    let _ = window;
}

pub(crate) fn mark_window_lost() {
    WINDOW.set(WindowState::Lost);
}

pub(crate) fn is_window_lost() -> bool {
    WINDOW.get() == WindowState::Lost
}

/// Whether this thread is unwinding from a system failure, which leaves the run safe to save.
pub(crate) fn is_unwinding_from_system_failure() -> bool {
    std::thread::panicking() && CAUSE.get() != Cause::Bug
}

/// `file` is the source file that panicked. The strings matched are those of the pinned Fyrox
/// version.
fn classify(file: &str, message: &str, window: WindowState) -> Cause {
    let is_in_executor = file.contains("fyrox-impl") && file.ends_with("executor.rs");
    match window {
        _ if file.contains("tinyaudio-") || file.contains("cpal-") => Cause::SoundDriver,
        WindowState::Lost => Cause::WindowLost,
        // The event loop itself fails when a Wayland compositor goes away.
        WindowState::Open if is_in_executor && message.contains("ExitFailure") => Cause::WindowLost,
        WindowState::Opening if is_in_executor && message.contains("Renderer(Custom(") => {
            Cause::NoOpenGl
        }
        // Fyrox unwraps the first of the display's OpenGL configurations there.
        WindowState::Opening
            if file.contains("fyrox-graphics-gl") && file.ends_with("server.rs") =>
        {
            Cause::NoOpenGl
        }
        _ if is_in_executor => Cause::GraphicsDriver,
        _ => Cause::Bug,
    }
}

/// Runs the window's event loop, and turns a panic into a failure that says what went wrong.
pub(super) fn guard(event_loop: impl FnOnce()) -> Result<(), Failure> {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |details| {
        #[cfg(target_os = "linux")]
        if super::x11::is_window_gone() {
            mark_window_lost();
        }
        let file = details.location().map_or("", |it| it.file());
        CAUSE.set(classify(file, panic_message(details.payload()), WINDOW.get()));
        match CAUSE.get() {
            Cause::Bug => report(details),
            cause => Log::warn(format!("{cause:?}: {details}")),
        }
    }));
    let Err(payload) = panic::catch_unwind(AssertUnwindSafe(event_loop)) else { return Ok(()) };
    let message = panic_message(&*payload);
    Err(Failure::System(match CAUSE.get() {
        Cause::WindowLost => return Ok(()),
        Cause::SoundDriver if WINDOW.get() != WindowState::Opening => return Ok(()),
        Cause::SoundDriver => format!("the sound driver failed: {message}"),
        Cause::NoOpenGl => NO_OPENGL.into(),
        Cause::GraphicsDriver => format!("the graphics driver failed: {message}"),
        Cause::Bug => "the game stopped on an internal fault".into(),
    }))
}

#[cfg(test)]
mod tests {
    use super::{Cause::*, WindowState::*, *};

    const EXECUTOR: &str = "fyrox-impl-1.0.1/src/engine/executor.rs";

    #[test]
    fn only_a_missing_context_is_blamed_on_opengl() {
        let failed = |error| format!("Unable to initialize graphics context!: Renderer({error})");
        assert_eq!(classify(EXECUTOR, &failed("Custom(\"BadMatch\")"), Opening), NoOpenGl);
        assert_eq!(classify(EXECUTOR, &failed("FailedToConstructFBO"), Opening), GraphicsDriver);
        assert_eq!(classify("game/client/src/app/mod.rs", "out of bounds", Opening), Bug);
        assert_eq!(classify("fyrox-ui-1.0.1/src/lib.rs", "out of bounds", Opening), Bug);
    }

    #[test]
    fn a_vanished_sound_device_or_compositor_is_no_crash() {
        assert_eq!(classify("tinyaudio-2.0.0\\src\\directsound.rs", "", Opening), SoundDriver);
        assert_eq!(classify(EXECUTOR, "an `Err` value: ExitFailure(1)", Open), WindowLost);
        assert_eq!(classify("game/rules/src/run/mod.rs", "overflow", Open), Bug);
    }
}
