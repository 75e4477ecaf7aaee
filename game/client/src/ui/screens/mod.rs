//! Every screen, each filled in by one function.
//!
//! A new screen is a variant of [`Screen`], a layout in `data/ui`, a file in one of these folders,
//! and an arm of [`fill`]. A button opens it with `Command::Open`.

pub(super) mod dialogues;
mod menus;
mod run;

use super::{hud, menu::page::Page};
use crate::state::Desk;
use clap::ValueEnum;
use strum_macros::{AsRefStr, VariantArray};

/// Each has its layout in `ui/<its name>.ui`. Later ones are drawn over earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, AsRefStr, ValueEnum, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Screen {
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

impl Screen {
    /// Reads from the disk what the screen is about to show, so that no frame has to.
    pub fn load_lists(self, desk: &mut Desk) {
        match self {
            Self::Title | Self::Saves => desk.saves = desk.home.suspended(),
            Self::Scores => desk.home.refresh_scores(),
            Self::Replays => desk.replays = desk.home.replays(),
            Self::Mods => desk.mods.look_again(),
            _ => {}
        }
    }
}

pub(super) fn fill(screen: Screen, page: &mut Page) {
    match screen {
        Screen::Hud => hud::add_targets(page),
        Screen::Cards => run::cards::fill(page),
        Screen::Watch => run::watch::fill(page),
        Screen::Sandbox => run::sandbox::fill(page),
        Screen::Pause => run::pause::fill(page),
        Screen::Results => run::results::fill(page),
        Screen::Title => menus::title::fill(page),
        Screen::Setup => menus::setup::fill(page),
        Screen::Saves => menus::saves::fill(page),
        Screen::Trials => menus::trials::fill(page),
        Screen::Scores => menus::scores::fill(page),
        Screen::Replays => menus::replays::fill(page),
        Screen::Codex => menus::codex::fill(page),
        Screen::Settings => menus::settings::fill(page),
        Screen::Mods => menus::mods::fill(page),
        Screen::Name | Screen::Seed => dialogues::entry::fill(page),
        Screen::Question => dialogues::question::fill(page),
        Screen::Notice => dialogues::notice::fill(page),
        Screen::Status => {}
    }
}
