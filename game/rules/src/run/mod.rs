//! One run: all the state that changes, and the step that changes it.

mod altars;
mod arsenal;
mod build;
mod damage;
mod event;
mod experience;
mod hero;
mod horde;
mod obstacles;
mod offer;
mod orbs;
mod report;
mod score;
mod setup;
mod spoils;
mod status;
mod tally;
mod view;

pub use arsenal::{Motion, Shot, Source};
pub use build::Owned;
pub use event::Event;
pub use experience::Experience;
pub use hero::{Dodge, Focus, Hero};
pub use horde::{Assault, Lair, Missile, Monster, Stage};
pub use offer::{Card, Choice, Offer};
pub use orbs::Orb;
pub use report::{Outcome, Report};
pub use score::Score;
pub use setup::Setup;
pub use tally::Tally;

use crate::{arena::Arena, content::Content, layout::Layout, random::Dice, time::Tick};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// What a player, a bot or a script does in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Input {
    /// Full speed at length 1 or more.
    pub movement: Vec2,
    /// A direction that overrides automatic aim.
    pub aim: Option<Vec2>,
    /// One press.
    pub dodge: bool,
}

impl Input {
    fn made_safe(self) -> Self {
        let movement = if self.movement.is_finite() { self.movement } else { Vec2::ZERO };
        let aim = self.aim.and_then(Vec2::try_normalize);
        Self { movement: movement.clamp_length_max(1.0), aim, ..self }
    }
}

pub struct Run {
    content: Arc<Content>,
    arena: Arena,
    seed: u64,
    layout: Layout,
    obstacles: obstacles::Obstacles,
    state: State,
    events: Vec<Event>,
}

/// What can't be rebuilt from the content, the arena and the seed.
#[derive(Serialize, Deserialize)]
struct State {
    now: Tick,
    dice: Dice,
    hero: Hero,
    experience: Experience,
    build: build::Build,
    dealer: offer::Dealer,
    arsenal: arsenal::Arsenal,
    horde: horde::Horde,
    assaults: horde::Assaults,
    spawning: horde::Spawning,
    altars: altars::Altars,
    orbs: orbs::Orbs,
    score: Score,
    tally: Tally,
}

/// What every phase of a tick has to hand.
struct Moment<'a> {
    now: Tick,
    content: &'a Content,
    /// The combat stream.
    dice: &'a mut Dice,
    events: &'a mut Vec<Event>,
}

impl Run {
    /// Plays one tick, and returns what happened in it. While cards are on offer, and once the
    /// hero is dead, nothing does.
    pub fn step(&mut self, input: Input) -> &[Event] {
        self.events.clear();
        if self.offer().is_some() || self.is_over() {
            return &self.events;
        }
        let input = input.made_safe();
        let Self { content, arena, obstacles, state, events, .. } = self;
        let State { now, dice, hero, experience, build, dealer, arsenal, horde, .. } = state;
        let State { assaults, spawning, altars, orbs, score, tally, .. } = state;
        let moment = &mut Moment { now: *now, content, dice, events };

        hero.recover(build, experience.level, moment);
        hero.act(input, horde, obstacles, moment);
        let blows = assaults.advance(horde, hero, obstacles, moment);
        let answer = hero.face(&blows, moment);
        let mut fight = arsenal::Fight::new(input.aim, hero, horde, obstacles, moment);
        arsenal.advance(answer, build, &mut fight);
        horde.suffer_effects(moment);
        horde.walk(hero, obstacles, moment);
        spawning.abandon_stragglers(horde, hero, moment);
        spoils::gather(horde, hero, orbs, score, moment);
        spawning.advance(arena, hero, horde, obstacles, moment);
        altars.advance(arena, hero, horde, obstacles, moment);
        horde.index();
        score.drain(horde, moment);
        experience.gain(orbs.fly(hero, moment));
        // Death comes first: a level gained in the same tick opens no menu.
        if hero.is_dead() {
            moment.events.push(Event::HeroDeath);
        } else {
            experience.level_up(hero, build, dealer, moment);
            dealer.deal(build, moment);
        }

        tally.record(events, horde.monsters.len());
        *now += 1;
        &self.events
    }

    /// Answers the cards on offer, and returns what came of it: nothing, if the choice isn't open.
    pub fn choose(&mut self, choice: Choice) -> &[Event] {
        self.events.clear();
        let State { now, dice, hero, experience, build, dealer, score, horde, .. } =
            &mut self.state;
        let moment =
            &mut Moment { now: *now, content: &self.content, dice, events: &mut self.events };
        let cards = &moment.content.rules.cards;
        match dealer.choose(choice, build, moment) {
            Some(Card::Artifact { artifact, .. }) => build.advance(artifact, moment),
            Some(Card::Heal) => hero.heal(hero.stats.max_hp * cards.heal),
            Some(Card::Gold) => hero.gold = hero.gold.saturating_add(cards.gold),
            Some(Card::Score) => score.earn(cards.score, hero, horde, moment),
            None => {}
        }
        hero.update_stats(build, experience.level, moment.content);
        dealer.deal(build, moment);
        &self.events
    }
}
