//! Sound files: effects decoded, and music ready to stream.

use super::{music::Music, ogg};
use gv_resources::files::{GameFiles, Shelf, together};
use gv_rules::content::{Asset, AssetKind, Content, Fault};
use kira::sound::static_sound::StaticSoundData;
use std::io::Cursor;
use strum::VariantNames;
use strum_macros::VariantNames;

/// The sounds that belong to no definition: each is `sounds/<its name>.ogg`.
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
    /// A character typed.
    Key,
    LevelUp,
    MenuAccept,
    MenuBack,
    MenuMove,
    Objective,
    ObjectiveFailed,
    Orb,
    PerfectDodge,
    PotBreak,
    PropSmash,
    /// A new best score.
    Record,
    Riposte,
    ShieldHit,
    ShieldUp,
    /// Something bought for good.
    Unlock,
    Victory,
}

pub(crate) struct Sounds {
    effects: Shelf<StaticSoundData>,
    music: Music,
}

impl Sounds {
    pub(crate) fn load(files: &GameFiles, content: &Content) -> Result<Self, Vec<Fault>> {
        let cues = Cue::VARIANTS.iter().map(|name| format!("sounds/{name}.ogg"));
        match (Shelf::load(files, content, AssetKind::Sound, cues, decode), Music::load(files)) {
            (Ok(effects), Ok(music)) => Ok(Self { effects, music }),
            (effects, music) => Err(together([effects.err(), music.err()])),
        }
    }

    pub(super) fn place(&self, asset: &Asset) -> usize {
        self.effects.place(asset)
    }

    /// A [`Cue`]'s place is its number.
    pub(super) fn at(&self, place: usize) -> &StaticSoundData {
        &self.effects.items()[place]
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
