//! The save format of a bot. `alias` gives a field's key in format 1.

use super::{
    Behaviour, Bot, Controller,
    dodging::{DodgeTiming, Dodging},
    movement::Movement,
    script::Script,
};
use crate::{random::Rng, stored::*};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct SavedBot(SavedController);

impl Stored for SavedBot {
    type Live = Bot;

    fn store(bot: &Bot) -> Self {
        Self(SavedController::store(&bot.0))
    }

    fn load(self, limits: &Limits) -> Result<Bot, OutOfRange> {
        self.0.load(limits).map(Bot).map_err(|error| error.within("bot"))
    }
}

stored_enum! {
    enum SavedController for Controller {
        Scripted(script: SavedScript),
        Playing {
            #[serde(alias = "manner")]
            behaviour: SavedBehaviour,
            #[serde(alias = "dice")]
            rng: Box<Rng>,
            #[serde(alias = "reflex")]
            timing: SavedDodgeTiming,
            #[serde(alias = "footwork")]
            walking: SavedMovement,
            visited: Option<Vector>,
        },
    }

    enum SavedDodging for Dodging { Timed, OnSight, AtRandom, }
}

stored_struct! {
    struct SavedScript for Script {
        inputs: List<SavedScriptedInput, LONG>,
        played: Index,
        movement: Vector,
    }

    struct SavedBehaviour for Behaviour {
        reaction: Count,
        dodging: SavedDodging,
        caution: Real,
        hunts_bosses: bool,
        follows_recipes: bool,
        #[serde(default)]
        visits_sites: bool,
    }

    struct SavedDodgeTiming for DodgeTiming {
        lead: Option<Real>,
    }

    struct SavedMovement for Movement {
        movement: Vector,
    }
}
