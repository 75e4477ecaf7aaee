use super::{Artifact, Asset, AssetKind, Look};
use crate::content::{
    Grant, Link, Stats, TagList,
    load::{Checker, Definition, number},
};
use serde::Deserialize;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hero {
    /// In English.
    pub name: String,
    /// In English.
    #[serde(default)]
    pub description: String,
    /// Metres.
    #[serde(deserialize_with = "number::positive")]
    pub radius: f32,
    /// Always among the opening cards.
    pub signature: Option<Link<Artifact>>,
    /// Owned from the start, each written `id` or `id:level`.
    #[serde(default)]
    pub grants: Vec<Grant>,
    /// For the conditions of effects.
    #[serde(default)]
    pub tags: TagList,
    /// At level 1.
    pub stats: Stats,
    /// A square `.png`.
    pub portrait: Option<Asset>,
    /// With the clips `idle`, `move`, `dodge`, `hit` and `death`.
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
        check.asset("portrait", &mut self.portrait, AssetKind::Image);
        self.look.check(check);
    }
}
