//! The start of a run.

use super::{
    Experience, Hero, Monster, PlacedCharacter, Run, Score, SiteState, Tally,
    combat::weapons::{Weapons, trigger_state::TriggerState},
    director::{Director, boss_schedule::BossSchedule, trial::TrialState},
    monsters::{
        Horde,
        attacks::MonsterAttacks,
        spawning::{Spawning, difficulty::Difficulty},
    },
    player::{Player, build::Build},
    progression::{offer::Offers, trade::Trade},
    state::State,
    tick::{Simulation, TickContext},
    world::{
        World, characters::place_characters, ground::Ground, loot::Loot, obstacles::Obstacles,
        orbs::Orbs,
    },
};
use crate::{
    arena::{Arena, Exclusion, ExclusionKind},
    content::{Content, DifficultyScale, Goal, Grant, Id, Owner, Scenario, Trial},
    daily::Date,
    geometry::sunflower,
    layout::{Layout, PlacedSite, scatter_sites},
    random::{Rng, Stream},
};
use glam::Vec2;
use std::sync::Arc;

#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub seed: u64,
    /// The hero's id. The default is the one that the rules name.
    pub hero: Option<String>,
    /// The mode's id. The default is the one that the rules name.
    pub mode: Option<String>,
    /// The danger tier, or 0 for none.
    pub tier: u32,
    /// The starting build. Unless it is only mutations, it replaces the opening choice.
    pub give: Option<Vec<Grant>>,
    pub scenario: Option<Scenario>,
    /// Makes this that day's daily run, which overrides the seed, hero, mode and tier.
    pub daily: Option<Date>,
    /// A trial's id. The trial overrides the hero, mode, tier and date.
    pub trial: Option<String>,
    /// The ids of the mutations that the player has yet to open. Trials and the daily run have none.
    pub locked_mutations: Vec<String>,
    /// The id of an outfit. One that is not the hero's own is not worn.
    pub outfit: Option<String>,
}

impl Setup {
    /// Returns this setup with the trial's overrides applied.
    fn for_trial(&self, id: Id<Trial>, content: &Content, arena: &Arena) -> Result<Self, String> {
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

    /// Returns this setup with the daily run's overrides applied, if it has a date.
    fn for_daily(&self, content: &Content, arena: &Arena) -> Result<Self, String> {
        let Some(date) = self.daily else { return Ok(self.clone()) };
        let default_arena = &content.rules.defaults.arena;
        if !arena.id.eq_ignore_ascii_case(default_arena) {
            return Err(format!("the daily run is played in `{default_arena}`"));
        }
        let hero = Some(content.heroes.name(date.hero(content)).into());
        Ok(Self { seed: date.seed(), hero, mode: None, tier: 0, ..self.clone() })
    }
}

impl Run {
    /// Starts a run. It fails, with a message for the user, if the setup names an unknown id or
    /// grants more than a hero can hold. The arena must have passed [`Arena::validate`].
    pub fn new(content: Arc<Content>, arena: Arena, setup: &Setup) -> Result<Self, String> {
        let trial =
            setup.trial.as_ref().map(|id| content.trials.require("trial", id)).transpose()?;
        let mut setup = match trial {
            Some(trial) => setup.for_trial(trial, &content, &arena)?,
            None => setup.for_daily(&content, &arena)?,
        };
        let (seed, defaults) = (setup.seed, &content.rules.defaults);
        let hero = setup.hero.as_ref().map(|id| content.heroes.require("hero", id));
        let hero = hero.unwrap_or(Ok(defaults.hero.id()))?;
        let mode = setup.mode.as_ref().map(|id| content.modes.require("mode", id));
        let mode = mode.unwrap_or(Ok(defaults.mode.id()))?;
        setup.hero = Some(content.heroes.name(hero).into());
        setup.mode = Some(content.modes.name(mode).into());
        setup.outfit.take_if(|id| content.outfits.get(id).is_none_or(|it| it.hero.id() != hero));
        if setup.trial.is_some() || setup.daily.is_some() {
            setup.locked_mutations.clear();
        }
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
        let is_mutation = |grant: &Grant| matches!(grant.find(&content), Ok(Owner::Mutation(_)));
        let is_unarmed =
            setup.give.as_ref().is_none_or(|it| !it.is_empty() && it.iter().all(is_mutation));
        let has_opening = issued.is_none() && is_unarmed && setup.scenario.is_none();

        let mut arena = if scenario.props { arena.clone() } else { arena.clone().flattened() };
        if !scenario.spawners {
            arena.sites.clear();
        }
        let (layout, obstacles) = lay_out(&arena, scenario, trial, &content, seed)?;
        let mut offers = Offers::new(seed, has_opening.then_some(hero), &content.rules.cards);
        offers.only_heals = trial.is_some() && !content.rules.compatibility.trials_can_be_farmed;
        let locked = setup.locked_mutations.iter().filter_map(|id| content.mutations.find(id));
        let build = Build { locked: locked.collect(), ..Build::granted(&grants, &content)? };
        let player = Player {
            hero: Hero::new(hero, arena.start, scenario.invulnerable, &content),
            experience: Experience::new(scenario.xp, &content.rules.levels),
            build,
            offers,
            weapons: Weapons::default(),
            triggers: TriggerState::default(),
            trade: Trade::default(),
            score: Score::starting_at(scenario.score, danger.score_bonus * tier as f32),
            talk: None,
        };
        let bosses = scenario.spawners.then(|| BossSchedule::new(&content, &arena));
        let state = State {
            now: 0,
            rng: Rng::new(seed, Stream::Combat),
            player,
            horde: Horde::default(),
            attacks: MonsterAttacks::default(),
            spawning: Spawning::new(
                seed,
                Difficulty { mode, tier, curse: DifficultyScale::default() },
                scenario,
                &arena,
            ),
            world: World {
                ground: Ground::new(&arena, &content),
                orbs: Orbs::default(),
                loot: Loot::new(seed, scenario.spawners),
                sites: SiteState::all_of(&layout),
            },
            director: Director::Survival(bosses.unwrap_or_default()),
            tally: Tally::new(&content),
            is_won: false,
        };
        let is_helped = setup.give.is_some() || setup.scenario.is_some();
        let mut run = Self {
            content,
            arena,
            setup,
            layout,
            obstacles,
            characters: Vec::new(),
            scenario_merchant: None,
            state,
            events: Vec::new(),
            is_helped,
        };
        run.simulation().start(scenario, trial)?;
        run.place_characters(scenario)?;
        Ok(run)
    }

    /// Places the arena's own characters, where it has its own sites, and then the scenario's.
    fn place_characters(&mut self, scenario: &Scenario) -> Result<(), String> {
        let content = self.content.clone();
        if scenario.spawners && scenario.props {
            let Self { arena, layout, obstacles, setup, .. } = self;
            self.characters = place_characters(arena, layout, obstacles, &content, setup.seed);
        }
        for placement in &scenario.characters {
            let kind = content.characters.require("character", &placement.id)?;
            let position = self.arena.start + Vec2::from(placement.at);
            if content.characters[kind].is_merchant() {
                self.scenario_merchant = Some(kind);
                let Simulation { player, mut ctx, .. } = self.simulation();
                player.trade.spawn_merchant(position, &player.hero, &player.build, &mut ctx);
            } else {
                self.characters.retain(|it| it.kind != kind || !it.keeps_hours);
                self.characters.push(PlacedCharacter { kind, position, keeps_hours: false });
            }
        }
        Ok(())
    }
}

impl Simulation<'_> {
    /// Places the hero and the scenario's monsters, begins the trial and deals the opening cards.
    fn start(&mut self, scenario: &Scenario, trial: Option<Id<Trial>>) -> Result<(), String> {
        self.player.update_stats(&mut self.ctx);
        // A starting build that lowers maximum HP must not be reported as damage.
        self.ctx.events.clear();
        let hero = &mut self.player.hero;
        hero.position = self.obstacles.nearest_free(hero.position, hero.body());
        (hero.previous, hero.mana, hero.gold) = (hero.position, hero.stats.max_mana, scenario.gold);
        place_monsters(scenario, self.arena.start, self.horde, self.obstacles, &mut self.ctx)?;
        if let Some(id) = trial {
            self.direct(|director, parts, ctx| {
                *director = Director::Trial(Box::new(TrialState::new(id, parts, ctx)))
            });
        }
        self.player.deal(&mut self.ctx);
        self.record_events();
        Ok(())
    }
}

/// Places the sites and the props, and builds the obstacles.
fn lay_out(
    arena: &Arena,
    scenario: &Scenario,
    trial: Option<Id<Trial>>,
    content: &Content,
    seed: u64,
) -> Result<(Layout, Obstacles), String> {
    let maps = arena.maps(content);
    let has_own = scenario.spawners && scenario.props;
    let mut sites =
        if has_own { scatter_sites(content, arena, maps.as_ref(), seed) } else { Vec::new() };
    for placement in &scenario.sites {
        let (kind, position) =
            (content.sites.require("site", &placement.id)?, arena.start + Vec2::from(placement.at));
        sites.push(PlacedSite { kind, position, is_authored: false });
    }
    let layout = if scenario.props {
        Layout::around(
            sites,
            content,
            &with_trial_exclusions(arena, trial, content),
            maps.as_ref(),
            seed,
        )
    } else {
        Layout { sites, ..Layout::default() }
    };
    let obstacles = Obstacles::new(&layout, maps, arena.radius, content);
    Ok((layout, obstacles))
}

/// Returns the arena with prop exclusions added around a trial's totems and `reach` goals.
fn with_trial_exclusions(arena: &Arena, trial: Option<Id<Trial>>, content: &Content) -> Arena {
    /// The extra radius, in metres, so that no treetop hides the position either.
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
    ctx: &mut TickContext,
) -> Result<(), String> {
    for placement in &scenario.monsters {
        let kind = ctx.content.monsters.require("monster", &placement.id)?;
        let spacing = 2.0 * ctx.content.monsters[kind].radius;
        for nth in 0..placement.count {
            let place = start + Vec2::from(placement.at) + sunflower(nth, spacing);
            let mut monster = Monster::new(kind, place, ctx);
            monster.put_at(obstacles.nearest_free(place, monster.body()));
            monster.facing = (start - place).normalize_or(Vec2::Y);
            if placement.dummy {
                monster.make_dummy(ctx.content);
            }
            horde.spawn(monster, ctx);
        }
    }
    Ok(())
}
