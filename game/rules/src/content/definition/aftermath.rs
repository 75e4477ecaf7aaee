//! What an attack or a death leaves behind: broods, puddles and tagged ground.

use super::{Colour, Effect, Monster};
use crate::content::{
    Link,
    load::{Checker, number},
};
use schemars::JsonSchema;
use serde::Deserialize;

/// What a pattern leaves where it lands, or a monster where it is killed.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Aftermath {
    /// Monsters that give no score or XP, and leave no brood of their own.
    pub(crate) brood: Option<Brood>,
    /// A patch of tagged ground.
    pub(crate) puddle: Option<Puddle>,
}

/// Monsters that are left behind.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Brood {
    /// What hatches; by default, more of its own kind.
    pub(crate) monster: Option<Link<Monster>>,
    /// How many.
    #[serde(with = "number::Integer::<1, 64>")]
    pub(crate) count: u32,
}

/// Tagged ground that is left behind.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Puddle {
    /// One of the `ground` tags in the rules.
    #[schemars(extend("x-link" = ["ground"]))]
    pub(crate) tag: String,
    /// Metres from its centre to its edge.
    #[serde(with = "number::PositiveUpTo::<30>")]
    pub(crate) radius: f32,
    /// Seconds until it dries up.
    pub(crate) duration: f32,
}

/// What tagged ground does to whoever stands on it.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GroundRule {
    /// As scenes and puddles name it, such as `biome.toxic`.
    pub tag: String,
    /// Put on the hero and on monsters, as far as each effect's own conditions allow.
    #[serde(default)]
    pub(crate) effects: Vec<Link<Effect>>,
    /// Whether it is drawn as a danger, and bots keep off it.
    #[serde(default)]
    pub harmful: bool,
    /// The colour of its surface.
    pub colour: Colour,
    /// Seconds that the hero takes to gain or lose most of a walk's speed on it; 0 for firm ground.
    #[serde(default, with = "number::Real::<true, 5>")]
    pub slide: f32,
}

impl Aftermath {
    pub(super) fn check(&mut self, key: &str, check: &mut Checker) {
        if let Some(Brood { monster: Some(monster), .. }) = &mut self.brood {
            check.link(&format!("{key}.brood.monster"), monster);
        }
    }
}
