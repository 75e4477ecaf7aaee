//! The definition of an artifact, with its slot, grade and recipe.

use super::{Asset, AssetKind, Attack};
use crate::content::{
    Link, Modifier, TagList,
    load::{Checker, Definition, number},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The spirit of an animal: a list of attacks and stat modifiers.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Artifact {
    /// What players call it, in English.
    pub name: String,
    /// The text of its card, in English. `{damage}` and the like quote live values.
    #[serde(default)]
    pub description: String,
    /// Which of the hero's slots it takes.
    #[serde(default)]
    pub slot: Slot,
    /// How it is offered.
    #[serde(default)]
    pub grade: Grade,
    /// Its picture in menus: a square `.png`.
    #[schemars(extend("x-asset" = AssetKind::Image))]
    pub icon: Option<Asset>,
    /// Played when its card is taken, in place of the usual sound.
    #[schemars(extend("x-asset" = AssetKind::Sound))]
    pub sound: Option<Asset>,
    /// What it is about, such as `burn`. Conditions, offers and bots go by these.
    #[serde(default)]
    pub tags: TagList,
    /// What a combo is made from.
    #[serde(default)]
    pub recipe: Vec<Ingredient>,
    /// The charges that its gauge holds; 0 for no gauge.
    #[serde(default, with = "number::Integer::<0, 100>")]
    pub gauge: u32,
    /// What it does by itself.
    #[serde(default)]
    pub attacks: Vec<Attack>,
    /// What it changes about the hero while owned.
    #[serde(default)]
    pub(crate) modifiers: Vec<Modifier>,
}

/// The hero's two rows of artifacts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    /// It fights, and can open a run.
    #[default]
    Attack,
    /// It supports.
    Passive,
}

/// How often an artifact is offered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    /// Offered as often as any.
    #[default]
    Normal,
    /// Offered less often, by the rules' `rare_weight`.
    Rare,
    /// Offered only while its recipe is met.
    Combo,
}

/// One artifact that a combo needs.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Ingredient {
    /// What is needed. An attack artifact is used up; a passive stays.
    pub artifact: Link<Artifact>,
    /// The lowest level that will do.
    #[serde(default = "number::one_u32", with = "number::Integer::<1, 100>")]
    pub level: u32,
}

impl Artifact {
    pub(crate) fn can_open_a_run(&self) -> bool {
        self.slot == Slot::Attack && self.grade != Grade::Combo
    }
}

impl Definition for Artifact {
    const FOLDERS: &[&str] = &["artifacts"];
    const NOUN: &str = "artifact";

    fn check(&mut self, check: &mut Checker) {
        check.limit_levels(self.grade == Grade::Combo);
        check.asset("icon", &mut self.icon, AssetKind::Image);
        check.asset("sound", &mut self.sound, AssetKind::Sound);
        check.modifiers(&mut self.modifiers);
        check
            .each("recipe", &mut self.recipe, |it, check| check.link("artifact", &mut it.artifact));
        if (self.grade == Grade::Combo) == self.recipe.is_empty() && !check.is_invalid("recipe") {
            check.error("grade", "a combo needs a recipe, and only a combo may have one");
        }
        if self.grade == Grade::Combo && self.slot == Slot::Passive {
            check.error("slot", "a combo takes an attack slot");
        }
        check.tags("tags", &mut self.tags);
        Attack::check_all(&mut self.attacks, Self::NOUN, self.gauge, check);
    }
}
