//! Computer players. They use the same input as a person, and see only what is on the screen.

mod cards;
mod dodging;
mod format;
mod movement;
mod objectives;
mod plan;
mod script;
mod sites;
mod talk;

pub use dodging::seconds_to_hit;
pub(crate) use format::SavedBot;
pub use plan::DraftPlan;

use crate::{
    content::Scenario,
    random::{Rng, Stream},
    run::{Choice, Event, Input, OfferKind, Run},
    time::Tick,
};
use dodging::{DodgeTiming, Dodging};
use glam::Vec2;
use movement::Movement;
use script::Script;

#[derive(Clone, Copy)]
pub(crate) struct Behaviour {
    /// The reaction time: the ticks from the start of a wind-up until the bot notices it.
    reaction: Tick,
    dodging: Dodging,
    /// How strongly the bot avoids crowds.
    caution: f32,
    hunts_bosses: bool,
    follows_recipes: bool,
    visits_sites: bool,
}

const EXPERT: Behaviour = Behaviour {
    reaction: 15,
    dodging: Dodging::Timed,
    caution: 0.5,
    hunts_bosses: true,
    follows_recipes: true,
    visits_sites: true,
};
const NOVICE: Behaviour = Behaviour {
    reaction: 27,
    dodging: Dodging::OnSight,
    caution: 1.2,
    follows_recipes: false,
    ..EXPERT
};
const MASHER: Behaviour = Behaviour { dodging: Dodging::AtRandom, ..EXPERT };
const COWARD: Behaviour =
    Behaviour { caution: 3.0, hunts_bosses: false, visits_sites: false, ..EXPERT };
const HOMEBODY: Behaviour = Behaviour { visits_sites: false, ..EXPERT };

/// A run that a bot can play: a bare [`Run`], or one that is being recorded.
pub trait Playable {
    fn run(&self) -> &Run;
    fn step(&mut self, input: Input) -> &[Event];
    fn choose(&mut self, choice: Choice) -> &[Event];
    fn mark_helped(&mut self);
}

impl Playable for Run {
    fn run(&self) -> &Run {
        self
    }

    fn step(&mut self, input: Input) -> &[Event] {
        self.step(input)
    }

    fn choose(&mut self, choice: Choice) -> &[Event] {
        self.choose(choice)
    }

    fn mark_helped(&mut self) {
        self.mark_helped();
    }
}

enum Move {
    Step(Input),
    Choose(Choice),
}

#[derive(Clone)]
pub struct Bot(Controller);

#[derive(Clone)]
pub(crate) enum Controller {
    /// Follows a script, which may be empty, takes the first card and buys nothing.
    Scripted(Script),
    Playing {
        behaviour: Behaviour,
        rng: Box<Rng>,
        timing: DodgeTiming,
        walking: Movement,
        /// The position of the merchant that the bot has just visited.
        visited: Option<Vec2>,
    },
}

impl Bot {
    pub const NAMES: &[&str] = &["idle", "novice", "masher", "coward", "homebody", "expert"];

    pub fn named(name: &str, seed: u64) -> Option<Self> {
        let behaviour = match name {
            "idle" => return Some(Self::scripted(&Scenario::default())),
            "novice" => NOVICE,
            "masher" => MASHER,
            "coward" => COWARD,
            "homebody" => HOMEBODY,
            "expert" => EXPERT,
            _ => return None,
        };
        let (rng, (timing, walking)) = (Box::new(Rng::new(seed, Stream::Bot)), Default::default());
        Some(Self(Controller::Playing { behaviour, rng, timing, walking, visited: None }))
    }

    pub fn scripted(scenario: &Scenario) -> Self {
        Self(Controller::Scripted(Script::new(scenario.inputs.clone())))
    }

    /// Makes one move: a choice while cards are on offer, otherwise a tick.
    pub fn play<'a>(&mut self, game: &'a mut impl Playable) -> &'a [Event] {
        game.mark_helped();
        match self.decide(game.run()) {
            Move::Step(input) => game.step(input),
            Move::Choose(choice) => game.choose(choice),
        }
    }

    fn decide(&mut self, run: &Run) -> Move {
        match (&mut self.0, run.offer()) {
            // A script's press beside a merchant opens the shop, as it does beside a nameless one.
            (Controller::Scripted(_), Some(_)) if run.allows(Choice::Browse) => {
                Move::Choose(Choice::Browse)
            }
            (Controller::Scripted(_), Some(offer))
                if matches!(offer.kind, OfferKind::Shop | OfferKind::Talk) =>
            {
                Move::Choose(Choice::Skip)
            }
            (Controller::Scripted(_), Some(_)) => Move::Choose(Choice::Pick(0)),
            (Controller::Scripted(script), None) => {
                if script.take_interact(run.now()) && run.allows(Choice::Interact) {
                    return Move::Choose(Choice::Interact);
                }
                Move::Step(script.input(run.now()))
            }
            (Controller::Playing { behaviour, rng, .. }, Some(offer)) => {
                Move::Choose(match run.talk() {
                    Some(talk) => talk::choose(talk, behaviour, run),
                    None => cards::choose(offer, behaviour.follows_recipes, run, rng),
                })
            }
            (Controller::Playing { behaviour, rng, timing, walking, visited }, None) => {
                let merchant = run.merchant_in_reach().map(|it| it.position);
                let is_tempted =
                    run.merchant_in_reach().is_some_and(|it| cards::is_worth_a_visit(it, run));
                let is_new = std::mem::replace(visited, merchant) != merchant && merchant.is_some();
                let is_at_site = behaviour.visits_sites
                    && !run.is_anyone_in_reach()
                    && sites::wants_site_in_reach(run);
                if (is_new || is_tempted || is_at_site || talk::has_business(behaviour, run))
                    && run.allows(Choice::Interact)
                {
                    return Move::Choose(Choice::Interact);
                }
                let threats = dodging::threats(behaviour.reaction, run);
                let dodge = timing.should_dodge(behaviour.dodging, &threats, run, rng)
                    || objectives::wants_dodge(run);
                let movement = walking.movement(behaviour, &threats, dodge, run);
                Move::Step(Input { movement, aim: None, dodge })
            }
        }
    }
}
