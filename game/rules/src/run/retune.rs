//! New content for a run that is under way. Each part of the state carries itself over.

use super::{Moment, Run, State, obstacles::Body};
use crate::{
    content::{self, Catalog, Content, Id},
    layout::PlacedProp,
};
use std::{mem::discriminant, sync::Arc};

/// The way from one content to another. Ids are indices, so they are matched by name.
pub(super) struct Remap<'a> {
    pub(super) old: &'a Content,
    pub(super) new: &'a Content,
}

/// A kind of definition that the state refers to.
pub(super) trait Listed: Sized {
    fn catalog(content: &Content) -> &Catalog<Self>;
}

macro_rules! listed {
    ($($kind:ident in $catalog:ident),*) => {$(
        impl Listed for content::$kind {
            fn catalog(content: &Content) -> &Catalog<Self> {
                &content.$catalog
            }
        }
    )*};
}

listed!(
    Artifact in artifacts, Effect in effects, Hero in heroes, Item in items, Mode in modes,
    Monster in monsters, Surge in surges, Trial in trials
);

impl Remap<'_> {
    /// `None` for a definition that is gone.
    pub(super) fn id<T: Listed>(&self, old: Id<T>) -> Option<Id<T>> {
        T::catalog(self.new).find(T::catalog(self.old).name(old))
    }

    /// Changes the id in place, and returns whether its definition is still there.
    pub(super) fn carry<T: Listed>(&self, id: &mut Id<T>) -> bool {
        self.id(*id).map(|new| *id = new).is_some()
    }

    /// Whether a monster's attack is still at its place in the list, and of the same form.
    pub(super) fn keeps_pattern(&self, old: Id<content::Monster>, index: usize) -> bool {
        let was = &self.old.monsters[old].attacks[index];
        let is = self.id(old).and_then(|new| self.new.monsters[new].attacks.get(index));
        is.is_some_and(|is| {
            is.id == was.id && discriminant(&is.action) == discriminant(&was.action)
        })
    }

    /// Changes an index into the rules' `ground` in place, and returns whether its tag is still there.
    pub(super) fn carry_ground(&self, rule: &mut usize) -> bool {
        self.new.rules.ground_rule(&self.old.rules.ground[*rule].tag).map(|new| *rule = new).is_ok()
    }

    /// The id of what a run can't go on without.
    pub(super) fn require<T: Listed>(&self, noun: &str, old: Id<T>) -> Result<Id<T>, String> {
        let name = T::catalog(self.old).name(old);
        self.id(old).ok_or_else(|| format!("the run can't go on without its {noun} `{name}`"))
    }
}

impl Run {
    /// Swaps the content between ticks. New numbers act at once, and whatever no longer exists or
    /// fits is dropped. Every id from before is then stale, and so may the layout be.
    ///
    /// Fails, with a sentence for the user, when the run can't go on; it is then as it was.
    pub fn retune(&mut self, content: Arc<Content>) -> Result<(), String> {
        let old = self.content.clone();
        let map = &Remap { old: &old, new: &content };
        let hero_kind = map.require("hero", self.state.hero.kind)?;
        let mode = map.require("mode", self.state.spawning.difficulty.mode)?;
        self.state.mission.iter().try_for_each(|mission| mission.can_retune(map))?;
        let start = self.start_again(&content)?;
        let faults = |content| start.arena.faults(&start.arena.id, content);
        if let Some(fault) = faults(&content).into_iter().find(|it| !faults(&old).contains(it)) {
            return Err(format!("the run can't go on in its arena: {}", fault.message));
        }

        self.mark_altered();
        self.events.clear();
        self.adopt(start);
        let Self { arena, obstacles, state, events, .. } = self;
        let State { now, dice, hero, experience, build, dealer, arsenal, horde, .. } = state;
        let State { assaults, spawning, altars, orbs, ground, loot, trade, score, tally, .. } =
            state;
        let moment = &mut Moment { now: *now, content: &content, dice, events };

        experience.retune(&content.rules.levels);
        build.retune(map, *now);
        hero.retune(hero_kind, build, experience.level, map, moment);
        arsenal.retune(map);
        horde.retune(map, *now);
        assaults.retune(map);
        spawning.retune(mode, map);
        if spawning.is_scheduled() {
            altars.retune(arena, map, *now);
        }
        ground.retune(arena, map);
        loot.drops.retain_mut(|drop| map.carry(&mut drop.item));
        trade.retune(map);
        score.tier_bonus = content.rules.danger.score_bonus * spawning.difficulty.tier as f32;
        tally.retune(map);
        dealer.retune(build, map, moment);
        state.mission.iter_mut().for_each(|it| it.retune(hero, obstacles, map, *now));

        // Props may have moved, and bodies grown.
        let body = hero.body();
        let lying = (orbs.all.iter_mut().map(|orb| &mut orb.position))
            .chain(loot.drops.iter_mut().map(|drop| &mut drop.position))
            .chain(&mut loot.pots);
        lying.for_each(|place| obstacles.dislodge(place, Body { radius: 0.0, ..body }));
        obstacles.dislodge(&mut hero.position, body);
        for monster in &mut horde.monsters {
            let body = monster.body();
            obstacles.dislodge(&mut monster.position, body);
            if body.passes_small {
                obstacles.crush(monster.position, monster.radius, moment);
            }
        }
        self.content = content;
        Ok(())
    }

    /// This run's start under other content, less what it was given if that no longer fits. A save
    /// is opened by starting its run again, so the start must stay possible.
    fn start_again(&self, content: &Arc<Content>) -> Result<Self, String> {
        let (mut arena, mut setup) = (self.arena.clone(), self.setup.clone());
        setup.tier = setup.tier.min(content.rules.danger.tiers.len() as u32);
        Self::new(content.clone(), arena.clone(), &setup).or_else(|_| {
            arena.grants.clear();
            setup.give.iter_mut().for_each(Vec::clear);
            if let Some(scenario) = &mut setup.scenario {
                (scenario.give, scenario.monsters) = Default::default();
            }
            Self::new(content.clone(), arena, &setup)
        })
    }

    /// Smashed props stay so only if all props stand where they did.
    fn adopt(&mut self, Self { arena, setup, layout, mut obstacles, .. }: Self) {
        let footprint = |prop: &PlacedProp| (prop.position, prop.radius, prop.collision);
        if layout.props.iter().map(footprint).eq(self.layout.props.iter().map(footprint)) {
            obstacles.set_smashed(&self.obstacles.smashed_places());
        }
        self.state.spawning.difficulty.tier = setup.tier;
        (self.arena, self.setup, self.layout, self.obstacles) = (arena, setup, layout, obstacles);
    }
}
