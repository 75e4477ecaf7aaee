//! A small world with scripted input, for trying an idea, testing a rule or reporting a bug.

use super::{
    Content, Diagnostic, Grant,
    load::{grant_errors, number},
    read_toml,
};
use crate::time::Tick;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub const MAX_MONSTERS: u32 = 100_000;
const MAX_BOSSES: u32 = 100;
const MAX_CHARACTERS: usize = 64;

/// A small world with scripted input, for `--scenario`.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Scenario {
    /// Whether the arena's spawners, events, pots and timed bosses run. With `props`, it has its sites too.
    pub spawners: bool,
    /// Whether the arena has its props, its traps and its shape. Without them it is level and open.
    pub props: bool,
    /// The build: artifacts, masteries and mutations. There is no opening choice.
    pub give: Vec<Grant>,
    /// Hits are reported but take no HP.
    pub invulnerable: bool,
    /// Orbs give no XP, so that no level interrupts the run.
    pub fixed_level: bool,
    /// Points at the start.
    pub score: f64,
    /// Gold at the start.
    #[serde(with = "number::Integer::<0, 1_000_000>")]
    pub gold: u32,
    /// XP granted on the first tick.
    #[serde(with = "number::Integer::<0, 10_000_000>")]
    pub xp: u32,
    /// So many monsters are kept alive around the hero, and none is removed for being far.
    #[serde(with = "number::Integer::<0, MAX_MONSTERS>")]
    pub crowd: u32,
    /// What stands there from the start.
    pub monsters: Vec<Placement>,
    /// What the hero does, and when.
    pub inputs: Vec<ScriptedInput>,
    /// Sites that stand there, beside any of the arena's.
    pub sites: Vec<SitePlacement>,
    /// Characters that stand there at all hours, in place of their usual ones.
    pub characters: Vec<CharacterPlacement>,
}

/// A character that a scenario puts down. A merchant brings its wares.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CharacterPlacement {
    /// Which character.
    #[schemars(extend("x-link" = ["characters"]))]
    pub id: String,
    /// Metres from the hero's start, as `[x, z]`.
    pub at: [f32; 2],
}

/// A site that a scenario puts down.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SitePlacement {
    /// Which site.
    #[schemars(extend("x-link" = ["sites"]))]
    pub id: String,
    /// Metres from the hero's start, as `[x, z]`.
    pub at: [f32; 2],
}

/// Monsters that a scenario puts down.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Placement {
    /// A monster or a boss, whose altar is then where it is put.
    #[schemars(extend("x-link" = ["bosses", "monsters"]))]
    pub id: String,
    /// Metres from the hero's start, as `[x, z]`.
    #[serde(default)]
    pub at: [f32; 2],
    /// How many; more than one are spread around the place.
    #[serde(default = "number::one_u32", with = "number::Integer::<0, MAX_MONSTERS>")]
    pub count: u32,
    /// Dummies stand still, never attack and lose no HP.
    #[serde(default)]
    pub dummy: bool,
}

impl Default for Placement {
    fn default() -> Self {
        Self { id: String::new(), at: [0.0; 2], count: number::one_u32(), dummy: false }
    }
}

/// What the hero does on one tick.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ScriptedInput {
    /// When, in sixtieths of a second. The first tick is 0.
    #[serde(with = "number::Integer::<0, 1_000_000_000>")]
    pub(crate) tick: Tick,
    /// The way to walk, as `[x, z]`. It holds until the next entry that sets it.
    #[serde(rename = "move")]
    pub(crate) movement: Option<[f32; 2]>,
    /// One press of the dodge button.
    pub(crate) dodge: bool,
    /// One press of the interact control, which uses the character or the site in reach.
    pub(crate) interact: bool,
}

impl Scenario {
    pub fn load(file: &str, bytes: &[u8], content: &Content) -> Result<Self, Vec<Diagnostic>> {
        let mut scenario: Self = read_toml(file, bytes, |it: &Self| it.errors(content))?;
        scenario.inputs.sort_by_key(|input| input.tick);
        Ok(scenario)
    }

    /// Returns each error as the path of the offending value and a message.
    pub(crate) fn errors(&self, content: &Content) -> Vec<(String, String)> {
        let of_grants = grant_errors(&self.give, content).into_iter();
        let mut causes: Vec<_> = of_grants.map(|cause| ("give".into(), cause)).collect();
        let (mut monsters, mut bosses) = (0_u64, 0_u64);
        for (index, placement) in self.monsters.iter().enumerate() {
            match content.monsters.require("monster", &placement.id) {
                Ok(id) if content.monsters[id].is_boss() => bosses += u64::from(placement.count),
                Ok(_) => monsters += u64::from(placement.count),
                Err(cause) => causes.push((format!("monsters.{index}.id"), cause)),
            }
        }
        for (index, placement) in self.sites.iter().enumerate() {
            let unknown = content.sites.require("site", &placement.id).err();
            causes.extend(unknown.map(|cause| (format!("sites.{index}.id"), cause)));
        }
        for (index, placement) in self.characters.iter().enumerate() {
            let unknown = content.characters.require("character", &placement.id).err();
            causes.extend(unknown.map(|cause| (format!("characters.{index}.id"), cause)));
        }
        if self.characters.len() > MAX_CHARACTERS {
            causes.push(("characters".into(), format!("the limit is {MAX_CHARACTERS} characters")));
        }
        if self.sites.len() > super::Site::MAX_PLACED {
            causes
                .push(("sites".into(), format!("the limit is {} sites", super::Site::MAX_PLACED)));
        }
        if monsters > MAX_MONSTERS.into() || bosses > MAX_BOSSES.into() {
            let cause = format!("the limit is {MAX_MONSTERS} monsters and {MAX_BOSSES} bosses");
            causes.push(("monsters".into(), cause));
        }
        causes
    }
}
