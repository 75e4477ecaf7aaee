//! The save format of an attack's owner.

use crate::{
    content::{self, Owner},
    stored::*,
};
use serde::{Deserialize, Serialize};

/// Up to format 2 every owner was an artifact, and was stored as its bare index.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum SavedOwner {
    Index(SavedId<content::Artifact>),
    Tagged(TaggedOwner),
}

stored_enum! {
    enum TaggedOwner for Owner {
        Artifact(id: SavedId<content::Artifact>),
        Mastery(id: SavedId<content::Mastery>),
        Mutation(id: SavedId<content::Mutation>),
        Effect(id: SavedId<content::Effect>),
        Hero(id: SavedId<content::Hero>),
        Item(id: SavedId<content::Item>),
    }
}

impl Stored for SavedOwner {
    type Live = Owner;

    fn store(owner: &Owner) -> Self {
        Self::Tagged(TaggedOwner::store(owner))
    }

    fn load(self, limits: &Limits) -> Result<Owner, OutOfRange> {
        match self {
            Self::Index(artifact) => artifact.load(limits).map(Owner::Artifact),
            Self::Tagged(owner) => owner.load(limits),
        }
    }
}
