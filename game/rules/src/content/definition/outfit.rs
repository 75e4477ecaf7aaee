//! The definition of an outfit.

use super::{Asset, AssetKind, Hero, Look, ModelUse};
use crate::content::{
    Link,
    load::{Checker, Definition, number},
};
use schemars::JsonSchema;
use serde::Deserialize;

/// Another look for a hero. It changes nothing in play.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Outfit {
    /// What players call it, in English.
    pub name: String,
    /// What players read about it, in English.
    #[serde(default)]
    pub description: String,
    /// Who wears it.
    pub hero: Link<Hero>,
    /// Banked gold that buys it; 0 if it is free, or opened by a feat.
    #[serde(default, with = "number::Integer::<0, 1_000_000>")]
    pub price: u32,
    /// Its model, with the clips of a hero.
    pub look: Look,
    /// The hero wearing it, at full length: a square `.png`.
    #[schemars(extend("x-asset" = AssetKind::Image))]
    pub figure: Option<Asset>,
    /// The same after a death.
    #[schemars(extend("x-asset" = AssetKind::Image))]
    pub fallen_figure: Option<Asset>,
}

impl Definition for Outfit {
    const FOLDERS: &[&str] = &["outfits"];
    const NOUN: &str = "outfit";

    fn check(&mut self, check: &mut Checker) {
        check.link("hero", &mut self.hero);
        self.look.check(&ModelUse::hero(), check);
        check.asset("figure", &mut self.figure, AssetKind::Image);
        check.asset("fallen_figure", &mut self.fallen_figure, AssetKind::Image);
    }
}
