//! Every screen, each filled in by one function.
//!
//! A new screen is a variant of [`Screen`], a file in one of these folders and an arm of [`fill`]. Its
//! layout is generated into `data/ui` from an entry of `LAYOUTS` in `editor/src/bin/draft/main.rs`, and
//! its words are messages in `data/text`. A button opens it with `Command::Open`.

pub(super) mod dialogues;
mod menus;
mod run;

pub(super) use run::reveal_clock::RevealClock;

use super::{hud, menu::builder::MenuBuilder};
use crate::state::UserState;
use clap::ValueEnum;
use strum_macros::{AsRefStr, VariantArray};

/// Each screen has its layout in `ui/<name>.ui`. Later screens are drawn over earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, AsRefStr, ValueEnum, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Screen {
    Hud,
    Cards,
    /// A talk with a character.
    Talk,
    /// The controls of a replay.
    #[value(skip)]
    Watch,
    Sandbox,
    Pause,
    Results,
    /// The moment of something that has been opened or bought.
    #[value(skip)]
    Reveal,
    Title,
    Setup,
    /// The suspended runs.
    Saves,
    Trials,
    Scores,
    Replays,
    Codex,
    Feats,
    Settings,
    Mods,
    Credits,
    Name,
    Seed,
    /// Asks before something that can't be undone.
    #[value(skip)]
    Question,
    /// The first of the pending notices.
    #[value(skip)]
    Notice,
    /// Toasts and hot reload errors. It is drawn over all other screens, and takes no input.
    #[value(skip)]
    Status,
}

impl Screen {
    /// Whether it shows the run's offer, and so closes when that does.
    pub fn shows_offer(self) -> bool {
        matches!(self, Self::Cards | Self::Talk)
    }

    /// Reads the lists that the screen shows from disk, so that no frame has to.
    pub fn load_lists(self, user: &mut UserState) {
        match self {
            Self::Title | Self::Saves => user.saves = user.home.suspended(),
            Self::Scores => user.home.refresh_scores(),
            Self::Replays => user.replays = user.home.replays(),
            Self::Mods => user.mods.rescan(),
            _ => {}
        }
    }
}

pub(super) fn fill(screen: Screen, menu: &mut MenuBuilder, clock: RevealClock) {
    match screen {
        Screen::Hud => hud::add_targets(menu),
        Screen::Cards => run::cards::fill(menu, clock),
        Screen::Talk => run::talk::fill(menu),
        Screen::Watch => run::watch::fill(menu),
        Screen::Sandbox => run::sandbox::fill(menu),
        Screen::Pause => run::pause::fill(menu),
        Screen::Results => run::results::fill(menu),
        Screen::Reveal => menus::reveal::fill(menu),
        Screen::Title => menus::title::fill(menu),
        Screen::Setup => menus::setup::fill(menu),
        Screen::Saves => menus::saves::fill(menu),
        Screen::Trials => menus::trials::fill(menu),
        Screen::Scores => menus::scores::fill(menu),
        Screen::Replays => menus::replays::fill(menu),
        Screen::Codex => menus::codex::fill(menu),
        Screen::Feats => menus::feats::fill(menu),
        Screen::Settings => menus::settings::fill(menu),
        Screen::Mods => menus::mods::fill(menu),
        Screen::Credits => menus::credits::fill(menu),
        Screen::Name | Screen::Seed => dialogues::entry::fill(menu),
        Screen::Question => dialogues::question::fill(menu),
        Screen::Notice => dialogues::notice::fill(menu),
        Screen::Status => {}
    }
}
