//! Turns a scene's colliders into the rules' walls, and finds the meshes that only look solid.

use super::{
    nodes,
    solid::{Solid, triangles},
};
use fyrox::{
    graph::SceneGraph,
    scene::{
        collider::{Collider, ColliderShape, GeometrySource},
        graph::Graph,
        mesh::Mesh,
        node::Node,
        rigidbody::RigidBody,
    },
};
use glam::{Vec2, Vec3, Vec3Swizzles};
use gv_rules::{
    arena::Arena,
    terrain::{Footprint, Wall},
};

/// What rises less than this many metres from the ground is stepped over.
const STEP_HEIGHT: f32 = 0.25;
/// What hangs this many metres above the ground is walked under.
const HEADROOM: f32 = 2.0;
/// A mesh that rises by this many metres looks as if it would stop a body.
const BODY_HEIGHT: f32 = 1.0;
/// A slab under the start that is wider than this, and not body-high, is meant as the floor.
const FLOOR_WIDTH: f32 = 10.0;
/// The most walls that the outline of one triangle mesh may make.
const MAX_SEGMENTS: usize = 500;

/// What the colliders and the meshes of a scene come to.
#[derive(Default)]
pub(super) struct Walls {
    pub(super) walls: Vec<Wall>,
    pub(super) faults: Vec<String>,
    pub(super) warnings: Vec<String>,
}

/// `arena` has its start and its heights. `decoration` is the meshes that Fyrox will draw.
pub(super) fn read(graph: &Graph, arena: &Arena, decoration: &[&Node]) -> Walls {
    let meshes: Vec<_> = (decoration.iter())
        .filter_map(|&node| Some((node, Solid::of_bounds(node.cast()?))))
        .filter(|(_, solid)| solid.is_valid())
        .collect();
    let mut reader = Reader { graph, arena, meshes: &meshes, found: Walls::default() };
    for node in nodes::scenery(graph) {
        if let Some(collider) = node.cast::<Collider>().filter(|it| !it.is_sensor())
            && let Err(cause) = reader.add_collider(node, collider)
        {
            reader.found.faults.push(format!("the collider `{}` {cause}", node.name()));
        }
    }
    meshes.iter().for_each(|(node, solid)| reader.warn_unless_solid(node, solid));
    reader.found.warnings.dedup();
    reader.found
}

struct Reader<'a> {
    graph: &'a Graph,
    arena: &'a Arena,
    meshes: &'a [(&'a Node, Solid)],
    found: Walls,
}

impl Reader<'_> {
    fn add_collider(&mut self, node: &Node, collider: &Collider) -> Result<(), String> {
        let (solid, has_mesh) = match (Solid::of_collider(collider), collider.shape()) {
            (Some(solid), _) => {
                let has_mesh = self.has_mesh(node, &solid);
                (solid, has_mesh)
            }
            (None, ColliderShape::Polyhedron(shape)) => {
                let (triangles, is_seen) = self.geometry(&[shape.geometry_source])?;
                (Solid::of_points(triangles.concat()), is_seen)
            }
            (None, ColliderShape::Trimesh(shape)) => return self.add_outline(&shape.sources),
            // A heightfield repeats a terrain, which is the ground already.
            (None, _) => return Ok(()),
        };
        if !solid.is_valid() {
            return Err("has no size, or reaches a kilometre from the centre".into());
        }
        let (footprint, ground) = (solid.footprint(), self.ground_under(&solid));
        let (height, is_overhead) = (solid.top() - ground, solid.bottom() - ground >= HEADROOM);
        let is_floor = footprint.thickness() > FLOOR_WIDTH
            && footprint.distance(self.arena.start) < 0.0
            && solid.top() - self.arena.terrain.ground_height(self.arena.start) <= BODY_HEIGHT;
        if !is_floor && !is_overhead && height > STEP_HEIGHT {
            self.found.walls.push(Wall { footprint, height, is_drawn: !has_mesh });
        } else if !is_floor && !has_mesh {
            let place = if is_overhead { "hangs overhead" } else { "is sunk in the ground" };
            let name = node.name();
            self.found.warnings.push(format!("the collider `{name}` {place}, so it stops nobody"));
        }
        Ok(())
    }

    /// A triangle mesh may be hollow or have doors, so it is cut through at a body's height, and
    /// each line of the cut is a wall.
    fn add_outline(&mut self, sources: &[GeometrySource]) -> Result<(), String> {
        let (triangles, is_seen) = self.geometry(sources)?;
        let whole = Solid::of_points(triangles.concat());
        if !whole.is_valid() {
            return Err("reaches a kilometre from the centre".into());
        }
        let cut_at = |level: f32| -> Vec<_> {
            let rise = |point: Vec3| point.y - self.arena.terrain.ground_height(point.xz()) - level;
            triangles.iter().filter_map(|&triangle| cut(triangle, rise)).collect()
        };
        let mut cuts = [STEP_HEIGHT, BODY_HEIGHT, HEADROOM].into_iter().map(cut_at);
        let lines = cuts.find(|lines| !lines.is_empty()).unwrap_or_default();
        if lines.len() > MAX_SEGMENTS {
            return Err(format!(
                "has an outline of more than {MAX_SEGMENTS} edges; give it a simpler mesh or shape"
            ));
        }
        let height = whole.top() - self.ground_under(&whole);
        let wall = |corners| Wall {
            footprint: Footprint { corners, radius: 0.0 },
            height,
            is_drawn: !is_seen,
        };
        self.found.walls.extend(lines.into_iter().map(wall));
        Ok(())
    }

    /// Returns the triangles of a shape's meshes, and whether any of those is visible.
    fn geometry(&self, sources: &[GeometrySource]) -> Result<(Vec<[Vec3; 3]>, bool), String> {
        let meshes =
            || sources.iter().filter_map(|it| self.graph.try_get_node(it.0).ok()?.cast::<Mesh>());
        let triangles: Vec<_> = meshes().flat_map(triangles).collect();
        if triangles.is_empty() {
            return Err("has no mesh as its geometry source".into());
        }
        Ok((triangles, meshes().any(|mesh| mesh.global_visibility())))
    }

    /// Whether a mesh shows the collider: one that it shares a body with, is attached to, or
    /// stands in the same place as.
    fn has_mesh(&self, collider: &Node, solid: &Solid) -> bool {
        let parent = |node| nodes::parent(node, self.graph);
        let body =
            parent(collider).filter(|it| it.cast::<RigidBody>().is_some()).unwrap_or(collider);
        let is_seen = |node: &Node| node.cast::<Mesh>().is_some() && node.global_visibility();
        let holds = |outer: &Solid, inner: &Solid| {
            outer.footprint().distance(inner.centre()) <= 0.0
                && (outer.bottom()..=outer.top()).contains(&inner.top().midpoint(inner.bottom()))
        };
        nodes::subtree(body, self.graph).chain(parent(body)).any(is_seen)
            || self.meshes.iter().any(|(_, mesh)| holds(mesh, solid) && holds(solid, mesh))
    }

    fn warn_unless_solid(&mut self, mesh: &Node, solid: &Solid) {
        let (footprint, ground) = (solid.footprint(), self.ground_under(solid));
        let is_in_the_way = solid.top() - ground >= BODY_HEIGHT
            && solid.bottom() - ground < BODY_HEIGHT
            && solid.centre().length() < self.arena.radius;
        let is_at = |wall: &Wall| {
            wall.footprint.distance(solid.centre()) <= 0.0
                || wall.footprint.corners.iter().any(|&it| footprint.distance(it) <= STEP_HEIGHT)
        };
        if is_in_the_way && !self.found.walls.iter().any(is_at) {
            // The author knows a model by its instance, and not by the meshes inside it.
            let instance =
                nodes::lineage(mesh, self.graph).find(|it| it.is_resource_instance_root());
            let name = instance.filter(|_| mesh.resource().is_some()).unwrap_or(mesh).name();
            self.found.warnings.push(format!(
                "`{name}` looks solid, but is walked through; give it a collider, or make it a prop"
            ));
        }
    }

    /// Returns the mean height of the ground at a solid's middle and corners.
    fn ground_under(&self, solid: &Solid) -> f32 {
        let places = [solid.footprint().corners, vec![solid.centre()]].concat();
        let heights = places.iter().map(|&place| self.arena.terrain.ground_height(place));
        heights.sum::<f32>() / places.len() as f32
    }
}

/// Returns the ends of the line along which a triangle passes from a negative `rise` to a positive.
fn cut([a, b, c]: [Vec3; 3], rise: impl Fn(Vec3) -> f32) -> Option<Vec<Vec2>> {
    let crossing = |(from, to): (Vec3, Vec3)| {
        let (start, end) = (rise(from), rise(to));
        ((start < 0.0) != (end < 0.0)).then(|| from.lerp(to, start / (start - end)).xz())
    };
    let ends: Vec<_> = [(a, b), (b, c), (c, a)].into_iter().filter_map(crossing).collect();
    (!ends.is_empty()).then_some(ends)
}
