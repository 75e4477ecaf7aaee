//! The kinds of TOML file. The loader, the schemas, the reference and the editor all go by this list.

use super::{
    Artifact, Effect, Hero, Item, Mode, Monster, Prop, Race, Rules, Scenario, Surge, Trial,
};

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::DeserializeOwned;
use serde_json::Value;

#[derive(Clone, Copy, Debug)]
pub struct Kind {
    /// For a definition, its folder under `content/`.
    pub name: &'static str,
    pub(super) describe: fn(SchemaGenerator) -> Schema,
    /// What serde has against a file of this kind.
    pub(super) complaint: fn(Value) -> Option<String>,
}

impl Kind {
    pub const DEFINITIONS: &[Self] = &[
        Self::of::<Artifact>("artifacts"),
        Self::of::<Monster>("monsters"),
        Self::of::<Monster>("bosses"),
        Self::of::<Hero>("heroes"),
        Self::of::<Effect>("effects"),
        Self::of::<Surge>("events"),
        Self::of::<Item>("items"),
        Self::of::<Mode>("modes"),
        Self::of::<Prop>("props"),
        Self::of::<Race>("races"),
        Self::of::<Trial>("trials"),
    ];
    pub const RULES: Self = Self::of::<Rules>("rules");
    pub(crate) const SCENARIOS: Self = Self::of::<Scenario>("scenarios");

    pub fn all() -> impl Iterator<Item = Self> {
        Self::DEFINITIONS.iter().copied().chain([Self::RULES, Self::SCENARIOS])
    }

    /// Where its files lie, with `*` for an id.
    pub fn pattern(self) -> String {
        match self.name {
            "rules" => "content/rules.toml".into(),
            "scenarios" => "scenarios/*.toml".into(),
            folder => format!("content/{folder}/*.toml"),
        }
    }

    const fn of<T: JsonSchema + DeserializeOwned>(name: &'static str) -> Self {
        Self {
            name,
            describe: SchemaGenerator::into_root_schema_for::<T>,
            complaint: |file| T::deserialize(file).err().map(|error| error.to_string()),
        }
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
