//! One run: all the state that changes, and the step that changes it.

mod altars;
mod arsenal;
mod audit;
mod build;
mod card;
mod cheat;
mod choice;
mod damage;
mod digest;
mod event;
mod experience;
mod ground;
mod hero;
mod horde;
mod input;
mod loot;
mod mission;
mod obstacles;
mod offer;
mod orbs;
mod preview;
mod report;
mod retune;
mod score;
mod setup;
mod siege;
mod snapshot;
mod spoils;
mod status;
mod tally;
mod trade;
mod view;

pub use arsenal::{Motion, Shot, Source};
pub(crate) use audit::audit_numbers;
pub use build::Owned;
pub use card::{Card, OfferKind};
pub use cheat::Cheat;
pub use choice::Choice;
pub use event::Event;
pub use experience::Experience;
pub use ground::Patch;
pub use hero::{Dodge, Focus, Harm, Hero};
pub use horde::{Assault, Lair, Missile, Monster, Phase};
pub(crate) use input::Gesture;
pub use input::Input;
pub use loot::DroppedItem;
pub use mission::{Loss, ObjectiveView, Totem, TrialView, Verdict};
pub use offer::Offer;
pub use orbs::Orb;
pub use preview::RecipeProgress;
pub use report::{Outcome, Report};
pub use score::Score;
pub use setup::Setup;
pub(crate) use snapshot::Snapshot;
pub use tally::{Milestone, Tally};
pub use trade::{Contract, MERCHANT_REACH, Merchant};

use crate::{
    arena::Arena, content::Content, layout::Layout, random::Dice, replay::tape::Tape, time::Tick,
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone)]
pub struct Run {
    content: Arc<Content>,
    arena: Arena,
    setup: Setup,
    layout: Layout,
    obstacles: obstacles::Obstacles,
    state: State,
    events: Vec<Event>,
    /// `None` once the run can't be played again from its inputs.
    pub(crate) tape: Option<Tape>,
    pub(crate) is_helped: bool,
}

/// What can't be rebuilt from the content, the arena and the setup. Saves hold it, so a field that
/// is added to it or to any of its parts needs a serde default.
#[derive(Clone, Serialize, Deserialize)]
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
    ground: ground::Ground,
    loot: loot::Loot,
    trade: trade::Trade,
    score: Score,
    tally: Tally,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    mission: Option<mission::Mission>,
    /// Whether the player chose to finish after the final boss, or won the trial.
    is_won: bool,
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
    /// Whether the night falls and bosses enrage. Nothing in a trial grows with the clock.
    fn escalates(&self) -> bool {
        self.state.mission.is_none() || self.content.rules.compatibility.trials_escalate
    }

    /// The share of maximum HP that the night takes each second.
    pub fn night_drain(&self) -> f32 {
        if self.escalates() {
            self.state.spawning.difficulty.night_drain(self.now(), &self.content)
        } else {
            0.0
        }
    }

    /// Plays one tick, and returns what happened in it. While cards are on offer, and once the
    /// run is over, nothing does.
    pub fn step(&mut self, input: Input) -> &[Event] {
        self.play(Gesture::of(input))
    }

    pub(crate) fn play(&mut self, gesture: Gesture) -> &[Event] {
        self.events.clear();
        if self.offer().is_some() || self.is_over() {
            return &self.events;
        }
        self.record_gesture(gesture);
        let (input, night_drain, escalates) =
            (gesture.input(), self.night_drain(), self.escalates());
        let Self { content, arena, obstacles, state, events, .. } = self;
        let State { now, dice, hero, experience, build, dealer, arsenal, horde, .. } = state;
        let State { assaults, spawning, altars, orbs, ground, loot, trade, score, tally, .. } =
            state;
        let State { mission, is_won, .. } = state;
        let moment = &mut Moment { now: *now, content, dice, events };

        horde.index();
        hero.recover(build, experience.level, moment);
        hero.endure_night(night_drain, moment);
        hero.act(input, horde, obstacles, moment);
        let mut blows = assaults.advance(horde, hero, obstacles, moment);
        hero.evade(&mut blows, moment);
        siege::advance(mission.as_mut(), horde, &mut assaults.missiles, &mut arsenal.shots, moment);
        let charm = trade.ward_off(&mut blows, hero, moment);
        let answer = hero.face(&blows, moment);
        let mut fight = arsenal::Fight::new(input.aim, hero, horde, obstacles, moment);
        arsenal.advance(answer, build, &mut fight);
        loot.tend_pots(hero, &arsenal.shots, obstacles, moment);
        for item in
            loot.pick_up(hero, moment).into_iter().chain(charm).chain(trade.remedy(hero, content))
        {
            loot.apply(item, hero, horde, orbs, moment);
        }
        ground.advance(hero, horde, moment);
        horde.suffer_effects(moment);
        horde.walk(hero, obstacles, moment);
        if mission.is_none() {
            spawning.abandon_stragglers(horde, hero, moment);
        }
        altars.prepare(arena, hero, horde, moment);
        spoils::gather(horde, hero, orbs, loot, score, moment);
        spoils::reward_bosses(horde, hero, score, dealer, trade, mission.is_none(), moment);
        if let Some(mission) = mission {
            mission.stir(hero, horde, obstacles, moment);
        }
        horde.remove_fallen();
        spawning.advance(arena, hero, horde, obstacles, moment);
        if altars.next_due() != Some(moment.now) {
            spawning.surge(hero, horde, obstacles, moment);
        }
        if escalates {
            altars::lose_patience(horde, moment);
        }
        altars.raise(spawning.difficulty.of_tier(content), horde, obstacles, moment);
        score.drain(horde, moment);
        experience.gain(orbs.fly(hero, moment));
        if let Some(mission) = mission {
            let field = &mut mission::Field { hero, build, horde, dealer, score, obstacles };
            *is_won = mission.judge(field, moment);
        }
        // Death comes first: a level or a victory in the same tick opens no menu.
        if hero.is_dead() {
            moment.events.push(Event::HeroDeath);
        } else if !*is_won && mission.as_ref().is_none_or(|it| it.loss.is_none()) {
            experience.level_up(hero, build, dealer, moment);
            trade.advance(hero, dealer, moment);
            dealer.deal(build, moment);
            if content.rules.compatibility.shop_opens_on_approach {
                trade.greet(hero, dealer, moment);
            }
        }

        tally.record(*now, events, horde.monsters.len());
        tally.sample(*now, score.points());
        *now += 1;
        self.record_hash();
        &self.events
    }
}
