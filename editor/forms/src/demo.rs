//! A short run, by the real rules, that shows a definition at work.

use crate::{Definition, Playtest, Subject};
use glam::Vec2;
use gv_rules::{
    arena::Arena,
    bot::Bot,
    content::{Content, Grant, Owner, Placement, Scenario},
    dps::{Targets, dummy},
    run::{Choice, Event, Input, Run, Setup},
    time::{TICKS_PER_SECOND, Tick},
};
use std::{f32::consts::TAU, sync::Arc};

const LENGTH: Tick = 20 * TICKS_PER_SECOND;
const ARENA_RADIUS: f32 = 40.0;
/// The dummies stand in rings round the hero. Each has a radius in metres, and a count.
const RINGS: [(f32, u32); 2] = [(2.8, 4), (5.5, 7)];

/// What the preview's view shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Staging {
    /// The model, with the hero beside it for scale.
    Model,
    /// Its attacks on dummies, while the hero stands, walks and dodges in turn.
    Dummies,
    /// Living monsters, for what answers kills, hits and perfect dodges.
    Fight,
}

pub struct Demo {
    pub run: Run,
    staging: Staging,
    /// A monster's attacks are best seen when they land, so nobody plays against one.
    bot: Option<Bot>,
}

impl Staging {
    /// Returns those that suit a definition, the best first.
    pub fn all_for(definition: &Definition, content: &Content) -> Vec<Self> {
        let subject = Subject::of(definition, content);
        let is_held =
            |it| matches!(it, Owner::Artifact(_) | Owner::Mastery(_) | Owner::Mutation(_));
        let has_scenario = Playtest::of(definition, content).scenario.is_some();
        let stagings = [
            (Self::Model, subject.look.is_some()),
            (Self::Dummies, subject.owner.is_some_and(is_held)),
            (Self::Fight, has_scenario || hero_of(definition, content).is_some()),
        ];
        stagings.into_iter().filter_map(|(staging, suits)| suits.then_some(staging)).collect()
    }
}

fn hero_of<'a>(
    Definition { kind, id, .. }: &'a Definition,
    content: &'a Content,
) -> Option<&'a str> {
    match kind.name {
        "heroes" => Some(id),
        "outfits" => Some(content.heroes.name(content.outfits.get(id)?.hero.id())),
        _ => None,
    }
}

impl Demo {
    /// `level` counts only for an artifact.
    pub fn new(
        definition: &Definition,
        content: &Arc<Content>,
        staging: Staging,
        level: u32,
    ) -> Result<Self, String> {
        let mut setup = Setup::default();
        let mut scenario = Scenario::default();
        if staging != Staging::Model {
            scenario = playtest_scenario(definition, content)?;
            setup.hero = hero_of(definition, content).map(String::from);
            setup.outfit = (definition.kind.name == "outfits").then(|| definition.id.clone());
            if let Some(Owner::Artifact(_)) = Subject::of(definition, content).owner {
                setup.give = Some(vec![Grant { id: definition.id.clone(), level }]);
            }
        }
        if staging == Staging::Dummies {
            (scenario.crowd, scenario.monsters) = (0, dummies(content)?);
        }
        let bot = Bot::named("expert", 0).filter(|_| scenario.crowd > 0);
        setup.scenario = Some(Scenario { props: false, invulnerable: true, ..scenario });
        Ok(Self { run: Run::new(content.clone(), open_ground(content), &setup)?, staging, bot })
    }

    /// Returns a run at its opening offer, in which a card can be shown as it would be offered.
    pub fn offering(content: &Arc<Content>) -> Result<Run, String> {
        Run::new(content.clone(), open_ground(content), &Setup::default())
    }

    /// Plays a tick.
    pub fn step(&mut self) -> &[Event] {
        // The build must stay as it was given.
        while self.run.offer().is_some() && self.run.allows(Choice::Skip) {
            self.run.choose(Choice::Skip);
        }
        match (&mut self.bot, self.staging) {
            (Some(bot), _) => bot.play(&mut self.run),
            (None, Staging::Dummies) => self.run.step(scripted_input(self.run.now())),
            (None, _) => self.run.step(Input::default()),
        }
    }

    /// Whether it should start again.
    pub fn is_over(&self) -> bool {
        let is_stuck =
            self.bot.is_none() && self.run.offer().is_some() && !self.run.allows(Choice::Skip);
        self.staging != Staging::Model
            && (self.run.now() >= LENGTH || self.run.is_over() || is_stuck)
    }
}

fn open_ground(content: &Content) -> Arena {
    Arena { id: content.rules.defaults.arena.clone(), radius: ARENA_RADIUS, ..Arena::default() }
}

/// Returns the scenario of the definition's playtest, or else a small crowd.
fn playtest_scenario(definition: &Definition, content: &Content) -> Result<Scenario, String> {
    let Some(text) = Playtest::of(definition, content).scenario else {
        let hero = hero_of(definition, content).and_then(|id| content.heroes.get(id));
        let signature = hero.into_iter().flat_map(|it| &it.signature);
        let give =
            signature.map(|it| Grant { id: content.artifacts.name(it.id()).into(), level: 1 });
        return Ok(Scenario { crowd: 20, give: give.collect(), ..Scenario::default() });
    };
    Scenario::load(&definition.path, text.as_bytes(), content)
        .map_err(|faults| Vec::from_iter(faults.into_iter().map(|it| it.message)).join("\n"))
}

fn dummies(content: &Content) -> Result<Vec<Placement>, String> {
    let id = content.monsters.name(dummy(Targets::Crowd(1), content)?);
    let ring = |(radius, count): (f32, u32)| {
        (0..count).map(move |nth| {
            let at = Vec2::from_angle(TAU * (nth as f32 + 0.5) / count as f32) * radius;
            Placement { id: id.into(), at: at.into(), count: 1, dummy: true }
        })
    };
    Ok(RINGS.into_iter().flat_map(ring).collect())
}

/// The hero stands, walks to the right and dodges back, since each sets off other attacks.
fn scripted_input(now: Tick) -> Input {
    const ROUND: Tick = 5 * TICKS_PER_SECOND;
    let (movement, dodge) = match now % ROUND {
        180..230 => (Vec2::X, false),
        240 => (Vec2::NEG_X, true),
        _ => (Vec2::ZERO, false),
    };
    Input { movement, dodge, aim: None }
}
