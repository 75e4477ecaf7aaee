//! The Boss script, whose node follows a living boss.

use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    graph::SceneGraph,
    scene::{base::BaseBuilder, graph::Graph, node::Node, pivot::PivotBuilder},
    script::ScriptTrait,
};
use gv_rules::run::Run;

/// A living boss, which carries this node along. The game adds one when a boss rises.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c7d20f64-8b19-4a3e-a572-6e4f9b1d8c08")]
#[visit(optional)]
pub(crate) struct Boss {
    /// The name of its file in content/bosses, without .toml.
    #[reflect(read_only)]
    id: String,
    /// Which of the run's monsters it is.
    #[visit(skip)]
    #[reflect(hidden)]
    serial: Option<u32>,
}

impl Boss {
    /// Keeps one node at the place of each living boss.
    pub(super) fn follow(run: &Run, graph: &mut Graph) {
        let serial_of = |node: &Node| node.try_get_script::<Self>()?.serial;
        for boss in run.bosses() {
            let serial = Some(boss.serial);
            if !graph.linear_iter().any(|node| serial_of(node) == serial) {
                let id = run.content().monsters.name(boss.kind);
                let base =
                    BaseBuilder::new().with_name(id).with_script(Self { id: id.into(), serial });
                PivotBuilder::new(base).build(graph);
            }
        }
        for handle in super::nodes_with::<Self>(graph) {
            // The node may have been removed with its parent.
            let Ok(node) = graph.try_get_node_mut(handle) else { continue };
            match run.bosses().find(|boss| Some(boss.serial) == serial_of(node)) {
                Some(boss) => super::move_to(node, boss.position, run.arena()),
                None => graph.remove_node(handle),
            }
        }
    }
}

impl ScriptTrait for Boss {}
