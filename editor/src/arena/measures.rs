//! The numbers that place and size a node, which the Arena panel shows above its script's fields.

use super::pieces::{can_turn, has_position};
use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3},
        pool::Handle,
    },
    scene::{
        collider::{Collider, ColliderShape},
        node::Node,
    },
};
use fyroxed_base::{
    command::{Command, CommandContext, CommandTrait},
    scene::commands::{
        GameSceneContext,
        graph::{MoveNodeCommand, RotateNodeCommand, ScaleNodeCommand},
    },
};
use glam::Vec2;
use gv_resources::scripts::{Bridge, Prop, Water};
use gv_rules::terrain::Terrain;
use std::{mem, ops::RangeInclusive};

const X: usize = 0;
const Y: usize = 1;
const Z: usize = 2;

#[derive(Clone, Copy)]
enum Quantity {
    /// Along this axis.
    Position(usize),
    Turn,
    Scale,
    /// Of a box collider, along this axis.
    Size(usize),
}

pub(super) struct Measure {
    pub(super) key: &'static str,
    pub(super) help: &'static str,
    quantity: Quantity,
}

const MEASURES: [Measure; 8] = [
    Measure::new("x", Quantity::Position(X), "Metres to the right of the centre."),
    Measure::new("z", Quantity::Position(Z), "Metres down the screen from the centre."),
    Measure::new("level", Quantity::Position(Y), "The height of its surface, in metres."),
    Measure::new("turn", Quantity::Turn, "Degrees anticlockwise, as seen from above."),
    Measure::new("scale", Quantity::Scale, "A factor on its size."),
    Measure::new("length", Quantity::Size(X), "Metres from end to end."),
    Measure::new(
        "height",
        Quantity::Size(Y),
        "Metres from foot to top. Above 2 it hides the hero.",
    ),
    Measure::new("thickness", Quantity::Size(Z), "Metres from side to side."),
];

impl Measure {
    const fn new(key: &'static str, quantity: Quantity, help: &'static str) -> Self {
        Self { key, help, quantity }
    }

    /// Returns the measures that matter for this node, each with its value.
    pub(super) fn of(node: &Node) -> impl Iterator<Item = (&'static Self, f32)> {
        MEASURES.iter().filter_map(|measure| Some((measure, measure.value(node)?)))
    }

    fn value(&self, node: &Node) -> Option<f32> {
        let transform = node.local_transform();
        let facing = **transform.rotation() * Vector3::z();
        match self.quantity {
            Quantity::Position(Y) => (node.has_script::<Water>() || node.has_script::<Bridge>())
                .then(|| transform.position().y),
            Quantity::Position(axis) => has_position(node).then(|| transform.position()[axis]),
            Quantity::Turn => can_turn(node).then(|| facing.x.atan2(facing.z).to_degrees()),
            Quantity::Scale => node.has_script::<Prop>().then(|| transform.scale().x),
            Quantity::Size(axis) => Some(2.0 * half_extents(node)?[axis]),
        }
    }

    pub(super) fn range(&self) -> RangeInclusive<f64> {
        match self.quantity {
            Quantity::Position(_) => -1_000.0..=1_000.0,
            Quantity::Turn => -360.0..=360.0,
            Quantity::Scale => 0.1..=10.0,
            Quantity::Size(_) => 0.1..=400.0,
        }
    }

    /// Returns the command that gives the node this value.
    pub(super) fn command(&self, node: &Node, value: f32, terrain: &Terrain) -> Option<Command> {
        let (handle, transform) = (node.handle(), node.local_transform());
        Some(match self.quantity {
            Quantity::Position(axis) => {
                let (old, mut new) = (**transform.position(), **transform.position());
                new[axis] = value;
                // All but a bridge keep their height above the ground.
                let ground = |at: Vector3<f32>| terrain.ground_height(Vec2::new(at.x, at.z));
                if !node.has_script::<Bridge>() {
                    new.y += ground(new) - ground(old);
                }
                Command::new(MoveNodeCommand::new(handle, old, new))
            }
            Quantity::Turn => {
                let new = UnitQuaternion::from_axis_angle(&Vector3::y_axis(), value.to_radians());
                Command::new(RotateNodeCommand::new(handle, **transform.rotation(), new))
            }
            Quantity::Scale => Command::new(ScaleNodeCommand::new(
                handle,
                **transform.scale(),
                Vector3::repeat(value),
            )),
            Quantity::Size(axis) => {
                let (old, mut new) = (half_extents(node)?, half_extents(node)?);
                new[axis] = value / 2.0;
                let (shape, lift) = (ColliderShape::cuboid(new.x, new.y, new.z), new.y - old.y);
                Command::new(ResizeWall { node: handle, shape, lift })
            }
        })
    }
}

/// Returns half the size of a box collider.
pub(super) fn half_extents(node: &Node) -> Option<Vector3<f32>> {
    let ColliderShape::Cuboid(cuboid) = node.cast::<Collider>()?.shape() else { return None };
    Some(cuboid.half_extents)
}

#[derive(Debug)]
struct ResizeWall {
    node: Handle<Node>,
    shape: ColliderShape,
    /// The metres by which its middle rises, so that its foot stays where it is.
    lift: f32,
}

impl CommandTrait for ResizeWall {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        "Resize Wall".into()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        let graph = &mut context.get_mut::<GameSceneContext>().scene.graph;
        if let Some(collider) = graph[self.node].cast_mut::<Collider>() {
            self.shape = collider.set_shape(mem::take(&mut self.shape));
            collider.local_transform_mut().offset(Vector3::y() * self.lift);
            self.lift = -self.lift;
        }
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }
}
