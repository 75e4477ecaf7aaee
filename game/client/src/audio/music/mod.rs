//! Layered music: pieces made of stems, as listed in `sounds/music.toml`. An arena may have plain
//! loops of its own. All stay compressed in memory and are decoded as they play.

mod ogg_loop;
mod playback;
mod player;

pub(super) use playback::MusicParams;
pub(super) use player::MusicPlayer;

use gv_resources::files::{GameFiles, all_or_diagnostics, decode_all, merge_diagnostics};
use gv_rules::{
    content::{AssetKind, Content, DataFiles, Diagnostic, decode_text},
    run::Run,
};
use ogg_loop::OggLoop;
use serde::Deserialize;
use std::{collections::BTreeMap, num::NonZeroU16, sync::Arc};

const MUSIC_FILE: &str = "sounds/music.toml";
/// Every stem is decoded on the audio thread, even while it is muted.
const MAX_STEMS: usize = 8;

#[derive(Clone, Debug, PartialEq, Hash)]
pub(super) enum Theme {
    Title,
    Run,
    Boss,
    /// An arena's own loop, by its path.
    Arena(Arc<str>),
}

pub(super) struct Music {
    pieces: Pieces,
    /// The arenas' own loops, by their paths.
    loops: BTreeMap<Arc<str>, Piece>,
}

/// The game's own music.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Pieces<S = OggLoop> {
    title: Piece<S>,
    run: Piece<S>,
    boss: Piece<S>,
}

/// One piece of music. `S` is a path when deserialised, and an [`OggLoop`] once loaded.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Piece<S = OggLoop> {
    bars: NonZeroU16,
    /// The number of samples at the end of each file that repeat its start, for the loop's
    /// crossfade.
    #[serde(default)]
    overlap: usize,
    stems: Vec<Stem<S>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Stem<S> {
    sound: S,
    /// The run time at which the stem joins in, in seconds.
    #[serde(default)]
    from: f32,
}

impl Music {
    pub(super) fn load(files: &GameFiles, content: &Content) -> Result<Self, Vec<Diagnostic>> {
        let named = content.assets.iter().filter(|(kind, _)| *kind == AssetKind::Music);
        let paths = named.map(|(_, path)| path);
        match (
            Pieces::load(files),
            decode_all(files, AssetKind::Music, paths.clone(), OggLoop::new),
        ) {
            (Ok(pieces), Ok(sounds)) => {
                let loops =
                    paths.map(|path| path.as_str().into()).zip(sounds.into_iter().map(Piece::of));
                Ok(Self { pieces, loops: loops.collect() })
            }
            (pieces, sounds) => Err(merge_diagnostics([pieces.err(), sounds.err()])),
        }
    }

    /// Returns what plays during a run: the arena's own music if it has any, and else the game's.
    pub(super) fn theme_of(&self, run: &Run) -> Theme {
        let (content, has_boss) = (run.content(), run.bosses().next().is_some());
        let arena = content.theme(&run.arena().id);
        let own = arena.and_then(|it| if has_boss { &it.boss_music } else { &it.music }.as_ref());
        match own.and_then(|own| self.loops.get_key_value(content.assets[own.index].1.as_str())) {
            Some((path, _)) => Theme::Arena(path.clone()),
            None if has_boss => Theme::Boss,
            None => Theme::Run,
        }
    }

    fn piece(&self, theme: &Theme) -> &Piece {
        match theme {
            Theme::Title => &self.pieces.title,
            Theme::Run => &self.pieces.run,
            Theme::Boss => &self.pieces.boss,
            Theme::Arena(path) => &self.loops[path],
        }
    }
}

impl Pieces {
    fn load(files: &GameFiles) -> Result<Self, Vec<Diagnostic>> {
        let Pieces { title, run, boss } = read_music_file(files).map_err(|fault| vec![fault])?;
        match [title, run, boss].map(|piece| piece.load(files)) {
            [Ok(title), Ok(run), Ok(boss)] => Ok(Self { title, run, boss }),
            pieces => Err(pieces.into_iter().filter_map(Result::err).flatten().collect()),
        }
    }
}

fn read_music_file(files: &GameFiles) -> Result<Pieces<String>, Diagnostic> {
    let text = decode_text(&files.display_path(MUSIC_FILE), &files.open(MUSIC_FILE, Ok)?)?;
    toml::from_str(&text).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        Diagnostic::at(&files.display_path(MUSIC_FILE), &text, offset, error.message())
    })
}

impl Piece {
    fn of(sound: OggLoop) -> Self {
        Self { bars: NonZeroU16::MIN, overlap: 0, stems: vec![Stem { sound, from: 0.0 }] }
    }
}

impl Piece<String> {
    fn load(self, files: &GameFiles) -> Result<Piece, Vec<Diagnostic>> {
        let fault =
            |cause: String| vec![Diagnostic::in_file(files.display_path(MUSIC_FILE), cause)];
        let count = self.stems.len();
        if !(1..=MAX_STEMS).contains(&count) {
            return Err(fault(format!("a piece has 1 to {MAX_STEMS} stems, not {count}")));
        }
        if let Some(Stem { sound, from }) = self.stems.iter().find(|it| !(0.0..).contains(&it.from))
        {
            return Err(fault(format!("`from` of {sound} must be 0 or more, not {from}")));
        }
        let stems = all_or_diagnostics(self.stems.iter().map(|Stem { sound, from }| {
            Ok(Stem { sound: files.open(sound, OggLoop::new)?, from: *from })
        }))?;
        let size = |index: usize| (stems[index].sound.frames, stems[index].sound.rate);
        if let Some(odd) = (1..count).find(|&index| size(index) != size(0)) {
            let [first, odd] = [0, odd].map(|index| {
                let (frames, rate) = size(index);
                format!("{} has {frames} samples at {rate} Hz", self.stems[index].sound)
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
