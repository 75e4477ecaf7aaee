//! Opening the audio device without a panic or a word, whether or not there is one.

use crate::failure::without_panic;

pub(super) fn open<T>(attempt: impl FnOnce() -> Option<T>) -> Option<T> {
    without_panic(attempt).flatten()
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
