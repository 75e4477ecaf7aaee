//! The sandbox's cheats.

use crate::{
    content::{Artifact, Id, Item, Mastery, Monster, Mutation},
    run::{
        Event, Run,
        director::{Director, boss_schedule::BossSchedule},
        monsters::spawning::sandbox::Pack,
        player::Player,
        tick::Simulation,
    },
    time::{MAX_SECONDS, Tick, ticks},
};

/// The limits on living monsters, and on bosses among them, for the spawn cheat.
const MAX_ALIVE: usize = 20_000;
const MAX_BOSSES: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cheat {
    /// Gives the artifact, or its next level. A combo needs no recipe.
    Grant(Id<Artifact>),
    /// Gives a mastery to an artifact that is held at its top level.
    Master(Id<Mastery>),
    Mutate(Id<Mutation>),
    /// Takes away all artifacts, blessings and mutations, and brings banished cards back.
    ClearBuild,
    /// Spawns monsters ahead of the hero, at the current difficulty.
    Spawn {
        monster: Id<Monster>,
        count: u32,
        dummy: bool,
    },
    /// Removes all monsters, without counting them as kills.
    ClearMonsters,
    /// Applies an item as if it had been picked up.
    Use(Id<Item>),
    /// Moves the clock forward. The bosses and events in the skipped time never come.
    Skip(Tick),
    /// Refills HP and mana.
    Heal,
    ToggleInvulnerable,
    /// Turns the spawners, events and timed bosses on or off.
    ToggleSpawning,
}

impl Run {
    /// Applies a cheat and returns its events. If it fails, with a message for the user, nothing
    /// changes.
    pub fn cheat(&mut self, cheat: Cheat) -> Result<&[Event], String> {
        self.permit(cheat)?;
        self.mark_helped();
        self.events.clear();
        let mut simulation = self.simulation();
        simulation.cheat(cheat);
        self.state.now = simulation.ctx.now;
        Ok(&self.events)
    }

    /// Whether spawners, events and timed bosses run.
    pub fn is_spawning(&self) -> bool {
        self.state.spawning.is_scheduled()
    }

    fn permit(&self, cheat: Cheat) -> Result<(), String> {
        let (content, build) = (self.content(), &self.state.player.build);
        let error = match cheat {
            _ if self.is_over() => "the run is over".into(),
            Cheat::Grant(id) => {
                let (artifact, name) = (&content.artifacts[id], content.artifacts.name(id));
                match build.level(id) {
                    0 if !build.has_room(artifact.slot, content) => {
                        format!("no slot is free for `{name}`")
                    }
                    level if level >= content.rules.cards.top_level(artifact) => {
                        format!("`{name}` is at its top level")
                    }
                    _ => return Ok(()),
                }
            }
            Cheat::Master(id) if !build.can_master(id, content) => {
                let (name, artifact) =
                    (content.masteries.name(id), content.masteries[id].artifact.id());
                format!(
                    "`{name}` needs `{}` at its top level, with no mastery",
                    content.artifacts.name(artifact)
                )
            }
            Cheat::Mutate(id) if build.mutations.contains(&id) => {
                format!("`{}` is held already", content.mutations.name(id))
            }
            Cheat::Spawn { monster, count, .. } => {
                let bosses = if content.monsters[monster].is_boss() { count as usize } else { 0 };
                if self.monsters().len() + count as usize <= MAX_ALIVE
                    && (bosses == 0 || self.bosses().count() + bosses <= MAX_BOSSES)
                {
                    return Ok(());
                }
                format!("the limit is {MAX_ALIVE} monsters and {MAX_BOSSES} bosses")
            }
            Cheat::Skip(skipped) if self.now().saturating_add(skipped) > ticks(MAX_SECONDS) => {
                format!("the clock can be skipped no further than to {MAX_SECONDS} s")
            }
            Cheat::ToggleSpawning if self.state.director.trial().is_some() => {
                "a trial's monsters come from its stages".into()
            }
            _ => return Ok(()),
        };
        Err(error)
    }
}

impl Simulation<'_> {
    fn cheat(&mut self, cheat: Cheat) {
        let (Player { hero, build, weapons, triggers, .. }, ctx) =
            (&mut *self.player, &mut self.ctx);
        match cheat {
            Cheat::Grant(artifact) => build.grant(artifact, ctx.content),
            Cheat::Master(mastery) => build.master(mastery, ctx.content),
            Cheat::Mutate(mutation) => build.mutations.push(mutation),
            Cheat::ClearBuild => (*build, *weapons, *triggers) = Default::default(),
            Cheat::Spawn { monster, count, dummy } => {
                let pack = Pack { kind: monster, count, are_dummies: dummy };
                self.horde.spawn_pack(pack, self.spawning.difficulty, hero, self.obstacles, ctx);
            }
            Cheat::ClearMonsters => {
                self.horde.despawn_all(ctx);
                self.attacks.missiles.clear();
            }
            Cheat::Use(item) => self.world.use_item(item, self.player, self.horde, ctx),
            Cheat::Skip(ticks) => self.skip(ticks),
            Cheat::Heal => (hero.hp, hero.mana) = (hero.stats.max_hp, hero.stats.max_mana),
            Cheat::ToggleInvulnerable => hero.is_invulnerable = !hero.is_invulnerable,
            Cheat::ToggleSpawning => self.toggle_spawning(),
        }
        self.player.update_stats(&mut self.ctx);
        let Player { hero, build, offers, .. } = &mut *self.player;
        hero.mana = hero.mana.min(hero.stats.max_mana);
        offers.revise(build, &hero.stats, &mut self.ctx);
        self.record_events();
    }

    fn skip(&mut self, ticks: Tick) {
        let (from, points) = (self.ctx.now, self.player.score.points());
        self.ctx.now += ticks;
        (from..self.ctx.now).for_each(|tick| self.tally.sample(tick, points, &self.player.hero));
        if self.obstacles.set_tide(self.arena.terrain.was_high_tide(self.ctx.now)) {
            self.move_out_of_obstacles();
        }
        // Attacks are cancelled, since their wind-ups would have passed unseen.
        self.horde.monsters.iter_mut().for_each(|monster| monster.attack = None);
        if let Director::Survival(bosses) = self.director {
            bosses.skip_to(self.ctx.now, self.ctx.content);
        }
    }

    fn toggle_spawning(&mut self) {
        self.spawning.toggle(self.arena);
        let mut bosses = BossSchedule::default();
        if self.spawning.is_scheduled() {
            bosses = BossSchedule::new(self.ctx.content, self.arena);
            bosses.skip_to(self.ctx.now, self.ctx.content);
        }
        *self.director = Director::Survival(bosses);
    }
}
