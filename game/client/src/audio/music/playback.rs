//! Plays one piece on the audio thread. The stems are mixed before they are resampled, so they
//! always stay in sync.

use super::{Piece, ogg_loop::LoopDecoder};
use kira::{
    Frame,
    command::{CommandReader, CommandWriter, command_writer_and_reader},
    info::Info,
    interpolate_frame,
    sound::{Sound, SoundData},
};
use std::convert::Infallible;

/// The fade times of a piece, in seconds.
const FADE_IN: f32 = 0.6;
const FADE_OUT: f32 = 1.2;
/// The playback rate is the game's speed raised to this power. At a speed of 0.3 the music is a
/// fourth lower and still recognisable.
const RATE_EXPONENT: f32 = 0.25;
/// The change of playback rate per second. The rate drops quickly and recovers slowly.
const RATE_FALL: f32 = 4.0;
const RATE_RISE: f32 = 0.9;

/// The values that the game thread sends to the audio thread each frame.
#[derive(Clone, Copy)]
pub(in crate::audio) struct MusicParams {
    pub(in crate::audio) run_seconds: f32,
    /// The slow motion factor.
    pub(in crate::audio) speed: f32,
}

/// Sends the latest parameters, or `None` to fade the piece out.
pub(super) type ParamsWriter = CommandWriter<Option<MusicParams>>;

struct Layer {
    decoder: LoopDecoder,
    from: f32,
    /// Whether the layer should be audible, as decided at the last bar line.
    is_audible: bool,
    level: f32,
}

pub(super) struct PiecePlayback {
    layers: Vec<Layer>,
    frames: u64,
    bars: u64,
    sample_rate: f64,
    /// The position in the loop, in sample frames.
    position: u64,
    /// Four sample frames for interpolation. The point being played is `fraction` past the second.
    window: [Frame; 4],
    fraction: f64,
    rate: f32,
    level: f32,
    reader: CommandReader<Option<MusicParams>>,
    params: MusicParams,
    is_ending: bool,
}

impl PiecePlayback {
    pub(super) fn new(piece: &Piece, params: MusicParams) -> (Self, ParamsWriter) {
        let layers = piece.stems.iter().map(|stem| {
            let is_audible = stem.from <= params.run_seconds;
            Layer {
                decoder: stem.sound.play(piece.overlap),
                from: stem.from,
                is_audible,
                level: is_audible.into(),
            }
        });
        let (first, (writer, reader)) = (&piece.stems[0].sound, command_writer_and_reader());
        let playback = Self {
            layers: layers.collect(),
            frames: (first.frames - piece.overlap) as u64,
            bars: piece.bars.get().into(),
            sample_rate: first.rate.into(),
            position: 0,
            window: [Frame::ZERO; 4],
            fraction: 0.0,
            rate: 1.0,
            level: 0.0,
            reader,
            params,
            is_ending: false,
        };
        (playback, writer)
    }

    /// Mixes the next sample frame. A layer fades in or out over one bar, starting at a bar line.
    fn next_frame(&mut self) -> Frame {
        let is_bar_line = self.position * self.bars % self.frames < self.bars;
        let step = self.bars as f32 / self.frames as f32;
        self.position = (self.position + 1) % self.frames;
        let mut sum = Frame::ZERO;
        for layer in &mut self.layers {
            if is_bar_line {
                layer.is_audible = layer.from <= self.params.run_seconds;
            }
            layer.level = approach(layer.level, layer.is_audible.into(), step);
            sum += layer.decoder.next_frame() * layer.level;
        }
        sum
    }
}

fn approach(value: f32, target: f32, step: f32) -> f32 {
    target.clamp(value - step, value + step)
}

impl Sound for PiecePlayback {
    fn on_start_processing(&mut self) {
        match self.reader.read() {
            Some(Some(params)) => self.params = params,
            Some(None) => self.is_ending = true,
            None => {}
        }
    }

    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        let rate = if self.params.speed < 1.0 {
            self.params.speed.max(0.0).powf(RATE_EXPONENT)
        } else {
            1.0
        };
        let rate_step = dt as f32 * if rate < self.rate { RATE_FALL } else { RATE_RISE };
        let (level, fade) = if self.is_ending { (0.0, FADE_OUT) } else { (1.0, FADE_IN) };
        for frame in out {
            self.rate = approach(self.rate, rate, rate_step);
            self.level = approach(self.level, level, dt as f32 / fade);
            self.fraction += f64::from(self.rate) * self.sample_rate * dt;
            while self.fraction >= 1.0 {
                self.fraction -= 1.0;
                self.window.rotate_left(1);
                self.window[3] = self.next_frame();
            }
            let [before, at, next, after] = self.window;
            let played = interpolate_frame(before, at, next, after, self.fraction as f32);
            *frame = played * self.level.powi(2);
        }
    }

    fn finished(&self) -> bool {
        self.is_ending && self.level == 0.0
    }
}

impl SoundData for PiecePlayback {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}
