//! The building blocks of the save format.
//!
//! A value is never read from a file straight into the simulation's types. It is read into its
//! stored form, whose type states its valid range, and [`Stored::load`] checks that range. The
//! formats themselves are in `run/state/format`, `bot/format.rs` and `replay/origin.rs`.

mod containers;
mod macros;
mod values;

pub(crate) use containers::*;
pub(crate) use macros::{stored_enum, stored_struct};
pub(crate) use values::*;

use crate::{content::Content, time::Tick};
use serde::{Serialize, de::DeserializeOwned};
use std::fmt;

/// The form in which a file holds a value of the simulation.
pub(crate) trait Stored: Serialize + DeserializeOwned {
    /// The type that the simulation uses.
    type Live;

    fn store(live: &Self::Live) -> Self;

    fn load(self, limits: &Limits) -> Result<Self::Live, OutOfRange>;
}

/// What the valid range of a stored value may depend on.
pub(crate) struct Limits<'a> {
    pub(crate) content: &'a Content,
    /// The tick at which the run was saved.
    pub(crate) now: Tick,
}

/// A stored value that no run could have held.
#[derive(Default)]
pub(crate) struct OutOfRange {
    /// The fields that lead to the value, the innermost first.
    path: Vec<&'static str>,
}

impl OutOfRange {
    pub(crate) fn within(mut self, field: &'static str) -> Self {
        self.path.push(field);
        self
    }
}

impl fmt::Display for OutOfRange {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let path = Vec::from_iter(self.path.iter().rev().copied()).join(".");
        write!(formatter, "`{path}` is out of range")
    }
}
