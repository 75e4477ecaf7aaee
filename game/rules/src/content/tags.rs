//! Labels on definitions, which conditions test for.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::ops::BitOr;

/// A set of tags: one bit for each name in the content.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tags(pub(super) u128);

impl Tags {
    pub(super) const CAPACITY: usize = u128::BITS as usize;

    pub(crate) fn has_all(self, wanted: Self) -> bool {
        self.0 & wanted.0 == wanted.0
    }

    pub(crate) fn has_any(self, wanted: Self) -> bool {
        self.0 & wanted.0 != 0
    }
}

impl BitOr for Tags {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// Tag names as written in a file, such as `["ranged", "immune.poison"]`.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(transparent)]
#[schemars(inline)]
pub struct TagList {
    pub(super) names: Vec<String>,
    #[serde(skip)]
    pub(crate) set: Tags,
}

impl TagList {
    pub fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    /// The tags in lower case, as they are compared.
    pub fn names(&self) -> impl Iterator<Item = String> {
        self.names.iter().map(|name| super::catalog::normal_id(name))
    }
}
