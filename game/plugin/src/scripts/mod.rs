//! The scripts that a level author puts on nodes. A field's comment is its tooltip in the editor,
//! and a text's `tag` is the kind of thing that it names.
//!
//! A script that fails to load is dropped without a word, so UUIDs never change, every field is
//! optional in the file, and enums only grow at the end.

mod altar;
mod artifact;
mod boss;
mod placement;
mod player;
mod sketch;

pub use altar::Altar;
pub use artifact::Artifact;
pub(crate) use boss::{Boss, summon_bosses};
pub use placement::{ExclusionZone, Ground, GroundTag, PropScatter, Spawner, SpawnerRole};
pub use player::Player;
pub use sketch::Sketch;

use crate::{game::GamePlugin, view::Stage};
use fyrox::{
    core::algebra::Vector3, engine::SerializationContext, scene::node::Node, script::PluginsRefMut,
};
use glam::Vec2;

pub(crate) fn register(context: &SerializationContext) {
    (context.script_constructors)
        .add::<Altar>("Altar")
        .add::<Artifact>("Artifact")
        .add::<Boss>("Boss")
        .add::<ExclusionZone>("ExclusionZone")
        .add::<Ground>("Ground")
        .add::<GroundTag>("GroundTag")
        .add::<Player>("Player")
        .add::<PropScatter>("PropScatter")
        .add::<Spawner>("Spawner");
}

/// This frame's run and canvas; `None` where no game is being played.
fn stage<'a>(plugins: &'a mut PluginsRefMut) -> Option<Stage<'a>> {
    plugins.get_mut::<GamePlugin>().stage()
}

/// Keeps a node where its owner is, for whatever an author has attached to it.
fn carry(node: &mut Node, position: Vec2) {
    node.local_transform_mut().set_position(Vector3::new(position.x, 0.0, position.y));
}
