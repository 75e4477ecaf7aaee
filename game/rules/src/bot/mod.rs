//! Players that aren't people. They use the same input as a person, and see only the screen.

mod cards;
mod errands;
mod footwork;
mod reflex;

use crate::{
    random::{Dice, Stream},
    run::{Choice, Event, Input, OfferKind, Run},
    scenario::{Scenario, Script},
    time::Tick,
};
use footwork::Footwork;
use glam::Vec2;
use reflex::{Dodging, Reflex};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Manner {
    /// Ticks from the start of a wind-up until it is noticed.
    reaction: Tick,
    dodging: Dodging,
    /// How much a crowd puts it off.
    caution: f32,
    hunts_bosses: bool,
    follows_recipes: bool,
}

const EXPERT: Manner = Manner {
    reaction: 15,
    dodging: Dodging::Timed,
    caution: 0.5,
    hunts_bosses: true,
    follows_recipes: true,
};
const NOVICE: Manner = Manner {
    reaction: 27,
    dodging: Dodging::OnSight,
    caution: 1.2,
    follows_recipes: false,
    ..EXPERT
};
const MASHER: Manner = Manner { dodging: Dodging::AtRandom, ..EXPERT };
const COWARD: Manner = Manner { caution: 3.0, hunts_bosses: false, ..EXPERT };

/// Saves hold it, so a field that is added to any of its parts needs a serde default.
#[derive(Clone, Serialize, Deserialize)]
pub struct Bot(Mind);

#[derive(Clone, Serialize, Deserialize)]
enum Mind {
    /// Follows a script, which may be empty, takes the first card and buys nothing.
    Scripted(Script),
    Playing {
        manner: Manner,
        dice: Box<Dice>,
        reflex: Reflex,
        footwork: Footwork,
        /// Where the merchant stands whom it has just visited.
        #[serde(default)]
        visited: Option<Vec2>,
    },
}

impl Bot {
    pub const NAMES: &[&str] = &["idle", "novice", "masher", "coward", "expert"];

    pub fn named(name: &str, seed: u64) -> Option<Self> {
        let manner = match name {
            "idle" => return Some(Self::scripted(&Scenario::default())),
            "novice" => NOVICE,
            "masher" => MASHER,
            "coward" => COWARD,
            "expert" => EXPERT,
            _ => return None,
        };
        let (dice, (reflex, footwork)) =
            (Box::new(Dice::new(seed, Stream::Bot)), Default::default());
        Some(Self(Mind::Playing { manner, dice, reflex, footwork, visited: None }))
    }

    pub fn scripted(scenario: &Scenario) -> Self {
        Self(Mind::Scripted(Script::new(scenario.inputs.clone())))
    }

    /// Makes one move: a choice while cards are on offer, otherwise a tick.
    pub fn play<'a>(&mut self, run: &'a mut Run) -> &'a [Event] {
        run.is_helped = true;
        match (&mut self.0, run.offer()) {
            (Mind::Scripted(_), Some(offer)) if offer.kind == OfferKind::Shop => {
                run.choose(Choice::Skip)
            }
            (Mind::Scripted(_), Some(_)) => run.choose(Choice::Pick(0)),
            (Mind::Scripted(script), None) => {
                if script.take_interact(run.now()) && run.allows(Choice::Interact) {
                    return run.choose(Choice::Interact);
                }
                run.step(script.input(run.now()))
            }
            (Mind::Playing { manner, dice, .. }, Some(offer)) => {
                run.choose(cards::choose(offer, manner.follows_recipes, run, dice))
            }
            (Mind::Playing { manner, dice, reflex, footwork, visited }, None) => {
                let merchant = run.merchant_in_reach().map(|it| it.position);
                if std::mem::replace(visited, merchant) != merchant && run.allows(Choice::Interact)
                {
                    return run.choose(Choice::Interact);
                }
                let threats = reflex::threats(manner.reaction, run);
                let dodge = reflex.should_dodge(manner.dodging, &threats, run, dice)
                    || errands::wants_dodge(run);
                let movement = footwork.movement(manner, &threats, dodge, run);
                run.step(Input { movement, aim: None, dodge, ..Default::default() })
            }
        }
    }
}
