//! The definitions of monsters, bosses and races.

use super::{Aftermath, Arenas, Asset, AssetKind, Colour, Look, Pattern, Reaction};
use crate::content::{
    Content, Id, Link, TagList,
    load::{Checker, Definition, number},
};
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
    pub(crate) role: Role,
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
    pub(crate) arenas: Arenas,
}

impl Default for Spawn {
    fn default() -> Self {
        Self { from: 0.0, weight: 1.0, arenas: Arenas::default() }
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

/// What makes a monster a boss.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Boss {
    /// Seconds into the run at which it rises.
    #[serde(with = "number::Positive")]
    pub appears: f32,
    /// Seconds between its returns; 0 for none.
    #[serde(default)]
    pub returns: f32,
    /// A factor on its HP for each return.
    #[serde(default = "number::one", with = "number::Positive")]
    pub(crate) hp_growth: f32,
    /// A factor on its damage for each return.
    #[serde(default = "number::one")]
    pub(crate) damage_growth: f32,
    /// Whether beating it wins the run. With no altar free, it takes the oldest boss's.
    #[serde(default, rename = "final")]
    pub is_final: bool,
    /// When given, each pattern is followed by a second that lands this many seconds later.
    #[serde(default)]
    pub pairs: f32,
    /// How it arrives.
    pub entrance: Entrance,
}

/// How a boss arrives.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Entrance {
    /// The model's clip.
    pub clip: String,
    /// Seconds in which it neither acts nor takes damage.
    pub(crate) duration: f32,
    /// The colour of the burst of light around it.
    #[serde(default)]
    pub colour: Colour,
    /// Played as it begins.
    #[schemars(extend("x-asset" = AssetKind::Sound))]
    pub sound: Option<Asset>,
    /// Shown across the screen, in English.
    pub banner: String,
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
        const MIN_RETURN_SECONDS: f32 = 1.0;
        check.link("race", &mut self.race);
        check.tags("tags", &mut self.tags);
        check.asset("icon", &mut self.icon, AssetKind::Image);
        check.asset("death_sound", &mut self.death_sound, AssetKind::Sound);
        self.look.check(check);
        self.aftermath.check("aftermath", check);
        check.each("attacks", &mut self.attacks, Pattern::check);
        check.each("reactions", &mut self.reactions, Reaction::check);
        if check.folder != self.kind() {
            check.error("boss", "a file in `bosses` needs a [boss] table, and only those have one");
        }
        if let Some(boss) = &mut self.boss {
            check.asset("boss.entrance.sound", &mut boss.entrance.sound, AssetKind::Sound);
            if boss.returns > 0.0 && boss.returns < MIN_RETURN_SECONDS {
                check.error("boss.returns", "`returns` must be 0, or at least a second");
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
