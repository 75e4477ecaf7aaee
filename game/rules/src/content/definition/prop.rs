//! The definition of a prop.

use super::{Look, ModelUse};
use crate::content::load::{Checker, Definition, number};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Something that the scatterer or an author places.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Prop {
    /// What players call it, in English.
    pub name: String,
    /// What players read about it, in English.
    #[serde(default)]
    pub description: String,
    /// What it stops.
    #[serde(default)]
    pub collision: Collision,
    /// Metres of ground that it takes at scale 1.
    #[serde(with = "number::PositiveUpTo::<10>")]
    pub radius: f32,
    /// How often it is tried, against the others with its collision; 0 if only authors place it.
    #[serde(default = "number::one")]
    pub(crate) weight: f32,
    /// Metres that it keeps from others with its collision, before the arena's factors.
    #[serde(default = "default_spacing", with = "number::PositiveUpTo::<100>")]
    pub(crate) spacing: f32,
    /// Factors on its size.
    #[serde(default = "unit_scale")]
    pub(crate) scale: Range,
    /// Degrees about the vertical.
    #[serde(default = "full_rotation")]
    pub(crate) rotation: Range,
    /// How far it leans with a slope, from 0 (upright) to 1.
    #[serde(default, with = "number::Fraction")]
    pub alignment: f32,
    /// Whether it also grows on the hills around the arena, and on other ground that is out of reach.
    #[serde(default)]
    pub(crate) on_rim: bool,
    /// Where it appears; everywhere by default.
    #[serde(default)]
    pub arenas: Arenas,
    /// Its mesh and colour.
    #[serde(default)]
    pub look: Look,
}

/// What a prop stops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Collision {
    /// Nothing.
    #[default]
    None,
    /// The hero and the horde. Bosses crush it, unless an author has placed it.
    Small,
    /// Everyone, and shots and beams too.
    Large,
}

/// A value is drawn at random between the two.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Range {
    /// The lowest value.
    pub(crate) min: f32,
    /// The highest value.
    pub(crate) max: f32,
}

fn default_spacing() -> f32 {
    8.0
}

fn unit_scale() -> Range {
    Range { min: 1.0, max: 1.0 }
}

fn full_rotation() -> Range {
    Range { min: 0.0, max: 360.0 }
}

/// Arena ids; none stands for all.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(transparent)]
#[schemars(inline, extend("items" = { "type": "string", "x-link": ["scenes"] }))]
pub struct Arenas {
    ids: Vec<String>,
    /// The arenas whose own files leave the definition out.
    #[serde(skip)]
    excluded: Vec<String>,
}

impl Arenas {
    pub(super) fn is_all(&self) -> bool {
        self.ids.is_empty()
    }

    pub fn first(&self) -> Option<&str> {
        self.ids.first().map(String::as_str)
    }

    pub fn allows(&self, arena: &str) -> bool {
        let is_in = |ids: &[String]| ids.iter().any(|id| id.eq_ignore_ascii_case(arena));
        (self.is_all() || is_in(&self.ids)) && !is_in(&self.excluded)
    }

    pub(super) fn exclude(&mut self, arena: &str) {
        self.excluded.push(arena.into());
    }
}

impl Definition for Prop {
    const FOLDERS: &[&str] = &["props"];
    const NOUN: &str = "prop";

    fn check(&mut self, check: &mut Checker) {
        check.at_most(("scale.min", self.scale.min), ("scale.max", self.scale.max));
        check.at_most(("rotation.min", self.rotation.min), ("rotation.max", self.rotation.max));
        if self.scale.min < 0.1 || self.scale.max > 10.0 {
            check.error("scale", "`scale` must lie between 0.1 and 10");
        }
        self.look.check(&ModelUse::thing(), check);
    }
}
