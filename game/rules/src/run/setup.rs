//! The start of a run.

use super::{
    Experience, Hero, Moment, Run, Score, State, Tally,
    altars::Altars,
    build::Build,
    ground::Ground,
    horde::{Difficulty, Horde, Monster, Spawning},
    loot::Loot,
    mission::{Field, Mission},
    obstacles::Obstacles,
    offer::Dealer,
};
use crate::{
    arena::{Arena, Exclusion, ExclusionKind},
    content::{Content, Goal, Grant, Id, Trial},
    daily::Date,
    geometry::sunflower,
    layout::Layout,
    random::{Dice, Stream},
    replay::tape::Tape,
    scenario::Scenario,
};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pub seed: u64,
    /// An id; by default the one that the rules name.
    pub hero: Option<String>,
    /// An id; by default the one that the rules name.
    pub mode: Option<String>,
    /// The danger tier; 0 is none.
    pub tier: u32,
    /// Replaces the opening choice.
    pub give: Option<Vec<Grant>>,
    pub scenario: Option<Scenario>,
    /// Makes it that day's daily run, whatever the seed, hero, mode and tier say.
    pub daily: Option<Date>,
    /// An id. The trial says who plays, whatever the hero, mode, tier and date say.
    pub trial: Option<String>,
    #[doc(hidden)]
    #[serde(skip)]
    pub _more: (),
}

impl Setup {
    /// With the trial's choices in place of the player's.
    fn of_trial(&self, id: Id<Trial>, content: &Content, arena: &Arena) -> Result<Self, String> {
        let (trial, name) = (&content.trials[id], content.trials.name(id));
        if !arena.id.eq_ignore_ascii_case(&trial.arena) {
            let (own, other) = (&trial.arena, &arena.id);
            return Err(format!(
                "the trial `{name}` is played in the arena `{own}`, not `{other}`"
            ));
        }
        let (hero, trial) = (Some(content.heroes.name(trial.hero.id()).into()), Some(name.into()));
        Ok(Self { hero, trial, mode: None, tier: 0, daily: None, ..self.clone() })
    }

    /// With the date's choices in place of the player's, if it is a daily run.
    fn of_its_day(&self, content: &Content, arena: &Arena) -> Result<Self, String> {
        let Some(date) = self.daily else { return Ok(self.clone()) };
        let usual_arena = &content.rules.defaults.arena;
        if !arena.id.eq_ignore_ascii_case(usual_arena) {
            return Err(format!("the daily run is played in `{usual_arena}`"));
        }
        let hero = Some(content.heroes.name(date.hero(content)).into());
        Ok(Self { seed: date.seed(), hero, mode: None, tier: 0, ..self.clone() })
    }
}

impl Run {
    /// Fails, with a sentence for the user, when the setup names what the content doesn't have or
    /// gives more than a hero can hold. The arena must be free of [faults](Arena::faults).
    pub fn new(content: Arc<Content>, arena: Arena, setup: &Setup) -> Result<Self, String> {
        let trial =
            setup.trial.as_ref().map(|id| content.trials.require("trial", id)).transpose()?;
        let mut setup = match trial {
            Some(trial) => setup.of_trial(trial, &content, &arena)?,
            None => setup.of_its_day(&content, &arena)?,
        };
        let (seed, defaults) = (setup.seed, &content.rules.defaults);
        let hero = setup.hero.as_ref().map(|id| content.heroes.require("hero", id));
        let hero = hero.unwrap_or(Ok(defaults.hero.id()))?;
        let mode = setup.mode.as_ref().map(|id| content.modes.require("mode", id));
        let mode = mode.unwrap_or(Ok(defaults.mode.id()))?;
        setup.hero = Some(content.heroes.name(hero).into());
        setup.mode = Some(content.modes.name(mode).into());
        let (tier, danger) = (setup.tier, &content.rules.danger);
        if tier as usize > danger.tiers.len() {
            return Err(format!("the danger tiers go up to {}, not {tier}", danger.tiers.len()));
        }
        let ordinary = Scenario { spawners: true, props: true, ..Scenario::default() };
        let mut scenario = setup.scenario.clone().unwrap_or(ordinary);
        scenario.spawners &= trial.is_none();
        let (scenario, issued) =
            (&scenario, trial.and_then(|it| content.trials[it].give.as_deref()));
        let give = setup.give.as_deref().unwrap_or_default();
        let grants = [
            &content.heroes[hero].grants,
            &arena.grants,
            issued.unwrap_or_default(),
            &scenario.give,
            give,
        ];
        let has_opening = issued.is_none() && setup.give.is_none() && setup.scenario.is_none();

        let layout = if scenario.props {
            Layout::scatter(&content, &with_clearings(&arena, trial, &content), seed)
        } else {
            Layout::default()
        };
        let obstacles = Obstacles::new(&layout, arena.radius, &content.rules.scatter);
        let mut state = State {
            now: 0,
            dice: Dice::new(seed, Stream::Combat),
            hero: Hero::new(hero, arena.start, scenario.invulnerable, &content),
            experience: Experience::new(scenario.xp, &content.rules.levels),
            build: Build::granted(&grants, &content)?,
            dealer: Dealer::new(seed, has_opening.then_some(hero), &content.rules.cards),
            arsenal: Default::default(),
            horde: Horde::default(),
            assaults: Default::default(),
            spawning: Spawning::new(seed, Difficulty { mode, tier }, scenario, &arena),
            altars: if scenario.spawners {
                Altars::new(&content, &arena)
            } else {
                Altars::default()
            },
            orbs: Default::default(),
            ground: Ground::new(&arena, &content),
            loot: Loot::new(seed, scenario.spawners),
            trade: Default::default(),
            mission: None,
            is_won: false,
            score: Score::starting_at(scenario.score, danger.score_bonus * tier as f32),
            tally: Tally::new(&content),
        };
        let mut events = Vec::new();
        let State { dice, hero, build, dealer, horde, score, tally, mission, .. } = &mut state;
        let moment = &mut Moment { now: 0, content: &content, dice, events: &mut events };
        hero.position = obstacles.nearest_free(hero.position, hero.body());
        hero.previous = hero.position;
        hero.update_stats(build, 1, moment);
        // A build that lowers the maximum has cost the hero nothing.
        moment.events.clear();
        dealer.only_heals = trial.is_some() && !content.rules.compatibility.trials_can_be_farmed;
        hero.mana = hero.stats.max_mana;
        hero.gold = scenario.gold;
        place_monsters(scenario, arena.start, horde, &obstacles, moment)?;
        let field = &mut Field { hero, build, horde, dealer, score, obstacles: &obstacles };
        *mission = trial.map(|trial| Mission::new(trial, arena.start, field, moment));
        dealer.deal(build, moment);
        tally.record(0, &events, horde.monsters.len());
        let is_helped = setup.give.is_some() || setup.scenario.is_some();
        let tape = Some(Tape::default());
        Ok(Self { content, arena, setup, layout, obstacles, state, events, tape, is_helped })
    }
}

/// The arena, with no prop on or beside a trial's totems and the places that it sends the hero to.
fn with_clearings(arena: &Arena, trial: Option<Id<Trial>>, content: &Content) -> Arena {
    /// Metres, so that no crown of a tree hides the place either.
    const MARGIN: f32 = 3.0;
    let mut arena = arena.clone();
    let trial = trial.filter(|_| !content.rules.compatibility.props_on_trial_goals);
    for stage in trial.iter().flat_map(|&id| &content.trials[id].stages) {
        let goals = stage.objectives.iter().filter_map(|objective| match objective.goal {
            Goal::Reach { at, radius } => Some((at, radius)),
            _ => None,
        });
        for (at, radius) in goals.chain(stage.totem.iter().map(|it| (it.at, it.radius))) {
            let (position, radius) = (arena.start + Vec2::from(at), radius + MARGIN);
            arena.exclusions.push(Exclusion { kind: ExclusionKind::Zone, position, radius });
        }
    }
    arena
}

fn place_monsters(
    scenario: &Scenario,
    start: Vec2,
    horde: &mut Horde,
    obstacles: &Obstacles,
    moment: &mut Moment,
) -> Result<(), String> {
    for placement in &scenario.monsters {
        let kind = moment.content.monsters.require("monster", &placement.id)?;
        let spacing = 2.0 * moment.content.monsters[kind].radius;
        for nth in 0..placement.count {
            let place = start + Vec2::from(placement.at) + sunflower(nth, spacing);
            let mut monster = Monster::new(kind, place, moment);
            monster.put_at(obstacles.nearest_free(place, monster.body()));
            monster.facing = (start - place).normalize_or(Vec2::Y);
            if placement.dummy {
                monster.make_dummy(moment.content);
            }
            horde.admit(monster, moment);
        }
    }
    Ok(())
}
