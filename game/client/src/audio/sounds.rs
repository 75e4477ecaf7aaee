//! Loads the sound files. Each effect is decoded when it first plays, and music is prepared for streaming.

use super::{clip::Clip, music::Music};
use gv_resources::files::{AssetStore, GameFiles, merge_diagnostics};
use gv_rules::content::{Asset, AssetKind, Content, Diagnostic};
use strum::VariantNames;
use strum_macros::VariantNames;

/// The built-in sounds, which belong to no definition. Each is loaded from `sounds/<name>.ogg`.
#[derive(Clone, Copy, Debug, PartialEq, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Cue {
    AltarWake,
    Bounty,
    CardPick,
    CharacterArrive,
    Combo,
    ContractSign,
    Critical,
    Dodge,
    /// A hit is about to land.
    DodgeNow,
    DodgeRefused,
    Evade,
    Event,
    Feat,
    Finale,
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
    Retry,
    /// The moment of something that a feat has opened.
    Reveal,
    Revive,
    Riposte,
    ShieldBreak,
    ShieldHit,
    ShieldUp,
    SiteFound,
    SiteGuards,
    SiteRefused,
    TideWarning,
    /// Something was bought with banked gold.
    Unlock,
    Victory,
}

pub(crate) struct Sounds {
    effects: AssetStore<Clip>,
    pub(super) music: Music,
}

impl Sounds {
    pub(crate) fn load(files: &GameFiles, content: &Content) -> Result<Self, Vec<Diagnostic>> {
        let cues = Cue::VARIANTS.iter().map(|name| format!("sounds/{name}.ogg"));
        match (
            AssetStore::load(files, content, AssetKind::Sound, cues, Clip::decode),
            Music::load(files, content),
        ) {
            (Ok(effects), Ok(music)) => Ok(Self { effects, music }),
            (effects, music) => Err(merge_diagnostics([effects.err(), music.err()])),
        }
    }

    pub(super) fn index_of(&self, asset: &Asset) -> usize {
        self.effects.index_of(asset)
    }

    /// Returns the sound at an index. A [`Cue`]'s index is its discriminant.
    pub(super) fn at(&self, index: usize) -> Option<&Clip> {
        self.effects.get(index)
    }

    pub(super) fn music(&self) -> &Music {
        &self.music
    }
}
