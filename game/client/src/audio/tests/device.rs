//! Tests of audio devices being plugged and unplugged.

use super::*;
use std::{
    sync::atomic::{AtomicBool, Ordering::SeqCst},
    time::Duration,
};

impl Harness {
    /// Runs frames until a mixer is open or closed, as `is_open` asks.
    fn wait_for_device(&mut self, is_open: bool) {
        for _ in 0..30_000 {
            self.audio.update(&self.run, &[], self.audio_state, self.speed, 0.0);
            if self.audio.mixer.is_some() == is_open {
                return;
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        panic!("the device's change was never noticed");
    }
}

#[test]
fn sound_comes_whenever_a_device_is_plugged_in_and_at_the_players_volume() {
    static IS_PLUGGED_IN: AtomicBool = AtomicBool::new(false);
    let mut harness = Harness::new();
    harness.audio.keep_open(Duration::from_millis(1), |volumes| {
        let is_plugged_in = || IS_PLUGGED_IN.load(SeqCst);
        Some((is_plugged_in().then(|| Mixer::open(volumes))??, is_plugged_in))
    });
    assert!(harness.audio.mixer.is_none());
    let levels = [1.0, 1.0, 0.0].map(|master| {
        harness.audio.set_volumes(Volumes { master, ..Volumes::default() });
        IS_PLUGGED_IN.store(true, SeqCst);
        harness.wait_for_device(true);
        let heard = level(&harness.listen(1));
        IS_PLUGGED_IN.store(false, SeqCst);
        harness.wait_for_device(false);
        heard
    });
    assert!(levels[0] > 0.001 && levels[1] > 0.001 && levels[2] == 0.0, "{levels:?}");
}
