//! Plays one sound file at a time, for the editor's preview.

use super::{device, output::Output};
use gv_resources::failure::catch_panic;
use kira::{
    AudioManager, Tween,
    sound::static_sound::{StaticSoundData, StaticSoundHandle},
};
use std::io::Cursor;

#[derive(Default)]
pub struct SoundPreview {
    /// The device is held only while there has been something to play on it.
    playing: Option<(AudioManager<Output>, StaticSoundHandle)>,
}

impl SoundPreview {
    /// Plays a file from its start, in place of the last one, and returns its length in seconds.
    pub fn play(&mut self, file: Vec<u8>) -> Result<f32, String> {
        const NO_DEVICE: &str = "it can't be played, since there is no sound device";
        let sound = StaticSoundData::from_cursor(Cursor::new(file))
            .map_err(|error| format!("not an Ogg Vorbis or WAV sound: {error}"))?;
        let seconds = sound.duration().as_secs_f32();
        // The default device may have changed, and some accept only one stream.
        self.playing = None;
        device::silence_driver_errors();
        let open = || AudioManager::<Output>::new(Default::default()).ok();
        let mut manager = catch_panic(open).flatten().ok_or(NO_DEVICE)?;
        let handle = manager.play(sound).map_err(|_| NO_DEVICE)?;
        self.playing = Some((manager, handle));
        Ok(seconds)
    }

    pub fn stop(&mut self) {
        if let Some((_, handle)) = &mut self.playing {
            handle.stop(Tween::default());
        }
    }
}
