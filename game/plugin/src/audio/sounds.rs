//! Sound files, decoded.

use crate::files::{GameFiles, Shelf};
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
    HeroDeath,
    HeroHit,
    Hit,
    LevelUp,
    MenuAccept,
    MenuBack,
    MenuMove,
    MusicBoss,
    MusicForest,
    Orb,
    PerfectDodge,
    PropSmash,
    Riposte,
    ShieldHit,
    ShieldUp,
    Victory,
}

pub(crate) struct Sounds(Shelf<StaticSoundData>);

impl Sounds {
    pub(crate) fn load(files: &GameFiles, content: &Content) -> Result<Self, Vec<Fault>> {
        let cues = Cue::VARIANTS.iter().map(|name| format!("sounds/{name}.ogg"));
        Shelf::load(files, content, AssetKind::Sound, cues, decode).map(Self)
    }

    pub(super) fn place(&self, asset: &Asset) -> usize {
        self.0.place(asset)
    }

    /// A [`Cue`]'s place is its number.
    pub(super) fn at(&self, place: usize) -> &StaticSoundData {
        &self.0.items()[place]
    }
}

fn decode(bytes: Vec<u8>) -> Result<StaticSoundData, String> {
    let length = ogg_length(&bytes);
    let mut sound = StaticSoundData::from_cursor(Cursor::new(bytes))
        .map_err(|error| format!("not an Ogg Vorbis or WAV sound: {error}"))?;
    // The decoder keeps the padding after the last sample, which would be a gap in a loop.
    sound.slice = length.map(|length| (0, length.min(sound.frames.len())));
    Ok(sound)
}

/// The samples in an Ogg stream, as its last page counts them.
fn ogg_length(bytes: &[u8]) -> Option<usize> {
    const LAST_PAGE: &[u8] = b"OggS\0";
    let page = bytes
        .windows(LAST_PAGE.len())
        .rposition(|it| it == LAST_PAGE)
        .filter(|_| bytes.starts_with(LAST_PAGE))?;
    let granule = bytes.get(page + 6..page + 14)?.try_into().ok()?;
    usize::try_from(u64::from_le_bytes(granule)).ok()
}
