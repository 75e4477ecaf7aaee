//! The kinds of TOML file. The loader, the schemas, the reference and the editor all use this list.

use super::{
    ArenaTheme, Artifact, Character, Contract, Effect, Feat, Hero, Item, Mastery, MinuteEvent,
    Mode, Monster, Mutation, Outfit, Prop, Race, Rules, Scenario, Site, Trap, Trial,
    schema::{self, Table},
};
use schemars::JsonSchema;
use serde_json::Value;
use std::sync::Arc;

#[derive(Clone, Copy, Debug)]
pub struct Kind {
    /// For a definition, its folder under `content/`.
    pub name: &'static str,
    schema: fn() -> Value,
    table: fn() -> Arc<Table>,
}

impl Kind {
    pub const DEFINITIONS: &[Self] = &[
        Self::of::<Artifact>("artifacts"),
        Self::of::<Mastery>("masteries"),
        Self::of::<Mutation>("mutations"),
        Self::of::<Monster>("monsters"),
        Self::of::<Monster>("bosses"),
        Self::of::<Hero>("heroes"),
        Self::of::<Effect>("effects"),
        Self::of::<MinuteEvent>("events"),
        Self::of::<Item>("items"),
        Self::of::<Mode>("modes"),
        Self::of::<Prop>("props"),
        Self::of::<Race>("races"),
        Self::of::<Trial>("trials"),
        Self::of::<ArenaTheme>("arenas"),
        Self::of::<Site>("sites"),
        Self::of::<Trap>("traps"),
        Self::of::<Character>("characters"),
        Self::of::<Contract>("contracts"),
        Self::of::<Feat>("feats"),
        Self::of::<Outfit>("outfits"),
    ];
    pub const RULES: Self = Self::of::<Rules>("rules");
    pub(crate) const SCENARIOS: Self = Self::of::<Scenario>("scenarios");

    pub fn all() -> impl Iterator<Item = Self> {
        Self::DEFINITIONS.iter().copied().chain([Self::RULES, Self::SCENARIOS])
    }

    /// Returns the glob pattern of this kind's files, with `*` for an id.
    pub fn pattern(self) -> String {
        match self.name {
            "rules" => "content/rules.toml".into(),
            "scenarios" => "scenarios/*.toml".into(),
            folder => format!("content/{folder}/*.toml"),
        }
    }

    /// Returns the JSON Schema. `x-link` lists the kinds that an id may name, and `x-asset` gives a
    /// file's type.
    pub fn schema(self) -> Value {
        (self.schema)()
    }

    /// Returns the schema as a tree of [`Shape`](schema::Shape)s.
    pub fn table(self) -> Table {
        Table::clone(&(self.table)())
    }

    const fn of<T: JsonSchema + 'static>(name: &'static str) -> Self {
        Self { name, schema: schema::json_schema::<T>, table: schema::root_table::<T> }
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
