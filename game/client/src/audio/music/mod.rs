//! Layered music: pieces made of stems, as listed in `sounds/music.toml`. An arena may have plain
//! loops of its own. All stay compressed in memory and are decoded as they play.

mod ogg_loop;
mod params;
mod piece;
mod playback;
mod player;

pub(super) use params::MusicParams;
pub(super) use player::MusicPlayer;

use gv_resources::{
    files::{GameFiles, decode_all, merge_diagnostics},
    level::arena_ids,
    platform::IS_BROWSER,
};
use gv_rules::{
    content::{AssetKind, Content, DataFiles, Diagnostic, decode_text},
    run::Run,
};
use ogg_loop::OggLoop;
use piece::Piece;
use serde::Deserialize;
use std::collections::BTreeMap;

const MUSIC_FILE: &str = "sounds/music.toml";

/// Names a piece of music by when it plays.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Theme {
    Title,
    Run,
    Boss,
    Finale,
    /// The piece that the list has for the arena with this id.
    Arena(String),
    /// A loop that an arena's definition names, by its path.
    Loop(String),
}

pub(super) struct Music {
    pieces: BTreeMap<Theme, Piece>,
}

/// What `MUSIC_FILE` holds.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct List {
    title: Piece<String>,
    run: Piece<String>,
    boss: Piece<String>,
    finale: Option<Piece<String>>,
    #[serde(default)]
    arenas: BTreeMap<String, Piece<String>>,
}

impl Music {
    pub(super) fn load(files: &GameFiles, content: &Content) -> Result<Self, Vec<Diagnostic>> {
        if IS_BROWSER && !files.paths().contains(&MUSIC_FILE) {
            return Ok(Self { pieces: BTreeMap::new() });
        }
        let named = content.assets.iter().filter(|(kind, _)| *kind == AssetKind::Music);
        let paths = named.map(|(_, path)| path);
        match (load_listed(files), decode_all(files, AssetKind::Music, paths.clone(), OggLoop::new))
        {
            (Ok(listed), Ok(sounds)) => {
                let loops = paths.cloned().map(Theme::Loop).zip(sounds.into_iter().map(Piece::of));
                Ok(Self { pieces: listed.into_iter().chain(loops).collect() })
            }
            (listed, sounds) => Err(merge_diagnostics([listed.err(), sounds.err()])),
        }
    }

    /// A browser starts the game while the music is still being downloaded.
    pub(super) fn has_arrived(&self) -> bool {
        !self.pieces.is_empty()
    }

    /// Returns what plays during a run: the most particular piece that there is for this moment.
    pub(super) fn theme_of(&self, run: &Run) -> Theme {
        let (content, id) = (run.content(), &run.arena().id);
        let arena = content.theme(id);
        let (own, listed, general) = if run.bosses().next().is_some() {
            let finale = run.is_final_boss_alive().then_some(Theme::Finale);
            (arena.and_then(|it| it.boss_music.as_ref()), finale, Theme::Boss)
        } else {
            (arena.and_then(|it| it.music.as_ref()), Some(Theme::Arena(id.clone())), Theme::Run)
        };
        let own = own.map(|asset| Theme::Loop(content.assets[asset.index].1.clone()));
        own.into_iter().chain(listed).find(|it| self.pieces.contains_key(it)).unwrap_or(general)
    }

    fn piece(&self, theme: &Theme) -> &Piece {
        &self.pieces[theme]
    }
}

fn load_listed(files: &GameFiles) -> Result<Vec<(Theme, Piece)>, Vec<Diagnostic>> {
    let List { title, run, boss, finale, arenas } = read_list(files).map_err(|it| vec![it])?;
    let known = arena_ids(files);
    if let Some(id) = arenas.keys().find(|id| !known.contains(&id.as_str())) {
        return Err(list_error(files, format!("there is no arena `{id}`")));
    }
    let pieces = [(Theme::Title, title), (Theme::Run, run), (Theme::Boss, boss)]
        .into_iter()
        .chain(finale.map(|piece| (Theme::Finale, piece)))
        .chain(arenas.into_iter().map(|(id, piece)| (Theme::Arena(id), piece)));
    let (mut loaded, mut errors) = (Vec::new(), Vec::new());
    for (theme, piece) in pieces {
        match piece.load(files) {
            Ok(piece) => loaded.push((theme, piece)),
            Err(more) => errors.extend(more),
        }
    }
    if errors.is_empty() { Ok(loaded) } else { Err(errors) }
}

fn read_list(files: &GameFiles) -> Result<List, Diagnostic> {
    let text = decode_text(&files.display_path(MUSIC_FILE), &files.open(MUSIC_FILE, Ok)?)?;
    toml::from_str(&text).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        Diagnostic::at(&files.display_path(MUSIC_FILE), &text, offset, error.message())
    })
}

fn list_error(files: &GameFiles, cause: String) -> Vec<Diagnostic> {
    vec![Diagnostic::in_file(files.display_path(MUSIC_FILE), cause)]
}

#[cfg(test)]
mod tests;
