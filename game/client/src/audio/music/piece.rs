//! A piece of music and its stems, and the checks that they can play in step.

use super::{MUSIC_FILE, list_error, ogg_loop::OggLoop};
use gv_resources::files::{GameFiles, all_or_diagnostics};
use gv_rules::content::Diagnostic;
use serde::Deserialize;
use std::num::NonZeroU16;

/// Every stem is decoded on the audio thread, even while it is muted.
const MAX_STEMS: usize = 8;

/// One piece of music. `S` is a path when deserialised, and an [`OggLoop`] once loaded.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Piece<S = OggLoop> {
    /// The number of bars in the longest stem.
    pub(super) bars: NonZeroU16,
    /// The number of samples at the end of each file that repeat its start, for the loop's
    /// crossfade.
    #[serde(default)]
    pub(super) overlap: usize,
    pub(super) stems: Vec<Stem<S>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Stem<S = OggLoop> {
    pub(super) sound: S,
    /// The run time at which the stem joins in, in seconds.
    #[serde(default)]
    pub(super) from: f32,
    pub(super) follows: Option<Follows>,
    /// The stereo position, from −1 (left) to 1 (right).
    #[serde(default)]
    pub(super) pan: f32,
}

/// What a stem's level rises and falls with.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Follows {
    Focus,
    Danger,
}

impl Piece {
    pub(super) fn of(sound: OggLoop) -> Self {
        let stem = Stem { sound, from: 0.0, follows: None, pan: 0.0 };
        Self { bars: NonZeroU16::MIN, overlap: 0, stems: vec![stem] }
    }

    /// Returns the length of a stem's loop.
    fn seconds_of(&self, stem: &Stem) -> f64 {
        (stem.sound.frames - self.overlap) as f64 / f64::from(stem.sound.rate)
    }

    /// Returns the length of the longest stem's loop.
    pub(super) fn seconds(&self) -> f64 {
        self.stems.iter().map(|stem| self.seconds_of(stem)).fold(0.0, f64::max)
    }

    /// Whether a stem's repeats end with the longest stem, to a small fraction of a sample.
    fn stays_in_step(&self, stem: &Stem) -> bool {
        let (whole, own) = (self.seconds(), self.seconds_of(stem));
        ((whole / own).round() * own - whole).abs() < 1e-9
    }
}

impl Piece<String> {
    pub(super) fn load(mut self, files: &GameFiles) -> Result<Piece, Vec<Diagnostic>> {
        self.check().map_err(|cause| list_error(files, cause))?;
        self.drop_accompaniment_of_replaced_music(files);
        let stems = all_or_diagnostics(self.stems.iter().map(|stem| {
            let Stem { ref sound, from, follows, pan } = *stem;
            Ok(Stem { sound: files.open(sound, OggLoop::new)?, from, follows, pan })
        }))?;
        let Self { bars, overlap, .. } = self;
        if stems.iter().any(|stem| overlap > stem.sound.frames / 2) {
            let cause = format!("an overlap of {overlap} samples is over half the piece");
            return Err(list_error(files, cause));
        }
        let piece = Piece { bars, overlap, stems };
        match piece.stems.iter().zip(&self.stems).find(|(stem, _)| !piece.stays_in_step(stem)) {
            Some((odd, Stem { sound: path, .. })) => {
                let (own, whole) = (piece.seconds_of(odd), piece.seconds());
                let cause = format!(
                    "{path} loops in {own} s, which doesn't divide its piece's longest stem of {whole} s"
                );
                Err(list_error(files, cause))
            }
            None => Ok(piece),
        }
    }

    fn check(&self) -> Result<(), String> {
        let count = self.stems.len();
        if !(1..=MAX_STEMS).contains(&count) {
            return Err(format!("a piece has 1 to {MAX_STEMS} stems, not {count}"));
        }
        self.stems.iter().try_for_each(|Stem { sound, from, pan, .. }| {
            if !(0.0..).contains(from) {
                Err(format!("`from` of {sound} must be 0 or more, not {from}"))
            } else if !(-1.0..=1.0).contains(pan) {
                Err(format!("`pan` of {sound} must be from -1 to 1, not {pan}"))
            } else {
                Ok(())
            }
        })
    }

    /// A mod may replace a piece's files and keep the game's list. The game's stems for Focus and
    /// danger would then play over music that they weren't written for, and so would its pans.
    fn drop_accompaniment_of_replaced_music(&mut self, files: &GameFiles) {
        let is_replaced = |stem: &Stem<String>| files.is_from_mod(&stem.sound);
        let is_tune_replaced = self.stems.iter().any(|it| it.follows.is_none() && is_replaced(it));
        if is_tune_replaced && !files.is_from_mod(MUSIC_FILE) {
            self.stems.retain(|stem| stem.follows.is_none() || is_replaced(stem));
            self.stems.iter_mut().filter(|it| is_replaced(it)).for_each(|it| it.pan = 0.0);
        }
    }
}
