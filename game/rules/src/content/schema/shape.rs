//! A schema reduced to the few forms that content takes, with fields in declaration order.

use crate::content::AssetKind;
use serde_json::Value;

#[derive(Clone, Debug)]
pub enum Shape {
    Bool,
    Number(Number),
    /// A number, or this table, whose first field is that number.
    Growth(Table),
    Text(Text),
    List {
        item: Box<Shape>,
        /// The length, if it is fixed, as that of a position is.
        length: Option<usize>,
    },
    Table(Table),
    Enum(Choice),
    /// Any TOML value. This stands for a schema that has none of the other forms.
    Any,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Number {
    pub is_integer: bool,
    pub min: Option<f64>,
    pub max: Option<f64>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Text {
    Plain,
    Colour,
    /// The id of an artifact, perhaps with a level, or of a mastery or a mutation.
    Grant,
    /// An id of one of these kinds. `scenes` stands for arenas, and `ground` for the rules' tags.
    Link(Vec<String>),
    Asset(AssetKind),
}

#[derive(Clone, Debug, Default)]
pub struct Table {
    /// The name of the Rust type. It is empty for the fields of a variant.
    pub name: String,
    pub help: String,
    pub fields: Vec<Field>,
    /// Whether it is a struct, whose fields have an order, as opposed to a map.
    pub(crate) is_struct: bool,
    pub(crate) allows_unknown_keys: bool,
}

#[derive(Clone, Debug)]
pub struct Field {
    pub key: String,
    /// The field's doc comment, which gives its meaning and unit.
    pub help: String,
    pub is_required: bool,
    /// The value that is used when the key is left out, if there is one.
    pub default: Option<Value>,
    pub shape: Shape,
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub name: String,
    pub(crate) help: String,
    pub variants: Vec<Variant>,
}

/// One option of a [`Choice`]. It is written `"key"`, or `{ key = payload }` if it has a payload.
#[derive(Clone, Debug)]
pub struct Variant {
    pub key: String,
    pub help: String,
    pub payload: Option<Shape>,
}

impl Number {
    /// Describes the range, for example as "whole number, 1 to 64".
    pub fn describe(&self) -> String {
        let noun = if self.is_integer { "whole number" } else { "number" };
        match (self.min, self.max) {
            (Some(min), Some(max)) => format!("{noun}, {min} to {max}"),
            (Some(min), None) => format!("{noun}, from {min}"),
            (None, _) => format!("{noun} of any sign"),
        }
    }
}
