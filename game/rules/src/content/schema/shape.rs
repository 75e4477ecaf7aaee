//! A schema in the few forms that content takes, with fields in the order of their definition.

use crate::content::AssetKind;
use serde_json::Value;

#[derive(Clone, Debug)]
pub enum Shape {
    Flag,
    Number(Number),
    /// A number, or this table, whose first field is that number.
    Growth(Table),
    Text(Text),
    List {
        item: Box<Shape>,
        /// Where it is fixed, as for a position.
        length: Option<usize>,
    },
    Table(Table),
    Choice(Choice),
    /// None of these: any TOML value.
    Other,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Number {
    pub is_whole: bool,
    pub least: Option<f64>,
    pub most: Option<f64>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Text {
    Plain,
    Colour,
    /// An artifact's id, perhaps with a level.
    Grant,
    /// An id of one of these kinds. `scenes` stands for arenas, and `ground` for the rules' tags.
    Link(Vec<String>),
    Asset(AssetKind),
}

#[derive(Clone, Debug, Default)]
pub struct Table {
    /// Empty for the fields of a variant.
    pub name: String,
    pub help: String,
    pub fields: Vec<Field>,
}

#[derive(Clone, Debug)]
pub struct Field {
    pub key: String,
    /// Its meaning and unit.
    pub help: String,
    pub is_required: bool,
    /// What holds when it is left out, where that is a value.
    pub default: Option<Value>,
    pub shape: Shape,
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub name: String,
    pub(crate) help: String,
    pub variants: Vec<Variant>,
}

/// Written `"key"`, or with a payload `{ key = payload }`.
#[derive(Clone, Debug)]
pub struct Variant {
    pub key: String,
    pub help: String,
    pub payload: Option<Shape>,
}

impl Number {
    /// Such as "whole number, 1 to 64".
    pub fn in_words(&self) -> String {
        let noun = if self.is_whole { "whole number" } else { "number" };
        match (self.least, self.most) {
            (Some(least), Some(most)) => format!("{noun}, {least} to {most}"),
            (Some(least), None) => format!("{noun}, from {least}"),
            (None, _) => format!("{noun} of any sign"),
        }
    }
}
