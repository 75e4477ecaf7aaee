//! A piece as it plays, on the audio thread. Its stems are summed before their speed is changed,
//! so nothing can put them out of step.

use super::{Piece, recording::Reel};
use kira::{
    Frame,
    command::{CommandReader, CommandWriter, command_writer_and_reader},
    info::Info,
    interpolate_frame,
    sound::{Sound, SoundData},
};
use std::convert::Infallible;

/// Seconds.
const FADE_IN: f32 = 0.6;
const FADE_OUT: f32 = 1.2;
/// The music plays at the game's speed to this power: at 0.3, a fourth lower and still a tune.
const BEND: f32 = 0.25;
/// Change of the playback rate a second: it drops like a held record, and recovers gently.
const BEND_DOWN: f32 = 4.0;
const BEND_UP: f32 = 0.9;

/// What the game tells the music each frame.
#[derive(Clone, Copy)]
pub(in crate::audio) struct Direction {
    pub(in crate::audio) run_seconds: f32,
    /// That of slow motion.
    pub(in crate::audio) speed: f32,
}

/// Writes the latest direction, or `None` to end the piece.
pub(super) type Baton = CommandWriter<Option<Direction>>;

struct Layer {
    reel: Reel,
    from: f32,
    /// As decided at the last bar line.
    is_in: bool,
    level: f32,
}

pub(super) struct Performance {
    layers: Vec<Layer>,
    frames: u64,
    bars: u64,
    sample_rate: f64,
    /// In frames of the recordings.
    position: u64,
    /// The frames around the point being played, which is `fraction` past the second of them.
    window: [Frame; 4],
    fraction: f64,
    rate: f32,
    level: f32,
    baton: CommandReader<Option<Direction>>,
    direction: Direction,
    is_ending: bool,
}

impl Performance {
    pub(super) fn new(piece: &Piece, direction: Direction) -> (Self, Baton) {
        let layers = piece.stems.iter().map(|stem| {
            let is_in = stem.from <= direction.run_seconds;
            Layer {
                reel: stem.sound.play(piece.overlap),
                from: stem.from,
                is_in,
                level: is_in.into(),
            }
        });
        let (first, (writer, baton)) = (&piece.stems[0].sound, command_writer_and_reader());
        let performance = Self {
            layers: layers.collect(),
            frames: (first.frames - piece.overlap) as u64,
            bars: piece.bars.get().into(),
            sample_rate: first.rate.into(),
            position: 0,
            window: [Frame::ZERO; 4],
            fraction: 0.0,
            rate: 1.0,
            level: 0.0,
            baton,
            direction,
            is_ending: false,
        };
        (performance, writer)
    }

    /// A layer comes or goes over one bar, from a bar line.
    fn next_frame(&mut self) -> Frame {
        let is_bar_line = self.position * self.bars % self.frames < self.bars;
        let step = self.bars as f32 / self.frames as f32;
        self.position = (self.position + 1) % self.frames;
        let mut sum = Frame::ZERO;
        for layer in &mut self.layers {
            if is_bar_line {
                layer.is_in = layer.from <= self.direction.run_seconds;
            }
            layer.level = approach(layer.level, layer.is_in.into(), step);
            sum += layer.reel.next_frame() * layer.level;
        }
        sum
    }
}

fn approach(value: f32, target: f32, step: f32) -> f32 {
    target.clamp(value - step, value + step)
}

impl Sound for Performance {
    fn on_start_processing(&mut self) {
        match self.baton.read() {
            Some(Some(direction)) => self.direction = direction,
            Some(None) => self.is_ending = true,
            None => {}
        }
    }

    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        let rate =
            if self.direction.speed < 1.0 { self.direction.speed.max(0.0).powf(BEND) } else { 1.0 };
        let bend = dt as f32 * if rate < self.rate { BEND_DOWN } else { BEND_UP };
        let (level, fade) = if self.is_ending { (0.0, FADE_OUT) } else { (1.0, FADE_IN) };
        for frame in out {
            self.rate = approach(self.rate, rate, bend);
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

impl SoundData for Performance {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}
