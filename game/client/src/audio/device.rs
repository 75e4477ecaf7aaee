//! Keeping the audio device open, without a panic or a word, as devices come and go.

use gv_resources::{failure::without_panic, platform::thread};
use std::{
    sync::mpsc::{self, Receiver},
    time::Duration,
};

/// Sends what each attempt to `open` gives, and `None` when the check that came with it fails.
/// Drivers can be slow to answer, so this has its own thread, which ends after the receiver does.
pub(super) fn supervise<T: Send + 'static, Check: Fn() -> bool>(
    period: Duration,
    open: impl Fn() -> Option<(T, Check)> + Send + 'static,
) -> Receiver<Option<T>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn("audio device", move || {
        hush_drivers();
        loop {
            if let Some((opened, is_working)) = without_panic(&open).flatten() {
                if sender.send(Some(opened)).is_err() {
                    return;
                }
                while without_panic(&is_working) == Some(true) {
                    thread::sleep(period);
                }
            }
            if sender.send(None).is_err() {
                return;
            }
            // This also lets the receiver close the old stream, which may hold the device.
            thread::sleep(period);
        }
    });
    receiver
}

/// Holds for the calling thread.
pub(super) fn hush_drivers() {
    #[cfg(target_os = "linux")]
    hush_alsa();
}

/// ALSA prints several lines for each device that it fails to find, unless the thread has a handler.
#[cfg(target_os = "linux")]
fn hush_alsa() {
    use std::ffi::{c_char, c_int, c_void};

    type Text = *const c_char;
    type Handler = extern "C" fn(Text, c_int, Text, c_int, Text, *mut c_void);

    #[link(name = "asound")]
    unsafe extern "C" {
        safe fn snd_lib_error_set_local(handler: Option<Handler>) -> Option<Handler>;
    }
    extern "C" fn ignore(_: Text, _: c_int, _: Text, _: c_int, _: Text, _: *mut c_void) {}

    snd_lib_error_set_local(Some(ignore));
}
