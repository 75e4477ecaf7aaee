//! The screens, and what the player can ask of the game through them.

use crate::{
    audio::Cue,
    game::{Setting, Transport},
    input::{Control, Socket, Source},
    settings::Preference,
    storage::Unlock,
};
use clap::ValueEnum;
use gv_rules::{
    content::{Hero, Id, Trial},
    run::{Cheat, Choice},
};
use std::path::PathBuf;
use strum_macros::{AsRefStr, VariantArray};

/// Each has its layout in `ui/<its name>.ui`. Later ones are drawn over earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, AsRefStr, ValueEnum, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Screen {
    Hud,
    Cards,
    /// The controls of a replay.
    #[value(skip)]
    Watch,
    Sandbox,
    Pause,
    Results,
    Title,
    Setup,
    /// The suspended runs.
    Saves,
    Trials,
    Scores,
    Replays,
    Codex,
    Settings,
    Mods,
    Name,
    Seed,
    /// Asks before something that can't be undone.
    #[value(skip)]
    Question,
    /// The first of the notices that wait to be read.
    #[value(skip)]
    Notice,
    /// What came of a live edit. It lies over all others, and takes no input.
    #[value(skip)]
    Status,
}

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
