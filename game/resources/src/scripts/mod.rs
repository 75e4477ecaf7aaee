//! The scripts that a level author puts on nodes. A field's comment is its tooltip in the editor,
//! and a string field's `tag` is the kind of thing that it names.
//!
//! Fyrox silently drops a script that fails to load, so UUIDs never change, every field is optional
//! in the file, and enums only grow at the end.

mod altar;
mod arena_builder;
mod artifact;
mod boss;
mod fixtures;
mod landscape;
mod placement;
mod player;
mod shape_builder;

pub use altar::Altar;
pub use arena_builder::ArenaBuilder;
pub use artifact::Artifact;
pub use fixtures::{Prop, Site, Trap};
pub use landscape::{Bridge, Water};
pub use placement::{ExclusionZone, Ground, GroundTag, PropScatter, Spawner, SpawnerRole};
pub use player::Player;
pub use shape_builder::{terrain_node, wall_node};

use boss::Boss;
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    engine::SerializationContext,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
    script::ScriptTrait,
};
use glam::Vec2;
use gv_rules::{arena::Arena, run::Run};

pub fn register(context: &SerializationContext) {
    (context.script_constructors)
        .add::<Altar>("Altar")
        .add::<Artifact>("Artifact")
        .add::<Boss>("Boss")
        .add::<Bridge>("Bridge")
        .add::<ExclusionZone>("ExclusionZone")
        .add::<Ground>("Ground")
        .add::<GroundTag>("GroundTag")
        .add::<Player>("Player")
        .add::<PropScatter>("PropScatter")
        .add::<Prop>("Prop")
        .add::<Site>("Site")
        .add::<Spawner>("Spawner")
        .add::<Trap>("Trap")
        .add::<Water>("Water");
}

/// Synchronises the nodes of the Player, Artifact and Boss scripts with a run. `hero` is where the
/// hero is drawn in this frame. The nodes draw nothing, and only move what is attached to them.
pub fn follow_run(run: &Run, hero: Vec2, graph: &mut Graph) {
    Boss::follow(run, graph);
    for player in nodes_with::<Player>(graph) {
        Player::follow(player, run, hero, graph);
    }
    Artifact::remove_lost(run, graph);
}

/// Returns the enabled nodes that have this script.
fn nodes_with<T: ScriptTrait>(graph: &Graph) -> Vec<Handle<Node>> {
    let nodes =
        graph.pair_iter().filter(|(_, it)| it.is_globally_enabled() && it.has_script::<T>());
    nodes.map(|(handle, _)| handle).collect()
}

pub(crate) fn ground_position(node: &Node) -> Vec2 {
    Vec2::new(node.global_position().x, node.global_position().z)
}

/// Moves a node to a point on the ground, along with whatever an author has attached to it.
fn move_to(node: &mut Node, position: Vec2, arena: &Arena) {
    node.local_transform_mut().set_position(on_ground(position, arena));
}

fn on_ground(position: Vec2, arena: &Arena) -> Vector3<f32> {
    Vector3::new(position.x, arena.terrain.surface_height(position), position.y)
}
