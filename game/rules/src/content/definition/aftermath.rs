use super::{Colour, Effect, Monster};
use crate::content::{
    Link,
    load::{Checker, number},
};
use serde::Deserialize;

/// What a pattern leaves where it lands, or a monster where it is killed.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Aftermath {
    /// Monsters that give no score or XP, and leave no brood of their own.
    pub brood: Option<Brood>,
    /// A patch of tagged ground.
    pub puddle: Option<Puddle>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Brood {
    /// By default, more of its own kind.
    pub monster: Option<Link<Monster>>,
    /// How many.
    #[serde(deserialize_with = "number::whole::<1, 64, _>")]
    pub count: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Puddle {
    /// One of the `ground` tags in the rules.
    pub tag: String,
    /// Metres.
    #[serde(deserialize_with = "number::positive_up_to::<30, _>")]
    pub radius: f32,
    /// Seconds.
    pub duration: f32,
}

/// What tagged ground does to whoever stands on it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GroundRule {
    /// As scenes and puddles name it, such as `biome.toxic`.
    pub tag: String,
    /// Put on the hero and on monsters, as far as each effect's own conditions allow.
    pub effects: Vec<Link<Effect>>,
    /// Whether it is drawn as a danger, and bots keep off it.
    #[serde(default)]
    pub harmful: bool,
    /// Of its surface.
    pub colour: Colour,
}

impl Aftermath {
    pub(super) fn check(&mut self, key: &str, check: &mut Checker) {
        if let Some(Brood { monster: Some(monster), .. }) = &mut self.brood {
            check.link(&format!("{key}.brood.monster"), monster);
        }
    }
}
