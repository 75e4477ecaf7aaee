//! Builds the scene that the editor's New arena button starts from.

use super::{Altar, Ground, Player, PropScatter, Spawner, SpawnerRole};
use fyrox::{
    core::{
        algebra::Vector3,
        color::Color,
        pool::Handle,
        visitor::{VisitResult, Visitor},
    },
    graph::SceneGraph,
    scene::{
        EnvironmentLightingSource, Scene, base::BaseBuilder, node::Node, pivot::PivotBuilder,
        transform::TransformBuilder,
    },
    script::ScriptTrait,
};
use std::{f32::consts::TAU, path::Path};

const ALTAR_DISTANCE: f32 = 35.0;

pub struct ArenaBuilder<'a> {
    scene: &'a mut Scene,
    root: Handle<Node>,
}

impl<'a> ArenaBuilder<'a> {
    /// Fills the scene with a playable arena, with a spawner for each role.
    pub fn with_defaults(scene: &'a mut Scene, root: Handle<Node>) -> Self {
        scene.set_skybox(None);
        let options = scene.rendering_options.get_value_mut_and_mark_modified();
        options.environment_lighting_source = EnvironmentLightingSource::AmbientColor;
        // Reflections use the ambient colour without its brightness factor, so a pale colour would
        // turn surfaces grey.
        options.ambient_lighting_color = Color::opaque(50, 50, 50);
        options.environment_lighting_brightness = 14.0;
        options.clear_color = Some(Color::opaque(110, 150, 190));
        let mut builder = Self { scene, root };
        builder.add_node("Ground", [0.0; 2], Ground::default());
        builder.add_node("Props", [0.0; 2], PropScatter::default());
        builder.add_node("Player", [0.0; 2], Player::default());
        for (nth, name) in ["North Altar", "East Altar", "West Altar"].into_iter().enumerate() {
            let (sine, cosine) = (TAU * nth as f32 / 3.0).sin_cos();
            builder.add_node(name, [sine, -cosine].map(|it| it * ALTAR_DISTANCE), Altar::default());
        }
        for (role, from, rate) in [
            (SpawnerRole::Melee, 0.0, 1.2),
            (SpawnerRole::Ranged, 30.0, 0.1),
            (SpawnerRole::Bomber, 45.0, 0.12),
        ] {
            let name = format!("{role:?} Spawner");
            builder.add_node(&name, [0.0; 2], Spawner { role, from, rate, ..Spawner::default() });
        }
        builder
    }

    fn add_node(&mut self, name: &str, [x, z]: [f32; 2], script: impl ScriptTrait) {
        let transform =
            TransformBuilder::new().with_local_position(Vector3::new(x, 0.0, z)).build();
        let base = BaseBuilder::new().with_name(name).with_local_transform(transform);
        let node = PivotBuilder::new(base.with_script(script)).build(&mut self.scene.graph);
        self.scene.graph.link_nodes(node, self.root);
    }

    pub fn save(self, path: &Path) -> VisitResult {
        let mut visitor = Visitor::new();
        self.scene.save("Scene", &mut visitor)?;
        visitor.save_ascii_to_file(path)
    }
}
