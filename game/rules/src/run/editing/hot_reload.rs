//! Hot reloading of content into a run in progress. Each part of the state remaps itself.

use crate::{
    content::{self, Content, Id, InCatalog, Owner},
    layout::PlacedProp,
    run::{Run, SiteState, director::Director, player::Player, tick::Simulation},
};
use std::{mem::discriminant, sync::Arc};

/// Maps ids from the old content to the new. Ids are indices, so they are matched by name.
pub(crate) struct Remap<'a> {
    pub(crate) old: &'a Content,
    pub(crate) new: &'a Content,
}

impl Remap<'_> {
    /// Returns the new id, or `None` if the definition is gone.
    pub(crate) fn id<T: InCatalog>(&self, old: Id<T>) -> Option<Id<T>> {
        T::catalog(self.new).find(T::catalog(self.old).name(old))
    }

    /// Changes the id in place, and returns whether its definition is still there.
    pub(crate) fn update<T: InCatalog>(&self, id: &mut Id<T>) -> bool {
        self.id(*id).map(|new| *id = new).is_some()
    }

    pub(crate) fn owner(&self, old: Owner) -> Option<Owner> {
        match old {
            Owner::Artifact(id) => self.id(id).map(Owner::Artifact),
            // The attacks of a mastery that doesn't fit its artifact may follow each other in a loop.
            Owner::Mastery(id) => {
                self.id(id).filter(|&it| self.new.masteries[it].fits()).map(Owner::Mastery)
            }
            Owner::Mutation(id) => self.id(id).map(Owner::Mutation),
            Owner::Effect(id) => self.id(id).map(Owner::Effect),
            Owner::Hero(id) => self.id(id).map(Owner::Hero),
            Owner::Item(id) => self.id(id).map(Owner::Item),
        }
    }

    /// Whether a monster's attack still has the same index, id and kind of action.
    pub(crate) fn keeps_pattern(&self, old: Id<content::Monster>, index: usize) -> bool {
        let was = &self.old.monsters[old].attacks[index];
        let is = self.id(old).and_then(|new| self.new.monsters[new].attacks.get(index));
        is.is_some_and(|is| {
            is.id == was.id && discriminant(&is.action) == discriminant(&was.action)
        })
    }

    /// Changes an index into the rules' `ground` in place, and returns whether its tag is still
    /// there.
    pub(crate) fn update_ground(&self, rule: &mut usize) -> bool {
        self.new.rules.ground_rule(&self.old.rules.ground[*rule].tag).map(|new| *rule = new).is_ok()
    }

    /// Returns the new id of a definition that the run can't continue without.
    pub(crate) fn require<T: InCatalog>(&self, noun: &str, old: Id<T>) -> Result<Id<T>, String> {
        let name = T::catalog(self.old).name(old);
        self.id(old).ok_or_else(|| format!("the run can't go on without its {noun} `{name}`"))
    }
}

impl Run {
    /// Swaps the content between ticks. New numbers apply at once, and whatever no longer exists or
    /// fits is dropped. Every id from before is then stale, and the layout may be too.
    ///
    /// If the run can't continue, this fails with a message for the user and changes nothing.
    pub fn hot_reload(&mut self, content: Arc<Content>) -> Result<(), String> {
        let old = self.content.clone();
        let map = &Remap { old: &old, new: &content };
        let hero_kind = map.require("hero", self.state.player.hero.kind)?;
        let mode = map.require("mode", self.state.spawning.difficulty.mode)?;
        self.state.director.trial().map_or(Ok(()), |trial| trial.can_hot_reload(map))?;
        let start = self.restart_with(&content)?;
        let diagnostics = |content| start.arena.validate(&start.arena.id, content);
        if let Some(diagnostic) =
            diagnostics(&content).into_iter().find(|it| !diagnostics(&old).contains(it))
        {
            return Err(format!("the run can't go on in its arena: {}", diagnostic.message));
        }

        self.mark_helped();
        self.events.clear();
        self.adopt(start);
        self.content = content.clone();
        let mut simulation = self.simulation();
        simulation.hot_reload(hero_kind, mode, map);
        simulation.move_out_of_obstacles();
        Ok(())
    }

    /// Starts this run afresh with other content, without its grants if they no longer fit. Loading
    /// a save starts its run again, so the setup must stay valid.
    fn restart_with(&self, content: &Arc<Content>) -> Result<Self, String> {
        let (mut arena, mut setup) = (self.arena.clone(), self.setup.clone());
        setup.tier = setup.tier.min(content.rules.danger.tiers.len() as u32);
        Self::new(content.clone(), arena.clone(), &setup).or_else(|_| {
            arena.grants.clear();
            setup.give.iter_mut().for_each(Vec::clear);
            if let Some(scenario) = &mut setup.scenario {
                (scenario.give, scenario.monsters) = Default::default();
                (scenario.sites, scenario.characters) = Default::default();
            }
            Self::new(content.clone(), arena, &setup)
        })
    }

    /// Takes the arena, setup and props of the restarted run. Smashed props stay smashed only if no
    /// prop has moved.
    fn adopt(&mut self, start: Self) {
        let Self { arena, setup, layout, mut obstacles, characters, scenario_merchant, .. } = start;
        (self.characters, self.scenario_merchant) = (characters, scenario_merchant);
        let footprint = |prop: &PlacedProp| (prop.position, prop.radius, prop.collision);
        if layout.props.iter().map(footprint).eq(self.layout.props.iter().map(footprint)) {
            obstacles.set_smashed(&self.obstacles.smashed_indices());
        }
        self.state.spawning.difficulty.tier = setup.tier;
        obstacles.set_tide(arena.terrain.was_high_tide(self.state.now));
        (self.arena, self.setup, self.layout, self.obstacles) = (arena, setup, layout, obstacles);
    }
}

impl Simulation<'_> {
    fn hot_reload(&mut self, hero_kind: Id<content::Hero>, mode: Id<content::Mode>, map: &Remap) {
        let Player { hero, experience, build, offers, weapons, triggers, trade, score, talk } =
            &mut *self.player;
        let (now, rules, ctx) = (self.ctx.now, &map.new.rules, &mut self.ctx);
        experience.hot_reload(&rules.levels);
        build.hot_reload(map, now);
        hero.hot_reload(hero_kind, build, experience.level, map, ctx);
        weapons.hot_reload(map);
        triggers.hot_reload(map, now);
        trade.hot_reload(map);
        // A talk holds indices into its character, so it ends.
        if talk.take().is_some() {
            offers.offer = None;
        }
        offers.hot_reload(build, &hero.stats, map, ctx);
        score.tier_bonus = rules.danger.score_bonus * self.spawning.difficulty.tier as f32;
        self.horde.hot_reload(map, now);
        self.attacks.hot_reload(map);
        self.spawning.hot_reload(mode, map);
        self.world.ground.hot_reload(self.arena, map);
        self.world.loot.drops.retain_mut(|drop| map.update(&mut drop.item));
        self.world.sites = SiteState::hot_reload(&self.world.sites, self.layout, map);
        self.tally.hot_reload(map);
        match self.director {
            Director::Survival(bosses) if self.spawning.is_scheduled() => {
                bosses.hot_reload(self.arena, map, now)
            }
            Director::Survival(_) => {}
            Director::Trial(trial) => trial.hot_reload(hero, self.obstacles, map, now),
        }
    }
}
