//! Plays one piece on the audio thread. One clock moves every stem on, whatever its sample
//! rate, so they always stay in sync.

use super::{
    MusicParams,
    ogg_loop::LoopDecoder,
    piece::{Follows, Piece, Stem},
};
use kira::{
    Frame, Panning,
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
/// The change per second of the amplitude of a stem that follows Focus or danger. It answers at
/// once and lingers, so that it doesn't flutter.
const GAIN_RISE: f32 = 2.0;
const GAIN_FALL: f32 = 0.25;

/// Sends the latest parameters, or `None` to fade the piece out.
pub(super) type ParamsWriter = CommandWriter<Option<MusicParams>>;

/// A stem as it plays.
struct Layer {
    decoder: LoopDecoder,
    sample_rate: f64,
    /// Four sample frames for interpolation. The point being played is `fraction` past the second.
    window: [Frame; 4],
    fraction: f64,
    /// The gain of each side.
    sides: Frame,
    from: f32,
    /// Whether the layer should be audible, as decided at the last bar line.
    is_audible: bool,
    level: f32,
    follows: Option<Follows>,
    /// The amplitude that comes of what it follows.
    gain: f32,
}

impl Layer {
    fn new(stem: &Stem, overlap: usize, params: &MusicParams) -> Self {
        let is_audible = stem.from <= params.run_seconds;
        Self {
            decoder: stem.sound.play(overlap),
            sample_rate: stem.sound.rate.into(),
            window: [Frame::ZERO; 4],
            fraction: 0.0,
            sides: Frame::from_mono(1.0).panned(Panning(stem.pan)),
            from: stem.from,
            is_audible,
            level: is_audible.into(),
            follows: stem.follows,
            gain: params.amplitude(stem.follows),
        }
    }

    /// Moves on by `seconds` of the music, and returns the sample frame there.
    fn advance(&mut self, seconds: f64) -> Frame {
        self.fraction += seconds * self.sample_rate;
        while self.fraction >= 1.0 {
            self.fraction -= 1.0;
            let [_, before, at, next] = self.window;
            self.window = [before, at, next, self.decoder.next_frame()];
        }
        let [before, at, next, after] = self.window;
        let frame = interpolate_frame(before, at, next, after, self.fraction as f32);
        Frame::new(frame.left * self.sides.left, frame.right * self.sides.right)
            * (self.level * self.gain)
    }
}

pub(super) struct PiecePlayback {
    layers: Vec<Layer>,
    bar_seconds: f64,
    seconds_into_bar: f64,
    rate: f32,
    level: f32,
    reader: CommandReader<Option<MusicParams>>,
    params: MusicParams,
    is_ending: bool,
}

impl PiecePlayback {
    pub(super) fn new(piece: &Piece, params: MusicParams) -> (Self, ParamsWriter) {
        let (writer, reader) = command_writer_and_reader();
        let playback = Self {
            layers: piece.stems.iter().map(|it| Layer::new(it, piece.overlap, &params)).collect(),
            bar_seconds: piece.seconds() / f64::from(piece.bars.get()),
            seconds_into_bar: 0.0,
            rate: 1.0,
            level: 0.0,
            reader,
            params,
            is_ending: false,
        };
        (playback, writer)
    }

    /// Moves on by `seconds` of the music, and mixes the sample frame there. A layer joins or
    /// leaves over one bar, starting at a bar line.
    fn advance(&mut self, seconds: f64) -> Frame {
        self.seconds_into_bar += seconds;
        let is_bar_line = self.seconds_into_bar >= self.bar_seconds;
        if is_bar_line {
            self.seconds_into_bar -= self.bar_seconds;
        }
        let share_of_bar = (seconds / self.bar_seconds) as f32;
        let mut sum = Frame::ZERO;
        for layer in &mut self.layers {
            if is_bar_line {
                layer.is_audible = layer.from <= self.params.run_seconds;
            }
            layer.level = approach(layer.level, layer.is_audible.into(), share_of_bar);
            let gain = self.params.amplitude(layer.follows);
            let pace = if gain > layer.gain { GAIN_RISE } else { GAIN_FALL };
            layer.gain = approach(layer.gain, gain, pace * seconds as f32);
            sum += layer.advance(seconds);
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
            *frame = self.advance(f64::from(self.rate) * dt) * self.level.powi(2);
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
