//! Reopens the audio device as devices are plugged and unplugged, without panics or log output.

use super::{Audio, Mixer, Output, Volumes};
use gv_resources::{failure::catch_panic, platform::thread};
use kira::backend::Backend;
use std::{
    sync::mpsc::{self, Receiver},
    time::Duration,
};

const DEVICE_CHECK_PERIOD: Duration = Duration::from_secs(1);

impl Audio {
    pub(crate) fn open_device(&mut self) {
        self.keep_open(DEVICE_CHECK_PERIOD, |volumes| {
            let mut mixer = Mixer::<Output>::open(volumes)?;
            let check = mixer.manager.backend_mut().health_check();
            Some((mixer, check))
        });
    }
}

impl<B: Backend> Audio<B> {
    /// Starts the device thread and waits for its first attempt. `open` returns a mixer and a
    /// health check for its device.
    pub(super) fn keep_open<Check: Fn() -> bool>(
        &mut self,
        period: Duration,
        open: impl Fn(Volumes) -> Option<(Mixer<B>, Check)> + Send + 'static,
    ) where
        B: Send + 'static,
    {
        // Each mixer starts muted, since the player's volumes may have changed by the time it
        // opens.
        let silent = Volumes { master: 0.0, ..self.volumes };
        let mixers = supervise(period, move || open(silent));
        self.set_mixer(mixers.recv().ok().flatten());
        self.mixers = Some(mixers);
    }
}

/// Calls `open` every `period` until it succeeds, and sends each result. When the health check that
/// `open` returned fails, it sends `None` and starts again. Drivers can block, so this runs on its
/// own thread, which ends after the receiver is dropped.
pub(super) fn supervise<T: Send + 'static, Check: Fn() -> bool>(
    period: Duration,
    open: impl Fn() -> Option<(T, Check)> + Send + 'static,
) -> Receiver<Option<T>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn("audio device", move || {
        silence_driver_errors();
        loop {
            if let Some((opened, is_working)) = catch_panic(&open).flatten() {
                if sender.send(Some(opened)).is_err() {
                    return;
                }
                while catch_panic(&is_working) == Some(true) {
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

/// Stops audio drivers from printing errors. This affects only the calling thread.
pub(super) fn silence_driver_errors() {
    #[cfg(target_os = "linux")]
    silence_alsa_errors();
}

/// ALSA prints several lines for each missing device, unless the thread has an error handler.
#[cfg(target_os = "linux")]
fn silence_alsa_errors() {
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
