//! A decoded sound effect, kept as 16-bit samples. A mono one takes a quarter of the memory that
//! kira's stereo floats would.

use super::ogg;
use kira::{Frame, sound::static_sound::StaticSoundData};
use std::io::Cursor;

/// The sample that stands for an amplitude of 1.
const FULL_SCALE: f32 = i16::MAX as f32;

pub(super) struct Clip {
    sample_rate: u32,
    left: Vec<i16>,
    /// A mono sound has none.
    right: Option<Vec<i16>>,
}

impl Clip {
    pub(super) fn decode(bytes: &[u8]) -> Result<Self, String> {
        let length = ogg::length(bytes).unwrap_or(usize::MAX);
        let sound = StaticSoundData::from_cursor(Cursor::new(bytes.to_vec()))
            .map_err(|error| format!("not an Ogg Vorbis or WAV sound: {error}"))?;
        let channel = |side: fn(&Frame) -> f32| {
            let frames = sound.frames.iter().take(length);
            Vec::from_iter(frames.map(|frame| (side(frame) * FULL_SCALE).round() as i16))
        };
        let (left, right) = (channel(|frame| frame.left), channel(|frame| frame.right));
        Ok(Self { sample_rate: sound.sample_rate, right: (right != left).then_some(right), left })
    }

    pub(super) fn seconds(&self) -> f64 {
        self.left.len() as f64 / f64::from(self.sample_rate)
    }

    /// Expands the clip into a sound that kira can play.
    pub(super) fn sound(&self) -> StaticSoundData {
        let amplitude = |sample: &i16| f32::from(*sample) / FULL_SCALE;
        let pairs = self.left.iter().zip(self.right.as_ref().unwrap_or(&self.left));
        StaticSoundData {
            sample_rate: self.sample_rate,
            frames: pairs
                .map(|(left, right)| Frame::new(amplitude(left), amplitude(right)))
                .collect(),
            settings: Default::default(),
            slice: None,
        }
    }
}
