//! The camera and mouse picking in the scene viewport.

use super::{measures::half_extents, pieces::has_position};
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        pool::Handle,
    },
    graph::SceneGraph,
    gui::{
        message::{MouseButton, UiMessage},
        widget::WidgetMessage,
    },
    scene::{graph::Graph, node::Node},
};
use fyroxed_base::{Editor, camera::CameraController};
use glam::Vec2;
use gv_resources::scripts::Bridge;
use gv_rules::terrain::{Footprint, Terrain};
use std::f32::consts::PI;

/// How far the pointer may move during a click, in pixels.
const CLICK_TOLERANCE: f32 = 4.0;
/// A click selects a piece within this share of its distance from the camera, or within two metres.
const PICK_RADIUS: f32 = 0.03;
/// The steps in which a click's ray is followed to the camera's far plane.
const RAY_STEPS: u16 = 15_000;

/// Shows the whole arena from above, with left and right as in the game.
pub(super) fn show_whole_arena(radius: f32, camera: &mut CameraController, graph: &mut Graph) {
    graph[camera.pivot].local_transform_mut().set_position(Vector3::z() * radius * 0.1);
    camera.set_yaw(PI);
    camera.set_pitch(1.1);
    camera.z_offset = radius.clamp(20.0, 200.0) * -1.65;
}

#[derive(Default)]
pub(super) struct Pointer {
    pressed_at: Option<Vector2<f32>>,
    /// The position of the last click, in pixels from the viewport's corner.
    clicked_at: Option<Vector2<f32>>,
}

impl Pointer {
    pub(super) fn handle(&mut self, message: &UiMessage, editor: &Editor) {
        match message.data_from(editor.scene_viewer.frame()) {
            Some(&WidgetMessage::MouseDown { pos, button: MouseButton::Left }) => {
                self.pressed_at = Some(pos)
            }
            Some(&WidgetMessage::MouseUp { pos, button: MouseButton::Left }) => {
                let corner = editor
                    .scene_viewer
                    .frame_bounds(editor.engine.user_interfaces.first())
                    .position;
                let press =
                    self.pressed_at.take().filter(|press| (press - pos).norm() < CLICK_TOLERANCE);
                self.clicked_at = press.map(|press| press - corner);
            }
            _ => {}
        }
    }

    pub(super) fn is_held(&self) -> bool {
        self.pressed_at.is_some()
    }

    /// Consumes the last click, and returns the point on the ground that it hit.
    pub(super) fn take_click(
        &mut self,
        camera: &CameraController,
        graph: &Graph,
        terrain: &Terrain,
    ) -> Option<Vec2> {
        ground_under(self.clicked_at.take()?, camera, graph, terrain)
    }
}

/// Returns the point on the ground that is seen at a pixel of the viewport.
pub(super) fn ground_under(
    pixel: Vector2<f32>,
    camera: &CameraController,
    graph: &Graph,
    terrain: &Terrain,
) -> Option<Vec2> {
    let ray = graph[camera.camera].make_ray(pixel, camera.screen_size);
    let mut points =
        (0..RAY_STEPS).map(|step| ray.get_point(f32::from(step) / f32::from(RAY_STEPS)));
    let hit = points.find(|it| it.y <= terrain.surface_height(from_above(*it)))?;
    Some((from_above(hit) * 10.0).round() / 10.0)
}

/// Returns the piece nearest to a click. Pieces have no mesh, so FyroxEd's picking rarely finds
/// one.
pub(super) fn piece_near(
    place: Vec2,
    camera: &CameraController,
    graph: &Graph,
) -> Option<Handle<Node>> {
    let range =
        (graph[camera.camera].global_position() - Vector3::new(place.x, 0.0, place.y)).norm();
    (graph.pair_iter().filter(|(_, node)| has_position(node)))
        .map(|(handle, node)| (handle, distance(place, node)))
        .filter(|(_, distance)| *distance < (range * PICK_RADIUS).max(2.0))
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(handle, _)| handle)
}

/// A wall or a bridge can be picked anywhere along its length.
fn distance(place: Vec2, node: &Node) -> f32 {
    let of_bridge = node.try_get_script::<Bridge>().map(|bridge| bridge.length / 2.0);
    let half_length = of_bridge.or(half_extents(node).map(|it| it.x)).unwrap_or(0.0);
    let (middle, along) =
        (from_above(node.global_position()), from_above(node.side_vector()) * half_length);
    Footprint { corners: vec![middle - along, middle + along], radius: 0.0 }.distance(place)
}

fn from_above(point: Vector3<f32>) -> Vec2 {
    Vec2::new(point.x, point.z)
}
