//! The commands that the menus send to the game's flow.

use super::Screen;
use crate::{
    audio::Cue,
    state::{PlaybackCommand, SetupOption},
};
use gv_rules::{
    content::{Hero, Id, Outfit, Trial, Unlock},
    run::{Cheat, Choice},
};
use gv_storage::settings::{BindingSlot, Control, InputSource, Preference};
use std::path::PathBuf;
use strum_macros::{AsRefStr, VariantArray};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    Open(Screen),
    Back,
    /// Answers the open question with yes.
    Confirm,
    Quit,

    SelectHero(Id<Hero>),
    /// Moves an option to its next value if `true`, and to its previous one if `false`.
    Cycle(SetupOption, bool),
    Seed(Option<u64>),
    /// Shows the hero in an outfit, or in its own look. One that the player has is worn from then on.
    TryOutfit(Option<Id<Outfit>>),
    Unlock(Unlock),
    /// Goes on from one unlock's moment to the next, or leaves the last.
    NextReveal,
    Start,
    /// After a death, goes back to just before the last boss.
    Retry,
    StartTrial(Id<Trial>),
    /// Leaves the tutorial's results for a real run.
    StartRealRun,
    /// Leaves the results for the setup screen.
    NewRun,
    Continue(PathBuf),
    DropRun(PathBuf),
    Watch(PathBuf),

    Choose(Choice),
    Cheat(Cheat),
    ToggleHitShapes,
    Playback(PlaybackCommand),
    GiveUp,
    /// Goes to the title, and suspends the run if it isn't over.
    Title,

    Adjust(Preference, bool),
    SetLanguage(String),
    Bind(Control, BindingSlot, InputSource),
    Unbind(Control, BindingSlot),
    ResetBindings,
    Rename(String),
    /// Enables the mods with these files' names, in this order.
    SetMods(Vec<String>),
}

impl Command {
    pub(super) fn cue(&self) -> Cue {
        match self {
            Self::Back | Self::Title => Cue::MenuBack,
            Self::Unlock(_) => Cue::Unlock,
            Self::Retry => Cue::Retry,
            Self::SelectHero(_)
            | Self::TryOutfit(_)
            | Self::Cycle(..)
            | Self::Adjust(..)
            | Self::SetLanguage(_) => Cue::MenuMove,
            _ => Cue::MenuAccept,
        }
    }
}

/// A confirmation that is asked for before a command that can't be undone.
#[derive(Clone, Copy, Debug, PartialEq, AsRefStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Question {
    Restart,
    EndRun,
    DropRun,
    ResetControls,
    Sandbox,
}
