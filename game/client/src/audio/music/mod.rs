//! The music: pieces of stems, as `sounds/music.toml` lists them. They stay compressed, and are
//! decoded as they play.

mod conductor;
mod performance;
mod recording;

pub(super) use conductor::Conductor;
pub(super) use performance::Direction;

use gv_resources::files::{GameFiles, all_or_faults};
use gv_rules::content::{DataFiles, Fault, decode_text};
use recording::Recording;
use serde::Deserialize;
use std::num::NonZeroU16;

const LIST: &str = "sounds/music.toml";
/// Each is decoded on the audio thread, heard or not.
const MOST_STEMS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Theme {
    Title,
    Run,
    Boss,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Music<S = Recording> {
    title: Piece<S>,
    run: Piece<S>,
    boss: Piece<S>,
}

/// `S` is a path as it is written, and a [`Recording`] once it is loaded.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Piece<S = Recording> {
    bars: NonZeroU16,
    /// Samples at the end of each file that repeat its start.
    #[serde(default)]
    overlap: usize,
    stems: Vec<Stem<S>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Stem<S> {
    sound: S,
    /// Seconds into the run.
    #[serde(default)]
    from: f32,
}

impl Music {
    pub(super) fn load(files: &GameFiles) -> Result<Self, Vec<Fault>> {
        let Music { title, run, boss } = read_list(files).map_err(|fault| vec![fault])?;
        match [title, run, boss].map(|piece| piece.load(files)) {
            [Ok(title), Ok(run), Ok(boss)] => Ok(Self { title, run, boss }),
            pieces => Err(pieces.into_iter().filter_map(Result::err).flatten().collect()),
        }
    }

    fn piece(&self, theme: Theme) -> &Piece {
        match theme {
            Theme::Title => &self.title,
            Theme::Run => &self.run,
            Theme::Boss => &self.boss,
        }
    }
}

fn read_list(files: &GameFiles) -> Result<Music<String>, Fault> {
    let text = decode_text(&files.origin(LIST), &files.open(LIST, Ok)?)?;
    toml::from_str(&text).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        Fault::at(&files.origin(LIST), &text, offset, error.message())
    })
}

impl Piece<String> {
    fn load(self, files: &GameFiles) -> Result<Piece, Vec<Fault>> {
        let fault = |cause: String| vec![Fault::in_file(files.origin(LIST), cause)];
        let count = self.stems.len();
        if !(1..=MOST_STEMS).contains(&count) {
            return Err(fault(format!("a piece has 1 to {MOST_STEMS} stems, not {count}")));
        }
        if let Some(Stem { sound, from }) = self.stems.iter().find(|it| !(0.0..).contains(&it.from))
        {
            return Err(fault(format!("`from` of {sound} must be 0 or more, not {from}")));
        }
        let stems = all_or_faults(self.stems.iter().map(|Stem { sound, from }| {
            Ok(Stem { sound: files.open(sound, Recording::new)?, from: *from })
        }))?;
        let size = |place: usize| (stems[place].sound.frames, stems[place].sound.rate);
        if let Some(odd) = (1..count).find(|&place| size(place) != size(0)) {
            let [first, odd] = [0, odd].map(|place| {
                let (frames, rate) = size(place);
                format!("{} has {frames} samples at {rate} Hz", self.stems[place].sound)
            });
            return Err(fault(format!("a piece's stems must be alike, but {first} and {odd}")));
        }
        let Self { bars, overlap, .. } = self;
        if overlap > stems[0].sound.frames / 2 {
            return Err(fault(format!("an overlap of {overlap} samples is over half the piece")));
        }
        Ok(Piece { bars, overlap, stems })
    }
}

#[cfg(test)]
mod tests;
