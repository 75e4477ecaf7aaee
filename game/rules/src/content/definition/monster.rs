//! The definitions of monsters, bosses and races.

use super::{Aftermath, Arenas, Asset, AssetKind, Boss, Colour, Look, ModelUse, Pattern, Reaction};
use crate::content::{
    Content, Id, Link, TagList,
    load::{Checker, Definition, number},
};
use crate::time::{Tick, ticks};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A monster, or with a `[boss]` table a boss.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Monster {
    /// What players call it, in English.
    pub name: String,
    /// What players read about it, in English.
    #[serde(default)]
    pub description: String,
    /// How it moves, and which spawners draw it.
    #[serde(default)]
    pub role: Role,
    /// Gives it shared tags, resistance and debris.
    pub race: Link<Race>,
    /// Its own tags, beside its race's.
    #[serde(default)]
    pub(crate) tags: TagList,
    /// Hit points, before growth with time.
    #[serde(with = "number::Positive")]
    pub hp: f32,
    /// HP taken off each hit.
    #[serde(default)]
    pub defence: f32,
    /// The chance that a hit misses, from 0 to 1.
    #[serde(default, with = "number::Fraction")]
    pub(crate) evasion: f32,
    /// Metres from its body's centre to its edge.
    #[serde(with = "number::PositiveUpTo::<8>")]
    pub radius: f32,
    /// How fast it moves, in metres a second.
    pub speed: f32,
    /// Metres that a ranged monster keeps from the hero.
    #[serde(default)]
    pub(crate) keeps_distance: f32,
    /// XP that it drops as an orb.
    #[serde(with = "number::Integer::<0, 1_000_000>")]
    pub xp: u32,
    /// Points for a kill, before the multiplier.
    pub score: f32,
    /// Perfect dodges of its attacks raise Focus no higher than this.
    #[serde(default = "any_focus", with = "number::Integer::<0, 100>")]
    pub(crate) focus_limit: u32,
    /// It goes for the first of these that stands, or else for the hero.
    #[serde(default = "default_targets")]
    pub(crate) targets: Vec<TargetKind>,
    /// When and where spawners draw it. A boss heeds only `arenas`.
    #[serde(default)]
    pub spawn: Spawn,
    /// Its model, with the clips `idle`, `move`, `hit` and `death`, and one for each attack's `id`.
    #[serde(default)]
    pub look: Look,
    /// Its picture in menus: a square `.png`.
    #[schemars(extend("x-asset" = AssetKind::Image))]
    pub icon: Option<Asset>,
    /// Played when it is killed.
    #[schemars(extend("x-asset" = AssetKind::Sound))]
    pub death_sound: Option<Asset>,
    /// What it can do to the hero.
    #[serde(default)]
    pub attacks: Vec<Pattern>,
    /// What it does for itself or its neighbours.
    #[serde(default)]
    pub reactions: Vec<Reaction>,
    /// What it leaves when it is killed.
    #[serde(default)]
    pub(crate) aftermath: Aftermath,
    /// Present in the `bosses` folder, and only there.
    pub boss: Option<Boss>,
    /// How it gets about. A boss walks.
    #[serde(default)]
    pub movement: Locomotion,
    /// Degrees by which it swings out to the left or the right as it comes, so that a pack surrounds.
    #[serde(default, with = "number::Real::<true, 80>")]
    pub flanks: f32,
    /// A shield that it holds in front.
    pub guard: Option<Guard>,
    /// Makes it run for orbs, and then away with them.
    pub steals: Option<Theft>,
    /// The power to which the mode's `monster_hp` is raised for it. Below 1 it stays fragile, and
    /// above 1 it outgrows the horde.
    #[serde(default = "number::one", with = "number::Real::<true, 2>")]
    pub(crate) hp_exponent: f32,
}

/// How a monster gets about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Locomotion {
    /// On the ground, round props, walls and water.
    #[default]
    Walk,
    /// Over props, walls, water and traps.
    Fly,
    /// Under the ground, where nothing hurts it. It is up from a strike until its cooldown is over.
    Burrow,
}

/// A shield that faces forward. It is down while the monster recovers from an attack or is stunned.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Guard {
    /// Degrees from edge to edge.
    #[serde(with = "number::PositiveUpTo::<360>")]
    pub angle: f32,
    /// The share of a hit's damage that it stops, from 0 to 1.
    #[serde(with = "number::Fraction")]
    pub blocks: f32,
    /// Played when it stops a hit.
    #[schemars(extend("x-asset" = AssetKind::Sound))]
    pub sound: Option<Asset>,
}

/// What a thief takes. The XP is lost if it gets away.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Theft {
    /// The orbs that it takes before it runs.
    #[serde(with = "number::Integer::<1, 1_000>")]
    pub(crate) orbs: u32,
    /// A factor on the XP that flies back to the hero when it is killed.
    #[serde(default = "number::one", with = "number::Real::<true, 10>")]
    pub(crate) returns: f32,
    /// Played when it takes an orb.
    #[schemars(extend("x-asset" = AssetKind::Sound))]
    pub sound: Option<Asset>,
}

fn any_focus() -> u32 {
    100
}

fn default_targets() -> Vec<TargetKind> {
    vec![TargetKind::Totem, TargetKind::Hero]
}

/// What a monster can go for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TargetKind {
    /// A trial's totem.
    Totem,
    /// The hero.
    Hero,
    /// The nearest of the hero's towers, which one blow fells.
    Tower,
}

/// How a monster moves, and which spawners draw it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// Walks up to the hero, and blocks the way.
    #[default]
    Melee,
    /// Rushes at the hero, pushing through the crowd.
    Bomber,
    /// Keeps its distance.
    Ranged,
}

/// When and where spawners draw a monster.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Spawn {
    /// Seconds into the run from which it appears.
    pub from: f32,
    /// How often, against the others of its role.
    pub(crate) weight: f32,
    /// Where it appears; everywhere by default.
    pub arenas: Arenas,
    /// Seconds into the run from which it appears no more; never by default.
    pub(crate) until: Option<f32>,
}

impl Spawn {
    pub(crate) fn is_due(&self, now: Tick) -> bool {
        ticks(self.from) <= now && self.until.is_none_or(|until| now < ticks(until))
    }
}

impl Default for Spawn {
    fn default() -> Self {
        Self { from: 0.0, weight: 1.0, arenas: Arenas::default(), until: None }
    }
}

impl Content {
    /// The first boss to rise in an arena whose defeat wins the run.
    pub fn final_boss(&self, arena: &str) -> Option<(Id<Monster>, &Boss)> {
        let arena_monsters = self.monsters.iter().filter(|(_, it)| it.spawn.arenas.allows(arena));
        let bosses = arena_monsters.filter_map(|(id, it)| Some((id, it.boss.as_ref()?)));
        bosses.filter(|(_, boss)| boss.is_final).min_by(|a, b| a.1.appears.total_cmp(&b.1.appears))
    }
}

impl Monster {
    pub fn is_boss(&self) -> bool {
        self.boss.is_some()
    }

    /// The folder that it is defined in.
    pub fn kind(&self) -> &'static str {
        if self.is_boss() { "bosses" } else { "monsters" }
    }
}

impl Definition for Monster {
    const FOLDERS: &[&str] = &["bosses", "monsters"];
    const NOUN: &str = "monster";

    fn check(&mut self, check: &mut Checker) {
        check.link("race", &mut self.race);
        check.at_most(
            ("spawn.from", self.spawn.from),
            ("spawn.until", self.spawn.until.unwrap_or(f32::MAX)),
        );
        check.tags("tags", &mut self.tags);
        check.asset("icon", &mut self.icon, AssetKind::Image);
        check.asset("death_sound", &mut self.death_sound, AssetKind::Sound);
        let used_as = ModelUse::of_monster(self);
        let fit = self.look.check(&used_as, check);
        for (index, pattern) in self.attacks.iter().enumerate() {
            if let Some(clip) = &pattern.clip {
                check.clip_of(&self.look.model, &format!("attacks.{index}.clip"), clip);
            }
        }
        self.aftermath.check("aftermath", check);
        check.each("attacks", &mut self.attacks, Pattern::check);
        check.each("reactions", &mut self.reactions, Reaction::check);
        if check.folder != self.kind() {
            check.error("boss", "a file in `bosses` needs a [boss] table, and only those have one");
        }
        if let Some(guard) = &mut self.guard {
            check.asset("guard.sound", &mut guard.sound, AssetKind::Sound);
        }
        if let Some(theft) = &mut self.steals {
            check.asset("steals.sound", &mut theft.sound, AssetKind::Sound);
        }
        if self.movement == Locomotion::Burrow && self.attacks.iter().all(|it| it.weight == 0.0) {
            check.error("movement", "a burrower needs an attack, or it would never come up");
        }
        let phases = self.boss.as_ref().map_or(1, |boss| boss.phases.len() + 1) as u32;
        for (index, pattern) in self.attacks.iter().enumerate() {
            for (key, phase) in
                [("from_phase", pattern.from_phase), ("until_phase", pattern.until_phase)]
            {
                if phase > phases {
                    check.error(
                        &format!("attacks.{index}.{key}"),
                        format!("there is no phase {phase}"),
                    );
                }
            }
        }
        if let Some(boss) = &mut self.boss {
            boss.check(&fit, &used_as, check);
            if self.movement != Locomotion::Walk {
                check.error("movement", "a boss walks");
            }
            if self.steals.is_some() {
                check.error("steals", "a boss stays by its altar, and steals nothing");
            }
        }
    }
}

/// What a family of monsters shares.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Race {
    /// What players call it, in English.
    pub name: String,
    /// What players read about it, in English.
    #[serde(default)]
    pub description: String,
    /// Carried by each of its monsters.
    #[serde(default)]
    pub(crate) tags: TagList,
    /// The share taken off control effects, pushes and pulls, from 0 to 1.
    #[serde(default, with = "number::Fraction")]
    pub(crate) control_resistance: f32,
    /// The colour of what flies off when one is hit.
    #[serde(default)]
    pub debris: Colour,
    /// What flies off, and what a death leaves.
    #[serde(default)]
    pub death: Death,
}

/// How a race's monsters come apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Death {
    /// Chunks and dust.
    #[default]
    Crumble,
    /// Drops, and a puddle.
    Splash,
    /// Stars.
    Sparkle,
    /// Leaves that flutter down.
    Wilt,
}

impl Definition for Race {
    const FOLDERS: &[&str] = &["races"];
    const NOUN: &str = "race";

    fn check(&mut self, check: &mut Checker) {
        check.tags("tags", &mut self.tags);
    }
}
