use crate::view::ArtifactView;
use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    graph::SceneGraph,
    plugin::error::GameResult,
    script::{ScriptContext, ScriptTrait},
};
use gv_rules::content::Grant;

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
    #[visit(skip)]
    #[reflect(hidden)]
    view: ArtifactView,
}

impl Default for Artifact {
    fn default() -> Self {
        Self::new("")
    }
}

impl Artifact {
    pub fn new(id: &str) -> Self {
        Self { id: id.into(), level: 1, view: ArtifactView::default() }
    }

    pub(crate) fn grant(&self) -> Grant {
        Grant { artifact: self.id.clone(), level: self.level }
    }
}

impl ScriptTrait for Artifact {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some(mut stage) = super::stage(&mut context.plugins) else { return Ok(()) };
        let artifact = stage.run.content().artifacts.find(&self.id);
        if !artifact.is_some_and(|artifact| self.view.draw(artifact, &mut stage)) {
            context.scene.graph.remove_node(context.handle);
        }
        Ok(())
    }
}
