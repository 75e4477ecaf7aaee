//! The Artifact script, which stands for one of the hero's artifacts in the scene.

use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    graph::SceneGraph,
    scene::graph::Graph,
    script::ScriptTrait,
};
use gv_rules::{
    content::{self, Grant, Id},
    run::Run,
};

/// One of the hero's artifacts. On a child of the Player, every run in this arena starts with it.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "41a6e9d7-c2b3-4785-9e1f-8d5b0a4c6e07")]
#[visit(optional)]
pub struct Artifact {
    /// The name of its file in content/artifacts, without .toml.
    #[reflect(tag = "artifacts")]
    pub(crate) id: String,
    /// The level at which it is granted.
    #[reflect(min_value = 1.0)]
    pub(crate) level: u32,
}

impl Default for Artifact {
    fn default() -> Self {
        Self::new("")
    }
}

impl Artifact {
    pub fn new(id: &str) -> Self {
        Self { id: id.into(), level: 1 }
    }

    pub(crate) fn grant(&self) -> Grant {
        Grant { id: self.id.clone(), level: self.level }
    }

    /// Removes the node of each artifact that the hero doesn't have, once its last shot has ended.
    pub(super) fn remove_lost(run: &Run, graph: &mut Graph) {
        for node in super::nodes_with::<Self>(graph) {
            // The node may have been removed with its parent.
            let script = graph.try_get_node(node).ok().and_then(|it| it.try_get_script::<Self>());
            let Some(script) = script else { continue };
            if !run.content().artifacts.find(&script.id).is_some_and(|it| is_in_play(it, run)) {
                graph.remove_node(node);
            }
        }
    }
}

impl ScriptTrait for Artifact {}

/// Whether the hero has an artifact, or one of its shots is still under way.
fn is_in_play(artifact: Id<content::Artifact>, run: &Run) -> bool {
    run.artifacts().iter().any(|owned| owned.artifact == artifact)
        || run.shots().iter().any(|shot| {
            shot.source.owner.artifact(run.content()) == Some(artifact) && !run.is_over()
        })
}
