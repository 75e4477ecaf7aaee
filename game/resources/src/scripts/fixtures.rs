//! The scripts that place a prop, a site or a trap by hand.

use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    script::ScriptTrait,
};

/// A prop that stands here with every seed, turned and scaled as its node is.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "3b6e9c04-7d5a-4f81-a0c7-64f1e2b8d90d")]
#[visit(optional)]
pub struct Prop {
    /// The name of its file in content/props, without .toml.
    #[reflect(tag = "props")]
    pub id: String,
}

impl ScriptTrait for Prop {}

/// A site that stands here with every seed, beside those that are scattered.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "f19a4d72-2e83-46c5-b7d4-0c5a8e6f310e")]
#[visit(optional)]
pub struct Site {
    /// The name of its file in content/sites, without .toml.
    #[reflect(tag = "sites")]
    pub id: String,
}

impl ScriptTrait for Site {}

/// A trap, which strikes whoever stands on it, again and again.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6c2f8b95-e017-4a3d-95be-d7394a1c820f")]
#[visit(optional)]
pub struct Trap {
    /// The name of its file in content/traps, without .toml.
    #[reflect(tag = "traps")]
    pub id: String,
}

impl ScriptTrait for Trap {}
