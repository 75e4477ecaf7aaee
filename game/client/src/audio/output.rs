//! A kira back end that plays on the default device and can report when that has stopped working.
//!
//! kira's own back end stays silent for good once the only device is lost, and panics when a new
//! one fails to open.

use cpal::{
    Device, DeviceId, Stream, StreamConfig, StreamError,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};
use kira::backend::{Backend, Renderer};
use std::{
    error::Error,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    },
};

/// A Bluetooth device may take a second or two to ask for its first samples.
const MAX_SILENT_CHECKS: u32 = 3;

pub(crate) struct Output {
    device: Device,
    config: StreamConfig,
    /// The stream plays until it is dropped.
    stream: Option<Stream>,
    health: Arc<Health>,
}

#[derive(Default)]
struct Health {
    has_failed: AtomicBool,
    /// The number of health checks since the device last asked for samples. On ALSA this is the
    /// only sign of an unplugged device.
    silent_checks: AtomicU32,
}

impl Health {
    fn check(&self) -> bool {
        !self.has_failed.load(Relaxed)
            && self.silent_checks.fetch_add(1, Relaxed) < MAX_SILENT_CHECKS
    }
}

fn default_device_id() -> Option<DeviceId> {
    // macOS moves the stream to a new default device by itself, and crackles when it is queried.
    if cfg!(target_os = "macos") {
        return None;
    }
    cpal::default_host().default_output_device()?.id().ok()
}

impl Output {
    /// Returns a check that the device still plays and is still the default. Call it about once a
    /// second.
    pub(super) fn health_check(&self) -> impl Fn() -> bool + use<> {
        let (health, device) = (self.health.clone(), default_device_id());
        move || health.check() && default_device_id() == device
    }
}

impl Backend for Output {
    type Settings = ();
    type Error = Box<dyn Error>;

    fn setup((): (), _: usize) -> Result<(Self, u32), Self::Error> {
        let device = cpal::default_host().default_output_device().ok_or("there is no device")?;
        let config = device.default_output_config()?.config();
        let rate = config.sample_rate;
        Ok((Self { device, config, stream: None, health: Arc::default() }, rate))
    }

    fn start(&mut self, mut renderer: Renderer) -> Result<(), Self::Error> {
        let (channels, playing, failing) =
            (self.config.channels, self.health.clone(), self.health.clone());
        let stream = self.device.build_output_stream(
            &self.config,
            move |samples: &mut [f32], _| {
                playing.silent_checks.store(0, Relaxed);
                renderer.on_start_processing();
                renderer.process(samples, channels);
            },
            move |error| {
                if matches!(error, StreamError::DeviceNotAvailable | StreamError::StreamInvalidated)
                {
                    failing.has_failed.store(true, Relaxed);
                }
            },
            None,
        )?;
        Ok(self.stream.insert(stream).play()?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_that_stops_asking_for_samples_is_given_up_after_a_few_checks() {
        let health = Health::default();
        assert!(health.check() && health.check());
        health.silent_checks.store(0, Relaxed);
        assert_eq!([(); 4].map(|()| health.check()), [true, true, true, false]);
    }
}
