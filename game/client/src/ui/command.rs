//! What the player can ask of the game through the menus.

use super::Screen;
use crate::{
    audio::Cue,
    state::{Setting, Transport},
};
use gv_rules::{
    content::{Hero, Id, Trial},
    run::{Cheat, Choice},
};
use gv_storage::{
    home::Unlock,
    settings::{Control, Preference, Socket, Source},
};
use std::path::PathBuf;
use strum_macros::{AsRefStr, VariantArray};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    Open(Screen),
    Back,
    /// Answers the open question with yes.
    Confirm,
    Quit,

    Cast(Id<Hero>),
    /// Forward, or back.
    Cycle(Setting, bool),
    Seed(Option<u64>),
    Unlock(Unlock),
    Start,
    StartTrial(Id<Trial>),
    /// Leaves the results for the setup screen.
    NewRun,
    Continue(PathBuf),
    DropRun(PathBuf),
    Watch(PathBuf),

    Choose(Choice),
    Cheat(Cheat),
    ToggleHitShapes,
    Transport(Transport),
    GiveUp,
    /// Suspends the run, if it isn't over.
    Title,

    Adjust(Preference, bool),
    Speak(String),
    Bind(Control, Socket, Source),
    Unbind(Control, Socket),
    ResetBindings,
    Rename(String),
    ToggleMod(String),
}

impl Command {
    pub(super) fn cue(&self) -> Cue {
        match self {
            Self::Back | Self::Title => Cue::MenuBack,
            Self::Unlock(_) => Cue::Unlock,
            Self::Cast(_) | Self::Cycle(..) | Self::Adjust(..) | Self::Speak(_) => Cue::MenuMove,
            _ => Cue::MenuAccept,
        }
    }
}

/// What the player is asked before a command that can't be undone.
#[derive(Clone, Copy, Debug, PartialEq, AsRefStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Question {
    Restart,
    EndRun,
    DropRun,
    ResetControls,
    Sandbox,
}
