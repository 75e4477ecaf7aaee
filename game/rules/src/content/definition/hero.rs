//! The definition of a hero.

use super::{Artifact, Asset, AssetKind, Look};
use crate::content::{
    Grant, Link, Stats, TagList,
    load::{Checker, Definition, number},
};
use schemars::JsonSchema;
use serde::Deserialize;

/// Someone to play as.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Hero {
    /// What players call it, in English.
    pub name: String,
    /// What players read about it, in English.
    #[serde(default)]
    pub description: String,
    /// Metres from its body's centre to its edge.
    #[serde(with = "number::Positive")]
    pub radius: f32,
    /// Banked gold that unlocks it. At 0 it is there from the start.
    #[serde(default, with = "number::Integer::<0, 1_000_000>")]
    pub price: u32,
    /// An artifact that is always among the opening cards.
    pub signature: Option<Link<Artifact>>,
    /// Owned from the start, each written `id` or `id:level`.
    #[serde(default)]
    pub(crate) grants: Vec<Grant>,
    /// Its tags, for the conditions of effects.
    #[serde(default)]
    pub(crate) tags: TagList,
    /// Its numbers at level 1.
    pub stats: Stats,
    /// Its picture in menus: a square `.png`.
    #[schemars(extend("x-asset" = AssetKind::Image))]
    pub icon: Option<Asset>,
    /// Its model, with the clips `idle`, `move`, `dodge`, `hit` and `death`.
    #[serde(default)]
    pub look: Look,
}

impl Definition for Hero {
    const FOLDERS: &[&str] = &["heroes"];
    const NOUN: &str = "hero";

    fn check(&mut self, check: &mut Checker) {
        if let Some(signature) = &mut self.signature {
            check.link("signature", signature);
        }
        check.tags("tags", &mut self.tags);
        check.asset("icon", &mut self.icon, AssetKind::Image);
        self.look.check(check);
    }
}
