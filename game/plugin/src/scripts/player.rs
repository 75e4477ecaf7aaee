use super::Artifact;
use crate::{
    input::Controls,
    view::{Camera, HeroView},
};
use fyrox::{
    core::{pool::Handle, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    graph::SceneGraph,
    plugin::error::GameResult,
    scene::{base::BaseBuilder, graph::Graph, node::Node, pivot::PivotBuilder},
    script::{ScriptContext, ScriptTrait},
};
use gv_rules::run::{Input, Run};

/// The hero, who starts at this node and carries it along.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "68e5c1b9-d7a4-42f6-bc83-0f2a6d3e9709")]
#[visit(optional)]
pub struct Player {
    /// Metres around the start that stay free of props.
    #[reflect(min_value = 0.0)]
    pub(crate) exclusion_radius: f32,
    #[visit(skip)]
    #[reflect(hidden)]
    view: HeroView,
}

impl Default for Player {
    fn default() -> Self {
        Self { exclusion_radius: 4.0, view: HeroView::default() }
    }
}

impl Player {
    /// Turns the controls into one tick's input. A press of dodge is used up by it.
    pub(crate) fn input(controls: &mut Controls, camera: &Camera, run: &Run) -> Input {
        let toward = |pointer| camera.ground_at(pointer) - run.hero().position;
        Input {
            movement: controls.leading_pointer().map_or(controls.movement(), toward),
            aim: controls.aim_stick().or(controls.aiming_pointer().map(toward)),
            dodge: controls.take_dodge(),
        }
    }

    /// Gives each owned artifact that has none a child node.
    fn equip(player: Handle<Node>, run: &Run, graph: &mut Graph) {
        let artifacts = &run.content().artifacts;
        for owned in run.artifacts() {
            let mut carried = graph[player]
                .children()
                .iter()
                .filter_map(|&it| graph[it].try_get_script::<Artifact>());
            if !carried.any(|script| artifacts.find(&script.id) == Some(owned.artifact)) {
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

impl ScriptTrait for Player {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        if let Some(mut stage) = super::stage(&mut context.plugins) {
            super::carry(&mut context.scene.graph[context.handle], stage.hero_position());
            Self::equip(context.handle, stage.run, &mut context.scene.graph);
            self.view.draw(&mut stage);
        }
        Ok(())
    }
}
