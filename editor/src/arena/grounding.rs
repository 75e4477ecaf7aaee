//! Puts the nodes that FyroxEd's own tools add on the ground. FyroxEd knows only meshes and the plane
//! at zero, and would leave them in the air or inside a hill.

use super::viewport::ground_under;
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        pool::Handle,
    },
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use fyroxed_base::{Editor, scene::GameScene};
use glam::Vec2;
use gv_rules::terrain::Terrain;

const TOLERANCE: f32 = 0.01;

/// A node that was made in the air, and where it was put. Redo makes it in the air again.
struct Landing {
    node: Handle<Node>,
    from: Vector3<f32>,
    to: Vector3<f32>,
}

#[derive(Default)]
pub(super) struct Grounding(Vec<Landing>);

impl Grounding {
    pub(super) fn update(&mut self, terrain: &Terrain, editor: &mut Editor) {
        let entry = editor.scenes.current_scene_entry_ref();
        let Some(open) = entry.controller.downcast_ref::<GameScene>() else { return };
        let ui = editor.engine.user_interfaces.first();
        let cursor = ui.cursor_position() - editor.scene_viewer.frame_bounds(ui).position;
        let (graph, camera) =
            (&mut editor.engine.scenes[open.scene].graph, &open.camera_controller);
        graph.update_hierarchical_data();
        let on_ground = |at: Vec2| Vector3::new(at.x, terrain.surface_height(at), at.y);
        let under = |pixel: Vector2<f32>, graph: &Graph| {
            ground_under(pixel, camera, graph, terrain).map(on_ground)
        };

        if let Some(dragged) = &open.preview_instance
            && let Some(place) = under(cursor, graph)
        {
            move_to(dragged.instance, place, graph);
        }
        // The Create menu puts a node just in front of the camera, and selects it.
        let from = camera.placement_position(graph, Handle::NONE);
        let selected = entry.selection.as_graph().into_iter().flat_map(|it| it.nodes());
        for &node in selected.filter(|&&node| is_at(node, from, graph)) {
            let below = on_ground(Vec2::new(from.x, from.z));
            let to = under(camera.screen_size / 2.0, graph).unwrap_or(below);
            self.0.retain(|it| it.node != node);
            self.0.push(Landing { node, from, to });
        }
        for landing in &self.0 {
            if is_at(landing.node, landing.from, graph) {
                move_to(landing.node, landing.to, graph);
            }
        }
    }
}

fn is_at(node: Handle<Node>, place: Vector3<f32>, graph: &Graph) -> bool {
    graph.try_get_node(node).is_ok_and(|node| (node.global_position() - place).norm() < TOLERANCE)
}

fn move_to(node: Handle<Node>, place: Vector3<f32>, graph: &mut Graph) {
    let to_local = graph[graph[node].parent()].global_transform().try_inverse().unwrap_or_default();
    graph[node].local_transform_mut().set_position(to_local.transform_point(&place.into()).coords);
}
