//! Definitions by id, and references between them.

use super::{load::Definition, suggestion};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer};
use std::{borrow::Cow, fmt, marker::PhantomData, ops::Index};

/// A definition's index in its [`Catalog`].
pub struct Id<T>(u16, PhantomData<fn() -> T>);

impl<T> Id<T> {
    pub(super) fn new(index: usize) -> Self {
        Self(index as u16, PhantomData)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

// These are written by hand, since a derive would require the same traits of `T`.
impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "#{}", self.0)
    }
}

/// Another definition's id as written in a file. Loading resolves it.
#[derive(Debug)]
pub struct Link<T> {
    pub(super) name: String,
    pub(super) id: Id<T>,
}

impl<T> Clone for Link<T> {
    fn clone(&self) -> Self {
        Self { name: self.name.clone(), id: self.id }
    }
}

impl<T> Link<T> {
    pub fn id(&self) -> Id<T> {
        self.id
    }
}

impl<'de, T> Deserialize<'de> for Link<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self { name: normal_id(&String::deserialize(deserializer)?), id: Id::new(0) })
    }
}

impl<T: Definition> JsonSchema for Link<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("Link to {}", T::NOUN).into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "x-link": T::FOLDERS })
    }
}

/// Normalises an id. Ids are case-insensitive, as file names are on most desktops.
pub(super) fn normal_id(written: &str) -> String {
    written.trim().to_lowercase()
}

/// The definitions of one kind, in the order of their ids.
#[derive(Debug)]
pub struct Catalog<T> {
    pub(super) entries: Vec<(String, T)>,
}

impl<T> Catalog<T> {
    pub fn find(&self, id: &str) -> Option<Id<T>> {
        let id = normal_id(id);
        self.names().position(|name| name == id).map(Id::new)
    }

    /// Returns the definition with this id, which must be in lower case already.
    pub fn get(&self, id: &str) -> Option<&T> {
        let index = self.entries.binary_search_by(|(name, _)| name.as_str().cmp(id)).ok()?;
        Some(&self.entries[index].1)
    }

    /// Like [`find`](Self::find), but fails with a message for the user that names the `noun`.
    pub fn require(&self, noun: &str, id: &str) -> Result<Id<T>, String> {
        self.find(id)
            .ok_or_else(|| format!("there is no {noun} `{id}`{}", suggestion(id, self.names())))
    }

    /// The id of the definition at this index, if there is one.
    pub(crate) fn id_at(&self, index: usize) -> Option<Id<T>> {
        (index < self.entries.len()).then(|| Id::new(index))
    }

    pub(super) fn linked_mut(&mut self, links: &[Link<T>]) -> impl Iterator<Item = &mut T> {
        let is_linked = |name: &String| links.iter().any(|link| link.name == *name);
        self.entries.iter_mut().filter(move |(name, _)| is_linked(name)).map(|(_, entry)| entry)
    }

    /// Returns the id as files and commands spell it.
    pub fn name(&self, id: Id<T>) -> &str {
        &self.entries[id.index()].0
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|(name, _)| name.as_str())
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Id<T>, &T)> + Clone {
        self.entries.iter().enumerate().map(|(index, (_, entry))| (Id::new(index), entry))
    }
}

impl<T> Index<Id<T>> for Catalog<T> {
    type Output = T;

    fn index(&self, id: Id<T>) -> &T {
        &self.entries[id.index()].1
    }
}
