//! The Player script, whose node marks the start and then follows the hero.

use super::Artifact;
use fyrox::{
    core::{pool::Handle, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    graph::SceneGraph,
    scene::{base::BaseBuilder, graph::Graph, node::Node, pivot::PivotBuilder},
    script::ScriptTrait,
};
use glam::Vec2;
use gv_rules::run::Run;

/// The hero, who starts at this node and carries it along.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "68e5c1b9-d7a4-42f6-bc83-0f2a6d3e9709")]
#[visit(optional)]
pub struct Player {
    /// Metres around the start that stay free of props.
    #[reflect(min_value = 0.0)]
    pub(crate) exclusion_radius: f32,
}

impl Default for Player {
    fn default() -> Self {
        Self { exclusion_radius: 4.0 }
    }
}

impl Player {
    /// Moves the node to the hero.
    pub(super) fn follow(player: Handle<Node>, run: &Run, hero: Vec2, graph: &mut Graph) {
        super::move_to(&mut graph[player], hero, run.arena());
        Self::add_artifact_nodes(player, run, graph);
    }

    /// Adds a child node for each owned artifact that has none.
    fn add_artifact_nodes(player: Handle<Node>, run: &Run, graph: &mut Graph) {
        let artifacts = &run.content().artifacts;
        for owned in run.artifacts() {
            let mut children = graph[player]
                .children()
                .iter()
                .filter_map(|&it| graph[it].try_get_script::<Artifact>());
            if !children.any(|script| artifacts.find(&script.id) == Some(owned.artifact)) {
                let id = artifacts.name(owned.artifact);
                let node = PivotBuilder::new(
                    BaseBuilder::new().with_name(id).with_script(Artifact::new(id)),
                )
                .build(graph);
                graph.link_nodes(node, player);
            }
        }
    }
}

impl ScriptTrait for Player {}
