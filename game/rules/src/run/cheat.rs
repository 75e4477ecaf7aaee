//! What an author may do to a run in the sandbox.

use super::{Event, Moment, Run, State, altars::Altars, horde::Pack};
use crate::{
    content::{Artifact, Id, Item, Monster},
    time::{LONGEST_SECONDS, Tick, ticks},
};

/// Monsters, and bosses among them, past which no more are spawned.
const MOST_ALIVE: usize = 20_000;
const MOST_BOSSES: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Cheat {
    /// The artifact, or its next level. A combo needs no recipe.
    Grant(Id<Artifact>),
    /// Takes away all artifacts and blessings, and brings banished cards back.
    ClearBuild,
    /// Ahead of the hero, as strong as the hour.
    Spawn {
        monster: Id<Monster>,
        count: u32,
        dummy: bool,
    },
    /// None counts as killed.
    ClearMonsters,
    /// As if it were picked up.
    Use(Id<Item>),
    /// Moves the clock on. The bosses and events that it passes never come.
    Skip(Tick),
    /// HP and mana.
    Heal,
    ToggleInvulnerable,
    /// Spawners, events and timed bosses.
    ToggleSpawning,
}

impl Run {
    /// Returns what came of it. Fails, with a sentence for the user, and then changes nothing.
    pub fn cheat(&mut self, cheat: Cheat) -> Result<&[Event], String> {
        self.permit(cheat)?;
        self.mark_altered();
        self.events.clear();
        let Self { content, arena, obstacles, state, events, .. } = self;
        let State { now, dice, hero, experience, build, dealer, arsenal, horde, .. } = state;
        let State { assaults, spawning, altars, orbs, loot, score, tally, .. } = state;
        let moment = &mut Moment { now: *now, content, dice, events };
        match cheat {
            Cheat::Grant(artifact) => build.grant(artifact, content),
            Cheat::ClearBuild => (*build, *arsenal) = Default::default(),
            Cheat::Spawn { monster, count, dummy } => {
                let pack = Pack { kind: monster, count, are_dummies: dummy };
                horde.conjure(pack, spawning.difficulty, hero, obstacles, moment);
            }
            Cheat::ClearMonsters => {
                horde.dismiss(moment);
                assaults.missiles.clear();
            }
            Cheat::Use(item) => loot.apply(item, hero, horde, orbs, moment),
            Cheat::Skip(ticks) => {
                (*now..*now + ticks).for_each(|tick| tally.sample(tick, score.points()));
                *now += ticks;
                // Their wind-ups would all be over unseen.
                horde.monsters.iter_mut().for_each(|monster| monster.assault = None);
                altars.pass_over(*now, content);
            }
            Cheat::Heal => (hero.hp, hero.mana) = (hero.stats.max_hp, hero.stats.max_mana),
            Cheat::ToggleInvulnerable => hero.is_invulnerable = !hero.is_invulnerable,
            Cheat::ToggleSpawning => {
                spawning.toggle(arena);
                *altars = if spawning.is_scheduled() {
                    Altars::new(content, arena)
                } else {
                    Altars::default()
                };
                altars.pass_over(*now, content);
            }
        }
        hero.update_stats(build, experience.level, moment);
        hero.mana = hero.mana.min(hero.stats.max_mana);
        dealer.revise(build, moment);
        tally.record(*now, events, horde.monsters.len());
        Ok(&self.events)
    }

    /// Records help that the rules can't see, such as a hero that the player hasn't unlocked. The
    /// run keeps its replay.
    pub fn mark_helped(&mut self) {
        self.is_helped = true;
    }

    /// Whether spawners, events and timed bosses run.
    pub fn is_spawning(&self) -> bool {
        self.state.spawning.is_scheduled()
    }

    fn permit(&self, cheat: Cheat) -> Result<(), String> {
        let (content, build) = (self.content(), &self.state.build);
        let refusal = match cheat {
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
            Cheat::Spawn { monster, count, .. } => {
                let bosses =
                    if content.monsters[monster].boss.is_some() { count as usize } else { 0 };
                if self.monsters().len() + count as usize <= MOST_ALIVE
                    && (bosses == 0 || self.bosses().count() + bosses <= MOST_BOSSES)
                {
                    return Ok(());
                }
                format!("the limit is {MOST_ALIVE} monsters and {MOST_BOSSES} bosses")
            }
            Cheat::Skip(skipped) if self.now().saturating_add(skipped) > ticks(LONGEST_SECONDS) => {
                format!("the clock can be skipped no further than to {LONGEST_SECONDS} s")
            }
            Cheat::ToggleSpawning if self.state.mission.is_some() => {
                "a trial's monsters come from its stages".into()
            }
            _ => return Ok(()),
        };
        Err(refusal)
    }
}
