use crate::view::BossView;
use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    graph::SceneGraph,
    plugin::error::GameResult,
    scene::{base::BaseBuilder, graph::Graph, pivot::PivotBuilder},
    script::{ScriptContext, ScriptTrait},
};
use gv_rules::run::Run;

/// A living boss, whose animation and telegraphs it shows. The game adds one when a boss rises.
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
    #[visit(skip)]
    #[reflect(hidden)]
    view: BossView,
}

/// Gives each boss that has none a node.
pub(crate) fn summon_bosses(run: &Run, graph: &mut Graph) {
    for boss in run.bosses() {
        let serial = Some(boss.serial);
        if !graph
            .linear_iter()
            .filter_map(|node| node.try_get_script::<Boss>())
            .any(|it| it.serial == serial)
        {
            let id = run.content().monsters.name(boss.kind);
            let script = Boss { id: id.into(), serial, view: BossView::default() };
            PivotBuilder::new(BaseBuilder::new().with_name(id).with_script(script)).build(graph);
        }
    }
}

impl ScriptTrait for Boss {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some(mut stage) = super::stage(&mut context.plugins) else { return Ok(()) };
        match stage.run.bosses().find(|boss| Some(boss.serial) == self.serial) {
            Some(boss) => {
                super::carry(&mut context.scene.graph[context.handle], boss.position);
                self.view.draw(boss, &mut stage);
            }
            None => context.scene.graph.remove_node(context.handle),
        }
        Ok(())
    }
}
