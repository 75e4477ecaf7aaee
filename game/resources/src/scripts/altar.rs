//! The Altar script, which marks where bosses spawn.

use super::{ground_position, on_ground};
use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    graph::SceneGraph,
    scene::{base::BaseBuilder, graph::Graph, pivot::PivotBuilder, transform::TransformBuilder},
    script::ScriptTrait,
};
use gv_rules::arena::Arena;

/// A place where bosses rise.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "9f3b7a12-58ce-4e94-b06d-3a7c1e8d2b06")]
#[visit(optional)]
pub struct Altar {
    /// Metres around it that stay free of props.
    #[reflect(min_value = 0.0)]
    pub(crate) exclusion_radius: f32,
}

impl Default for Altar {
    fn default() -> Self {
        Self { exclusion_radius: 12.0 }
    }
}

impl Altar {
    /// Disables the scene's altars that the arena lacks, and adds those that the scene lacks.
    pub fn match_arena(arena: &Arena, graph: &mut Graph) {
        let mut missing = arena.altars.clone();
        for node in graph.linear_iter_mut().filter(|node| node.has_script::<Self>()) {
            let found = missing.iter().position(|&altar| altar == ground_position(node));
            node.set_enabled(found.map(|index| missing.swap_remove(index)).is_some());
        }
        for altar in missing {
            let transform = TransformBuilder::new().with_local_position(on_ground(altar, arena));
            let base =
                BaseBuilder::new().with_name("Altar").with_local_transform(transform.build());
            PivotBuilder::new(base.with_script(Self::default())).build(graph);
        }
        graph.update_hierarchical_data();
    }
}

impl ScriptTrait for Altar {}
