//! Players that aren't people. They use the same input as a person, and see only the screen.

mod cards;
mod footwork;
mod reflex;

use crate::{
    random::{Dice, Stream},
    run::{Choice, Event, Input, Run},
    scenario::{Scenario, Script},
};

pub struct Bot(Mind);

enum Mind {
    /// Follows a script, which may be empty, and takes the first card.
    Scripted(Script),
    Expert {
        dice: Box<Dice>,
        reflex: reflex::Reflex,
        footwork: footwork::Footwork,
    },
}

impl Bot {
    pub const NAMES: [&str; 2] = ["idle", "expert"];

    pub fn named(name: &str, seed: u64) -> Option<Self> {
        match name {
            "idle" => Some(Self::scripted(&Scenario::default())),
            "expert" => {
                let dice = Box::new(Dice::new(seed, Stream::Bot));
                Some(Self(Mind::Expert {
                    dice,
                    reflex: Default::default(),
                    footwork: Default::default(),
                }))
            }
            _ => None,
        }
    }

    pub fn scripted(scenario: &Scenario) -> Self {
        Self(Mind::Scripted(Script::new(scenario.inputs.clone())))
    }

    /// Makes one move: a choice while cards are on offer, otherwise a tick.
    pub fn play<'a>(&mut self, run: &'a mut Run) -> &'a [Event] {
        match (&mut self.0, run.offer()) {
            (Mind::Scripted(_), Some(_)) => run.choose(Choice::Pick(0)),
            (Mind::Scripted(script), None) => run.step(script.input(run.now())),
            (Mind::Expert { .. }, Some(offer)) => run.choose(cards::choose(offer, run)),
            (Mind::Expert { dice, reflex, footwork }, None) => {
                let threats = reflex::threats(run);
                let dodge = reflex.should_dodge(&threats, run, dice);
                let movement = footwork.movement(&threats, dodge, run);
                run.step(Input { movement, aim: None, dodge })
            }
        }
    }
}
