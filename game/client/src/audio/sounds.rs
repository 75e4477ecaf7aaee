//! Loads the sound files. Effects are decoded up front, and music is prepared for streaming.

use super::{music::Music, ogg};
use gv_resources::files::{AssetStore, GameFiles, merge_diagnostics};
use gv_rules::content::{Asset, AssetKind, Content, Diagnostic};
use kira::sound::static_sound::StaticSoundData;
use std::io::Cursor;
use strum::VariantNames;
use strum_macros::VariantNames;

/// The built-in sounds, which belong to no definition. Each is loaded from `sounds/<name>.ogg`.
#[derive(Clone, Copy, Debug, PartialEq, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Cue {
    AltarWake,
    Bounty,
    CardPick,
    Combo,
    Critical,
    Dodge,
    DodgeRefused,
    Event,
    Heartbeat,
    HeroDeath,
    HeroHit,
    Hit,
    /// A character was typed.
    Key,
    LevelUp,
    Mastery,
    MenuAccept,
    MenuBack,
    MenuMove,
    Mutation,
    Objective,
    ObjectiveFailed,
    Orb,
    PerfectDodge,
    PotBreak,
    PropSmash,
    /// The run set a new best score.
    Record,
    Revive,
    Riposte,
    ShieldBreak,
    ShieldHit,
    ShieldUp,
    /// A hero or an arena was unlocked.
    Unlock,
    Victory,
}

pub(crate) struct Sounds {
    effects: AssetStore<StaticSoundData>,
    music: Music,
}

impl Sounds {
    pub(crate) fn load(files: &GameFiles, content: &Content) -> Result<Self, Vec<Diagnostic>> {
        let cues = Cue::VARIANTS.iter().map(|name| format!("sounds/{name}.ogg"));
        match (AssetStore::load(files, content, AssetKind::Sound, cues, decode), Music::load(files))
        {
            (Ok(effects), Ok(music)) => Ok(Self { effects, music }),
            (effects, music) => Err(merge_diagnostics([effects.err(), music.err()])),
        }
    }

    pub(super) fn index_of(&self, asset: &Asset) -> usize {
        self.effects.index_of(asset)
    }

    /// Returns the sound at an index. A [`Cue`]'s index is its discriminant.
    pub(super) fn at(&self, index: usize) -> &StaticSoundData {
        &self.effects.items()[index]
    }

    pub(super) fn music(&self) -> &Music {
        &self.music
    }
}

fn decode(bytes: Vec<u8>) -> Result<StaticSoundData, String> {
    let length = ogg::length(&bytes);
    let mut sound = StaticSoundData::from_cursor(Cursor::new(bytes))
        .map_err(|error| format!("not an Ogg Vorbis or WAV sound: {error}"))?;
    sound.slice = length.map(|length| (0, length.min(sound.frames.len())));
    Ok(sound)
}
